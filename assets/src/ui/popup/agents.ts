import type { Activity, AgentView } from '../../shared/presence.ts';
import { activityStrings } from '../activity/strings.ts';
import { h } from '../dom.ts';
import { button, byId, hostLabel, redraw } from '../widgets.ts';
import { askWorker, type Model, updateStored } from './model.ts';
import { grantRows } from './questions.ts';

function ago(at: number, { language, strings }: Model): string {
  const minutes = Math.floor((Date.now() - at) / 60_000);
  const format = new Intl.RelativeTimeFormat(language, { style: 'narrow' });
  if (minutes < 1) return strings.justNow;
  return minutes < 60 ? format.format(-minutes, 'minute') : format.format(-Math.floor(minutes / 60), 'hour');
}

function activityRow({ kind, name, host, outcome, at, times }: Activity, model: Model): HTMLElement {
  const strings = activityStrings(model.language);
  return h(
    'li',
    outcome,
    h('span', 'verb', strings.kinds[kind], name && h('bdi', {}, ` ${name}`), times > 1 && ` ×${times}`),
    hostLabel(host),
    outcome !== 'ok' && h('span', 'outcome', strings.outcomes[outcome]),
    h('time', {}, ago(at, model)),
  );
}

function agentCard({ session, label, tabs, activity }: AgentView, model: Model): HTMLElement {
  const { strings, pause } = model;
  const name = label || strings.unnamed;
  const paused = pause.sessions.includes(session);
  const action = paused ? strings.resume : strings.pause;
  const toggle = (): unknown =>
    updateStored('pause', ({ sessions }) => ({
      sessions: paused ? sessions.filter((id) => id !== session) : [...sessions, session],
    }));
  const tabRows = tabs.map(({ id, title, host }) =>
    h(
      'button',
      { id: `tab-${session}-${id}`, className: 'tab', title, onclick: () => askWorker({ type: 'showTab', tabId: id }) },
      h('span', {}, title || host),
      hostLabel(host),
    ),
  );
  const avatar = h('span', { className: 'avatar', ariaHidden: 'true' }, [...name][0]?.toUpperCase());
  const title = h('div', 'titled', h('b', {}, name), h('small', {}, paused || pause.all ? strings.paused : session));
  const pauseButton = button(`pause-${session}`, action, toggle, paused ? 'primary' : '');
  pauseButton.ariaLabel = `${action} ${name}`;
  return h(
    'article',
    'card',
    h('header', {}, avatar, title, !pause.all && pauseButton),
    grantRows(session, model),
    tabs.length > 0 && h('div', 'tabs', ...tabRows),
    activity.length > 0 && h('ol', 'activity', ...activity.map((entry) => activityRow(entry, model))),
  );
}

/** The sessions as they are listed. The order holds while the popup is open, so that no button moves under the pointer. */
let order: string[] = [];

function latestFirst(agents: AgentView[]): AgentView[] {
  const lastCall = ({ activity }: AgentView): number => activity[0]?.at ?? 0;
  const added = agents.filter(({ session }) => !order.includes(session)).reverse();
  order = [...added.sort((one, other) => lastCall(other) - lastCall(one)).map(({ session }) => session), ...order];
  return agents.toSorted((one, other) => order.indexOf(one.session) - order.indexOf(other.session));
}

export function drawAgents(model: Model): void {
  const { pause, strings, language } = model;
  const agents = latestFirst(model.agents);
  const ages = agents.map(({ activity }) => activity.map(({ at }) => ago(at, model)));
  redraw(byId('agents'), [agents, model.grants, pause, ages, language], () =>
    agents.length > 0
      ? agents.map((agent) => agentCard(agent, model))
      : [h('div', 'empty', h('b', {}, strings.noAgents), h('small', {}, strings.noAgentsHint))],
  );
}
