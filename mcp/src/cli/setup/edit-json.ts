// Sets one value in JSON text, and leaves the rest of the text as it is.

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[^\s"{}[\],:]+/g;

interface Member {
  key: string;
  /** Of its value. */
  start: number;
  end: number;
}

/** The members of the object that opens at `open`, and where it closes. */
function membersOf(text: string, open: number): { members: Member[]; close: number } {
  const members: Member[] = [];
  let key: string | undefined;
  let start = 0;
  let depth = 0;
  for (const { 0: token, index = 0 } of text.slice(open + 1).matchAll(TOKEN)) {
    const at = open + 1 + index;
    if (key === undefined) {
      if (token === '}') return { members, close: at };
      key = JSON.parse(token);
      continue;
    }
    if (depth === 0) start = at;
    depth += token === '{' || token === '[' ? 1 : token === '}' || token === ']' ? -1 : 0;
    if (depth > 0) continue;
    members.push({ key, start, end: at + token.length });
    key = undefined;
  }
  throw new Error('an object does not end');
}

/** `text` must be valid JSON, in which each key of `path` but the last is absent or holds an object. */
export function setInJson(text: string, path: string[], value: unknown): string {
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const lineAt = (depth: number): string => newline + unit.repeat(depth);
  const format = (part: unknown, depth: number): string =>
    JSON.stringify(part, null, unit).replaceAll('\n', lineAt(depth));

  function setAt(open: number, depth: number): string {
    const [key, ...below] = path.slice(depth);
    const { members, close } = membersOf(text, open);
    // Of two members with one key, parsers take the last.
    const found = members.filter((member) => member.key === key).at(-1);
    if (found && below.length > 0) return setAt(found.start, depth + 1);
    if (found) {
      const isSame = JSON.stringify(JSON.parse(text.slice(found.start, found.end))) === JSON.stringify(value);
      return isSame ? text : text.slice(0, found.start) + format(value, depth + 1) + text.slice(found.end);
    }
    const nested = below.reduceRight((inner, name) => ({ [name]: inner }), value);
    const added = `${lineAt(depth + 1)}${JSON.stringify(key)}: ${format(nested, depth + 1)}`;
    const last = members.at(-1);
    if (last) return `${text.slice(0, last.end)},${added}${text.slice(last.end)}`;
    return text.slice(0, open + 1) + added + lineAt(depth) + text.slice(close);
  }
  return setAt(text.indexOf('{'), 0);
}
