// Connects the activity log to what agents and the user do.

import { answeredHandoffs } from '../policy/handoffs.ts';
import { endedQuestions } from '../policy/questions.ts';
import { changedEntries, workBegun } from '../tabs/activity.ts';
import { noteAnswer, noteHandBack } from './answers.ts';
import { Log } from './log.ts';
import { watchWrites } from './writes.ts';

export function startActivity(): void {
  const log = new Log();
  changedEntries.add((entry) => log.note(entry));
  workBegun.add(({ tab, work }) => watchWrites(tab, work));
  endedQuestions.add(noteAnswer);
  answeredHandoffs.add(noteHandBack);
}
