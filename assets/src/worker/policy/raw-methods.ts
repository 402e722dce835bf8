// What raw DevTools methods can reach, by name.

const oneOf = (...parts: string[]): RegExp => new RegExp(`^(${parts.join('|').replace(/\.(?![*+])/g, '\\.')})$`);

/** Clients send these to every frame as they connect or leave. They change no page, and their events are filtered. */
export const HOUSEKEEPING = oneOf(
  '(Page|Runtime|Network|Log|Performance|Audits|Inspector).enable',
  '\\w+.disable',
  'Runtime.(runIfWaitingForDebugger|releaseObject|releaseObjectGroup)',
  'Page.(getFrameTree|setLifecycleEventsEnabled|stopScreencast|screencastFrameAck)',
  'Target.(setAutoAttach|detachFromTarget)',
  'Emulation.setFocusEmulationEnabled',
);

/** These reach other tabs or the disk, or run code in any script, the extension's too. */
export const NEVER = oneOf(
  'Target.(attachToTarget|attachToBrowserTarget|sendMessageToTarget|exposeDevToolsProtocol|autoAttachRelated)',
  '(Page|Browser).setDownloadBehavior',
  '(Extensions|PWA|Tethering).\\w+',
  'Debugger.(setScriptSource|setReturnValue)',
);

/** These reach every site at once, or act on pages that have yet to load. */
export const ACROSS_SITES = oneOf(
  '(CacheStorage|ServiceWorker|BackgroundService|Tracing|HeapProfiler|Memory|FileSystem|Debugger|Fetch|Autofill|FedCm|WebAuthn).\\w+',
  'Storage.(?!(getCookies|setCookies|clearDataForOrigin|clearDataForStorageKey|getUsageAndQuota|getStorageKey\\w*)$)\\w+',
  'Network.(clearBrowserCookies|setRequestInterception|continueInterceptedRequest|loadNetworkResource|replayXHR)',
  'Target.(getTargets|setDiscoverTargets)',
);

/** These give what the tab has loaded, which for a file: page may be any file. */
export const LOADED_CONTENT = oneOf(
  '(Debugger|Fetch|CSS|HeapProfiler|Tracing).\\w+',
  'Page.(getResourceContent|searchInResource|captureSnapshot)',
  'Network.(getResponseBody|searchInResponseBody|streamResourceContent|loadNetworkResource)',
  'Audits.getEncodedResponse',
);

/** These stay inside the frame or the context that they name, even where a limited frame shares its session. */
export const WITHIN_FRAME = oneOf(
  'Runtime.(evaluate|callFunctionOn|getProperties|awaitPromise|addBinding|removeBinding)',
  '(Input|Emulation|IO).\\w+',
  'DOM.(getContentQuads|getBoxModel|scrollIntoViewIfNeeded|getFrameOwner)',
  'Page.(navigate|reload|stopLoading|getLayoutMetrics|createIsolatedWorld|captureScreenshot|printToPDF|bringToFront)',
  'Page.(getNavigationHistory|navigateToHistoryEntry|handleJavaScriptDialog|setInterceptFileChooserDialog)',
  'Page.(addScriptToEvaluateOnNewDocument|setFontFamilies)',
  '(Network|Storage).\\w+',
);

/** Each shows or changes every frame of the tab, in whatever process. */
export const WHOLE_TAB = oneOf('Page.(captureSnapshot|startScreencast)');

export const LATER_SCRIPT = oneOf('Page.(addScriptToEvaluateOnNewDocument|addScriptToEvaluateOnLoad|reload)');

const EVENT_SWITCHES = ['(Runtime|Network).disable', 'Target.(setAutoAttach|detachFromTarget)'];

/** These can stop the events that say which site a frame or a request belongs to. */
export const STOPS_EVENTS = oneOf(...EVENT_SWITCHES);

/** What these set up goes on acting after their call. */
export const LINGERS = oneOf(
  ...EVENT_SWITCHES,
  '(Fetch|Debugger).enable',
  'Network.setRequestInterception',
  'Input.(setIgnoreInputEvents|synthesize\\w+)',
  'Emulation.setScriptExecutionDisabled',
  'Tracing.start',
);

export const PICTURE = oneOf('Page.(captureScreenshot|printToPDF)');

/** These run nothing in a page, unless they hold a script. A client makes empty worlds in each frame that it meets. */
export const READS = oneOf(
  'Page.(captureScreenshot|printToPDF|getLayoutMetrics|getNavigationHistory)',
  'Page.(createIsolatedWorld|addScriptToEvaluateOnNewDocument)',
);
