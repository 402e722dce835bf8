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

/** The messages of a response's errors. */
export function graphqlErrors(responseBody: string): string[] {
  return entriesOf(responseBody)
    .flatMap(({ errors }) => (Array.isArray(errors) ? errors : []))
    .map((error) => (typeof error?.message === 'string' ? error.message : JSON.stringify(error)));
}
