// A tab's console messages and exceptions. Lost on a restart.
import type { Protocol } from 'devtools-protocol';
import type { ConsoleEntry, TabEvent } from '../../protocol.ts';
import { maskText, maskUrl } from '../../shared/secrets.ts';
import { shorten } from '../../shared/text.ts';
import type { CdpEvent } from './send.ts';

const MAX_CONSOLE_ENTRIES = 500;
const MAX_TEXT = 2000;

function formatValue({ type, value, description, preview, subtype }: Protocol.Runtime.RemoteObject): string {
  if (type === 'string') return value;
  if (!preview || (subtype && subtype !== 'array')) return description ?? String(value);
  const members = preview.properties.map(({ name, type, value }) => {
    const shown = type === 'string' ? JSON.stringify(value) : value;
    return subtype === 'array' ? shown : `${name}: ${shown}`;
  });
  const inner = members.join(', ') + (preview.overflow ? ', …' : '');
  return subtype === 'array' ? `[${inner}]` : `{${inner}}`;
}

export function wordException({ exception, text }: Protocol.Runtime.ExceptionDetails): string {
  return exception ? formatValue(exception) : text;
}

export class ConsoleLog {
  readonly entries: ConsoleEntry[] = [];
  private lastTimestamp = 0;

  constructor(
    private readonly report: (event: TabEvent) => void,
    private readonly isLive: () => boolean,
  ) {}

  private add(level: string, text: string, timestamp: number, url?: string, line = 0): void {
    // Each attach replays what the page has logged so far.
    if (!this.isLive() && timestamp <= this.lastTimestamp) return;
    this.lastTimestamp = Math.max(timestamp, this.lastTimestamp);
    const source = url ? `${shorten(maskUrl(url), 200)}:${line + 1}` : undefined;
    this.entries.push({ level, text: shorten(maskText(text.slice(0, 2 * MAX_TEXT)), MAX_TEXT), source });
    if (this.entries.length > MAX_CONSOLE_ENTRIES) this.entries.shift();
  }

  onEvent({ method, params }: CdpEvent): void {
    if (method === 'Runtime.consoleAPICalled') {
      const caller = params.stackTrace?.callFrames[0];
      this.add(params.type, params.args.map(formatValue).join(' '), params.timestamp, caller?.url, caller?.lineNumber);
    } else if (method === 'Runtime.exceptionThrown') {
      const { url, lineNumber } = params.exceptionDetails;
      if (url?.startsWith('chrome-extension:')) return;
      const text = wordException(params.exceptionDetails);
      this.add('exception', text, params.timestamp, url, lineNumber);
      const message = shorten(maskText(text.split('\n', 1)[0]?.slice(0, MAX_TEXT) ?? ''), 200);
      if (this.isLive()) this.report({ type: 'exception', message });
    }
  }
}
