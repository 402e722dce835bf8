// Makes a function of a snippet that gives its `return` value, else its last expression's.

type Compiled = (...values: unknown[]) => Promise<unknown>;

/** How many semicolons and line breaks a last expression may hold. */
const MAX_CUTS = 200;
/** After a line break these continue the statement before them. */
const CONTINUES = /^\s*[([`+\-/]/;
/** In brackets these would be values, and no longer declarations or a block. */
const DECLARES = /^(async\s+function|function|class)\b|^\{/;

export function compile(code: string, names: string[]): Compiled {
  const AsyncFunction = (async () => {}).constructor as new (...parts: string[]) => Compiled;
  // In a block of its own, the code may declare a `page` too.
  const build = (body: string): Compiled => new AsyncFunction(...names, `{${body}\n}`);
  const attempt = (body: string): Compiled | undefined => {
    try {
      return build(body);
    } catch {
      return undefined;
    }
  };
  const text = code.trim().replace(/;$/, '');
  const expression = attempt(`return (${text}\n)`);
  if (expression) return expression;
  const statements = build(code);

  // A cut is between statements if both sides compile and it is not within a comment, so no parser is needed.
  const cuts = [...text.matchAll(/[;\n]/g)].map(({ index = 0 }) => index + 1);
  for (const cut of cuts.slice(-MAX_CUTS).reverse()) {
    const [head, tail] = [text.slice(0, cut), text.slice(cut).trim()];
    const continues = CONTINUES.test(tail) && !head.trimEnd().endsWith(';');
    if (continues || DECLARES.test(tail) || !attempt(`(${tail}\n)`) || !attempt(head) || attempt(`${head}@`)) continue;
    return attempt(`${head};return (${tail}\n)`) ?? statements;
  }
  return statements;
}
