// Fills fields in order, checks them all again, and submits.

import { count } from '../../shared/text.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { beginWrite, clickSubmit, finishWrite, type Written } from '../actions/fill/fill.ts';
import { recheck } from '../actions/fill/recheck.ts';
import { fillSecret } from '../actions/fill/secret.ts';
import { takeFocus } from '../actions/fill/write.ts';
import { pressIn } from '../actions/input/focus.ts';
import { withRemaining } from '../actions/outcome.ts';
import { act } from '../actions/pipeline.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';

type Params = Parameters<Handler<'fillSecret'>>[0];

async function submitFrom({ action, frame, field, focusId = field.id }: Written): Promise<void> {
  const isCell = field.kind === 'cell';
  const button = await frame.call('submitButton', focusId, isCell);
  if (button !== null) return clickSubmit(action, { frame, id: button });
  // Another Enter would open the cell again.
  if (isCell) return action.context.tab.note("the cell's edit was ended, and no button of a form was clicked");
  await takeFocus(action, frame, focusId, field.label);
  action.announce({ kind: 'key', control: field.control, detail: 'Enter' });
  await pressIn(action, frame, 'Enter', 'pressed Enter');
}

const wordLeft = (fields: number, submit: boolean): string =>
  [fields > 0 && count(fields, 'more fields'), submit && 'the submit'].filter(Boolean).join(' and ');

async function fillAll(action: Action, { fields, submit = false }: Params): Promise<void> {
  const { context } = action;
  const written: Written[] = [];
  for (const [at, field] of fields.entries()) {
    const left = fields.length - at - 1;
    await withRemaining(wordLeft(left, submit), async () => {
      const end = waitEnd(context.call, FRAME_TIMES.target);
      const located = await locate(context, field.target, end);
      const submits = submit && left === 0;
      const isLast = !submit && left === 0;
      written.push(
        'secret' in field
          ? await fillSecret(action, located, { ...field.secret, at }, submits, end)
          : await finishWrite({ ...(await beginWrite(action, located, field.value, submits, end)), isLast }),
      );
    });
    context.call.notes?.fields.push({ isSecret: written[at]?.field.before.secret === true });
  }
  await withRemaining(wordLeft(0, submit), () => recheck(action, written, submit));
  const last = written.at(-1);
  if (!submit || !last) return;
  await submitFrom(last);
}

export const fill: Handler<'fill' | 'fillSecret'> = (params, call) =>
  onTab(
    call,
    { tabId: params.tabId },
    { access: 'input', targets: params.fields.map(({ target }) => target) },
    (context) => act(context, (action) => fillAll(action, params)),
  );
