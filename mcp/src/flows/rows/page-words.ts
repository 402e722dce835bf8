// What the page said during a row, as plain words.
import { shorten, squeeze } from '../../../../assets/src/shared/text.ts';
import { REFUSAL, soundsLikeFailure, soundsLikeSuccess } from '../../../../assets/src/shared/tone.ts';
import { fieldsOf } from '../../base/values.ts';
import { type Exchange, isInput, isMetExpect, isOpening } from '../exchanges.ts';

const MAX_WORDS = 300;
/** A count of none, as in "5 imported, 0 failed", and not in "v2.0 failed" or "Error: 0 is too small". */
const NO_FAULTS =
  /(?<=^|[,;.] |\(|and |with )0 (error|failed|invalid)\b|(?<= )(error|failed|invalid): 0(?=[,;.]?( \S+:|$)|\))|\b(no|without) error\b/gi;

function wordsIn({ events, receipt }: Exchange): string[] {
  const fromEvents = events.flatMap((event) => {
    if (event.type === 'change') return event.message ?? [];
    if (event.type === 'dialog') return squeeze(event.dialog.message);
    return event.type === 'download' && event.state === 'complete' ? `downloaded ${event.path}` : [];
  });
  return [...fromEvents, ...(receipt?.view?.messages ?? []).map(({ message }) => message)].filter(Boolean);
}

/** The answer to a dialog goes on with the action that opened it. */
const isAction = (exchange: Exchange): boolean =>
  isOpening(exchange) || (isInput(exchange) && exchange.command !== 'dialog');

/** The answer to the last action that got one. What a page says when it is opened, such as a notice, is no answer. */
export function pageWords(exchanges: Exchange[], hasFailed: boolean): string {
  const answers: string[][] = [];
  const standing = new Set<string>();
  for (const exchange of exchanges) {
    const words = wordsIn(exchange);
    if (answers.length === 0 || isAction(exchange)) answers.push([]);
    const isAnswer = (text: string): boolean =>
      isOpening(exchange) ? hasFailed && soundsLikeFailure(text) : !standing.has(text);
    answers.at(-1)?.push(...words.filter(isAnswer));
    if (isOpening(exchange)) for (const text of words) standing.add(text);
  }
  const latest = answers.filter((words) => words.length > 0).at(-1) ?? [];
  const chosen = hasFailed && latest.some(soundsLikeFailure) ? latest.filter(soundsLikeFailure) : latest;
  return shorten([...new Set(chosen)].join(' | '), MAX_WORDS);
}

/** The texts that a step filled in or typed. */
const textsOf = ({ params: { fields, text } }: Exchange): string[] =>
  (Array.isArray(fields) ? fields.map((field) => fieldsOf(field).value) : [text])
    .filter((one) => typeof one === 'string')
    .map(squeeze);

/** A confirm such as "This cannot be undone" only asks. */
const withoutQuestions = (step: Exchange): Exchange => ({
  ...step,
  events: step.events.filter((event) => event.type !== 'dialog' || event.dialog.kind === 'alert'),
});

/** Whether the page answers the row's last action with a refusal and no word of success, and no `expect` decides. */
export function endsInRefusal(steps: Exchange[]): boolean {
  const ending = steps.slice(Math.max(steps.map(isAction).lastIndexOf(true), 0));
  if (ending.some(isMetExpect) || !ending.some(isInput)) return false;
  const standing = steps.filter(isOpening).flatMap(wordsIn);
  const answer = ending
    .map(withoutQuestions)
    .flatMap(wordsIn)
    .filter((text) => !standing.includes(text));
  // A page repeats what it has saved, which may be an issue named "Cannot print". A bare "Error" may be the page's own.
  const entered = steps.flatMap(textsOf).filter((text) => REFUSAL.test(text) && text.replace(REFUSAL, '') !== '');
  const own = answer.map((text) => entered.reduce((rest, one) => rest.replace(one, ''), text).replace(NO_FAULTS, ''));
  return own.some((text) => REFUSAL.test(text)) && !own.some(soundsLikeSuccess);
}
