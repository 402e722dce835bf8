// Fills fields in order, checks them all again, and submits.
import { Failure } from '../../shared/failure.ts';
import { count } from '../../shared/text.ts';
import { type Action, act } from '../actions/action.ts';
import { fillField, type Written } from '../actions/fill/fill.ts';
import { recheck } from '../actions/fill/recheck.ts';
import { takeFocus } from '../actions/fill/write.ts';
import { click } from '../actions/input/mouse.ts';
import { locate, TARGET_MS } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { Interruption } from '../frames/tab-context.ts';
import { waitEnd } from '../tabs/call-context.ts';
import type { Handler } from '../tabs/handler.ts';
import { pressIn } from './keys.ts';

type Params = Parameters<Handler<'fill'>>[0];

async function submitFrom({ action, frame, field }: Written): Promise<void> {
  const button = await frame.call('submitButton', field.id);
  if (button !== null) {
    await click(action, { frame, id: button }, {}, (label) => `clicked ${label}`);
    return action.confirm();
  }
  await takeFocus(action, frame, field.id, field.label);
  await pressIn(action, frame, 'Enter', 'pressed Enter');
}

const wordLeft = (fields: number, submit: boolean): string =>
  [fields > 0 && count(fields, 'more fields'), submit && 'the submit'].filter(Boolean).join(' and ');

/** Runs a step of a fill, and if it fails says what that leaves undone. */
async function runStep(left: string, action: Action, step: () => Promise<void>): Promise<void> {
  action.remaining = left || undefined;
  try {
    await step();
  } catch (error) {
    if (!left || !(error instanceof Failure) || (error instanceof Interruption && action.sending)) throw error;
    throw new Failure(`${error.message}\nskipped ${left}`);
  }
  action.remaining = undefined;
}

async function fillAll(action: Action, { fields, submit = false }: Params): Promise<void> {
  const { context } = action;
  const written: Written[] = [];
  const usualPatienceMs = action.patienceMs;
  // The read-back has shown the effect already.
  action.patienceMs = 0;
  for (const [at, { target, value }] of fields.entries()) {
    const left = fields.length - at - 1;
    await runStep(wordLeft(left, submit), action, async () => {
      const end = waitEnd(context.call, TARGET_MS);
      written.push(await fillField(action, await locate(context, target, end), value, submit && left === 0, end));
    });
  }
  await runStep(wordLeft(0, submit), action, () => recheck(action, written, submit));
  const last = written.at(-1);
  if (!submit || !last) return;
  action.patienceMs = usualPatienceMs;
  await submitFrom(last);
}

export const fill: Handler<'fill'> = (params, call) =>
  onTab(
    call,
    { tabId: params.tabId },
    { access: 'input', targets: params.fields.map(({ target }) => target) },
    (context) => act(context, (action) => fillAll(action, params)),
  );
