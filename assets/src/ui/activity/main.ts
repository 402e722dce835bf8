// The activity page.

import { DAY, type Entry, hostIn, MAX_ENTRIES, parseKeeping, siteOf } from '../../shared/activity.ts';
import { languageOf, parseDisplay } from '../../shared/display.ts';
import { messageOf } from '../../shared/failure.ts';
import { shorten } from '../../shared/text.ts';
import { ACTIVITY_TIMES } from '../../shared/timing.ts';
import { h } from '../dom.ts';
import { byId, redraw, setPageLanguage } from '../widgets.ts';
import { Entries } from './entries.ts';
import { FORMATS } from './export.ts';
import { drawTasks } from './list.ts';
import { activityStrings } from './strings.ts';
import { type Filter, matcher, tasksOf } from './tasks.ts';

const TASKS_AT_ONCE = 12;
const MAX_OPTION = 60;

const input = (id: string): HTMLInputElement => byId(id) as HTMLInputElement;
const confirmation = byId('confirm') as HTMLDialogElement;

const filter: Filter = { words: '', onlyChanges: false };
let strings = activityStrings('en');
let taskLimit = TASKS_AT_ONCE;
let isDrawDue = false;
let listedFrom: unknown[] = [];

const entries = new Entries(() => {
  if (!isDrawDue) setTimeout(draw, ACTIVITY_TIMES.redraw);
  isDrawDue = true;
});

function drawChoices(id: 'agent' | 'site', everything: string, found: string[]): void {
  const select = byId(id) as HTMLSelectElement;
  const values = [...new Set([...found, filter[id] ?? []].flat())].sort();
  redraw(select, [values, everything], () => [
    h('option', {}, everything),
    ...values.map((value) =>
      h('option', { selected: value === filter[id] }, shorten(value || strings.agent, MAX_OPTION)),
    ),
  ]);
  select.onchange = () => narrow({ [id]: values[select.selectedIndex - 1] });
}

function drawFilters(all: Entry[]): void {
  if (listedFrom[0] === all && listedFrom[1] === strings) return;
  listedFrom = [all, strings];
  const sites = all.flatMap((entry) => [siteOf(entry), hostIn(entry.request?.url)]).filter(Boolean);
  drawChoices(
    'agent',
    strings.allAgents,
    all.map(({ agent }) => agent),
  );
  drawChoices('site', strings.allSites, sites);
}

function showNothing(title: string, hint: string): void {
  byId('nothing').replaceChildren(h('b', {}, title), h('small', {}, hint));
}

function draw(): void {
  isDrawDue = false;
  const { all } = entries;
  const tasks = tasksOf(all, matcher(filter, strings));
  const shown = tasks.reduce((sum, task) => sum + task.entries.length, 0);
  drawFilters(all);
  drawTasks(byId('tasks'), tasks.slice(0, taskLimit), shown === all.length, strings);
  byId('count').textContent = strings.entries(shown);
  byId('earlier').hidden = tasks.length <= taskLimit;
  byId('nothing').hidden = shown > 0;
  if (all.length > 0) showNothing(strings.noMatch, strings.noMatchHint);
  else showNothing(strings.empty, strings.emptyHint);
}

function narrow(change: Partial<Filter>): void {
  Object.assign(filter, change);
  taskLimit = TASKS_AT_ONCE;
  draw();
}

function download(format: keyof typeof FORMATS): void {
  const href = URL.createObjectURL(new Blob([FORMATS[format](entries.all.filter(matcher(filter, strings)))]));
  h('a', { href, download: `tmwd-activity-${new Date().toISOString().slice(0, 10)}.${format}` }).click();
  URL.revokeObjectURL(href);
}

async function drawSettings(): Promise<void> {
  const { display, activity } = await chrome.storage.local.get(['display', 'activity']);
  const keeping = parseKeeping(activity);
  strings = activityStrings(languageOf(parseDisplay(display), navigator.language));
  setPageLanguage(strings.language);
  document.title = `${strings.title} · TMWD`;
  const texts = {
    ...strings,
    kept: strings.kept(ACTIVITY_TIMES.kept / DAY, MAX_ENTRIES),
    csv: strings.exportAs('CSV'),
    json: strings.exportAs('JSON'),
  };
  for (const element of document.querySelectorAll<HTMLElement>('[data-text]'))
    element.textContent = `${texts[element.dataset.text as keyof typeof texts]}`;
  for (const id of ['search', 'agent', 'site'] as const) byId(id).ariaLabel = strings[id];
  input('search').placeholder = strings.search;
  input('keep-values').disabled = !keeping.entries;
  byId('off').hidden = keeping.entries;
  for (const key of ['entries', 'values'] as const) {
    const box = input(`keep-${key}`);
    Object.assign(box, { role: 'switch', checked: keeping[key] });
    box.onchange = () => chrome.storage.local.set({ activity: { ...keeping, [key]: box.checked } });
  }
}

byId('search').oninput = () => narrow({ words: input('search').value });
byId('changes').onchange = () => narrow({ onlyChanges: input('changes').checked });
byId('earlier').onclick = () => {
  taskLimit += TASKS_AT_ONCE;
  draw();
};
for (const format of ['csv', 'json'] as const) byId(format).onclick = () => download(format);
byId('clear').onclick = () => confirmation.showModal();
byId('clear-now').onclick = () => entries.clear();
chrome.storage.local.onChanged.addListener(
  ({ display, activity }) => (display || activity) && drawSettings().then(draw),
);
Promise.all([drawSettings(), entries.load()]).then(draw, (error) => showNothing(strings.unreadable, messageOf(error)));
