// Selects a passage, or puts the caret beside it.

import type { Caret, Chosen, Passages } from '../../page/actions/passage.ts';
import type { Modifier, Params } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { abridged } from '../../shared/passages.ts';
import { count, nearest, quote } from '../../shared/text.ts';
import { FRAME_TIMES } from '../../shared/timing.ts';
import { maskTyped } from '../../shared/typed-secrets.ts';
import type { Action } from '../actions/action.ts';
import { aimAt } from '../actions/aim.ts';
import { copyFrom } from '../actions/clipboard/private-clipboard.ts';
import { press } from '../actions/input/keyboard.ts';
import { moveTo, pressAt } from '../actions/input/mouse.ts';
import { letEditorFollow } from '../actions/input/selection.ts';
import { act } from '../actions/pipeline.ts';
import { Frame } from '../frames/frame.ts';
import { locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import type { TabContext } from '../frames/tab-context.ts';
import { type Across, acrossFrames, outsideUnread } from '../frames/traversal.ts';
import type { Handler } from '../tabs/handler.ts';

const MAX_LISTED = 8;
const MAX_NEAR = 3;

type Wanted = Params<'selectText'>;

/** An excerpt may cut a typed secret at either end, or part it with the marks around the match. */
function withoutSecretParts(excerpt: string): string {
  const unmarked = `…${excerpt.replace(/[«»]/g, '')}…`;
  const masked = maskTyped(unmarked);
  return masked === unmarked ? excerpt : masked.slice(1, -1);
}

function notThere({ text, target }: Wanted, { values, unread }: Across<Passages>): Failure {
  const near = nearest(
    text,
    values.flatMap((found) => found.near.map(withoutSecretParts)),
    MAX_NEAR,
  );
  const where = outsideUnread(unread);
  const next = near.length > 0 ? `nearest: ${near.map(quote).join(', ')}` : 'browser_read shows what is there';
  const partial = values.some(({ isPartial }) => isPartial)
    ? '\nAn editor here may render only the lines in view: scroll it to the passage first.'
    : '';
  const pdf = values.some(({ frame }) => frame.isPdf) ? '\nThe PDF in the page was not searched.' : '';
  return new Failure(`${quote(abridged(text))} is not in ${target ?? 'the page'}${where}; ${next}${partial}${pdf}`);
}

/** The frame that holds the passage, and which of that frame's matches it is. */
async function findPassage(context: TabContext, wanted: Wanted): Promise<{ frame: Frame; index: number }> {
  const { text, target, occurrence } = wanted;
  const scope = target === undefined ? { frame: new Frame(context), id: undefined } : await locate(context, target);
  const search = (): Promise<Across<Passages>> =>
    acrossFrames(scope.frame, async (frame) => {
      const own = await frame.call('findPassages', { text, id: frame === scope.frame ? scope.id : undefined });
      if (!frame.isPdf) return own;
      if (!frame.within) throw new Failure('Text in a PDF cannot be selected; browser_read with search finds it.');
      return { ...own, frames: [] };
    });
  const found = await context.poll(
    search,
    ({ values }) => values.some(({ total }) => total > 0),
    FRAME_TIMES.targetToRead,
  );
  const rank = Math.min(...found.values.map((one) => one.rank));
  let total = 0;
  const best = found.values
    .filter((one) => one.rank === rank)
    .map((one) => {
      total += one.total;
      return { ...one, first: total - one.total + 1 };
    });
  if (total === 0) throw notThere(wanted, found);
  const holder = occurrence && occurrence <= total && best.findLast(({ first }) => first <= occurrence);
  if (holder) return { frame: holder.frame, index: occurrence - holder.first };
  const listed = best.flatMap(({ listed, frame, first }) =>
    listed.map((match) => ({ ...match, frame, number: first + match.index })),
  );
  const whole = listed.filter(({ isWhole }) => isWhole);
  const [only, other] = whole.length > 0 ? whole : listed;
  if (only && !other && !occurrence) return only;
  const lines = listed
    .slice(0, MAX_LISTED)
    .sort((a, b) => a.number - b.number)
    .map(({ number, context }) => `${number}: ${quote(withoutSecretParts(context))}`);
  throw new Failure(
    `${quote(abridged(text))} is there ${count(total, 'times')}; choose with occurrence=N, or give a target or more words:\n${lines.join('\n')}${total > lines.length ? '\n…' : ''}`,
  );
}

/** An editor that draws its own selection follows only the mouse and the keys, and tells it only by what it copies. */
async function selectByMouse(
  action: Action,
  frame: Frame,
  editor: { id: number; label: string },
  caret?: Caret,
): Promise<boolean> {
  for (const edge of ['before', 'after'] as const) {
    const { id, offset } = await frame.call('passageEdge', edge, editor.id);
    const spot = await aimAt({ frame, id }, { offset });
    await moveTo(spot);
    await frame.call('arm');
    const modifiers: Modifier[] = edge === 'after' ? ['Shift'] : [];
    await letEditorFollow(frame, () => pressAt(action, spot, { modifiers }, `clicked in ${editor.label}`));
    action.abandon();
  }
  const holds = await frame.call('holdsPassage', undefined, (await copyFrom(frame))?.text ?? '');
  if (holds && caret)
    await letEditorFollow(frame, () => press(action.context, caret === 'before' ? 'ArrowLeft' : 'ArrowRight'));
  return holds;
}

async function select(frame: Frame, { editor }: Chosen, caret?: Caret): Promise<boolean> {
  // An editor that gets the focus restores its last selection, so that comes first.
  if (!(await letEditorFollow(frame, () => frame.call('focusPassage', editor?.id))))
    throw new Failure(`${editor?.label} does not keep the focus; close any dialog that holds it`);
  await letEditorFollow(frame, async () => {
    await frame.call('selectPassage', caret);
    // Some editors note the selection only when a key or a button comes up, and their toolbar acts on that one.
    if (editor?.isRich) await press(frame.context, 'Shift');
  });
  return frame.call('holdsPassage', caret);
}

export const selectText: Handler<'selectText'> = (params, call) =>
  onTab(call, params, { access: 'read' }, (context) =>
    act(context, async (action) => {
      const { caret } = params;
      const { frame, index } = await findPassage(context, params);
      const chosen = await frame.call('choosePassage', index);
      const { shown, editor } = chosen;
      // Selecting a page's text is reading, as scrolling is. Entering a field is input.
      if (editor) await frame.admit('input');
      await action.begin(frame);
      const holds = await (editor?.isOwn ? selectByMouse(action, frame, editor, caret) : select(frame, chosen, caret));
      if (!holds)
        throw new Failure(
          editor
            ? `${editor.label} did not take ${quote(shown)} as its selection. Click in it, and select with Shift and the arrow keys.`
            : `The page does not let ${quote(shown)} be selected; browser_read gives its text.`,
        );
      action.announce({ kind: 'select', value: params.text });
      const what = caret ? `put the caret ${caret}` : 'selected';
      action.record(`${what} ${quote(shown)}${editor ? ` in ${editor.label}` : ''}`, 'nothing');
    }),
  );
