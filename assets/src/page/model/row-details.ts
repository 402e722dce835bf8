// Tells apart rows whose texts do not: by a time of day, a number, a button's name, an image or a field's value.
import { withoutDigits } from '../../shared/text.ts';
import { updatesItself } from '../dom/self-updating.ts';
import { type Rows, siblingsOf } from './rows.ts';

const SKIPPED = 'select,textarea,script,style,svg,ul,ol,table,[contenteditable],[role=combobox],[role=timer]';
const TEXT_FIELD = 'input:is(:not([type]),[type=text],[type=email],[type=url])';
const MAX_DETAILS = 10;

export interface Detail {
  text: string;
  element: WeakRef<Element>;
}

/** The fields that were typed in. Their values no longer say which row they are in. */
const edited = new WeakSet<EventTarget>();
const noteEdit = ({ currentTarget }: Event): unknown => currentTarget && edited.add(currentTarget);

function ownText(element: Element): string {
  if (!element.matches(TEXT_FIELD)) return element.getAttribute('alt') ?? '';
  const { value } = element as HTMLInputElement;
  // A number may be a total, which the page works out.
  return /\p{L}/u.test(value) ? value : '';
}

function readDetails(row: Element): Map<string, Element> {
  const details = new Map<string, Element>();
  const visit = (parent: Element): void => {
    details.set(ownText(parent), parent);
    for (let node = parent.firstChild; node && details.size <= MAX_DETAILS; node = node.nextSibling) {
      if (node instanceof Text) details.set(node.data.trim(), parent);
      else if (node instanceof Element && !node.matches(SKIPPED)) visit(node);
    }
  };
  visit(row);
  details.delete('');
  return details;
}

/** Reads each row once, so an instance is good only while the DOM does not change. */
export class RowDetails {
  private readonly details = new Map<Element, Map<string, Element>>();
  private readonly outlines = new Map<Element, string>();
  private readonly telling = new Map<Element, Detail | undefined>();

  constructor(readonly rows: Rows) {}

  /** The first thing that only this row says, if a row near it has the same texts but for their numbers. */
  tellingOf(row: Element): Detail | undefined {
    if (!this.telling.has(row)) this.telling.set(row, this.findTelling(row));
    return this.telling.get(row);
  }

  stillHas(row: Element, detail: Detail): boolean {
    const element = detail.element.deref();
    if (row.textContent.includes(detail.text) || this.of(row).has(detail.text)) return true;
    return !!element && (edited.has(element) || updatesItself(element));
  }

  private findTelling(row: Element): Detail | undefined {
    const twins = [...siblingsOf(row)].filter((sibling) => this.outlineOf(sibling) === this.outlineOf(row));
    for (const [text, element] of twins.length > 0 ? this.of(row) : []) {
      if (twins.some((twin) => this.of(twin).has(text))) continue;
      if (element.matches(TEXT_FIELD)) element.addEventListener('input', noteEdit);
      return { text, element: new WeakRef(element) };
    }
    return undefined;
  }

  private outlineOf(row: Element): string {
    if (!this.outlines.has(row)) this.outlines.set(row, withoutDigits(this.rows.texts(row).join('\n')));
    return this.outlines.get(row) as string;
  }

  private of(row: Element): Map<string, Element> {
    if (!this.details.has(row)) this.details.set(row, readDetails(row));
    return this.details.get(row) as Map<string, Element>;
  }
}
