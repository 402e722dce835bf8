import type { UploadFile } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { aimAt } from '../actions/aim.ts';
import { click } from '../actions/input/mouse.ts';
import { act } from '../actions/pipeline.ts';
import { wordException } from '../cdp/console-log.ts';
import { Frame } from '../frames/frame.ts';
import { type Located, locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { OBJECT_GROUP } from '../frames/tab-context.ts';
import { allFrames } from '../frames/traversal.ts';
import { ignore } from '../platform/async.ts';
import type { Handler } from '../tabs/handler.ts';
import type { Tab } from '../tabs/tab.ts';

/** By path where Chrome can read the same files, as its events are then trusted; else as bytes. */
async function giveToInput(action: Action, frame: Frame, files: UploadFile[], line: string): Promise<void> {
  const byPath = async (input: string): Promise<void> =>
    frame.send(
      'DOM.setFileInputFiles',
      { files: files.map(({ path }) => path), objectId: await frame.handle(input) },
      { once: true },
    );
  const readable = await byPath('tmwd.trialInput()').then(() => frame.call('trialMatches'), ignore);
  await action.attempt({ kind: 'value', line }, () =>
    readable ? byPath('tmwd.chosenInput()') : frame.call('assignFiles'),
  );
  action.record(line);
}

async function useChooser(frame: Frame, { backendNodeId }: NonNullable<Tab['chooser']>): Promise<void> {
  frame.context.tab.chooser = undefined;
  const executionContextId = await frame.executionContext('isolated');
  const { object } = await frame.send('DOM.resolveNode', {
    backendNodeId,
    executionContextId,
    objectGroup: OBJECT_GROUP,
  });
  const { exceptionDetails } = await frame.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    functionDeclaration: 'function () { tmwd.useInput(this); }',
  });
  if (exceptionDetails) throw frame.failureOf(wordException(exceptionDetails));
}

async function uploadTo(action: Action, { frame, id }: Located, files: UploadFile[], names: string): Promise<void> {
  const { context } = action;
  const { route, label } = await frame.call('routeFor', id);
  if (route !== 'input') await aimAt({ frame, id });
  await action.begin(frame);
  const drop = async (): Promise<boolean> => {
    const line = `dropped ${names} on ${label}`;
    const taken = await action.attempt({ kind: 'drop', line }, () => frame.call('dropFiles', id));
    if (taken) action.record(line);
    else action.abandon();
    return taken;
  };
  if (route === 'drop' && (await drop())) return;
  if (route !== 'input') {
    await click(action, { frame, id });
    await context.until(() => context.tab.chooser !== undefined, ACTION_TIMES.chooser);
    if (context.tab.chooser) await useChooser(frame, context.tab.chooser);
    else if (route === 'chooser' && (await drop())) return;
    else
      throw new Failure(
        `${label} was clicked, but opened no file chooser and takes no drop; name the file input, or the control that opens it`,
      );
  }
  await giveToInput(action, frame, files, `gave ${names} to ${label}`);
}

export const upload: Handler<'upload'> = ({ files, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const names = files.map(({ name }) => quote(name)).join(', ');
      const { chooser } = context.tab;
      const waiting =
        !params.target &&
        chooser &&
        (await allFrames(new Frame(context))).find(({ frameId }) => frameId === chooser.frameId);
      const located = waiting ? { frame: waiting, id: 0 } : await locate(context, params.target ?? 'input[type=file]');
      const { frame } = located;
      await frame.call('stage', files);
      try {
        if (!waiting) return await uploadTo(action, located, files, names);
        await action.begin(frame);
        await useChooser(frame, chooser);
        await giveToInput(action, frame, files, `gave ${names} to the file chooser`);
      } finally {
        frame.call('unstage').catch(ignore);
      }
    }),
  );
