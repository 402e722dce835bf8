import { Failure } from '../../shared/failure.ts';
import { MASK } from '../../shared/secrets.ts';
import { quote } from '../../shared/text.ts';
import { act } from '../actions/pipeline.ts';
import { onTab } from '../frames/on-tab.ts';
import { answerDialog } from '../tabs/dialogs.ts';
import type { Handler } from '../tabs/handler.ts';

export const dialog: Handler<'dialog'> = ({ accept, text, ...params }, call) =>
  onTab(call, params, { access: 'input', skipsQueue: true }, (context) =>
    act(context, async (action) => {
      const open = context.tab.dialog;
      if (!open)
        throw new Failure(
          'No alert, confirm or prompt is open. A dialog that is part of the page is closed with browser_click.',
        );
      if (text !== undefined && text !== '' && open.kind !== 'prompt')
        throw new Failure(`The open ${open.kind} takes no text; answer it without.`);
      void action.watchPrompts();
      action.start();
      // A prompt has no type that would tell a password from a name.
      action.announce({ kind: accept ? 'accept' : 'dismiss', detail: open.message, value: text && MASK });
      await answerDialog(context.tab, accept, text);
      action.record(`${accept ? 'accepted' : 'dismissed'} ${open.kind} ${quote(open.message)}`);
    }),
  );
