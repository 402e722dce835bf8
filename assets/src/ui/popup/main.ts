// The extension's popup.

import { UI_TIMES } from '../../shared/timing.ts';
import { activityStrings } from '../activity/strings.ts';
import { byId, setPageLanguage } from '../widgets.ts';
import { drawAgents } from './agents.ts';
import { drawCurrentSite } from './current-site.ts';
import { drawFooter } from './footer.ts';
import { drawHeader } from './header.ts';
import { readModel } from './model.ts';
import { drawQuestions } from './questions.ts';
import { drawSettings } from './settings.ts';
import { drawSites } from './sites.ts';

const PAGES = ['agents', 'sites', 'settings'] as const;

let lastRefresh = 0;
/** Nothing is redrawn during a press: a button that is rebuilt between press and release gets no click. */
let isPressing = false;

async function refresh(): Promise<void> {
  const turn = ++lastRefresh;
  const model = await readModel();
  if (turn !== lastRefresh || isPressing) return;
  setPageLanguage(model.language);
  for (const page of PAGES) byId(`to-${page}`).textContent = model.strings[page];
  byId('to-activity').textContent = activityStrings(model.language).open;
  for (const draw of [drawHeader, drawQuestions, drawCurrentSite, drawAgents, drawSites, drawSettings, drawFooter])
    draw(model);
}

function openPage(chosen: number): void {
  for (const [at, page] of PAGES.entries()) {
    Object.assign(byId(`to-${page}`), { ariaSelected: String(at === chosen), tabIndex: at === chosen ? 0 : -1 });
    byId(page).hidden = at !== chosen;
  }
}

for (const [at, page] of PAGES.entries()) {
  byId(`to-${page}`).onclick = () => openPage(at);
  byId(`to-${page}`).onkeydown = ({ key }) => {
    const next = { ArrowRight: at + 1, ArrowLeft: at + PAGES.length - 1, Home: 0, End: PAGES.length - 1 }[key];
    if (next === undefined) return;
    openPage(next % PAGES.length);
    byId(`to-${PAGES[next % PAGES.length]}`).focus();
  };
}
for (const type of ['pointerdown', 'pointerup', 'pointercancel', 'blur']) {
  addEventListener(type, ({ target }) => {
    isPressing = type === 'pointerdown' && target instanceof Element && target.closest('button') !== null;
  });
}
openPage(0);
chrome.storage.local.onChanged.addListener(refresh);
const keepRefreshing = (): unknown => refresh().finally(() => setTimeout(keepRefreshing, UI_TIMES.popupRefresh));
keepRefreshing();
