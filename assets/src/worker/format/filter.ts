// The `search` and `interactive` views of a page.
import { HAS_LINK, HAS_WIDGET, IN_DIALOG, IS_ALERT, IS_HEADING, type Line } from '../../shared/model.ts';
import { squeeze } from '../../shared/text.ts';

const CONTROL = /(?<!\\)\[e\d+ (?:"(?:[^"\\]|\\.)*"|[^"\]])*\]/g;
const SHORT_LINE = 120;

/** Without refs and quoting, so that a phrase is found across a link, and `e1` is not found in every ref. */
function searchable(text: string): string {
  return text
    .replace(/\[e\d+ (?:\w+ )?"((?:[^"\\]|\\.)*)"\]/g, '$1')
    .replace(/\[e\d+ /g, '[')
    .replace(/\\(.)/g, '$1');
}

/** A label or a heading, which is of use only with what comes after it. */
const isCaption = ({ text, flags, run }: Line): boolean =>
  text.length < 40 && !(flags & (HAS_LINK | HAS_WIDGET)) && !run;

/** Each line that holds the text, whatever its case. A match in a table comes with the table's first row. */
export function matching(lines: Line[], search: string): { lines: Line[]; matches: number } {
  const wanted = squeeze(search).toLowerCase();
  const holds = ({ text }: Line): boolean =>
    searchable(text).toLowerCase().includes(wanted) ||
    text
      .replace(/\[e\d+ /g, '[')
      .toLowerCase()
      .includes(wanted);
  const kept = new Set<Line>();
  let matches = 0;
  let header: Line | undefined;
  for (const [at, line] of lines.entries()) {
    header = line.text.startsWith('|') ? (header ?? line) : undefined;
    if (!holds(line)) continue;
    matches++;
    if (header && !/\d/.test(searchable(header.text))) kept.add(header);
    kept.add(line);
    const next = lines[at + 1];
    if (!header && isCaption(line) && next && next.text.length < SHORT_LINE) kept.add(next);
  }
  return { lines: [...kept], matches };
}

/** The controls, with the messages and the few words that they need to make sense. */
export function interactive(lines: Line[]): Line[] {
  return lines.flatMap((line, at) => {
    const explainsError = / invalid\b[^"]*\]$/.test(lines[at - 1]?.text ?? '');
    if (
      line.flags & (IS_ALERT | IS_HEADING) ||
      explainsError ||
      (line.flags & IN_DIALOG && line.text.length < 2 * SHORT_LINE)
    )
      return [line];
    if (!(line.flags & (HAS_LINK | HAS_WIDGET))) return [];
    const isProse = line.text.replace(CONTROL, '').length > SHORT_LINE / 2 && !line.text.startsWith('|');
    return [isProse ? { ...line, text: line.text.match(CONTROL)?.join(' ') ?? '' } : line];
  });
}
