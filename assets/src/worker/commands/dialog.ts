import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { answerDialog } from '../browser/dialogs.ts';
import { act } from '../task/action.ts';
import { onTab } from '../task/on-tab.ts';
import type { Handler } from './handler.ts';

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
      await answerDialog(task.tab, accept, text);
      action.confirm(`${accept ? 'accepted' : 'dismissed'} ${open.kind} ${quote(open.message)}`);
    }),
  );
