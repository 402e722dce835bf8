// One task as the page shows it: who, where, what came of it, and its entries.
import { type Entry, siteOf, timeOf } from '../../shared/activity.ts';
import { h } from '../dom.ts';
import { entryRow } from './row.ts';
import type { Strings } from './strings.ts';
import { isChange, type Task } from './tasks.ts';

const FIRST_ROWS = 25;
const MORE_ROWS = 200;
const SHOWN_SITES = 3;

/** How many of its rows the user has asked for, by task. */
const rowLimits = new Map<number, number>();

function totalsOf({ entries }: Task, isWhole: boolean, strings: Strings): HTMLElement[] {
  const total = (tone: string, word: (amount: number) => string, counts: (entry: Entry) => boolean): HTMLElement[] => {
    const amount = entries.filter(counts).length;
    return amount > 0 ? [h('span', `badge ${tone}`, word(amount))] : [];
  };
  return [
    ...(isWhole && !entries.some(isChange) ? [h('span', 'badge', strings.onlyRead)] : []),
    ...total('ok', strings.sent, ({ kind, outcome }) => kind === 'write' && outcome === 'ok'),
    ...total(
      'unknown',
      strings.unsure,
      ({ kind, outcome }) => kind === 'write' && /^(running|unknown|cut)$/.test(outcome),
    ),
    ...total('', strings.files, ({ kind, outcome }) => /^(upload|download|save)$/.test(kind) && outcome === 'ok'),
    ...total('failed', strings.failed, (entry) => entry.outcome === 'failed' && isChange(entry)),
    ...total('refused', strings.refused, ({ outcome }) => outcome === 'refused'),
  ];
}

function sitesOf({ entries }: Task): string {
  const sites = [...new Set([...entries.filter(isChange), ...entries].map(siteOf))].filter(Boolean);
  const more = sites.length - SHOWN_SITES;
  return sites.slice(0, SHOWN_SITES).join(', ') + (more > 0 ? ` +${more}` : '');
}

/** The colour is worked out from the name, so an agent keeps it. */
function avatarOf(name: string): HTMLElement {
  const avatar = h('span', { className: 'avatar', ariaHidden: 'true' }, [...name][0]?.toUpperCase());
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  avatar.style.setProperty('--hue', `${hue}`);
  return avatar;
}

/** `isWhole` is false while a filter may have left some of its entries out. */
export function taskCard(task: Task, isWhole: boolean, strings: Strings): HTMLElement {
  const { id, entries } = task;
  const [first, last] = [entries[0], entries.at(-1)] as [Entry, Entry];
  const locale = strings.language === 'zh' ? 'zh-CN' : navigator.language.startsWith('en') ? undefined : 'en';
  const span = new Intl.DateTimeFormat(locale, { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' });
  const clock = new Intl.DateTimeFormat(locale, { timeStyle: 'medium', hourCycle: 'h23' });
  const name = last.agent || strings.agent;
  const list = h('ol', { tabIndex: -1 });
  const more = h('button', { type: 'button', className: 'more' });
  const drawRows = (): number => {
    const hidden = Math.max(0, entries.length - (rowLimits.get(id) ?? FIRST_ROWS));
    const shown = entries.slice(hidden);
    list.replaceChildren(...shown.map((entry, at) => entryRow(entry, shown[at - 1], strings, clock)));
    Object.assign(more, { hidden: hidden === 0, textContent: strings.earlierEntries(Math.min(hidden, MORE_ROWS)) });
    return hidden;
  };
  more.onclick = () => {
    rowLimits.set(id, list.childElementCount + MORE_ROWS);
    if (drawRows() === 0) list.focus({ preventScroll: true });
  };
  drawRows();
  const about = [span.formatRange(timeOf(first), timeOf(last)), sitesOf(task)].filter(Boolean).join(' · ');
  return h(
    'article',
    'card',
    h(
      'header',
      {},
      avatarOf(name),
      h('div', 'titled', h('h3', { title: `${name} · ${last.session}` }, name), h('small', { title: about }, about)),
      h('div', 'totals', ...totalsOf(task, isWhole, strings)),
    ),
    last.task?.prompt && h('p', { className: 'prompt', dir: 'auto' }, last.task.prompt),
    more,
    list,
  );
}
