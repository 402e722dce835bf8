// The person who answers the questions of the rule Ask, in the real popup.
import type { Answer } from '../../../../assets/src/shared/questions.ts';
import { until } from '../../support/basics.ts';
import type { TestBrowser } from '../../support/browser.ts';
import { openAsUser, POPUP_URL } from './user.ts';

/** Opens the popup's page in front. One serves a whole test file. */
export async function openQuestions(t: TestBrowser) {
  const popup = await openAsUser(t, POPUP_URL);
  /** The text of each card, the oldest first. */
  const cards = (): Promise<string[]> =>
    popup.evaluate(`[...document.querySelectorAll('.question')].map((card) => card.innerText)`);

  /** Waits for a card that has this answer, presses it, and gives the card's text once it has gone. */
  async function answer(choice: Answer): Promise<string> {
    const { id, text } = await until(() =>
      popup.evaluate(`[...document.querySelectorAll('[data-answer=${choice}]')]
        .map((button) => ({ id: button.id, text: button.closest('.question').innerText }))[0]`),
    );
    await popup.click(`#${id}`);
    await until(() => popup.evaluate(`!document.getElementById('${id}')`));
    return text;
  }

  return { ...popup, cards, answer, shows: (count: number) => until(async () => (await cards()).length === count) };
}
