import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { restoreActiveTab } from '../browser/focus.ts';
import { getTab } from '../browser/resolve.ts';
import { ownerOf } from '../state/sessions.ts';
import { sendCommand } from '../tab/cdp.ts';
import { act } from '../task/action.ts';
import { onTab } from '../task/on-tab.ts';
import type { Task } from '../task/task.ts';
import type { Handler } from './handler.ts';

export async function answerDialog({ tab }: Pick<Task, 'tab'>, accept: boolean, text?: string): Promise<void> {
  const { dialog } = tab;
  await sendCommand(tab.id, 'Page.handleJavaScriptDialog', { accept, promptText: text ?? dialog?.defaultText });
  // The page may have opened its next dialog already.
  if (tab.dialog === dialog) tab.dialog = undefined;
  // Chrome brings a tab to the front to ask before leaving it.
  const shown = dialog?.kind === 'beforeunload' && ownerOf(tab.id) && (await getTab(tab.id));
  if (shown) await restoreActiveTab(shown);
}

export const dialog: Handler<'dialog'> = ({ accept, text, ...params }, job) =>
  onTab(job, params, { access: 'input', skipsQueue: true }, (task) =>
    act(task, async (action) => {
      const open = task.tab.dialog;
      if (!open)
        throw new Failure(
          'No alert, confirm or prompt is open. A dialog that is part of the page is closed with browser_click.',
        );
      if (text !== undefined && text !== '' && open.kind !== 'prompt')
        throw new Failure(`The open ${open.kind} takes no text; answer it without.`);
      action.resume();
      await answerDialog(task, accept, text);
      action.confirm(`${accept ? 'accepted' : 'dismissed'} ${open.kind} ${quote(open.message)}`);
    }),
  );
