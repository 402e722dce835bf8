import type { UploadFile } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { quote } from '../../shared/text.ts';
import { click } from '../input/mouse.ts';
import { ignore } from '../job.ts';
import { wordException } from '../tab/console.ts';
import type { Tab } from '../tab/tab.ts';
import { type Action, act } from '../task/action.ts';
import { aimAt } from '../task/aim.ts';
import { Frame } from '../task/frame.ts';
import { allFrames } from '../task/frames.ts';
import { type Located, locate } from '../task/locate.ts';
import { onTab } from '../task/on-tab.ts';
import { OBJECT_GROUP } from '../task/task.ts';
import type { Handler } from './handler.ts';

const CHOOSER_MS = 1500;

/** By path where Chrome can read the same files, as its events are then trusted; else as bytes. */
async function giveToInput(frame: Frame, files: UploadFile[]): Promise<void> {
  const byPath = async (input: string): Promise<void> =>
    frame.send(
      'DOM.setFileInputFiles',
      { files: files.map(({ path }) => path), objectId: await frame.handle(input) },
      { once: true },
    );
  const readable = await byPath('tmwd.trialInput').then(() => frame.call('trialMatches'), ignore);
  if (readable) await byPath('tmwd.chosenInput()');
  else await frame.call('assignFiles');
}

async function useChooser(frame: Frame, { backendNodeId }: NonNullable<Tab['chooser']>): Promise<void> {
  frame.task.tab.chooser = undefined;
  const executionContextId = await frame.context('isolated');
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
  const { task } = action;
  const { route, label } = await frame.call('routeFor', id);
  if (route !== 'input') await aimAt({ frame, id });
  await action.begin(frame);
  const drop = async (): Promise<boolean> => {
    const taken = await frame.call('dropFiles', id);
    if (taken) action.confirm(`dropped ${names} on ${label}`);
    return taken;
  };
  if (route === 'drop' && (await drop())) return;
  if (route !== 'input') {
    await click(action, { frame, id });
    await task.until(() => task.tab.chooser !== undefined, CHOOSER_MS);
    if (task.tab.chooser) await useChooser(frame, task.tab.chooser);
    else if (route === 'chooser' && (await drop())) return;
    else
      throw new Failure(
        `${label} was clicked, but opened no file chooser and takes no drop; name the file input, or the control that opens it`,
      );
  }
  action.sending = `gave ${names} to ${label}`;
  await giveToInput(frame, files);
  action.confirm();
}

export const upload: Handler<'upload'> = ({ files, ...params }, job) =>
  onTab(job, params, { access: 'input' }, (task) =>
    act(task, async (action) => {
      const names = files.map(({ name }) => quote(name)).join(', ');
      const { chooser } = task.tab;
      const waiting =
        !params.target &&
        chooser &&
        (await allFrames(new Frame(task))).find(({ frameId }) => frameId === chooser.frameId);
      const located = waiting ? { frame: waiting, id: 0 } : await locate(task, params.target ?? 'input[type=file]');
      const { frame } = located;
      await frame.call('stage', files);
      try {
        if (!waiting) return await uploadTo(action, located, files, names);
        await action.begin(frame);
        await useChooser(frame, chooser);
        action.sending = `gave ${names} to the file chooser`;
        await giveToInput(frame, files);
        action.confirm();
      } finally {
        frame.call('unstage').catch(ignore);
      }
    }),
  );
