// What a custom select shows as chosen: a label, or a chip for each of several.
import { type Path, pathText, standsFor } from '../../../shared/choices.ts';
import { maskCardNumbers } from '../../../shared/secrets.ts';
import { squeeze } from '../../../shared/text.ts';
import { closest, lineage, referencedBy, shadowOf } from '../../dom/tree.ts';
import { isSeen } from '../../dom/visibility.ts';
import { idOf, lastElementOf } from '../../locate/elements.ts';
import { labelsOf } from '../../model/names.ts';
import { isMarked, isTicked, pathOf } from './option-parts.ts';
import { holdsListOf, isShownList, optionsOf } from './popup.ts';

const MAX_WIDGET_HEIGHT = 240;
const MAX_BESIDE = 200;
const WORD = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;
const OTHER_FIELDS = 'input:not([type=hidden],[aria-hidden=true],[tabindex="-1"]),textarea,[role=combobox]';

interface Piece {
  text: string;
  holder: Element;
}

function* piecesUnder(holder: Element): Generator<Piece> {
  const assigned = holder instanceof HTMLSlotElement ? holder.assignedNodes() : [];
  const nodes = assigned.length > 0 ? assigned : [...(shadowOf(holder) ?? holder).childNodes];
  const text = squeeze(nodes.map((node) => (node instanceof Text ? node.data : '')).join(''));
  if (WORD.test(text) && isSeen(holder)) yield { text: maskCardNumbers(text), holder };
  for (const node of nodes) if (node instanceof Element) yield* piecesUnder(node);
}

/** The texts drawn in a box, without the field's label and the list that hangs from it. */
function piecesIn(box: Element, field: Element): Piece[] {
  const labels = [...labelsOf(field), ...referencedBy(field, 'aria-labelledby')].filter(
    (label) => !label.contains(field) && !field.contains(label),
  );
  const { top, bottom } = box.getBoundingClientRect();
  return [...piecesUnder(box)].filter(({ holder }) => {
    const own = holder.getBoundingClientRect();
    if (own.top >= bottom || own.bottom <= top || labels.some((label) => label.contains(holder))) return false;
    const list = closest(holder, '[role=listbox],[role=menu]');
    // Some widgets mark the row that their choice is drawn in as a list too.
    return !list || list.contains(field) || list.getBoundingClientRect().height < 2 * own.height;
  });
}

/** An input has its choice drawn beside it, in the nearest box that shows any text. */
function piecesOf(field: Element): Piece[] {
  if (!field.matches('input,textarea')) return piecesIn(field, field);
  for (const box of [...lineage(field)].slice(1, 6)) {
    const holdsAnother = [...box.querySelectorAll(OTHER_FIELDS)].some(
      (other) => !other.contains(field) && isSeen(other),
    );
    if (holdsAnother || box === document.body || box.getBoundingClientRect().height > MAX_WIDGET_HEIGHT) break;
    const pieces = piecesIn(box, field);
    if (pieces.length > 0) return pieces;
  }
  return [];
}

export function shownChoices(field: Element): string[] {
  if (!isShownList(field)) return piecesOf(field).map(({ text }) => text);
  const options = optionsOf(field);
  // Where options have checkboxes, the selected one is only the one that was last touched.
  const hasBoxes = field.querySelector('[type=checkbox],[role=checkbox]') !== null;
  const chosen = options.filter((option) => isTicked(option) || (!hasBoxes && isMarked(option)));
  return chosen.map((option) => maskCardNumbers(pathText(pathOf(option, options))));
}

/** The texts in the small boxes next to a field, other than its own options. A picker that adds to a list draws its choices there. */
export function textsBeside(field: Element): string[] {
  const boxes = [...lineage(field)]
    .slice(0, 2)
    .flatMap((box) => [box.previousElementSibling ?? [], box.nextElementSibling ?? []].flat());
  const isSmall = (box: Element): boolean => !box.getElementsByTagName('*')[MAX_BESIDE] && box.checkVisibility();
  return boxes
    .filter((box) => isSmall(box) && !holdsListOf(field, box))
    .flatMap((box) => [...piecesUnder(box)].map(({ text }) => text));
}

/** The button of a chip: the last thing in it that has no words. */
function removerOf({ holder }: Piece, neighbour: Piece): Element | undefined {
  const chip = [...lineage(holder)].findLast((box) => !box.contains(neighbour.holder)) ?? holder;
  const icons = [...chip.querySelectorAll('button,[role=button],svg,i,a,span')].filter(
    (icon) =>
      !icon.contains(holder) &&
      isSeen(icon) &&
      (/^\s*x\s*$/i.test(icon.textContent) || [...piecesUnder(icon)].length === 0),
  );
  return icons.findLast((icon) => icon.matches('button,[role=button]')) ?? icons.at(-1);
}

/**
 * One of the `old` chips that is not among `wanted`, with the button that removes it. Chips are told from other
 * text by being built like their neighbour, which shows a wanted label and has such a button too.
 */
export function strayChip(id: number, wanted: Path[], old: string[]): { text: string; remove: number } | null {
  const field = lastElementOf(id);
  const pieces = field && !isShownList(field) ? piecesOf(field) : [];
  // A branch that is chosen may show as a chip for each option under it.
  const isWanted = ({ text }: Piece): boolean =>
    wanted.some((path) => standsFor(text, path) || text.startsWith(pathText([...path, ''])));
  const model = pieces.find(isWanted);
  const stray = pieces.find(
    (piece) =>
      !isWanted(piece) &&
      (old.includes(piece.text) || old.some((text) => /^\+\s?\d/.test(text))) &&
      !/^\+\s?\d/.test(piece.text) &&
      piece.holder.localName === model?.holder.localName &&
      piece.holder.className === model.holder.className,
  );
  const remove = stray && model && removerOf(model, stray) && removerOf(stray, model);
  return remove ? { text: stray.text, remove: idOf(remove) } : null;
}
