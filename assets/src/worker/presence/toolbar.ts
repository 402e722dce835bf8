// The toolbar icon: a dot for the connection, and a mark while agents are paused or one waits for the user.

import { STATUS_COLORS } from '../../shared/presence.ts';
import { sharedStrings } from '../../shared/strings.ts';
import { once } from '../platform/async.ts';
import { browser } from '../platform/platform.ts';
import { firstWaitingHandoff, handoffs } from '../policy/handoffs.ts';
import { questions } from '../policy/questions.ts';
import { currentLanguage } from '../settings/display.ts';
import { currentPause } from '../settings/rules.ts';
import { connectionState } from './connection-state.ts';

const SIZE = 32;
const DOT = { x: 24.5, y: 7.5, radius: 7, gap: 2 };

const loadLogo = once(async () =>
  createImageBitmap(await (await fetch(browser.runtime.getURL(`icons/${SIZE}.png`))).blob()),
);

function iconWith(bitmap: ImageBitmap, color: string): ImageData {
  const pen = new OffscreenCanvas(SIZE, SIZE).getContext('2d', {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
  const disc = (radius: number, operation: GlobalCompositeOperation): void => {
    pen.globalCompositeOperation = operation;
    pen.beginPath();
    pen.arc(DOT.x, DOT.y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  pen.drawImage(bitmap, 0, 0);
  pen.fillStyle = color;
  disc(DOT.radius + DOT.gap, 'destination-out');
  disc(DOT.radius, 'source-over');
  return pen.getImageData(0, 0, SIZE, SIZE);
}

export async function refreshToolbar(): Promise<void> {
  const bitmap = await loadLogo();
  const words = sharedStrings(currentLanguage());
  const { status } = connectionState();
  const [question] = questions.values();
  const handoff = firstWaitingHandoff()?.handoff;
  const waiting = question ? words.asksYou(question.label) : handoff && words.needsYou(handoff.label);
  const paused = currentPause().all;
  const isRecording = [...handoffs.values()].some(({ recording }) => recording?.isOn);
  const asks = isRecording ? words.recording : waiting;
  const title = ['TMWD', words[status], paused && words.paused, asks];
  const color = isRecording ? STATUS_COLORS.disconnected : waiting ? STATUS_COLORS.reconnecting : '#555a68';
  await Promise.all([
    browser.action.setIcon({ imageData: { [SIZE]: iconWith(bitmap, STATUS_COLORS[status]) } }),
    browser.action.setTitle({ title: title.filter(Boolean).join(' · ') }),
    browser.action.setBadgeText({ text: isRecording ? 'REC' : waiting ? '!' : paused ? 'II' : '' }),
    browser.action.setBadgeBackgroundColor({ color }),
  ]);
}
