// The gate: every route to the browser asks here. See docs/security.md for what it holds, and what it cannot.
//
//   admitCall(caller)                    pause. `runCall` asks it for every call, and aborts calls when a pause begins.
//   admitTab(call, tab, access)           site rules, files and handoff. `onTab` and `inTab` ask it.
//   admitUrl(call, url, access)           the same for an address: ask before a request, and for each redirect.
//   passCommand(call, command, send)      one raw DevTools command: admits it, sends it and filters its result.
//   filterEvent(tabId, event)             one raw DevTools event, as an agent may have it.
//   working(tabId, access, work)         keeps the tab's requests from limited sites meanwhile. `inTab` does it.
//   isBlocked(url), onGateChange(fn)     for lists, and for whatever stays open between calls.

export { BLOCKED_URL, hasLimits, isBlocked, onGateChange } from '../settings/rules.ts';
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
export { filterEvent, isClosedOnAPort } from './event-filter.ts';
export { arrivalRefusal, guardWork } from './own-commands.ts';
export { passCommand } from './raw.ts';
