// The gate: every route to the browser asks here. docs/security.md says what it can and cannot enforce.

export { BLOCKED_URL, hasLimits, isBlocked, onGateChange } from '../settings/rules.ts';
export * from './admit.ts';
export { isClosedOnAPort } from './cookies.ts';
export { hasLimitsFor } from './grants.ts';
export { guardWork } from './guard-work.ts';
export { passCommand } from './pass-command.ts';
