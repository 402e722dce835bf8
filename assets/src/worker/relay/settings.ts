// The commands whose effect lasts, and how each is taken back when its client goes.
import { CAST } from '../cdp/attachment.ts';
import type { Fields } from './peer.ts';

export interface Step {
  method: string;
  params: Fields;
}

/** Commands with the same `key` replace each other. */
export interface Setting extends Step {
  key: string;
  undo: Step;
}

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
  'Security.setIgnoreCertificateErrors': { ignore: false },
  'Tracing.start': 'Tracing.end',
};

export function settingOf(method: string, params: Fields): Setting | undefined {
  const setting = (key: string, undoMethod: string, undoParams: Fields = {}): Setting => ({
    key,
    method,
    params,
    undo: { method: undoMethod, params: undoParams },
  });
  if (method.endsWith('.enable')) return setting(method, method.replace(/enable$/, 'disable'));
  if (method === 'Runtime.addBinding')
    return setting(`binding ${params.name}`, 'Runtime.removeBinding', { name: params.name });
  // The tools need a screencast to keep a background tab painting.
  if (method === 'Page.startScreencast') return setting(method, method, CAST);
  const undo = Object.hasOwn(UNDO, method) ? UNDO[method] : undefined;
  if (undo === undefined) return undefined;
  return typeof undo === 'string' ? setting(method, undo) : setting(method, method, undo);
}

/** The key of the setting that a command takes back, if it takes one back. */
export function keyUndoneBy(method: string, params: Fields): string | undefined {
  if (method.endsWith('.disable')) return method.replace(/disable$/, 'enable');
  if (method === 'Runtime.removeBinding') return `binding ${params.name}`;
  if (method === 'Page.stopScreencast') return 'Page.startScreencast';
  if (method === 'Page.removeScriptToEvaluateOnNewDocument') return `script ${params.identifier}`;
  if (JSON.stringify(UNDO[method]) === JSON.stringify(params)) return method;
  return Object.keys(UNDO).find((key) => UNDO[key] === method);
}
