// The lines in which a page speaks to its user. No filter and no brief reply leaves them out.
import { controlsOf, hasState, type Line, wordsOf } from '../../shared/model.ts';
import { soundsLikeSuccess } from '../../shared/tone.ts';

const MAX_ERROR_LENGTH = 200;

const isInvalid = (line: Line | undefined): boolean =>
  !!line && controlsOf(line).some((control) => hasState(control, 'invalid'));

/** A toast or a status that says an action has worked. */
export const announcesSuccess = (line: Line): boolean =>
  (!!line.live || !!line.isNotice) && soundsLikeSuccess(wordsOf(line));

/** An alert, a status, a toast, an invalid field, or what a dialog says apart from its controls. */
export function isMessage(line: Line): boolean {
  if (line.live || line.isNotice || isInvalid(line)) return true;
  return !!line.inDialog && !line.cells && controlsOf(line).every(({ role }) => role === 'dialog');
}

/** The messages of a page, with the short text that follows an invalid field. */
export function messagesOf(lines: Line[]): Line[] {
  const explainsError = (line: Line, at: number): boolean =>
    isInvalid(lines[at - 1]) && controlsOf(line).length === 0 && wordsOf(line).length <= MAX_ERROR_LENGTH;
  return lines.filter((line, at) => isMessage(line) || explainsError(line, at));
}
