// Moves the handle of a slider or a spin button, by keys or else by the pointer, and follows its value.
import type { SliderState } from '../../../page/actions/fill/slider.ts';
import { aimAt, type Spot } from '../aim.ts';
import { press, pressInertKey } from '../input/keyboard.ts';
import { HELD, mouseEvent, moveTo } from '../input/mouse.ts';
import type { Write } from './write.ts';

const MAX_KEYS = 1000;
/** With no range to go by, page keys are tried for a longer way than this. */
const LONG_WAY = 30;
/** Enough to halve a track down to a part of a pixel. */
const MAX_HALVINGS = 12;

type Keys = readonly [up: string, down: string];
const PAGE_KEYS: Keys = ['PageUp', 'PageDown'];
const VERTICAL_KEYS: Keys = ['ArrowUp', 'ArrowDown'];
const HORIZONTAL_KEYS: Keys = ['ArrowRight', 'ArrowLeft'];

export class Handle {
  private keys = 0;
  private hasKeysMovedIt = false;

  constructor(
    private readonly write: Write,
    public state: SliderState,
    private readonly takesKeys: boolean,
  ) {}

  get isOutOfKeys(): boolean {
    return this.keys >= MAX_KEYS;
  }

  /** In a row of spin buttons, the left and right keys move the focus. */
  private get arrows(): Keys[] {
    if (!this.takesKeys) return [];
    return this.state.kind === 'spinbutton' ? [VERTICAL_KEYS] : [HORIZONTAL_KEYS, VERTICAL_KEYS];
  }

  /** 1 if `wanted` is higher than the value, -1 if it is lower, 0 if it is reached, and NaN if the value is not known. */
  sideOf(wanted: number): number {
    const gap = wanted - (this.state.now ?? Number.NaN);
    return Math.abs(gap) < 1e-9 ? 0 : Math.sign(gap);
  }

  /** Returns whether the value has changed. */
  private async look(): Promise<boolean> {
    const before = this.state;
    this.state = await this.write.frame.call('sliderState', this.write.field.id, before);
    return this.state.now !== before.now || this.state.text !== before.text;
  }

  private async step(key: string): Promise<boolean> {
    this.keys++;
    await press(this.write.action.context, key);
    const hasMoved = await this.look();
    this.hasKeysMovedIt ||= hasMoved;
    return hasMoved;
  }

  private async stepTo(wanted: number): Promise<void> {
    // A slider that tells no value shows one when it moves.
    for (const key of this.arrows.flat()) if (this.state.now === undefined) await this.step(key);
    const { now, range } = this.state;
    if (now === undefined) return;
    const isFar = Math.abs(wanted - now) >= (range ? (range[1] - range[0]) / 5 : LONG_WAY);
    // Long strides first. A key that does nothing, or passes the value, hands over to the next pair.
    for (const [up, down] of [...(isFar && this.takesKeys ? [PAGE_KEYS] : []), ...this.arrows]) {
      for (const side = this.sideOf(wanted); side !== 0 && this.sideOf(wanted) === side && !this.isOutOfKeys; ) {
        const before = this.state.now ?? 0;
        await this.step(side > 0 ? up : down);
        if (this.sideOf(before) !== -side) break;
      }
    }
  }

  /** Holds the handle, and halves the track until the value is found. */
  private async dragTo(wanted: number): Promise<void> {
    const { frame, field } = this.write;
    const found = await frame.call('sliderTrack', field.id);
    if (!found) return;
    const grip = await aimAt({ frame, id: found.handleId });
    // Aiming may have scrolled.
    const [start, end] = ((await frame.call('sliderTrack', field.id)) ?? found).ends;
    let pointer: Spot = grip;
    const holdAt = async (share: number): Promise<void> => {
      const along = (axis: 'x' | 'y'): number =>
        grip.at[axis] - grip.point[axis] + start[axis] + (end[axis] - start[axis]) * share;
      pointer = { ...grip, at: { x: along('x'), y: along('y') } };
      await mouseEvent(pointer, { ...HELD, type: 'mouseMoved' });
      await this.look();
    };
    await moveTo(grip);
    await mouseEvent(grip, { ...HELD, type: 'mousePressed', clickCount: 1 });
    try {
      await holdAt(1);
      const atEnd = this.state.now;
      await holdAt(0);
      if (this.state.now === undefined) {
        pointer = grip;
        return await mouseEvent(grip, { ...HELD, type: 'mouseMoved' });
      }
      const rises = atEnd === undefined || atEnd > this.state.now;
      // The handle's own width may put the last values a little beyond the ends.
      let [low, high] = [-0.1, 1.1];
      for (let halvings = 0; halvings < MAX_HALVINGS && this.sideOf(wanted) !== 0; halvings++) {
        const middle = (low + high) / 2;
        await holdAt(middle);
        if (this.sideOf(wanted) > 0 === rises) low = middle;
        else high = middle;
      }
    } finally {
      // Sent directly, since the call may have been cut off and the button must not stay down.
      await frame.context.tab.userInput.releaseButton(frame.sessionId, {
        button: 'left',
        clickCount: 1,
        ...pointer.at,
      });
    }
    await this.look();
  }

  /** The last step is a real key, since pages commit a native range when a key or the pointer is released. */
  private async assign(wanted: number): Promise<void> {
    const { action, frame, field } = this.write;
    const key = this.sideOf(wanted) > 0 ? 'ArrowUp' : 'ArrowDown';
    if (await frame.call('approachRange', field.id, wanted)) {
      await this.look();
      await this.step(key);
    }
    if (this.sideOf(wanted) === 0) return;
    await frame.call('setRange', field.id, wanted);
    await pressInertKey(action.context);
    await this.look();
  }

  async moveTo(wanted: number): Promise<void> {
    if (this.sideOf(wanted) === 0) return;
    if (this.state.kind === 'native') return this.assign(wanted);
    await this.stepTo(wanted);
    if (this.sideOf(wanted) !== 0 && !this.hasKeysMovedIt && this.state.kind !== 'spinbutton')
      await this.dragTo(wanted);
  }

  /** Steps one way and then the other until its words pass `test`. Returns all the words that it showed. */
  async search(test: (text: string) => boolean, startsDown = false): Promise<string[]> {
    const seen = new Set([this.state.text ?? '']);
    const isFound = (): boolean => test(this.state.text ?? '');
    for (const pair of this.arrows) {
      for (const key of startsDown ? pair.toReversed() : pair) {
        const first = this.state;
        // A spin button may go round.
        const isBack = (): boolean => this.state.now === first.now && this.state.text === first.text;
        while (!isFound() && !this.isOutOfKeys && (await this.step(key)) && !isBack()) seen.add(this.state.text ?? '');
      }
      if (this.hasKeysMovedIt) break;
    }
    return [...seen];
  }
}
