// A tab's console messages and exceptions, and the messages that Chrome writes among them. Lost on a restart.
import type { Protocol } from 'devtools-protocol';
import type { TabEvent } from '../../../protocol.ts';
import type { ConsoleEntry } from '../../../shared/logs.ts';
import { maskText } from '../../../shared/secrets.ts';
import { shorten } from '../../../shared/text.ts';
import { LOG_TIMES } from '../../../shared/timing.ts';
import { atMost, ignore, once } from '../../platform/async.ts';
import { isBlocked } from '../../settings/rules.ts';
import { type CdpEvent, sendCommand } from '../send.ts';
import { nextSerial } from './marks.ts';
import { type ScriptHome, type ScriptPlace, type ScriptResponses, SourceMaps } from './source-maps.ts';
import { mapPositions, plainSource } from './stacks.ts';
import { formatDeeply, formatValue, isCut, joinArguments } from './values.ts';

const MAX_ENTRIES = 500;
const MAX_TEXT = 2000;
const MAX_TOLD = 200;
/** A page that logs in a loop must not keep the debugger busy. The rest are completed when the log is read. */
const MAX_COMPLETING = 20;
const MAX_COMPLETED_AT_READ = 100;
const PROBLEM = /^(exception|error|warning|assert|trace)$/;
/** The network log has these, and an action's reply tells those that matter. */
const FAILED_LOAD = /^(Failed to load resource|WebSocket connection to|Access to (fetch|XMLHttpRequest) at)/;

export interface ConsoleHost {
  tabId: number;
  report(event: TabEvent): void;
  /** False while an attach replays what the page has logged so far. */
  isLive(): boolean;
  /** The user is developing this page, so all of its errors matter. */
  isInDevelopment(): boolean;
  /** What happens now may be the doing of an action's input. */
  followsInput(): boolean;
  homeOf(sessionId: string | undefined, contextId: number | undefined): ScriptHome;
  responses: ScriptResponses;
}

interface Message {
  level: string;
  values: Protocol.Runtime.RemoteObject[];
  at: number;
  callers: ScriptPlace[];
  home: ScriptHome;
  byBrowser?: true;
}

interface Kept {
  entry: ConsoleEntry;
  serial: number;
  /** Reads nested values and source maps. Absent when that is done, or its document is gone. */
  complete?: () => Promise<void>;
}

function callersOf(stack: Protocol.Runtime.StackTrace | undefined, url?: string, line = 0, column = 0): ScriptPlace[] {
  const frames = stack?.callFrames.map(({ url, lineNumber, columnNumber }) => ({
    url,
    line: lineNumber,
    column: columnNumber,
  }));
  return (frames?.length ? frames : [{ url: url ?? '', line, column }]).filter((place) => place.url);
}

const masked = (text: string): string => shorten(maskText(text.slice(0, 2 * MAX_TEXT)), MAX_TEXT);

export class ConsoleLog {
  private kept: Kept[] = [];
  /** The latest entry that the limit pushed out. */
  dropped?: { at: number; serial: number };
  /** Of the document that is open. */
  maps: SourceMaps;
  private readonly completing = new Set<Promise<void>>();
  /** By domain, since each replays its own. */
  private readonly latest = { Runtime: 0, Log: 0 };
  private hasBeenLive = false;

  constructor(private readonly host: ConsoleHost) {
    this.maps = new SourceMaps(host.tabId, host.responses);
  }

  clear(): void {
    this.kept = [];
    this.dropped = undefined;
  }

  /** Call it when the debugger leaves. What the next attach replays was then logged meanwhile, and is reported. */
  onStopped(): void {
    this.hasBeenLive = true;
  }

  /** The next document may have other scripts at the same addresses. */
  onNewDocument(): void {
    this.maps = new SourceMaps(this.host.tabId, this.host.responses);
    for (const kept of this.kept) {
      if (kept.complete && kept.entry.unmapped) kept.entry.unmapped = 'its page is gone';
      kept.complete = undefined;
    }
  }

  /** Waits a little for the errors that an action's reply will tell to get their places in the source. */
  async settle(): Promise<void> {
    if (this.completing.size > 0) await atMost(LOG_TIMES.inReceipt, Promise.all(this.completing));
  }

  /** The entries after a serial number. */
  async read(after: number): Promise<ConsoleEntry[]> {
    const wanted = this.kept.filter(({ serial }) => serial > after);
    const lacking = wanted.flatMap(({ complete }) => complete ?? []).slice(-MAX_COMPLETED_AT_READ);
    if (lacking.length > 0) await atMost(LOG_TIMES.inLog, Promise.all(lacking.map((complete) => complete())));
    return wanted.map(({ entry }) => entry);
  }

