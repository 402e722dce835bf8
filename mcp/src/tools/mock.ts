import type { Params } from '../../../assets/src/protocol.ts';
import { formatMock, type ListedMock, type MockResponse } from '../../../assets/src/shared/mocks.ts';
import { parseIfJson, preview, wellFormed } from '../base/values.ts';
import { formatNotes } from '../reply/view.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool, UsageError, type ValuesOf } from '../toolkit/define.ts';

const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;
const MAX_URL = 2000;
const MAX_HEADERS = 16_000;

const ARGS = {
  url: {
    type: 'string',
    help: 'A whole path on any host (/api/cart), an address, or either with * for any text. A query may follow in the request.',
  },
  method: { type: 'string', unlisted: true, help: 'Default: any.' },
  status: { type: 'integer', min: 200, max: 599, help: 'Default: 200.' },
  body: { type: 'string', help: 'Text. JSON and HTML get their content type unless headers name one.' },
  headers: { type: 'object', unlisted: true, help: 'Names and values. Those for CORS are added.' },
  delayMs: {
    type: 'integer',
    min: 0,
    max: 600_000,
    unlisted: true,
    help: 'Waits before the answer. With no status, body, headers or abort, the server then answers.',
  },
  abort: { type: 'boolean', unlisted: true, help: 'Fails the request, as a lost connection would.' },
  remove: { type: 'boolean', unlisted: true, help: 'Removes the mocks for url, or without one all.' },
  tabId: { ...tabId, unlisted: true },
} as const;

type Given = ValuesOf<typeof ARGS>;

/** Also reads `POST /users`, as `expect request` does. */
function readRoute({ url, method: given }: Given): { url?: string; method?: string } {
  const [, inUrl, pattern] = /^(?:([A-Z]+) +)?(.*)$/s.exec(url?.trim() ?? '') ?? [];
  const method = (given?.trim() || inUrl)?.toUpperCase().replace(/^(\*|ANY)$/, '') || undefined;
  if (method && !/^[A-Z-]+$/.test(method))
    throw new UsageError(`method must be one HTTP method such as POST, not ${preview(method)}.`);
  if (url === undefined) return { method };
  if (!pattern || pattern.length > MAX_URL || /^(?!https?:)[a-z]+:(\/\/|[^\d*])/i.test(pattern))
    throw new UsageError(
      `url must be a path such as /api/cart or an http address, with * for any text, not ${preview(url)}.`,
    );
  // As the browser writes them in a request.
  const encoded = wellFormed(pattern).replace(/[^!-~]+/g, encodeURIComponent);
  return { method, url: encoded.replace(/^https?:\/\/[^/]*/i, (origin) => origin.toLowerCase()) };
}

function typeOf(body: string): string {
  if (typeof parseIfJson(body) === 'object' || /^\s*(true|false|null|-?\d+(\.\d+)?|".*")\s*$/s.test(body))
    return 'application/json';
  return `text/${/^\s*<[!a-z]/i.test(body) ? 'html' : 'plain'}; charset=utf-8`;
}

function readResponse({ status = 200, body = '', headers: given = {} }: Given): MockResponse {
  const entries = Object.entries(given).map(([name, value]) => {
    if (!TOKEN.test(name) || typeof value === 'object' || /\p{Cc}/u.test(`${value}`))
      throw new UsageError(`The header ${preview(name)} needs a plain name, and one line of text as its value.`);
    return [name.toLowerCase(), `${value}`];
  });
  if (entries.join().length > MAX_HEADERS) throw new UsageError(`headers may hold ${MAX_HEADERS} characters.`);
  if (body && [204, 205, 304].includes(status)) throw new UsageError(`A ${status} has no body; leave one of them out.`);
  return { status, body, headers: { ...(body && { 'content-type': typeOf(body) }), ...Object.fromEntries(entries) } };
}

export function readMockCall(given: Given): Params<'mock'> {
  const { status, body, headers, delayMs, abort, remove, tabId } = given;
  const { url, method } = readRoute(given);
  const answers = [status, body, headers].some((part) => part !== undefined);
  const isAdding = answers || abort || delayMs !== undefined;
  if (remove && isAdding) throw new UsageError('remove takes only url and method.');
  if (remove) return { tabId, remove: { url, method } };
  if (url === undefined && (isAdding || method)) throw new UsageError('url is required, such as /api/cart.');
  if (url === undefined) return { tabId };
  if (abort && answers) throw new UsageError('abort gives no response, so it takes no status, body or headers.');
  const response = answers || !isAdding ? readResponse(given) : undefined;
  return { tabId, add: { url, method, response, abort: abort || undefined, delayMs: delayMs || undefined } };
}

const withHits = (mock: ListedMock): string => `${formatMock(mock)} (${mock.hits} ${mock.hits === 1 ? 'hit' : 'hits'})`;

export const mock = defineTool({
  name: 'mock',
  description: "Fake the tab's responses. Also: method, headers, delayMs, abort, remove.",
  help: 'A mock lasts until it is removed or the session ends, and the newest that matches answers. With no argument it lists the mocks and their hits.',
  effect: 'act',
  args: ARGS,
  positionals: ['url'],
  async run(given, { ask }) {
    const call = readMockCall(given);
    const { tab, mocks, removed, notes } = await ask('mock', call);
    const lines = call.add
      ? mocks.slice(-1).map((added) => `${tab.tab} is mocking ${formatMock(added)}`)
      : [
          ...removed.map((one) => `removed ${withHits(one)}`),
          `${tab.tab} is mocking${mocks.length > 0 ? ':' : ' nothing'}`,
          ...mocks.map(withHits),
        ];
    return { ok: true, text: [...lines, ...formatNotes(notes)].join('\n'), value: mocks };
  },
});
