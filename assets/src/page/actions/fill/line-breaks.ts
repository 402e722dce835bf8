// Chrome lays a field out again for each line that it inserts. So many lines go in as one, and are broken up here.
import { PAGE_TIMES } from '../../../shared/timing.ts';
import { focusedElement } from '../../dom/tree.ts';

let pending: { stop: AbortController; isBroken: boolean } | undefined;

function breakInTextArea(area: HTMLTextAreaElement, text: string): boolean {
  // `maxlength` may have cut it.
  const taken = text.slice(0, area.value.length);
  if (area.value !== taken.replaceAll('\n', ' ')) return false;
  area.value = taken;
  return true;
}

function breakAtCaret(text: string): boolean {
  const selection = getSelection();
  const inserted = selection?.focusNode;
  if (!(inserted instanceof Text) || inserted.length !== text.length || !inserted.parentElement) return false;
  const keepsSpaces = /preserve$|break-spaces/.test(getComputedStyle(inserted.parentElement).whiteSpaceCollapse);
  const lines = document.createDocumentFragment();
  for (const line of text.split('\n'))
    lines.append(keepsSpaces ? line : line.replace(/^ | (?= |$)/g, '\u00a0'), document.createElement('br'));
  const lastBreak = lines.lastChild as Element;
  const lastLine = lastBreak.previousSibling as Text;
  if (lastLine.length > 0) lastBreak.remove();
  inserted.replaceWith(lines);
  selection?.collapse(lastLine, lastLine.length);
  return true;
}

/** Puts the line breaks of `text` into the next input, which has spaces for them, before the page's listeners see it. */
export function breakNextInput(text: string): void {
  pending?.stop.abort();
  const own = { stop: new AbortController(), isBroken: false };
  pending = own;
  const breakLines = (): void => {
    const field = focusedElement();
    own.isBroken = field instanceof HTMLTextAreaElement ? breakInTextArea(field, text) : breakAtCaret(text);
  };
  const signal = AbortSignal.any([own.stop.signal, AbortSignal.timeout(PAGE_TIMES.armed)]);
  addEventListener('input', breakLines, { capture: true, once: true, signal });
}

/** False if the page inserted the text by itself, or refused it. */
export function wasBroken(): boolean {
  pending?.stop.abort();
  return pending?.isBroken ?? false;
}
