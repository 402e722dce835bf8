// Reads a source map, and finds the place in the source of a place in the built script. Lines and columns count from 0.

interface RawMap {
  sources?: (string | null)[];
  sourcesContent?: (string | null)[];
  sourceRoot?: string;
  mappings?: string;
  ignoreList?: number[];
  x_google_ignoreList?: number[];
  sections?: { offset: Position; map: RawMap }[];
}

export interface Position {
  line: number;
  column: number;
}

export interface SourcePlace extends Position {
  /** As the map names it. */
  source: string;
  /** That line, if the map holds the source. */
  code?: string;
  isLibrary: boolean;
}

export type Lookup = (built: Position) => SourcePlace | undefined;

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const DIGIT_VALUES = Int8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
/** A segment is a built column, a source's index or -1, a line and a column. */
const WIDTH = 4;

/** All segments in one array, with the index at which each built line starts. */
function decode(mappings: string): { segments: number[]; starts: number[] } {
  const segments: number[] = [];
  const starts = [0];
  const state = [0, 0, 0, 0, 0];
  let [field, value, shift] = [0, 0, 0];
  for (let at = 0; at <= mappings.length; at++) {
    const char = mappings[at] ?? ';';
    if (char === ',' || char === ';') {
      const [builtColumn = 0, source = 0, line = 0, column = 0] = state;
      if (field > 0) segments.push(builtColumn, field >= WIDTH ? source : -1, line, column);
      field = 0;
      if (char === ',') continue;
      starts.push(segments.length);
      state[0] = 0;
      continue;
    }
    const digit = DIGIT_VALUES[mappings.charCodeAt(at)] ?? -1;
    if (digit < 0 || field >= state.length) throw new SyntaxError('Bad mappings');
    value |= (digit & 31) << shift;
    shift += 5;
    if (digit & 32) continue;
    state[field] = (state[field] ?? 0) + (value & 1 ? -(value >>> 1) : value >>> 1);
    [field, value, shift] = [field + 1, 0, 0];
  }
  return { segments, starts };
}

function plainLookup(map: RawMap): Lookup {
  const { sources, sourcesContent, sourceRoot, mappings } = map;
  if (typeof mappings !== 'string' || !Array.isArray(sources)) throw new SyntaxError('No mappings');
  const { segments, starts } = decode(mappings);
  const ignored = new Set(map.ignoreList ?? map.x_google_ignoreList);
  return (built) => {
    let [low, high] = [(starts[built.line] ?? 0) / WIDTH, (starts[built.line + 1] ?? 0) / WIDTH];
    const first = low;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((segments[middle * WIDTH] ?? 0) <= built.column) low = middle + 1;
      else high = middle;
    }
    const [, index = -1, line = 0, column = 0] = low > first ? segments.slice((low - 1) * WIDTH, low * WIDTH) : [];
    const name = sources[index];
    if (typeof name !== 'string' || line < 0) return undefined;
    const source = sourceRoot ? `${sourceRoot.replace(/\/$/, '')}/${name}` : name;
    const code = sourcesContent?.[index]?.split(/\r\n?|\n/, line + 1)[line];
    return { source, line, column, code, isLibrary: ignored.has(index) || source.includes('node_modules/') };
  };
}

function lookupOf(map: RawMap): Lookup {
  if (!map.sections) return plainLookup(map);
  const sections = map.sections.map(({ offset, map: part }) => ({ offset, lookup: plainLookup(part) }));
  return ({ line, column }) => {
    const { offset, lookup } =
      sections.findLast(({ offset }) => offset.line < line || (offset.line === line && offset.column <= column)) ?? {};
    return (
      offset && lookup?.({ line: line - offset.line, column: offset.line === line ? column - offset.column : column })
    );
  };
}

/** Throws if the text is no source map. A server may put a line in front that keeps it from running as a script. */
export const parseSourceMap = (text: string): Lookup => lookupOf(JSON.parse(text.replace(/^\)\]\}[^\n]*/, '')));

/** The address in a script's last `sourceMappingURL` comment, which only comments may follow. */
export function mapAddressIn(script: string): string | undefined {
  const at = script.lastIndexOf('sourceMappingURL=');
  if (at < 0 || !/\/[/*][#@] ?$/.test(script.slice(Math.max(0, at - 4), at))) return undefined;
  const [, address, rest = ''] = /^sourceMappingURL=([^\s'"`*]+)(.*)/s.exec(script.slice(at)) ?? [];
  return /^\s*(\*\/)?\s*(\/\/.*\s*)*$/.test(rest) ? address : undefined;
}

/** A source's path as its author knows it: `src/cart.ts`. `base` is the address of the map, or of a script that holds it. */
export function sourcePath(source: string, base: string): string {
  const url = URL.canParse(source, base) ? new URL(source, base) : undefined;
  if (!url || /^[a-z]:$/.test(url.protocol)) return source;
  const path = url.pathname.replace(/(%[\da-f]{2})+/gi, (bytes) => new URLSearchParams(`_=${bytes}`).get('_') ?? bytes);
  return url.protocol === 'file:' ? path : path.replace(/^\/+/, '');
}
