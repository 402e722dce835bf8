// Whether a locator finds one element and no other. It applies the rules of `find` to a snapshot that is there already,
// since `find` itself walks the whole page.
import { type Locator, nameTests } from '../../shared/locator.ts';
import { controlsOf, type Line, wordsOf } from '../../shared/model.ts';
import { foldCase, withoutDigits } from '../../shared/text.ts';
import { contains, lineage } from '../dom/tree.ts';
import type { Control } from '../model/items.ts';
import { markOf } from '../model/refs.ts';
import type { Snapshot } from '../model/snapshot.ts';
import { idOf } from './elements.ts';
import { find, isNamed, preferModal } from './find.ts';
import { within } from './within.ts';

/** A text on more lines than this tells no row from another. */
const MAX_LINES = 30;
/** Of a long list's twins, only those this many lines from the text or from the element can share a place with it. */
const NEAR_LINES = 4;

const searchedWords = new WeakMap<Line, string>();

function searchedWordsOf(line: Line): string {
  if (!searchedWords.has(line)) searchedWords.set(line, wordsOf(line).toLowerCase());
  return searchedWords.get(line) as string;
}

function controlsNamed({ controls }: Snapshot, role: string, name: string | undefined): Control[] {
  const test = name === undefined ? undefined : nameTests(name).at(name.endsWith('…') ? -1 : 0);
  return controls.filter((control) => control.role === role && (!test || isNamed(control, test)));
}

export function findsAny(locator: Locator, snapshot: Snapshot): boolean {
  if (locator.role && controlsNamed(snapshot, locator.role, locator.name).length === 0) return false;
  return find({ ...locator, isWhole: true }).total > 0;
}

export class TargetCheck {
  private line?: number;
  private readonly control?: Control;
  private readonly matches = new Map<string, Control[] | undefined>();

  constructor(
    private readonly element: Element,
    private readonly snapshot: Snapshot,
  ) {
    this.control = snapshot.controls.find((control) => control.element === element);
  }

  findsOnlyIt(locator: Locator): boolean {
    const twins = this.controlsMatching(locator);
    if (twins) return this.isOnly(this.narrow(twins, locator.within ?? []));
    const { total, matches } = find({ ...locator, isWhole: true });
    return total === 1 && matches[0]?.id === idOf(this.element);
  }

  /** Its twins are all behind the modal dialog that it is in. */
  findsOnlyItInModal(locator: Locator): boolean {
    return this.isOnly(preferModal(this.controlsMatching(locator)?.map(({ element }) => element) ?? []));
  }

  /** Whether the controls that a cut name matches are this one, or one in each row with a count of its own. */
  hasOneName(locator: Locator): boolean {
    const twins = this.controlsMatching(locator) ?? [];
    const shape = withoutDigits(this.control?.name ?? '');
    const parents = new Set(twins.map(({ element }) => element.parentElement));
    return parents.size === twins.length && twins.every(({ name }) => withoutDigits(name) === shape);
  }

  /** The heading before the element, then each one of a higher level. */
  headingsAbove(): string[] {
    const headings: string[] = [];
    let level = Infinity;
    for (const line of this.snapshot.lines.slice(0, Math.max(0, this.ownLine())).reverse()) {
      if (!line.headingLevel || line.headingLevel >= level) continue;
      level = line.headingLevel;
      headings.push(wordsOf(line));
    }
    return headings;
  }

  private isOnly(elements: Element[]): boolean {
    return elements.length === 1 && elements[0] === this.element;
  }

  private ownLine(): number {
    const ref = markOf(idOf(this.element));
    this.line ??= this.snapshot.lines.findIndex((line) => controlsOf(line).some((control) => control.ref === ref));
    return this.line;
  }

  /** Nothing where the snapshot cannot tell, since something that is no control matches. */
  private controlsMatching({ css, role = css, name }: Locator): Control[] | undefined {
    if (!this.control) return undefined;
    const key = `${role} ${name}`;
    if (!this.matches.has(key))
      this.matches.set(key, role === this.control.role ? controlsNamed(this.snapshot, role, name) : this.selected(css));
    return this.matches.get(key);
  }

  private selected(css: string | undefined): Control[] | undefined {
    if (css === undefined) return undefined;
    const controls = this.snapshot.controls.filter(({ element }) => element.matches(css));
    const all = (this.element.getRootNode() as ParentNode).querySelectorAll(css);
    return all.length <= controls.length ? controls : undefined;
  }

  private linesWith(text: string): number[] {
    const wanted = foldCase(text).replace(/ ?…$/, '');
    return this.snapshot.lines
      .map((line, at) => (searchedWordsOf(line).includes(wanted) ? at : -1))
      .filter((at) => at >= 0);
  }

  private narrow(twins: Control[], texts: string[]): Element[] {
    if (texts.length === 0) return twins.map(({ element }) => element);
    const { lines } = this.snapshot;
    const telling = texts.map((text) => this.linesWith(text)).filter((some) => some.length <= MAX_LINES);
    if (telling.length === 0) return [];
    const places = telling.flat();
    const kept = twins.length > MAX_LINES ? this.near(twins, [...places, this.ownLine()]) : twins;
    const owners = [...new Set(places.flatMap((at) => lines[at]?.owner ?? []))];
    const scope = {
      roots: owners.filter((owner) => !owners.some((other) => other !== owner && contains(other, owner))),
      labelled: [...new Set(kept.flatMap(({ element }) => [...lineage(element)]))],
    };
    return texts.reduce(
      (elements, text) => within(text, true, scope)(elements),
      kept.map(({ element }) => element),
    );
  }

  private near(twins: Control[], places: number[]): Control[] {
    const lines = places.flatMap((at) => this.snapshot.lines.slice(Math.max(0, at - NEAR_LINES), at + NEAR_LINES + 1));
    const marks = new Set(lines.flatMap(controlsOf).map(({ ref }) => ref));
    return twins.filter(({ id, element }) => element === this.element || marks.has(markOf(id)));
  }
}
