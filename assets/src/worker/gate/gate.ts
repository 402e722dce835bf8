// The gate: every route to the browser asks here. See docs/security.md for what it holds, and what it cannot.
//
//   admitCall(caller)                    pause. `runCall` asks it for every call, and aborts calls when a pause begins.
//   admitTab(job, tab, access)           site rules, files and handoff. `onTab` and `inTab` ask it.
//   admitUrl(job, url, access)           the same for an address: ask before a request, and for each redirect.
//   passCommand(job, command, send)      one raw DevTools command: admits it, sends it and filters its result.
//   heardEvent(tabId, event)             one raw DevTools event, as an agent may have it.
//   working(tabId, access, work)         keeps the tab's requests from limited sites meanwhile. `inTab` does it.
//   isBlocked(url), onGateChange(fn)     for lists, and for whatever stays open between calls.
export {
  type Access,
  admitCall,
  admitChange,
  admitFrame,
  admitTab,
  admitUrl,
  isClosedToAgents,
  Refusal,
} from './admit.ts';
export { heardEvent } from './hearing.ts';
export { working } from './own-commands.ts';
export { BLOCKED_URL, hasLimits, isBlocked, onGateChange } from './policy.ts';
export { passCommand } from './raw.ts';
