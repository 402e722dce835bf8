// Whether a row has ended on a login page that its script did not mean to reach.
import type { PageState, TabInfo } from '../../../../assets/src/protocol.ts';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { isSignInAddress, placeOf } from '../../../../assets/src/shared/sign-in.ts';
import { type Exchange, isInput, isMetExpect, isOpening } from '../exchanges.ts';
import type { Program } from '../program.ts';

const PASSWORD = /pass(word|wd|code|phrase)|\bpass\b|pwd|密码|"secret":/i;

export const fillsPassword = ({ steps }: Program): boolean =>
  steps.some(
    ({ call }) =>
      !(call instanceof Failure) && /^(fill|type)$/.test(call.tool.name) && PASSWORD.test(JSON.stringify(call.args)),
  );

/** The script has said what it expects of the page that its last action led to, and that held. */
export function isConfirmed(exchanges: Exchange[]): boolean {
  const confirms = (one: Exchange): boolean => isMetExpect(one) && one.params.kind !== 'request';
  const last = exchanges.filter((one) => isInput(one) || isOpening(one) || confirms(one)).at(-1);
  return last?.command === 'expect';
}

/** The pages on which an input of the row has worked. */
const workedPages = (exchanges: Exchange[]): TabInfo[] =>
  exchanges.filter(isInput).flatMap(({ receipt }) => (receipt?.from && !receipt.failure ? receipt.from : []));

export const hasWorkedAt = (exchanges: Exchange[], url: string): boolean =>
  workedPages(exchanges).some((page) => placeOf(page.url) === placeOf(url));

/** A site may show a form again at another address: under the same title, or at /users after /users/new. */
function isFormAgain(exchanges: Exchange[], { title, url }: TabInfo): boolean {
  const here = placeOf(url);
  return workedPages(exchanges).some(
    (page) => page.title === title || (here.includes('/') && placeOf(page.url).startsWith(`${here}/`)),
  );
}

export function isAtSignIn(exchanges: Exchange[], state: PageState | undefined, hasPassword: boolean): boolean {
  const isTurnedAway = ({ command, params, result, events }: Exchange): boolean =>
    events.some((event) => event.type === 'prompt' && event.prompt.kind === 'sign-in') ||
    result.isAtSignIn === true ||
    (command === 'fetch' && isSignInAddress(result.redirectedTo) && !isSignInAddress(params.url));
  if (exchanges.some(isTurnedAway)) return true;
  if (!state || isConfirmed(exchanges)) return false;
  const { tab, signIn } = state;
  const here = placeOf(tab.url);
  const openings = exchanges.filter(isOpening);
  const isAsked = openings.some(({ params }) => placeOf(params.url) === here);
  const wasRedirected = !isAsked && openings.some(({ receipt }) => placeOf(receipt?.tab.url) === here);
  if (wasRedirected && isSignInAddress(tab.url)) return true;
  if (hasWorkedAt(exchanges, tab.url)) return !!signIn?.isNamed && signIn.isAlone && (wasRedirected || !hasPassword);
  const hasMoved = !isAsked && exchanges.some(({ receipt }) => receipt?.view);
  if (!hasMoved) return !!signIn?.isAlone && !hasPassword;
  const isOwnForm = hasPassword && !signIn?.isNamed && isFormAgain(exchanges, tab);
  return (signIn !== undefined && !isOwnForm) || isSignInAddress(tab.url);
}
