// What each command is in the activity log, before it runs and once it has ended.

import type { Call, CallResult, CommandName, Cookie, Params, Receipt, TabInfo } from '../../protocol.ts';
import { CHANGES, hostIn, type Kind, type Operation, type Outcome } from '../../shared/activity.ts';
import { addedBy, formatSettings } from '../../shared/emulation.ts';
import { formatMock, formatRoute } from '../../shared/mocks.ts';
import { TELLS_OF_HELD_WRITE } from '../../shared/questions.ts';
import { tellsOfWaiting } from '../policy/ask.ts';
import { BLOCKED_URL } from '../settings/rules.ts';
import { actorOf, addEntry, CallActivity } from '../tabs/activity.ts';
import { sessionOf } from '../tabs/sessions.ts';
import { rawOperation, revealedIn } from './raw.ts';

/** Until the control is found, the log has the agent's words for it. A ref says nothing to a person. */
const aimedAt =
  (kind: Kind) =>
  ({ target }: { target?: string }): Operation => ({
    kind,
    detail: target && !/^\s*\[?e\d+\b/.test(target) ? target : undefined,
  });

const just = (kind: Kind) => (): Operation => ({ kind });

const opening = ({ url }: { url: string }): Operation => ({
  kind: 'open',
  url: URL.canParse(url) ? new URL(url).href : undefined,
});

/**
 * Null leaves a command out: it is bookkeeping, or a part of a call that is listed already. Text for a field is noted
 * only by its step, which knows whether the field is a secret one.
 */
const OPERATIONS: { [C in CommandName]: ((params: Params<C>) => Operation) | null } = {
  sessions: null,
  reset: ({ closeTabs }) => ({ kind: closeTabs ? 'close' : 'tabs' }),
  trail: null,
  listTabs: just('tabs'),
  openTab: opening,
  useTab: just('tabs'),
  closeTab: just('close'),
  focusTab: just('showTab'),
  renameTab: just('tabs'),
  forgetName: just('tabs'),
  tabInfo: just('tabs'),
  navigate: opening,
  snapshot: just('read'),
  read: just('read'),
  readUrl: (params) => ({ ...opening(params), kind: 'read' }),
  extract: just('extract'),
  fetch: ({ method, url }) => ({ kind: 'request', request: { method, url } }),
  fetchMore: null,
  screenshot: just('screenshot'),
  wait: ({ fn }) => (fn === undefined ? { kind: 'wait' } : { kind: 'code', value: fn }),
  pageState: null,
  checkpoint: null,
  expect: just('wait'),
  click: aimedAt('click'),
  hover: aimedAt('hover'),
  fill: ({ fields }) => aimedAt('fill')(fields[0] ?? {}),
  fillSecret: ({ fields }) => aimedAt('fill')(fields[0] ?? {}),
  secretValue: null,
  maskSecrets: null,
  type: aimedAt('type'),
  press: aimedAt('key'),
  selectText: ({ text }) => ({ kind: 'select', value: text }),
  clipboardCopy: aimedAt('copy'),
  clipboardPaste: aimedAt('paste'),
  scroll: just('scroll'),
  drag: ({ from }) => aimedAt('drag')({ target: from }),
  upload: ({ files, folder }) => ({
    kind: 'upload',
    detail: (folder ? [folder] : files).map(({ path }) => path).join('\n'),
  }),
  dialog: ({ accept }) => ({ kind: accept ? 'accept' : 'dismiss' }),
  eval: ({ code }) => ({ kind: 'code', value: code }),
  cdp: ({ method, params }) => rawOperation(method, params),
  consoleLog: just('logs'),
  networkLog: just('logs'),
  performance: just('logs'),
  requestDetail: just('logs'),
  cookies: ({ reveal }) => ({ kind: reveal ? 'reveal' : 'cookies' }),
  emulate({ change, reset }) {
    const detail = formatSettings(addedBy(change));
    return detail
      ? { kind: 'emulate', detail }
      : { kind: reset || Object.keys(change).length > 0 ? 'restore' : 'tabs' };
  },
  mock({ add, remove }) {
    if (add)
      return {
        kind: 'mock',
        detail: formatMock({ ...add, status: add.response?.status }),
        value: add.response?.body || undefined,
      };
    return remove
      ? { kind: 'restore', detail: remove.url && formatRoute({ ...remove, url: remove.url }) }
      : { kind: 'tabs' };
  },
  relay: just('script'),
  relaySend: null,
  relayTab: null,
  handoff: ({ message }) => ({ kind: 'handoff', detail: message }),
  record: ({ message }) => ({ kind: 'record', detail: message }),
  dropRecording: null,
  fileVerdict: null,
  fileSaved: null,
  allow: ({ permission }) => ({ kind: 'allow', detail: permission }),
};

export function beginActivity({ command, params, caller }: Call): CallActivity | undefined {
  const describe = OPERATIONS[command] as ((params: Call['params']) => Operation) | null;
  if (!describe) return undefined;
  // An agent whose every call is refused has to be listed in the popup too, or nobody could resume it.
  sessionOf(caller);
  return new CallActivity(actorOf(caller), describe(params));
}

/** The parts of any command's result that matter here. */
type AnyResult = Partial<Omit<Receipt, 'tab'>> & {
  tab?: TabInfo | string;
  receipt?: Receipt;
  value?: unknown;
  status?: number;
  waiting?: unknown;
};

function outcomeOf({ failure, isUnknown, waiting }: AnyResult): Outcome {
  if (waiting) return 'waiting';
  return isUnknown ? 'unknown' : failure ? 'failed' : 'ok';
}

const pageOf = (tab: AnyResult['tab']): Partial<Operation> =>
  typeof tab === 'object' && tab.url !== BLOCKED_URL ? { url: tab.url, title: tab.title } : {};

const cookiesIn = (result: AnyResult | Cookie[]): string =>
  Array.isArray(result) ? result.map(({ name }) => name).join(', ') : revealedIn(result.value);

/** `wasAborted` is for a call that was cancelled, paused or out of time, and so may have done its work. */
export function endActivity(activity: CallActivity, ended: CallResult, wasAborted: boolean): void {
  const { kind, request, url } = activity.operation;
  if (!ended.ok) {
    const outcome = tellsOfWaiting(ended.error) ? 'waiting' : ended.by === 'gate' ? 'refused' : 'failed';
    activity.end(wasAborted ? 'cut' : outcome, { reason: ended.error });
    return;
  }
  const whole = (ended.result ?? {}) as AnyResult;
  const result = whole.receipt ?? whole;
  // The step did happen, and the write that was held has an entry of its own.
  if (CHANGES[kind] && !activity.open && TELLS_OF_HELD_WRITE.test(result.failure ?? '')) {
    activity.end('ok');
    return;
  }
  const page = CHANGES[kind] || result.failure ? {} : pageOf(result.tab);
  const isRedirected = url && page.url && hostIn(url) !== hostIn(page.url);
  if (isRedirected) addEntry(activity.actor, activity.operation, 'ok');
  activity.end(outcomeOf(result), {
    ...page,
    reason: result.failure,
    ...(request && { request: { ...request, status: whole.status } }),
    ...(kind === 'reveal' && { detail: cookiesIn(whole) }),
  });
  if (result.view && CHANGES[kind]) addEntry(activity.actor, { kind: 'read', ...pageOf(result.view.tab) }, 'ok');
}
