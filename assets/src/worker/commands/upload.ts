import type { Upload } from '../../protocol.ts';
import { Failure } from '../../shared/failure.ts';
import { count, quote } from '../../shared/text.ts';
import { ACTION_TIMES } from '../../shared/timing.ts';
import type { Action } from '../actions/action.ts';
import { aimAt } from '../actions/aim.ts';
import { click } from '../actions/input/mouse.ts';
import { act } from '../actions/pipeline.ts';
import { wordException } from '../cdp/logs/values.ts';
import { Frame } from '../frames/frame.ts';
import { type Located, locate } from '../frames/locate.ts';
import { onTab } from '../frames/on-tab.ts';
import { OBJECT_GROUP } from '../frames/tab-context.ts';
import { allFrames } from '../frames/traversal.ts';
import { ignore } from '../platform/async.ts';
import type { Handler } from '../tabs/handler.ts';
import type { Tab } from '../tabs/tab.ts';

const namesOf = ({ files, folder }: Upload): string =>
  folder
    ? `the folder ${quote(folder.name)} (${count(files.length, 'files')})`
    : files.map(({ name }) => quote(name)).join(', ');

/** Gives a folder's files the `name` and `webkitRelativePath` that Chrome would. They show only in the world that sets them. */
async function defineRelativePaths(frame: Frame, inputId: string): Promise<void> {
  const object = await frame.inPageWorld(inputId);
  const { exceptionDetails } = await frame.send('Runtime.callFunctionOn', {
    objectId: object.objectId,
    functionDeclaration: `function () {
      for (const file of this.files) {
        Object.defineProperty(file, 'webkitRelativePath', { value: file.name });
        Object.defineProperty(file, 'name', { value: file.name.split('/').pop() });
      }
    }`,
  });
  if (exceptionDetails) throw frame.failureOf(wordException(exceptionDetails));
}

/** By path where Chrome can read the same files, as its events are then trusted; else as bytes. */
async function giveToInput(action: Action, frame: Frame, upload: Upload, label: string): Promise<void> {
  const files = (upload.folder ? [upload.folder] : upload.files).map(({ path }) => path);
  const byPath = (objectId: string): Promise<unknown> =>
    frame.send('DOM.setFileInputFiles', { files, objectId }, { once: true });
  const readable = await byPath(await frame.handle('tmwd.trialInput()')).then(() => frame.call('trialMatches'), ignore);
  const line = `gave ${namesOf(upload)} to ${label}`;
  await action.attempt({ kind: 'value', line }, async () => {
    const input = await frame.handle('tmwd.chosenInput()');
    if (readable) await byPath(input);
    else {
      await frame.call('assignFiles');
      if (upload.folder) await defineRelativePaths(frame, input);
      await frame.call('announceFiles');
    }
    if (!(await frame.call('hasTakenFiles', !!readable)))
      throw new Failure(`${label} did not take ${namesOf(upload)}; take a snapshot and try again`);
  });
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

async function uploadTo(action: Action, { frame, id }: Located, upload: Upload): Promise<void> {
  const { context } = action;
  const { route, label } = await frame.call('routeFor', id);
  if (route !== 'input') await aimAt({ frame, id });
  await action.begin(frame);
  const drop = async (): Promise<boolean> => {
    // A script cannot put a folder into a drop.
    if (upload.folder) return false;
    const line = `dropped ${namesOf(upload)} on ${label}`;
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
        `${label} was clicked, but opened no file chooser and ${upload.folder ? 'a folder cannot be dropped' : 'takes no drop'}; name the file input, or the control that opens it`,
      );
  }
  await giveToInput(action, frame, upload, label);
}

export const upload: Handler<'upload'> = ({ files, folder, ...params }, call) =>
  onTab(call, params, { access: 'input' }, (context) =>
    act(context, async (action) => {
      const given = { files, folder };
      const { chooser } = context.tab;
      const waiting =
        !params.target &&
        chooser &&
        (await allFrames(new Frame(context))).find(({ frameId }) => frameId === chooser.frameId);
      const located = waiting ? { frame: waiting, id: 0 } : await locate(context, params.target ?? 'input[type=file]');
      const { frame } = located;
      await frame.call('stage', given);
      try {
        if (!waiting) return await uploadTo(action, located, given);
        await action.begin(frame);
        await useChooser(frame, chooser);
        await giveToInput(action, frame, given, 'the file chooser');
      } finally {
        frame.call('unstage').catch(ignore);
      }
    }),
  );
