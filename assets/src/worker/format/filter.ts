// The `search` and `interactive` views of a page.
import { formatLine } from '../../shared/format.ts';
import { controlsOf, hasState, isControl, type Line, wordsOf } from '../../shared/model.ts';
import { foldCase, withoutPictures } from '../../shared/text.ts';

const SHORT_LINE = 120;

/** A label or a heading, which is of use only with what comes after it. */
const isCaption = (line: Line): boolean => wordsOf(line).length < 40 && controlsOf(line).length === 0 && !line.region;

/** Whether a text holds `search`, whatever its case. `a|b` and `a |b` find either, while `a | b` is two cells of a table. */
export function searchTest(search: string): (text: string) => boolean {
  const wanted = foldCase(search).split(/(?<=[^\s|])(?: \||\| ?)(?=[^\s|])/);
  return (text) => {
    const lower = text.toLowerCase();
    return wanted.some((part) => lower.includes(part) || withoutPictures(lower).includes(part));
  };
}

/** Each line that holds the text. A match in a table comes with the table's header. */
export function matching(lines: Line[], search: string): { lines: Line[]; matches: number } {
  const isWanted = searchTest(search);
  // The words let a phrase be found across a link, and the wording lets a role or a state be found.
  const holds = (line: Line): boolean => isWanted(wordsOf(line, ' | ')) || isWanted(formatLine(line, false));
  const kept = new Set<Line>();
  let matches = 0;
  let header: Line | undefined;
  for (const [at, line] of lines.entries()) {
    header = line.cells && (header ?? line);
    if (!holds(line)) continue;
    matches++;
    if (header && !/\d/.test(wordsOf(header))) kept.add(header);
    kept.add(line);
    const next = lines[at + 1];
    if (!header && isCaption(line) && next && wordsOf(next).length < SHORT_LINE) kept.add(next);
  }
  return { lines: [...kept], matches };
}

/** The controls, with the messages and the few words that they need to make sense. */
export function interactive(lines: Line[]): Line[] {
  return lines.flatMap((line, at) => {
    const explainsError = hasState(lines[at - 1]?.nodes.at(-1), 'invalid');
    const isDialogText = line.inDialog && wordsOf(line).length < 2 * SHORT_LINE;
    if (line.live || line.headingLevel || explainsError || isDialogText) return line;
    const controls = controlsOf(line);
    if (controls.length === 0) return [];
    const isProse = !line.cells && line.nodes.filter((node) => !isControl(node)).join('').length > SHORT_LINE / 2;
    return isProse ? { ...line, nodes: controls, bullet: undefined } : line;
  });
}
