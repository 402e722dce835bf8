// The top of the popup: the connection, the pause for all, and whatever needs the user now.
import { STATUS_COLORS } from '../../shared/presence.ts';
import { h } from '../dom.ts';
import { ask, change, type Model } from './model.ts';
import { byId, redraw } from './parts.ts';

const withCommands = (text: string): (Node | string)[] =>
  text.split('`').map((part, at) => (at % 2 ? h('code', {}, part) : part));

function handoffNotice({ tabId, label, message }: Model['handoffs'][number], { words }: Model): HTMLElement {
  return h(
    'div',
    { className: 'notice handoff' },
    h('b', {}, words.needsYou(label)),
    h('p', { dir: 'auto' }, message),
    h(
      'div',
      { className: 'buttons' },
      h('button', { id: `show-${tabId}`, onclick: () => ask({ type: 'showTab', tabId }) }, words.goToTab),
      h(
        'button',
        { id: `done-${tabId}`, className: 'primary', onclick: () => ask({ type: 'handBack', tabId }) },
        words.done,
      ),
    ),
  );
}

export function drawHeader(model: Model): void {
  const { connection, pause, handoffs, words, language } = model;
  const { status, problem = '', port, name } = connection;
  redraw(byId('status'), [status, port, name, language], () => {
    const dot = h('i', { className: 'dot' });
    dot.style.background = STATUS_COLORS[status];
    return [h('b', {}, dot, words[status]), h('small', {}, name && port ? words.where(name, port) : 'TMWD')];
  });
  Object.assign(byId('pause-all'), {
    textContent: pause.all ? words.resumeAll : words.pauseAll,
    className: pause.all ? 'primary' : '',
    onclick: () => change('pause', () => (pause.all ? { all: undefined, sessions: [] } : { all: 'popup' as const })),
  });
  const fix = status === 'disconnected' ? words.problems[problem] : undefined;
  redraw(byId('notices'), [fix, pause.all, handoffs, language], () => [
    fix !== undefined && h('div', { className: 'notice problem' }, ...withCommands(fix)),
    pause.all && h('div', { className: 'notice' }, words.pausedBy[pause.all] ?? words.pausedBy.popup),
    ...handoffs.map((handoff) => handoffNotice(handoff, model)),
  ]);
}
