// A GraphQL server refuses a write with status 200 and a list of `errors`.

/** The operations of a request or the results of a response. A batch is an array of them. */
function entriesOf(json: string): Record<string, unknown>[] {
  try {
    return [JSON.parse(json)].flat().filter((entry) => typeof entry === 'object' && entry);
  } catch {
    return [];
  }
}

/** A persisted operation, an upload and a very long body do not show their text, so they count as writes. */
export function isGraphqlWrite({ method, url, body = '' }: { method: string; url: string; body?: string }): boolean {
  if (method !== 'POST') return false;
  const operations = entriesOf(body);
  const texts = operations.flatMap(({ query }) => (typeof query === 'string' ? [query] : []));
  if (texts.length > 0) return texts.some((text) => /(^|\}|\n)\s*mutation\b/.test(text));
  return /graphql|\bgql\b/i.test(url) || operations.some((operation) => 'operationName' in operation);
}

const OPERATION_MEMBER = /^(query|variables|operationName|extensions)$/;
const STRINGS_AND_COMMENTS = /"""(?:\\"""|[\s\S])*?"""|"(?:[^"\\\n\r]|\\.)*"|#[^\n\r]*/g;
const MAX_QUERY_BODY = 200_000;

/** Whether a document defines nothing but queries and fragments. */
function onlyReads(document: string): boolean {
  let [depth, outline] = [0, ''];
  const code = document.replace(STRINGS_AND_COMMENTS, ' ');
  for (const character of code) {
    if ('})'.includes(character)) depth--;
    if (depth === 0) outline += character;
    if ('{('.includes(character)) depth++;
  }
  const definitions = outline.split('{}');
  const isEnded = /^[\s,]*$/.test(definitions.pop() ?? '') && /^[^{]*\{[\s,]*[\w.]/.test(code);
  return isEnded && definitions.every((head) => /^[\s,]*((query|fragment)\b[^{}]*)?$/.test(head));
}

/** Whether a body is certain to be one or more GraphQL queries, with nothing beside them. */
export function isGraphqlQuery(body: string): boolean {
  const operations = body.length > MAX_QUERY_BODY ? [] : entriesOf(body);
  const isQuery = (operation: Record<string, unknown>): boolean =>
    typeof operation.query === 'string' &&
    Object.keys(operation).every((key) => OPERATION_MEMBER.test(key)) &&
    onlyReads(operation.query);
  return operations.length > 0 && operations.every(isQuery);
}

/** The messages of a response's errors. */
export function graphqlErrors(responseBody: string): string[] {
  return entriesOf(responseBody)
    .flatMap(({ errors }) => (Array.isArray(errors) ? errors : []))
    .map((error) => (typeof error?.message === 'string' ? error.message : JSON.stringify(error)));
}
