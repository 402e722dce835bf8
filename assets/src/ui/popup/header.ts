// The top of the popup: the connection, the Pause all button, and notices for the user.

import { STATUS_COLORS } from '../../shared/presence.ts';
import { h } from '../dom.ts';
import { button, byId, redraw, statusDot } from '../widgets.ts';
import { askWorker, type Model, updateStored } from './model.ts';
import { problemNotice } from './problem.ts';

function handoffNotice(
  { tabId, label, message, recording }: Model['handoffs'][number],
  { strings }: Model,
): HTMLElement {
  const show = button(`show-${tabId}`, strings.goToTab, () => askWorker({ type: 'showTab', tabId }));
  const done = button(`done-${tabId}`, strings.done, () => askWorker({ type: 'handBack', tabId }), 'primary');
  const start = button(
    `start-${tabId}`,
    strings.startRecording,
    () => askWorker({ type: 'startRecording', tabId }),
    'primary',
  );
  const cancel = button(`cancel-${tabId}`, strings.cancel, () => askWorker({ type: 'cancelRecording', tabId }));
  const decline = button(`decline-${tabId}`, strings.decline, () => askWorker({ type: 'declineHandoff', tabId }));
  const title = recording === 'on' ? strings.recording : recording ? strings.showTask(label) : strings.needsYou(label);
  const isOffered = recording === 'offered';
  return h(
    'div',
    'notice handoff',
    h('b', {}, title),
    h('p', { dir: 'auto' }, message),
    isOffered && h('p', {}, h('small', {}, strings.recordsWhat)),
    h('div', 'buttons', show, recording ? cancel : decline, isOffered ? start : done),
  );
}

export function drawHeader(model: Model): void {
  const { connection, pause, handoffs, strings, language } = model;
  const { status, port, name } = connection;
  redraw(byId('status'), [status, port, name, language], () => [
    h('b', {}, statusDot(STATUS_COLORS[status]), strings[status]),
    h('small', {}, name && port ? strings.where(name, port) : 'TMWD'),
  ]);
  Object.assign(byId('pause-all'), {
    textContent: pause.all ? strings.resumeAll : strings.pauseAll,
    className: pause.all ? 'primary' : '',
    onclick: () =>
      updateStored('pause', () => (pause.all ? { all: undefined, sessions: [] } : { all: 'popup' as const })),
  });
  redraw(byId('notices'), [connection, pause.all, handoffs, language], () => [
    problemNotice(model),
    pause.all && h('div', 'notice', strings.pausedBy[pause.all] ?? strings.pausedBy.popup),
    ...handoffs.map((handoff) => handoffNotice(handoff, model)),
  ]);
}
