// The first-run page. It follows the connection and the toolbar for as long as it is in view.

import { STATUS_COLORS } from '../../shared/presence.ts';
import { UI_TIMES } from '../../shared/timing.ts';
import { h } from '../dom.ts';
import { commandLine } from '../popup/commands.ts';
import { editShortcuts } from '../popup/footer.ts';
import { type Model, readModel } from '../popup/model.ts';
import { commandBox, problemNotice } from '../popup/problem.ts';
import { button, byId, redraw, setPageLanguage, statusDot } from '../widgets.ts';
import { firstRunStrings } from './strings.ts';

type Texts = ReturnType<typeof firstRunStrings>;
type Parts = (HTMLElement | false | undefined)[];

const heading = (text: string, color = 'var(--accent)'): HTMLElement => h('h2', {}, statusDot(color), text);

function serverStep(model: Model, texts: Texts): Parts {
  const { connection, strings } = model;
  const { status, name, port } = connection;
  const head = [
    heading(texts.server[status], STATUS_COLORS[status]),
    name && port ? h('small', {}, strings.where(name, port)) : undefined,
  ];
  if (status !== 'connected') return [...head, problemNotice(model), h('p', 'hint', texts.keepsLooking)];
  return [
    ...head,
    h('p', {}, texts.tryIt),
    commandBox('copy-open', commandLine(connection, 'open example.com'), model),
    h('p', {}, texts.addToAgent),
    commandBox('copy-setup', commandLine(connection, 'setup'), model),
  ];
}

const pinStep = (isPinned: boolean, texts: Texts): Parts => [
  heading(isPinned ? texts.pinned : texts.pin, STATUS_COLORS[isPinned ? 'connected' : 'reconnecting']),
  !isPinned && h('p', {}, texts.howToPin),
  h('p', {}, texts.whyPin),
];

function limitsStep({ shortcut, strings }: Model, texts: Texts): Parts {
  const edit = button('shortcut', shortcut ? strings.changeShortcut : strings.setShortcut, editShortcuts, 'link');
  const keys = shortcut ? [texts.shortcut, h('kbd', {}, shortcut)] : [texts.noShortcut];
  return [heading(texts.limits), h('p', {}, texts.rules), h('p', {}, ...keys, ' ', edit)];
}

async function refresh(): Promise<void> {
  const [model, { isOnToolbar }] = await Promise.all([readModel(), chrome.action.getUserSettings()]);
  const { connection, shortcut, language } = model;
  const texts = firstRunStrings(language);
  setPageLanguage(language);
  document.title = texts.title;
  redraw(byId('title'), language, () => [h('h1', {}, texts.title), h('p', {}, texts.lead)]);
  redraw(byId('server'), [connection, language], () => serverStep(model, texts));
  redraw(byId('pin'), [isOnToolbar, language], () => pinStep(isOnToolbar, texts));
  redraw(byId('limits'), [shortcut, language], () => limitsStep(model, texts));
  redraw(byId('kept'), language, () => [
    heading(texts.activity),
    h('p', {}, texts.whatIsKept),
    h('p', {}, h('a', { className: 'link', href: 'activity.html', target: '_blank' }, texts.openActivity)),
  ]);
}

void refresh();
setInterval(() => document.hidden || refresh(), UI_TIMES.popupRefresh);
