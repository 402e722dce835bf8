// The commands whose effect lasts, such as emulation. Each is a lease: the newest is in force until its holder releases it.
import { ignore } from '../platform/async.ts';
import type { Fields, Send } from './send.ts';

export interface Command {
  method: string;
  params: Fields;
}

/** Those with the same `key` replace each other. */
export interface Override extends Command {
  key: string;
  undo: Command;
  /** It sets only a part of what its method can, and is merged with the newest override that has no `merge`. */
  merge?(older: Fields, newer: Fields): Fields;
}

/** The user agent is one override, which both `Network` and `Emulation` can set. */
const keyOf = (method: string): string => method.replace(/^Network(?=\.setUserAgentOverride$)/, 'Emulation');

const NO_THROTTLING = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };

/** Undone by the same method with these parameters, or by the method that is named. */
const UNDO: Record<string, Fields | string> = {
  'Emulation.setAutoDarkModeOverride': {},
  'Emulation.setCPUThrottlingRate': { rate: 1 },
  'Emulation.setDefaultBackgroundColorOverride': {},
  'Emulation.setDeviceMetricsOverride': 'Emulation.clearDeviceMetricsOverride',
  'Emulation.setEmitTouchEventsForMouse': { enabled: false },
  'Emulation.setEmulatedMedia': { media: '', features: [] },
  'Emulation.setEmulatedVisionDeficiency': { type: 'none' },
  'Emulation.setGeolocationOverride': 'Emulation.clearGeolocationOverride',
  'Emulation.setIdleOverride': 'Emulation.clearIdleOverride',
  'Emulation.setLocaleOverride': {},
  'Emulation.setPageScaleFactor': 'Emulation.resetPageScaleFactor',
  'Emulation.setScriptExecutionDisabled': { value: false },
  'Emulation.setScrollbarsHidden': { hidden: false },
  'Emulation.setTimezoneOverride': { timezoneId: '' },
  'Emulation.setTouchEmulationEnabled': { enabled: false },
  'Emulation.setUserAgentOverride': { userAgent: '' },
  'Input.setIgnoreInputEvents': { ignore: false },
  'Input.setInterceptDrags': { enabled: false },
  'Network.emulateNetworkConditions': NO_THROTTLING,
  'Network.emulateNetworkConditionsByRule': { offline: false, matchedNetworkConditions: [] },
  'Network.overrideNetworkState': NO_THROTTLING,
  'Network.setBlockedURLs': { urls: [] },
  'Network.setBypassServiceWorker': { bypass: false },
  'Network.setCacheDisabled': { cacheDisabled: false },
  'Network.setExtraHTTPHeaders': { headers: {} },
  'Network.setUserAgentOverride': { userAgent: '' },
  'Page.setBypassCSP': { enabled: false },
  'Page.setInterceptFileChooserDialog': { enabled: false },
  'Page.setLifecycleEventsEnabled': { enabled: false },
  'Page.setWebLifecycleState': { state: 'active' },
  'Page.startScreencast': 'Page.stopScreencast',
  'Security.setIgnoreCertificateErrors': { ignore: false },
  'Tracing.start': 'Tracing.end',
};

export function overrideOf(method: string, params: Fields): Override | undefined {
  const override = (key: string, undoMethod: string, undoParams: Fields = {}): Override => ({
    key,
    method,
    params,
    undo: { method: undoMethod, params: undoParams },
  });
  if (method.endsWith('.enable')) return override(method, method.replace(/enable$/, 'disable'));
  if (method === 'Runtime.addBinding')
    return override(`binding ${params.name}`, 'Runtime.removeBinding', { name: params.name });
  const undo = Object.hasOwn(UNDO, method) ? UNDO[method] : undefined;
  if (undo === undefined) return undefined;
  return typeof undo === 'string' ? override(method, undo) : override(keyOf(method), method, undo);
}

/** The key of the override that a command undoes, if it undoes one. */
export function keyUndoneBy(method: string, params: Fields): string | undefined {
  if (method.endsWith('.disable')) return method.replace(/disable$/, 'enable');
  if (method === 'Runtime.removeBinding') return `binding ${params.name}`;
  if (JSON.stringify(UNDO[method]) === JSON.stringify(params)) return keyOf(method);
  return Object.keys(UNDO).find((key) => UNDO[key] === method);
}

export class Overrides {
  /** Oldest first. */
  private leases: { holder: object; override: Override }[] = [];

  constructor(private readonly send: Send) {}

  /** The command for the newest override of its key. */
  private merged(newest: Override): Command {
    const isOther = ({ key, merge }: Override): boolean => key === newest.key && !merge !== !newest.merge;
    const other = this.leases.findLast(({ override }) => isOther(override))?.override;
    const merge = newest.merge ?? other?.merge;
    return other && merge ? { method: newest.method, params: merge(other.params, newest.params) } : newest;
  }

  /** Whether what an override sets is what Chrome was told last. */
  isInForce({ key, params, merge }: Override): boolean {
    const newest = this.inForce(key);
    const told = newest && this.merged(newest).params;
    return !!told && JSON.stringify(merge?.(told, params) ?? params) === JSON.stringify(told);
  }

  /** Whether anybody holds an override of this key that is merged with the others. */
  hasPart(key: string): boolean {
    return this.leases.some(({ override }) => override.key === key && override.merge);
  }

  private perform({ method, params }: Command): Promise<Fields | undefined> {
    // Chrome runs one screencast at a time.
    if (method === 'Page.startScreencast') this.send('Page.stopScreencast').catch(ignore);
    return this.send(method, params);
  }

  private inForce(key: string): Override | undefined {
    return this.leases.findLast(({ override }) => override.key === key)?.override;
  }

  /** Whether that holder has it, or without one, whether anybody does. */
  has(key: string, holder?: object): boolean {
    return this.leases.some((lease) => lease.override.key === key && (!holder || lease.holder === holder));
  }

  of(holder: object): Override[] {
    return this.leases.filter((lease) => lease.holder === holder).map(({ override }) => override);
  }

  /** The lease stands even if the command fails, as it does until the debugger is attached. */
  add(holder: object, override: Override): Promise<Fields | undefined> {
    this.leases.push({ holder, override });
    return this.perform(this.merged(override));
  }

  /** Replaces the holder's earlier override with that key, unless Chrome refuses the new one. */
  async set(holder: object, override: Override): Promise<Fields | undefined> {
    const earlier = this.of(holder).filter(({ key }) => key === override.key);
    const result = await this.add(holder, override).catch((error) => {
      this.leases = this.leases.filter((lease) => lease.override !== override);
      throw error;
    });
    this.leases = this.leases.filter((lease) => !earlier.includes(lease.override));
    return result;
  }

  /** Puts the newest of the other holders' overrides in force, or else what was there before any. */
  async release(holder: object, key: string): Promise<Fields | undefined> {
    const before = this.inForce(key);
    const wasMerged = this.hasPart(key);
    this.leases = this.leases.filter((lease) => lease.holder !== holder || lease.override.key !== key);
    const after = this.inForce(key);
    if (!before || (before === after && !wasMerged)) return {};
    return this.perform(after ? this.merged(after) : before.undo);
  }

  /** Sends the override that is in force for a key again, if there is one. */
  renew(key: string): Promise<Fields | undefined> | undefined {
    const override = this.inForce(key);
    return override && this.perform(this.merged(override));
  }

  /** Chrome drops every override when the debugger detaches. */
  reapply(): Promise<unknown> {
    const current = this.leases.filter(({ override }) => override === this.inForce(override.key));
    return Promise.allSettled(current.map(({ override }) => this.renew(override.key)));
  }
}
