// Lists what the user has answered: to a question, and to a handoff.

import type { Operation } from '../../shared/activity.ts';
import type { Answer, Question } from '../../shared/questions.ts';
import type { Handoff } from '../policy/handoffs.ts';
import { addEntry, latestEntries } from '../tabs/activity.ts';

/** An answer belongs to the task that the session is at. */
function addAnswer(session: string, agent: string, operation: Omit<Operation, 'kind'>): void {
  const { task } = latestEntries.get(session)?.[0] ?? {};
  addEntry({ session, agent, task }, { kind: 'answer', ...operation }, 'ok');
}

export function noteAnswer({ question, answer }: { question: Question; answer?: Answer }): void {
  const subject =
    question.kind === 'write'
      ? { request: { method: question.write.method, url: question.write.url } }
      : { url: question.address, detail: question.action.target };
  addAnswer(question.session, question.label, { ...subject, answer: answer ?? 'none' });
}

export function noteHandBack({ session = '', label, message, declined }: Handoff): void {
  addAnswer(session, label, { detail: message, answer: declined ? 'declined' : 'done' });
}
