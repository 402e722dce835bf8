import {
  type ConsoleEntry,
  isMark,
  type LogMark,
  type RequestEntry,
  withoutMarks,
} from '../../../assets/src/shared/logs.ts';
import { escapeControls, shorten } from '../../../assets/src/shared/text.ts';
import { tailOfLog, truncate } from '../reply/data.ts';
import { formatConsole, formatDetail, formatLog, formatRequest } from '../reply/logs.ts';
import { formatPerformance } from '../reply/performance.ts';
import { saveResult } from '../reply/saved.ts';
import { saving, shaping, tabId } from '../toolkit/common-arguments.ts';
import { defineTool, type ToolContext } from '../toolkit/define.ts';

interface Log {
  value: unknown;
  whole: string;
  shown: string;
}

interface Wanted {
  kind?: string;
  search?: string;
  level?: (typeof LEVELS)[number];
  fresh?: boolean;
  watch?: boolean;
  request?: string;
  tabId?: string;
  maxTokens?: number;
}

const MAX_SHOWN_ENTRY = 700;
const LEVELS = ['error', 'warning', 'info', 'debug'] as const;

function levelOf(entry: ConsoleEntry | RequestEntry): (typeof LEVELS)[number] {
  if ('level' in entry)
    return /^(exception|assert)$/.test(entry.level) ? 'error' : (LEVELS.find((one) => one === entry.level) ?? 'info');
  if (/^(cancelled|unknown)$/.test(String(entry.status))) return 'warning';
  return entry.status === 'pending' || Number(entry.status) < 400 ? 'info' : 'error';
}

function listOf<Entry extends ConsoleEntry | RequestEntry>(
  all: (Entry | LogMark)[],
  format: (entry: Entry) => string,
  { search = '', level = 'debug', fresh, maxTokens }: Wanted,
): Log {
  const has = (text: string): boolean => text.toLowerCase().includes(search.toLowerCase());
  const entries = withoutMarks(all);
  const value = entries.filter(
    (entry) => LEVELS.indexOf(levelOf(entry)) <= LEVELS.indexOf(level) && has(format(entry)),
  );
  const lines = formatLog(
    all.filter((one) => isMark(one) || value.includes(one)),
    format,
  );
  const none =
    entries.length > 0
      ? `none of ${entries.length} entries match`
      : `nothing logged${fresh ? ' since the last look' : ''}`;
  const shown = tailOfLog(
    maxTokens === 0 ? lines : lines.map((line) => shorten(line, MAX_SHOWN_ENTRY)),
    'search narrows them, saveTo writes them all',
    maxTokens,
  );
  return { value, whole: lines.join('\n'), shown: value.length > 0 ? shown : [shown, none].filter(Boolean).join('\n') };
}

/** Of a connection's messages, the last few that hold a text, or else the last few. */
function withMessagesHolding(search: string, one: RequestEntry | LogMark): RequestEntry | LogMark {
  if (isMark(one) || !one.messages) return one;
  const found = one.messages.filter(({ text }) => text.toLowerCase().includes(search.toLowerCase()));
  return { ...one, messages: (found.length > 0 ? found : one.messages).slice(-3) };
}

async function read({ ask }: ToolContext, wanted: Wanted, isSaved: boolean): Promise<Log> {
  const { kind, search, request, tabId, fresh, watch, maxTokens } = wanted;
  if (request !== undefined) {
    const value = await ask('requestDetail', { tabId, request });
    const whole = formatDetail(value);
    return { value, whole, shown: truncate(escapeControls(whole), 'saveTo writes it all', maxTokens) };
  }
  if (kind === 'performance') {
    const value = await ask('performance', { tabId, watch });
    const whole = formatPerformance(value);
    return { value, whole, shown: truncate(whole, 'saveTo writes it all', maxTokens ?? 0) };
  }
  const options = { tabId, fresh, watch, withMarks: true } as const;
  if (kind !== 'network') return listOf(await ask('consoleLog', options), formatConsole, wanted);
  const all = await ask('networkLog', { ...options, withMessages: isSaved || !!search });
  return listOf(search && !isSaved ? all.map((one) => withMessagesHolding(search, one)) : all, formatRequest, wanted);
}

export const logs = defineTool({
  name: 'logs',
  description: "The tab's console or network log.",
  help: 'Each keeps its last 500 entries, and marks page loads and the times in which it was not recording. Stacks go through source maps. A WebSocket or an event stream comes with its messages. Credentials are masked, in saved logs too. A path that ends in .json gets JSON.',
  effect: 'read',
  args: {
    kind: { type: 'string', enum: ['console', 'network', 'performance'], help: 'Default: console.' },
    search: { type: 'string', help: 'Only the entries with this text.' },
    level: {
      type: 'string',
      enum: LEVELS,
      unlisted: true,
      help: 'Only the entries at least this severe. A failed request is an error.',
    },
    fresh: { type: 'boolean', description: 'Since the last look' },
    watch: {
      type: 'boolean',
      description: 'Record between calls',
      help: 'Goes on recording between calls. It is the default in your own tabs on this computer.',
    },
    request: { type: 'string', description: 'An id (r3): its headers and bodies' },
    maxTokens: shaping.maxTokens,
    ...saving,
    tabId,
  },
  positionals: ['kind'],
  async run({ saveTo, overwrite, ...args }, context) {
    if (saveTo === undefined) {
      const { shown, value } = await read(context, args, false);
      return { ok: true, text: shown, value, isEscaped: args.kind === 'performance' && args.request === undefined };
    }
    return saveResult(context, { saveTo, overwrite }, async (output) => {
      const { whole, value } = await read(context, args, true);
      const asJson = /\.json$/i.test(saveTo);
      await output.write(`${asJson ? JSON.stringify(value) : whole}\n`);
      return { type: asJson ? 'application/json' : 'text/plain' };
    });
  },
});
