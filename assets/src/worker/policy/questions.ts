// The questions that wait for the user. A question outlasts the call that raised it.

import { ANSWERS, type Answer, type Question } from '../../shared/questions.ts';
import { Listeners } from '../platform/listeners.ts';
import { SessionMap } from '../platform/store.ts';
import { gateChanges } from '../settings/rules.ts';

/** By id, the oldest first. Survives a restart. */
export const questions = new SessionMap<string, Question>('questions');

/** Told of each question that ends. It has no answer if it was withdrawn. */
export const endedQuestions = new Listeners<{ question: Question; answer?: Answer }>();

export function raiseQuestion(question: Question): void {
  questions.set(question.id, question);
  gateChanges.emit('question');
}

/** Does nothing if the question has ended, or the answer is not one of its own. */
export function endQuestion(id: string, answer?: Answer): void {
  const question = questions.get(id);
  if (!question || (answer && !ANSWERS[question.kind].some((own) => own === answer))) return;
  questions.delete(id);
  endedQuestions.emit({ question, answer });
  gateChanges.emit('question');
}
