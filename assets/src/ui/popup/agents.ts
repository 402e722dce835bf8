import type { Activity, AgentView } from '../../shared/presence.ts';
import { h } from '../dom.ts';
import { ask, change, type Model } from './model.ts';
import { byId, redraw } from './parts.ts';

function ago(at: number, { language, words }: Model): string {
  const minutes = Math.floor((Date.now() - at) / 60_000);
  const format = new Intl.RelativeTimeFormat(language, { style: 'narrow' });
  if (minutes < 1) return words.justNow;
  return minutes < 60 ? format.format(-minutes, 'minute') : format.format(-Math.floor(minutes / 60), 'hour');
}

function activityRow({ command, host, outcome, at, times }: Activity, model: Model): HTMLElement {
  const { words } = model;
  return h(
    'li',
    { className: outcome },
    h('span', { className: 'verb' }, words.commands[command] ?? command, times > 1 && ` ×${times}`),
    h('span', { className: 'host' }, host),
    outcome !== 'ok' && h('span', { className: 'outcome' }, words.outcomes[outcome]),
    h('time', {}, ago(at, model)),
  );
}

function agentCard({ session, label, tabs, activity }: AgentView, model: Model): HTMLElement {
  const { words, pause } = model;
  const name = label || words.unnamed;
  const paused = pause.sessions.includes(session);
  const action = paused ? words.resume : words.pause;
  const toggle = (): unknown =>
    change('pause', ({ sessions }) => ({
      sessions: paused ? sessions.filter((id) => id !== session) : [...sessions, session],
    }));
  const tabRows = tabs.map(({ id, title, host }) =>
    h(
      'button',
      { id: `tab-${session}-${id}`, className: 'tab', title, onclick: () => ask({ type: 'showTab', tabId: id }) },
      h('span', {}, title || host),
      h('span', { className: 'host' }, host),
    ),
  );
  return h(
    'article',
    { className: 'card' },
    h(
      'header',
      {},
      h('span', { className: 'avatar', ariaHidden: 'true' }, [...name][0]?.toUpperCase()),
      h('div', { className: 'titled' }, h('b', {}, name), h('small', {}, paused || pause.all ? words.paused : session)),
      !pause.all &&
        h(
          'button',
          {
            id: `pause-${session}`,
            className: paused ? 'primary' : '',
            ariaLabel: `${action} ${name}`,
            onclick: toggle,
          },
          action,
        ),
    ),
    tabs.length > 0 && h('div', { className: 'tabs' }, ...tabRows),
    activity.length > 0 && h('ol', { className: 'activity' }, ...activity.map((entry) => activityRow(entry, model))),
  );
}

export function drawAgents(model: Model): void {
  const { agents, pause, words, language } = model;
  const ages = agents.map(({ activity }) => activity.map(({ at }) => ago(at, model)));
  redraw(byId('agents'), [agents, pause, ages, language], () =>
    agents.length > 0
      ? agents.map((agent) => agentCard(agent, model))
      : [h('div', { className: 'empty' }, h('b', {}, words.noAgents), h('small', {}, words.noAgentsHint))],
  );
}
