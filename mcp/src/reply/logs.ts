// A tab's logs as text.
import {
  type ChannelMessage,
  type ConsoleEntry,
  isMark,
  type LogMark,
  type RequestDetail,
  type RequestEntry,
} from '../../../assets/src/shared/logs.ts';
import { escapeControls } from '../../../assets/src/shared/text.ts';

/** Further lines are indented, so that none can pass for an entry of its own. */
const entryText = (lines: string[]): string => escapeControls(lines.join('\n')).replace(/\r\n?|\n/g, '\n  ');

export function formatConsole({ level, text, source, unmapped, code, byBrowser }: ConsoleEntry): string {
  const [first, ...rest] = text.split('\n').map((line) => line.replace(/^ +at /, 'at '));
  const isPlaced = source && (/error|exception|assert|trace/.test(level) || (level === 'warning' && !unmapped));
  const place = isPlaced ? ` (${source}${unmapped ? `, unmapped: ${unmapped}` : ''})` : '';
  return entryText([
    `${byBrowser ? 'browser ' : ''}${level}: ${first}${place}`,
    ...(code ? [`> ${code}`] : []),
    ...rest,
  ]);
}

const formatMessage = ({ direction, text }: ChannelMessage): string =>
  `${direction}: ${text.replace(/\s*\n\s*/g, ' ')}`;

export function formatRequest(entry: RequestEntry): string {
  const { id, method, url, status, type, ms, detail, messages = [], messageCount = 0 } = entry;
  const kind = entry.isMocked ? `${type} mocked` : type;
  const head = `${id} ${method} ${url} ${status} ${kind}${ms === undefined ? '' : ` ${ms} ms`}${detail ? `: ${detail}` : ''}`;
  const cut = messageCount > messages.length ? `, ${messages.length} of ${messageCount} messages` : '';
  return entryText([head + cut, ...messages.map(formatMessage)]);
}

export function formatDetail(detail: RequestDetail): string {
  const { requestHeaders, requestBody, responseHeaders, responseBody, messages } = detail;
  const headers = (sign: string, all: Record<string, string>): string[] =>
    Object.entries(all).map(([name, value]) => `${sign} ${name}: ${value}`);
  const absent = messages || detail.type === 'WebSocket' ? [] : ['the browser has not kept the response body'];
  return [
    formatRequest(responseBody ? { ...detail, detail: undefined } : detail),
    ...headers('>', requestHeaders),
    ...(requestBody ? ['request body:', requestBody] : []),
    ...headers('<', responseHeaders),
    ...(responseBody === undefined || messages ? absent : ['response body:', responseBody]),
  ].join('\n');
}

function withoutRepeats(lines: string[]): string[] {
  let times = 0;
  return lines.flatMap((line, at) => {
    times = line === lines[at - 1] ? times + 1 : 1;
    if (line === lines[at + 1]) return [];
    return times > 1 ? line.replace(/$/m, ` (${times} times)`) : line;
  });
}

/** Entries with the marks among them. Of page loads with no entry between them, only the last is kept, and none if all entries are of one page. */
export function formatLog<Entry extends object>(all: (Entry | LogMark)[], format: (entry: Entry) => string): string[] {
  const isLoad = (one: Entry | LogMark | undefined): boolean =>
    !!one && isMark(one) && one.mark.startsWith('page load');
  const firstEntry = all.findIndex((one) => !isMark(one));
  const isOnePage = firstEntry >= 0 && !all.slice(firstEntry).some(isLoad);
  const lines = all.flatMap((one, at) => {
    if (!isMark(one)) return format(one);
    return isLoad(one) && (isOnePage || isLoad(all[at + 1])) ? [] : `-- ${escapeControls(one.mark)}`;
  });
  return withoutRepeats(lines);
}
