// What the page said during a row, as plain words.
import { shorten, squeeze } from '../../../../assets/src/shared/text.ts';
import { REFUSAL, soundsLikeFailure, soundsLikeSuccess } from '../../../../assets/src/shared/tone.ts';
import { fieldsOf } from '../../base/values.ts';
import { type Exchange, isInput, isOpening } from '../exchanges.ts';

const MAX_WORDS = 300;
const NO_FAULTS = /\b(0|no|without) (error|failed|invalid)\b|\b(error|failed|invalid): 0\b/gi;

function wordsIn({ events, receipt }: Exchange): string[] {
  const fromEvents = events.flatMap((event) => {
    if (event.type === 'change') return event.message ?? [];
    if (event.type === 'dialog') return squeeze(event.dialog.message);
    return event.type === 'download' && event.state === 'complete' ? `downloaded ${event.path}` : [];
  });
  return [...fromEvents, ...(receipt?.view?.messages ?? []).map(({ message }) => message)].filter(Boolean);
}

/** The answer to the last action that got one. What a page says when it is opened, such as a notice, is no answer. */
export function pageWords(exchanges: Exchange[], hasFailed: boolean): string {
  const answers: string[][] = [];
  const standing = new Set<string>();
  for (const exchange of exchanges) {
    const words = wordsIn(exchange);
    const isAction = isOpening(exchange) || (isInput(exchange) && exchange.command !== 'dialog');
    if (answers.length === 0 || isAction) answers.push([]);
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

/** Whether the row ends with an action that the page answers with a refusal, and with no word of success. */
export function endsInRefusal(steps: Exchange[]): boolean {
  const last = steps.at(-1);
  const standing = steps.filter(isOpening).flatMap(wordsIn);
  const answer = last && isInput(last) ? wordsIn(last).filter((text) => !standing.includes(text)) : [];
  // A page repeats what it has saved, which may be an issue named "Cannot print".
  const entered = steps.flatMap(textsOf).filter((text) => REFUSAL.test(text));
  const own = answer.map((text) => entered.reduce((rest, one) => rest.replace(one, ''), text).replace(NO_FAULTS, ''));
  return own.some((text) => REFUSAL.test(text)) && !own.some(soundsLikeSuccess);
}
