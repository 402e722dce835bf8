// Tells what is selected, and how that has changed.
import { type SelectionChange, wordsOf } from '../../shared/model.ts';
import { abridged } from '../../shared/passages.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { count, quote, squeeze } from '../../shared/text.ts';
import { type Selected, selectedText } from '../dom/selection.ts';
import { focusedElement } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';
import { isEditingHost } from '../model/roles.ts';
import { isSecretField } from '../model/secrets.ts';
import type { Snapshot } from '../model/snapshot.ts';

/** A field that is no wider or higher than this is an editor's hidden input. */
const MAX_HIDDEN_PX = 4;

/** By the editing command that tells of each. */
const MARKS = { bold: 'bold', italic: 'italic', underline: 'underlined', strikeThrough: 'struck out' };
const STYLES = { foreColor: 'colour', backColor: 'background', fontName: 'font', fontSize: 'size' };

interface Formatted extends Selected {
  /** For a passage in an editor: its marks, and the value of each of `STYLES`. */
  format?: { marks: string[]; styles: string[] };
}

function readSelection(): Formatted {
  const selected = selectedText();
  if (!selected.text || !(focusedElement() as HTMLElement | null)?.isContentEditable) return selected;
  const marks = Object.entries(MARKS).flatMap(([command, word]) => (document.queryCommandState(command) ? word : []));
  const styles = Object.keys(STYLES).map((command) => document.queryCommandValue(command));
  return { ...selected, format: { marks, styles } };
}

/** No line of the page shows how a passage is formatted. */
function describeFormatChange({ format: was }: Formatted, { format: now }: Formatted): SelectionChange | undefined {
  if (!was || !now) return undefined;
  const changes = [
    ...now.marks.flatMap((mark) => (was.marks.includes(mark) ? [] : `is now ${mark}`)),
    ...was.marks.flatMap((mark) => (now.marks.includes(mark) ? [] : `is no longer ${mark}`)),
    ...Object.values(STYLES).flatMap((word, at) => (was.styles[at] === now.styles[at] ? [] : `has another ${word}`)),
  ];
  return changes.length > 0 ? { kind: 'format', text: `the selection ${changes.join(', ')}` } : undefined;
}

/** As the last report had it, and as it was when the present report or action began. */
let told: Formatted = { text: '' };
let before = told;

/** Later changes count from the selection as it is now. */
export function noteSelection(): void {
  before = told = readSelection();
}

/** The next report counts from the selection that the last one had. */
export function startSelectionReport(): void {
  before = told;
}

function isInSight(editor: Element): boolean {
  const { width, height } = editor.getBoundingClientRect();
  return Math.min(width, height) > MAX_HIDDEN_PX && isSeen(editor);
}

const unspaced = (text: string): string => text.replace(/\s/g, '');

/** Only words that a person sees are quoted, so no secret and no hidden text is. */
export function describeSelection({ lines }: Snapshot): string | undefined {
  const { field, text: selected } = selectedText();
  const text = squeeze(selected);
  if (!text) return undefined;
  if (field && isSecretField(field)) return 'selected text in a secret field';
  const focused = focusedElement();
  const editor = field ?? (focused && isEditingHost(focused) ? focused : undefined);
  const shown = abridged(maskCardNumbers(text));
  const isInLines = (): boolean => {
    const words = unspaced(lines.map((line) => wordsOf(line)).join(''));
    return shown.split('…').every((part) => words.includes(unspaced(part)));
  };
  const holdsCard = !!field && maskCardNumbers(field.value) !== field.value;
  if (editor && isInSight(editor) ? !holdsCard : isInLines()) return `selected ${quote(shown)}`;
  // A spreadsheet keeps its hidden input selected.
  return editor && !isInSight(editor) ? undefined : `selected ${count(text.length, 'characters')}`;
}

/**
 * `target` got the action's input. A selection that went is told only if that `isAlone`, since most edits and clicks
 * end one.
 */
export function describeSelectionChange(
  snapshot: Snapshot,
  target?: Element,
  isAlone = false,
): SelectionChange | undefined {
  told = readSelection();
  const { field } = told;
  const text = squeeze(told.text);
  if (text === squeeze(before.text)) return describeFormatChange(before, told);
  if (!text)
    return isAlone && field === before.field ? { kind: 'selection', text: 'no text is selected now' } : undefined;
  // A field selects its whole value when the keyboard moves the focus to it.
  if (field && field !== before.field && field !== target) return undefined;
  const described = describeSelection(snapshot);
  return described ? { kind: 'selection', text: described } : undefined;
}
