// Chrome holds a page's load event back while a promise from `chrome.scripting` is pending. So in a page that is still
// loading, a slow call gives a ticket, and the worker comes back for the answer.
import { PAGE_TIMES } from '../../shared/timing.ts';
import { sleep } from './scheduling.ts';

const waiting = new Map<number, Promise<string>>();

/** An answer, or else a ticket for it. */
export async function answerOrTicket(answer: Promise<string>): Promise<string | number> {
  if (document.readyState === 'complete') return answer;
  // Random, so that the tab's next document does not know it.
  const ticket = Math.random();
  const first = await Promise.race([answer, sleep(PAGE_TIMES.heldLoad).then(() => ticket)]);
  if (first === ticket) waiting.set(ticket, answer);
  return first;
}

/** Nothing for another document's ticket. */
export function redeem(ticket: number): Promise<string | number> | undefined {
  const answer = waiting.get(ticket);
  waiting.delete(ticket);
  return answer && answerOrTicket(answer);
}
