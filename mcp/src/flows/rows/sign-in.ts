// Whether a row has ended on a login page that its script did not mean to reach.
import type { PageState } from '../../../../assets/src/protocol.ts';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import type { Program } from '../program.ts';
import { isInput } from './requests.ts';
import { type Exchange, hasHeld, isOpening } from './row-link.ts';

const SIGN_IN_PATH =
  /[/._-](log[-_]?(in|on)|sign[-_]?(in|on)|sso|authorize)(\.\w+|\/(identifier|new))?\/?$|^(login|signin|sso)\./i;
const PASSWORD = /pass(word|wd|code|phrase)|\bpass\b|pwd|密码|"secret":/i;

/** The host and the path. */
const placeOf = (url: unknown): string => String(url).replace(/^\w+:\/\/(www\.)?|\/?([?#].*)?$/g, '');

export const fillsPassword = ({ steps }: Program): boolean =>
  steps.some(
    ({ call }) =>
      !(call instanceof Failure) && /^(fill|type)$/.test(call.tool.name) && PASSWORD.test(JSON.stringify(call.args)),
  );

/** The script has said what it expects of the page that its last action led to, and that held. */
export function isConfirmed(exchanges: Exchange[]): boolean {
  const confirms = (one: Exchange): boolean => hasHeld(one) && one.params.kind !== 'request';
  const last = exchanges.filter((one) => isInput(one) || isOpening(one) || confirms(one)).at(-1);
  return last?.command === 'expect';
}

/** Whether an input of the row has worked on this page. */
export const hasWorkedAt = (exchanges: Exchange[], url: string): boolean =>
  exchanges.some(
    (one) =>
      isInput(one) && one.receipt?.from && !one.receipt.failure && placeOf(one.receipt.from.url) === placeOf(url),
  );

export function isAtSignIn(exchanges: Exchange[], state: PageState | undefined, hasPassword: boolean): boolean {
  const isTurnedAway = ({ command, params, result, events }: Exchange): boolean =>
    events.some((event) => event.type === 'prompt' && event.prompt.kind === 'sign-in') ||
    (command === 'fetch' && SIGN_IN_PATH.test(placeOf(result.redirectedTo)) && !SIGN_IN_PATH.test(placeOf(params.url)));
  if (exchanges.some(isTurnedAway)) return true;
  if (!state || isConfirmed(exchanges)) return false;
  const { tab, signIn } = state;
  const here = placeOf(tab.url);
  const openings = exchanges.filter(isOpening);
  const isAsked = openings.some(({ params }) => placeOf(params.url) === here);
  const wasRedirected = !isAsked && openings.some(({ receipt }) => placeOf(receipt?.tab.url) === here);
  if (wasRedirected && SIGN_IN_PATH.test(here)) return true;
  if (hasWorkedAt(exchanges, tab.url)) return !!signIn?.isNamed && signIn.isAlone && (wasRedirected || !hasPassword);
  const hasMoved = !isAsked && exchanges.some(({ receipt }) => receipt?.view);
  return hasMoved ? signIn !== undefined || SIGN_IN_PATH.test(here) : !!signIn?.isAlone && !hasPassword;
}
