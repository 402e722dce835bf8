// Loads the source maps of one document's scripts, through the page's own frame and with its cookies.
import {
  type Lookup,
  mapAddressIn,
  type Position,
  parseSourceMap,
  type SourcePlace,
  sourcePath,
} from '../../../shared/source-map.ts';
import { LOG_TIMES } from '../../../shared/timing.ts';
import { atMost, ignore } from '../../platform/async.ts';
import { currentRules, isBlocked } from '../../settings/rules.ts';
import { sendCommand } from '../send.ts';

const MAX_MEGABYTES = 32;
const MAX_BYTES = MAX_MEGABYTES * 2 ** 20;
/** Of all the maps that one document keeps. */
const MAX_KEPT_BYTES = 2 * MAX_BYTES;
const CHUNK_BYTES = 2 ** 20;

export interface ScriptHome {
  frameId: string;
  sessionId?: string;
}

export interface ScriptPlace extends Position {
  url: string;
  /** The address of its map, if that is known already. */
  mapAddress?: string;
}

/** What the network log knows of a script's response. */
export interface ScriptResponses {
  sourceMapHeader(url: string): string | undefined;
  ledToBlocked(url: string): boolean;
}

/** Its message says why there is no place in the source. */
class Unmapped extends Error {}

type Loaded = { lookup: Lookup; base: string; bytes: number };

const textOf = async (address: string): Promise<string> => (await fetch(address)).text();

function blocksASite(): boolean {
  const { sites, default: rest } = currentRules();
  return rest === 'block' || sites.some(({ level }) => level === 'block');
}

export class SourceMaps {
  /** By the script's address, the least recently used first. */
  private readonly maps = new Map<string, Promise<Loaded>>();
  private readonly sizes = new Map<string, number>();

  constructor(
    private readonly tabId: number,
    private readonly responses: ScriptResponses,
  ) {}

  /** The place in the source, or why there is none. */
  async locate(place: ScriptPlace, home: ScriptHome): Promise<SourcePlace | string> {
    // The style sheets in a page share its address.
    const key = `${place.url} ${place.mapAddress ?? ''}`;
    const loading = this.maps.get(key) ?? this.load(place, home);
    this.maps.delete(key);
    this.maps.set(key, loading);
    try {
      const { lookup, base, bytes } = await loading;
      this.keep(key, bytes);
      const found = lookup(place);
      return found ? { ...found, source: sourcePath(found.source, base) } : 'its source map leaves that place out';
    } catch (error) {
      return error instanceof Unmapped ? error.message : 'its source map is broken';
    }
  }

  /** The line and column of an index in a script. */
  async positionAt(url: string, offset: number, home: ScriptHome): Promise<Position | undefined> {
    const lines = (await this.scriptText(url, home).catch(ignore))?.slice(0, offset).split('\n');
    return lines && { line: lines.length - 1, column: lines.at(-1)?.length ?? 0 };
  }

  private keep(key: string, bytes: number): void {
    this.sizes.set(key, bytes);
    let total = [...this.sizes.values()].reduce((sum, size) => sum + size, 0);
    for (const oldest of this.maps.keys()) {
      if (total <= MAX_KEPT_BYTES) break;
      total -= this.sizes.get(oldest) ?? 0;
      for (const map of [this.maps, this.sizes]) map.delete(oldest);
    }
  }

  private async load({ url, mapAddress }: ScriptPlace, home: ScriptHome): Promise<Loaded> {
    if (isBlocked(url) || this.responses.ledToBlocked(url)) throw new Unmapped('a script of a blocked site');
    if (!/^https?:/.test(url)) throw new Unmapped('no source map');
    const given = mapAddress ?? this.responses.sourceMapHeader(url) ?? mapAddressIn(await this.scriptText(url, home));
    if (!given || !URL.canParse(given, url)) throw new Unmapped('no source map');
    const isInline = given.startsWith('data:');
    const base = isInline ? url : new URL(given, url).href;
    if (given.length > (MAX_BYTES * 4) / 3) throw new Unmapped(`its source map is over ${MAX_MEGABYTES} MB`);
    const text = await (isInline ? textOf(given) : this.download(base, home, 'its source map'));
    return { lookup: parseSourceMap(text), base, bytes: text.length };
  }

  /** The page's own copy comes first, since the server's may have been edited since. */
  private async scriptText(url: string, home: ScriptHome): Promise<string> {
    const { frameId, sessionId } = home;
    const own = await sendCommand(this.tabId, 'Page.getResourceContent', { frameId, url }, sessionId).catch(ignore);
    if (!own) return this.download(url, home, 'the script');
    return own.base64Encoded ? textOf(`data:;base64,${own.content}`) : own.content;
  }

  private async download(url: string, { frameId, sessionId }: ScriptHome, what: string): Promise<string> {
    if (!/^https?:/.test(url) || isBlocked(url)) throw new Unmapped(`${what} is at an address that is not read`);
    // Chrome follows a redirect without saying where to, and it may lead to a blocked site.
    const includeCredentials = !blocksASite();
    const options = { disableCache: false, includeCredentials };
    const request = sendCommand(this.tabId, 'Network.loadNetworkResource', { frameId, url, options }, sessionId);
    const answer = await atMost(LOG_TIMES.sourceMap, request.catch(ignore));
    const { stream: handle, success, httpStatusCode } = answer?.resource ?? {};
    const how = includeCredentials ? '' : ' (it gets no cookies while a site is blocked)';
    if (!success || !handle)
      throw new Unmapped(`${what} did not load${httpStatusCode ? `: ${httpStatusCode}` : ''}${how}`);
    try {
      const parts: BlobPart[] = [];
      for (let isEnd = false; !isEnd; ) {
        if (parts.length * CHUNK_BYTES > MAX_BYTES) throw new Unmapped(`${what} is over ${MAX_MEGABYTES} MB`);
        const { data, base64Encoded, eof } = await sendCommand(
          this.tabId,
          'IO.read',
          { handle, size: CHUNK_BYTES },
          sessionId,
        );
        parts.push(base64Encoded ? await (await fetch(`data:;base64,${data}`)).blob() : data);
        isEnd = eof;
      }
      return await new Blob(parts).text();
    } finally {
      sendCommand(this.tabId, 'IO.close', { handle }, sessionId).catch(ignore);
    }
  }
}
