import type { Fetched, Params } from '../../../assets/src/protocol.ts';
import { Failure } from '../../../assets/src/shared/failure.ts';
import { maskText } from '../../../assets/src/shared/secrets.ts';
import { escapeControls, shorten } from '../../../assets/src/shared/text.ts';
import { parseIfJson } from '../base/values.ts';
import { Body, decodeText } from '../data/body.ts';
import { mediaTypeOf, UNKNOWN_TYPE } from '../files/media-types.ts';
import type { Output } from '../files/output.ts';
import { truncate } from '../reply/data.ts';
import type { Reply } from '../reply/reply.ts';
import { saveResult, type WriteResult } from '../reply/saved.ts';
import { completeUrl } from '../toolkit/address.ts';
import { saving, tabId } from '../toolkit/common-arguments.ts';
import { defineTool, type ToolContext, UsageError } from '../toolkit/define.ts';

const MAX_INLINE_BYTES = 2_000_000;
const BODY_TOKENS = 3500;
const ERROR_TOKENS = 500;
/** The headers that the reply's text shows. Its value has all of them. */
const SHOWN_HEADER =
  /^(content-(type|disposition|range)|location|link|retry-after|www-authenticate|etag)$|^x-(?!frame|xss|content-type|powered)/;

/** `api/orders` and `report.csv` are relative to the tab, and `example.com/a` is not. */
function addressOf(given: string): string {
  const first = given.trim().replace(/[/?#].*/s, '');
  if (given.trim() === '') throw new UsageError('url is empty. Give an address, or a path such as /api/orders.');
  const isPath = !/[.:]|^localhost$/.test(first) || /^\.+$/.test(first) || mediaTypeOf(first) !== UNKNOWN_TYPE;
  return isPath ? given.trim() : completeUrl(given);
}

function headersOf(given: Record<string, unknown>, body: string | undefined): Record<string, string> {
  const entries = Object.entries(given).flatMap(([name, value]) => (value === null ? [] : [[name, String(value)]]));
  const isUntypedJson =
    typeof parseIfJson(body) === 'object' && !entries.some(([name]) => /^content-type$/i.test(name ?? ''));
  return Object.fromEntries(isUntypedJson ? [...entries, ['content-type', 'application/json']] : entries);
}

function formatStatus({ status, statusText, redirectedTo, anonymous, isMocked }: Fetched): string[] {
  return [
    `${status} ${shorten(statusText, 60)}`.trim(),
    ...(isMocked ? ['note: mocked, so no server got this request'] : []),
    ...(redirectedTo ? [`redirected to ${redirectedTo}`] : []),
    ...(anonymous ? ["note: sent without the user's cookies, as CORS allows this tab no more"] : []),
  ];
}

const typeOf = ({ headers }: Fetched): string => headers['content-type']?.replace(/;.*/, '').trim() || UNKNOWN_TYPE;

async function exchange<Value>(
  context: ToolContext,
  request: Params<'fetch'>,
  use: (response: Fetched, body: Body) => Promise<Value>,
): Promise<Value> {
  const response = await context.ask('fetch', request);
  const body = new Body(context, response);
  return use(response, body).finally(() => body.close());
}

/** Only the extension knows the secrets that have been typed. */
const maskBody = async ({ ask }: ToolContext, { needsMask }: Fetched, text = ''): Promise<string> =>
  maskText(needsMask && text ? await ask('maskSecrets', { text }) : text);

async function inline(context: ToolContext, request: Params<'fetch'>, response: Fetched, body: Body): Promise<Reply> {
  const { status, headers } = response;
  const bytes = await body.start(MAX_INLINE_BYTES);
  const decoded = decodeText(bytes, headers['content-type'] ?? '');
  const text = await maskBody(context, response, decoded);
  const isCut = truncate(text, '', BODY_TOKENS) !== text;
  const shownHeaders = Object.entries(headers).filter(([name]) => SHOWN_HEADER.test(name));
  const lines = [
    ...formatStatus(response),
    ...shownHeaders.slice(0, 10).map(([name, value]) => `${name}: ${shorten(value, 200)}`),
  ];
  let file: Reply | undefined;
  // A cut body is saved unless the request is a GET, which is safe to repeat with saveTo.
  if (bytes.length > 0 && (decoded === undefined || !body.isWhole || (isCut && request.method !== 'GET'))) {
    const name = /([^/]*)$/.exec(request.url.replace(/[?#].*/s, ''))?.[1] || 'response';
    file = await saveResult(context, { saveTo: context.files.temporaryPath(name) }, async (output) => {
      await body.writeTo(output);
      return { type: typeOf(response) };
    });
    lines.push(file.text);
  } else if (text !== decoded && decoded)
    lines.push('note: secrets in the body are masked; saveTo writes it as it came');
  const shown = truncate(text, file ? 'the file has all of it' : 'saveTo writes all of it', BODY_TOKENS);
  const isComplete = decoded !== undefined && bytes.length <= MAX_INLINE_BYTES;
  return {
    ok: status < 400,
    text: escapeControls([...lines, ...(shown ? ['', shown] : [])].join('\n')),
    value: { status, headers, body: isComplete || !file ? text : null, ...(file && { file: file.value }) },
  };
}

async function download(context: ToolContext, output: Output, response: Fetched, body: Body): Promise<WriteResult> {
  if (response.status < 300) {
    await body.writeTo(output);
    return { type: typeOf(response), lines: formatStatus(response) };
  }
  const decoded = decodeText(await body.start(0), response.headers['content-type'] ?? '');
  const text = await maskBody(context, response, decoded);
  const [status, ...notes] = formatStatus(response);
  const lines = [`${status}, so ${output.path} was not written`, ...notes, truncate(text, 'omit saveTo', ERROR_TOKENS)];
  throw new Failure(escapeControls(lines.join('\n').trim()));
}

export const fetchTool = defineTool({
  name: 'fetch',
  description: "An HTTP request from the tab, with its login and under its origin's rules.",
  help: 'A status of 400 or more is a failure. With saveTo the body of a 2xx is streamed to the file byte for byte; without, a binary or very large one goes to a temporary file.',
  effect: 'act',
  args: {
    url: { type: 'string', required: true, help: 'An address, or a path relative to the tab.' },
    method: { type: 'string', help: 'Default: GET, or POST with a body.' },
    headers: { type: 'object', help: 'Names and values.' },
    body: { type: 'string', help: 'Text. JSON is sent as application/json unless headers name a type.' },
    ...saving,
    tabId,
  },
  positionals: ['url'],
  async run({ saveTo, overwrite, url, method, headers = {}, body, tabId }, context) {
    const request = {
      url: addressOf(url),
      method: method?.trim().toUpperCase() || (body ? 'POST' : 'GET'),
      headers: headersOf(headers, body),
      body: body || undefined,
      tabId,
    };
    if (saveTo === undefined) return exchange(context, request, (...answer) => inline(context, request, ...answer));
    return saveResult(context, { saveTo, overwrite }, (output) =>
      exchange(context, request, (...answer) => download(context, output, ...answer)),
    );
  },
});
