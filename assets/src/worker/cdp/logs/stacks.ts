// Puts a console entry's positions through source maps.
import type { ConsoleEntry } from '../../../shared/logs.ts';
import { isSecret, MASK, maskText, maskUrl } from '../../../shared/secrets.ts';
import type { SourcePlace } from '../../../shared/source-map.ts';
import { shorten } from '../../../shared/text.ts';
import type { ScriptPlace } from './source-maps.ts';

export type Locate = (place: ScriptPlace) => Promise<SourcePlace | string>;

const MAX_FRAMES = 12;
const MAX_CODE = 160;
/** A line of a stack as V8 writes it. Its line and column count from 1. */
const FRAME = /^(\s+at (?:.*? \(|async )?)([\w-]+:\/\/\S+):(\d+):(\d+)(\)?)$/;
const LIBRARY = /\/node_modules\//;

export const plainSource = ({ url, line }: ScriptPlace): string => `${shorten(maskUrl(url), 200)}:${line + 1}`;

const maskCode = (code: string): string =>
  maskText(code).replace(/(\w{1,60})((?:: ?\w{1,30})? ?= ?)(["'`])(.*?)\3/g, (all, name, equals, mark, value) =>
    isSecret(name, value) ? `${name}${equals}${mark}${MASK}${mark}` : all,
  );

function placeIn(line: string): ScriptPlace | undefined {
  const [, , url, row, column] = FRAME.exec(line) ?? [];
  return url ? { url, line: Number(row) - 1, column: Number(column) - 1 } : undefined;
}

export interface StackFrame {
  place: ScriptPlace;
  found: SourcePlace | string;
}

export const isLibrary = ({ place, found }: StackFrame): boolean =>
  LIBRARY.test(place.url) || (typeof found !== 'string' && found.isLibrary);

/** `FILE:LINE` */
export const sourceOf = ({ place, found }: StackFrame): string =>
  plainSource(typeof found === 'string' ? place : { ...found, url: found.source });

/** A library's map is large, and its frames are folded. */
export async function frameAt(place: ScriptPlace, locate: Locate): Promise<StackFrame> {
  return { place, found: LIBRARY.test(place.url) ? 'in a library' : await locate(place) };
}

/** Each run of library frames becomes one line, unless there are no others. */
function rewrite(lines: string[], frames: (StackFrame | undefined)[]): string[] {
  const folds = frames.some((frame) => frame && !isLibrary(frame));
  const isMixed = frames.some((frame) => typeof frame?.found === 'object');
  const isFolded = (frame?: StackFrame): boolean => folds && !!frame && isLibrary(frame);
  return lines.flatMap((line, at) => {
    const frame = frames[at];
    if (!frame) return line;
    if (isFolded(frame)) return isFolded(frames[at - 1]) ? [] : '    at (libraries)';
    const { found } = frame;
    if (typeof found === 'string') return isMixed ? `${line} unmapped` : line;
    return line.replace(
      FRAME,
      (_, head, _url, _line, _column, end) => `${head}${found.source}:${found.line + 1}:${found.column + 1}${end}`,
    );
  });
}

/**
 * The text with its stack mapped, and the first place that is no library's. That is from the stack in the text, which
 * says where an error was made, or else from `callers`, which say where it was logged.
 */
export async function mapPositions(
  text: string,
  callers: ScriptPlace[],
  locate: Locate,
): Promise<Pick<ConsoleEntry, 'text' | 'source' | 'unmapped' | 'code'>> {
  const lines = text.split('\n');
  let room = MAX_FRAMES;
  const frames = await Promise.all(
    lines.map((line) => {
      const place = placeIn(line);
      return place && (room-- > 0 || LIBRARY.test(place.url)) ? frameAt(place, locate) : undefined;
    }),
  );
  const candidates = frames.filter((frame) => frame !== undefined);
  for (const place of callers.slice(0, MAX_FRAMES)) {
    if (candidates.some((frame) => !isLibrary(frame))) break;
    candidates.push(await frameAt(place, locate));
  }
  const { place, found } = candidates.find((frame) => !isLibrary(frame)) ?? candidates[0] ?? {};
  const mapped = rewrite(lines, frames).join('\n');
  if (!place || !found) return { text: mapped, unmapped: undefined };
  if (typeof found === 'string') return { text: mapped, source: plainSource(place), unmapped: found };
  const code = found.code?.trim() ? shorten(maskCode(found.code.trim().slice(0, 4 * MAX_CODE)), MAX_CODE) : undefined;
  return {
    text: mapped,
    source: sourceOf({ place, found }),
    unmapped: undefined,
    code,
  };
}
