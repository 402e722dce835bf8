// The left button, held down for a drag. Once the page starts an HTML5 drag, Chrome hands that to the system, and
// the moves and the release have to be sent as drag events.

import type { Protocol } from 'devtools-protocol';
import { ACTION_TIMES } from '../../../shared/timing.ts';
import type { Frame } from '../../frames/frame.ts';
import { ignore } from '../../platform/async.ts';
import type { Action } from '../action.ts';
import type { Spot, Target } from '../aim.ts';
import { checkArrival } from './arrival.ts';
import { HELD, mouseEvent, moveTo } from './mouse.ts';

const RELEASE = { type: 'mouseReleased', button: 'left', clickCount: 1 } as const;

export class Grip {
  /** The last place that the pointer was allowed to go to. */
  pointer: Spot;
  private data?: Protocol.Input.DragData;
  /** The frame that an HTML5 drag has entered, until the drop. */
  private entered?: Frame;
  private isHeld = false;
  private readonly cleanups: (() => void)[];

  constructor(
    private readonly action: Action,
    private readonly source: Target,
  ) {
    const { tab } = action.context;
    this.pointer = source;
    this.cleanups = [
      tab.subscribe((event) => {
        if (event?.method === 'Input.dragIntercepted') this.data = event.params.data;
      }),
      tab.attachment.session(source.frame.sessionId).lease('Input.setInterceptDrags', { enabled: true }).release,
    ];
  }

  get isNative(): boolean {
    return this.data !== undefined;
  }

  /** Presses. A page that sets a timer then may want a long press, which a move would cancel, so it gets one. */
  async press(): Promise<void> {
    const { source } = this;
    const { frame } = source;
    await moveTo(source);
    await frame.call('arm', source.id, source.point);
    const { timers } = frame;
    this.isHeld = true;
    await mouseEvent(source, { ...HELD, type: 'mousePressed', clickCount: 1 });
    await checkArrival(frame, 'press', `The press that picks up ${source.label}`);
    if (frame.timers > timers) await frame.context.pause(ACTION_TIMES.longPress);
  }

  /** Takes about a frame. */
  async move(spot: Spot): Promise<void> {
    if (this.data) {
      if (!this.entered || this.entered.sessionId !== spot.frame.sessionId) await this.dragEvent('dragEnter', spot);
      this.entered = spot.frame;
      await this.dragEvent('dragOver', spot);
      await spot.frame.call('nextFrame');
    } else await mouseEvent(spot, { ...HELD, type: 'mouseMoved' });
    this.pointer = spot;
  }

  /** Lets go, as the intent `line`. Returns false for an HTML5 drop that the page did not take. */
  async release(line: string): Promise<boolean> {
    const { action, pointer, source } = this;
    const { frame } = this.data ? pointer : source;
    await frame.call('arm');
    const letGo = async (): Promise<boolean> => {
      if (this.data) {
        this.entered = undefined;
        await this.dragEvent('drop', pointer);
        await frame.call('nextFrame');
        return (await frame.call('disarm', 'drop')).seen.includes('drop');
      }
      this.isHeld = false;
      await mouseEvent(pointer, RELEASE);
      await checkArrival(frame, 'release', `The release of ${source.label}`);
      return true;
    };
    return action.context.whole(() => action.attempt({ kind: this.data ? 'drop' : 'release', line }, letGo));
  }

  /** Sends directly, since the call may have been cut off and the button must not stay down. */
  end(): void {
    const { tab } = this.action.context;
    const { attachment, userInput } = tab;
    const { entered, data, pointer, source } = this;
    const isStopped = (data ? !!entered : this.isHeld) && !!userInput.since(this.action.startedAt);
    if (isStopped) tab.note(`the drag of ${source.label} was given up before the drop`);
    if (entered) {
      const cancel = { type: 'dragCancel', ...pointer.at, data };
      attachment.session(entered.sessionId).send('Input.dispatchDragEvent', cancel).catch(ignore);
    }
    if (this.isHeld) {
      const { sessionId } = source.frame;
      // A drag that the user has stopped goes back, so that nothing is dropped halfway.
      const goesBack = isStopped && !data;
      const back = { ...HELD, type: 'mouseMoved', ...source.at };
      if (goesBack) attachment.session(sessionId).send('Input.dispatchMouseEvent', back).catch(ignore);
      void userInput.releaseButton(sessionId, { ...RELEASE, ...(goesBack ? source : pointer).at });
    }
    for (const cleanup of this.cleanups) cleanup();
  }

  private dragEvent(type: 'dragEnter' | 'dragOver' | 'drop', { frame, at }: Spot): Promise<void> {
    return frame.send('Input.dispatchDragEvent', { type, ...at, data: this.data as Protocol.Input.DragData });
  }
}
