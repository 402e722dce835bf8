import type { ConsoleEntry, RequestDetail, RequestEntry } from '../../../assets/src/protocol.ts';
import { escapeControls, shorten } from '../../../assets/src/shared/text.ts';
import { tailOfLog, truncate } from '../reply/data.ts';
import { saveResult } from '../reply/saved.ts';
import { saving, tabId } from '../toolkit/common-arguments.ts';
import { defineTool, type ToolContext } from '../toolkit/define.ts';

interface Log {
  value: unknown;
  whole: string;
  shown: string;
}

/** Further lines are indented, so that none can pass for an entry of its own. */
const formatConsole = ({ level, text, source }: ConsoleEntry): string =>
  `${level}: ${escapeControls(text).replace(/\r\n?|\n/g, '\n  ')}${source && /error|exception/.test(level) ? ` (${source})` : ''}`;

const formatRequest = ({ id, method, url, status, type }: RequestEntry): string =>
  `${id} ${method} ${url} ${status} ${type}`;

function formatDetail(detail: RequestDetail): string {
  const headers = (sign: string, all: Record<string, string>): string[] =>
    Object.entries(all).map(([name, value]) => `${sign} ${name}: ${value}`);
  return [
    formatRequest(detail),
    ...headers('>', detail.requestHeaders),
    ...(detail.requestBody ? ['request body:', detail.requestBody] : []),
    ...headers('<', detail.responseHeaders),
    ...(detail.responseBody === undefined
      ? ['the browser has not kept the response body']
      : ['response body:', detail.responseBody]),
  ].join('\n');
}

function listOf<Entry>(entries: Entry[], format: (entry: Entry) => string, search = ''): Log {
  const value = entries.filter((entry) => format(entry).toLowerCase().includes(search.toLowerCase()));
  const lines = value.map(format);
  const none =
    entries.length > 0
      ? `none of ${entries.length} entries match`
      : 'nothing logged; a tab logs only while an agent is attached to it';
  const shown = tailOfLog(
    lines.map((line) => shorten(line, 500)),
    'search narrows them, saveTo writes them all',
  );
  return { value, whole: lines.join('\n'), shown: shown || none };
}

async function read(
  { ask }: ToolContext,
  { kind, search, request, tabId }: { kind?: string; search?: string; request?: string; tabId?: string },
): Promise<Log> {
  if (request !== undefined) {
    const value = await ask('requestDetail', { tabId, request });
    const whole = formatDetail(value);
    return { value, whole, shown: truncate(escapeControls(whole), 'saveTo writes it all') };
  }
  if (kind === 'network') return listOf(await ask('networkLog', { tabId }), formatRequest, search);
  return listOf(await ask('consoleLog', { tabId }), formatConsole, search);
}

export const logs = defineTool({
  name: 'logs',
  description: "The tab's console or network log.",
  help: 'Each keeps its last 500 entries. Credentials are masked, in saved logs too. A path that ends in .json gets JSON.',
  effect: 'read',
  args: {
    kind: { type: 'string', enum: ['console', 'network'], help: 'Default: console.' },
    search: { type: 'string', help: 'Only the entries with this text.' },
    request: { type: 'string', description: 'An id (r3): its headers and bodies' },
    ...saving,
    tabId,
  },
  positionals: ['kind'],
  async run({ saveTo, overwrite, ...args }, context) {
    if (saveTo === undefined) {
      const { shown, value } = await read(context, args);
      return { ok: true, text: shown, value };
    }
    return saveResult(context, { saveTo, overwrite }, async (output) => {
      const { whole, value } = await read(context, args);
      const asJson = /\.json$/i.test(saveTo);
      await output.write(`${asJson ? JSON.stringify(value) : whole}\n`);
      return { type: asJson ? 'application/json' : 'text/plain' };
    });
  },
});