  private add(domain: 'Runtime' | 'Log', message: Message): void {
    const { host } = this;
    const { level, values, at, callers, byBrowser } = message;
    if (!host.isLive() && at <= this.latest[domain]) return;
    this.latest[domain] = Math.max(at, this.latest[domain]);
    const text = masked(joinArguments(values.map(formatValue), values[0]?.type === 'string'));
    const [caller] = callers;
    const isMapped = PROBLEM.test(level) && !!caller;
    const entry: ConsoleEntry = { level, text, source: caller && plainSource(caller), byBrowser, at: Math.round(at) };
    const kept: Kept = { entry, serial: nextSerial() };
    this.kept.push(kept);
    const oldest = this.kept.length > MAX_ENTRIES && this.kept.shift();
    if (oldest) this.dropped = { at: oldest.entry.at ?? 0, serial: oldest.serial };

    const event = this.eventOf(entry);
    if (isMapped) entry.unmapped = 'its source map has not been read yet';
    if (isMapped || values.some(isCut)) {
      const { maps } = this;
      kept.complete = once(async () => {
        Object.assign(entry, await this.completed(message, isMapped ? maps : undefined).catch(ignore));
        if (event)
          Object.assign(event, { message: firstLine(entry), source: entry.unmapped ? undefined : entry.source });
        kept.complete = undefined;
      });
    }
    if (kept.complete && host.isInDevelopment() && this.completing.size < MAX_COMPLETING) {
      const work = kept.complete().finally(() => this.completing.delete(work));
      this.completing.add(work);
    }
    if (event) host.report(event);
  }

  /** A site's pages log errors all the time, so only those that follow an input are told. */
  private eventOf(entry: ConsoleEntry): Extract<TabEvent, { type: 'exception' }> | undefined {
    const { host } = this;
    const { level, byBrowser, text } = entry;
    if (!host.isLive() && !this.hasBeenLive) return undefined;
    if (level === 'exception') return { type: 'exception', message: firstLine(entry) };
    if (level !== 'error' || (byBrowser && FAILED_LOAD.test(text)) || !(host.isInDevelopment() || host.followsInput()))
      return undefined;
    return { type: 'exception', message: firstLine(entry), loggedBy: byBrowser ? 'browser' : 'page' };
  }

  private async completed({ values, callers, home }: Message, maps?: SourceMaps): Promise<Partial<ConsoleEntry>> {
    const read = async (objectId: string): Promise<Protocol.Runtime.PropertyDescriptor[]> => {
      const wanted = { objectId, ownProperties: true, generatePreview: true };
      return (await sendCommand(this.host.tabId, 'Runtime.getProperties', wanted, home.sessionId)).result;
    };
    const text = joinArguments(await formatDeeply(values, read), values[0]?.type === 'string').slice(0, 4 * MAX_TEXT);
    const mapped = maps ? await mapPositions(text, callers, (place) => maps.locate(place, home)) : { text };
    return { ...mapped, text: masked(mapped.text) };
  }

  private onBrowserEntry(entry: Protocol.Log.LogEntry, sessionId?: string): void {
    const { level, text, url = '', source, timestamp: at, lineNumber, stackTrace } = entry;
    const addresses = [url, ...(text.match(/\b(https?|wss?):\/\/[^\s'"]+/g) ?? [])];
    if (level === 'verbose' || url.endsWith('/favicon.ico') || addresses.some(isBlocked)) return;
    // Chrome's PDF viewer runs scripts from chrome: addresses.
    if (/^(chrome|chrome-extension|file):/.test(url)) return;
    const isLoad = source === 'network' && url !== '' && !text.includes(url);
    this.add('Log', {
      level,
      values: [{ type: 'string', value: isLoad ? `${text} ${url}` : text }],
      at,
      callers: isLoad || (!stackTrace && lineNumber === undefined) ? [] : callersOf(stackTrace, url, lineNumber),
      home: this.host.homeOf(sessionId, undefined),
      // A worker's own messages come this way too.
      byBrowser: source === 'worker' ? undefined : true,
    });
  }

  onEvent({ method, params, sessionId }: CdpEvent): void {
    if (method === 'Log.entryAdded') this.onBrowserEntry(params.entry, sessionId);
    else if (method === 'Runtime.consoleAPICalled') {
      const { type: level, args: values, timestamp: at, stackTrace, executionContextId } = params;
      const home = this.host.homeOf(sessionId, executionContextId);
      this.add('Runtime', { level, values, at, callers: callersOf(stackTrace), home });
    } else if (method === 'Runtime.exceptionThrown') {
      const { url, lineNumber, columnNumber, stackTrace, exception, text, executionContextId } =
        params.exceptionDetails;
      if (url?.startsWith('chrome-extension:')) return;
      this.add('Runtime', {
        level: 'exception',
        values: [exception ?? { type: 'string', value: text }],
        at: params.timestamp,
        callers: callersOf(stackTrace, url, lineNumber, columnNumber),
        home: this.host.homeOf(sessionId, executionContextId),
      });
    }
  }
}

const firstLine = ({ text }: ConsoleEntry): string => shorten(text.split('\n', 1)[0] ?? '', MAX_TOLD);
