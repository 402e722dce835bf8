// Who can begin and end a recording, what stays out of it, and that the user's work is not lost.
import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { openAsUser, POPUP_URL, setRules, store } from '../../browser/control/user.ts';
import { until, useBrowser } from '../../support/index.ts';
import { REAL_WINDOW, scriptIn, share } from './person.ts';

const t = useBrowser(REAL_WINDOW);
const FORM = `<label>City <input id=city></label> <label><input type=checkbox id=box> Urgent</label>
  <button id=go onclick="this.dataset.clicks = Number(this.dataset.clicks ?? 0) + 1">Go</button>`;

const record = (name: string, more = {}) => t.call('flow', { action: 'record', name, ...more });
const offer = async (name: string, more = {}) => (await record(name, { timeout: 400, ...more })).text;

beforeEach(async () => {
  await t.ready();
  await store(t, { rules: {}, display: {} });
});

test('scripts and agents begin nothing and are not recorded, nor is what came before Start', async () => {
  const url = t.site.page(FORM);
  const person = await share(t, url);
  await offer('mine');
  const start = await until(() => person.shown('.choices .main'));
  await person.inOverlay('function () { this.querySelector(".choices .main").click(); }');
  const press = { type: 'mousePressed', x: start.x, y: start.y, button: 'left', clickCount: 1 };
  const refused = async (): Promise<void> => {
    for (const [tool, args] of [
      ['click', { x: start.x, y: start.y }],
      ['fill', { target: '#city', value: 'Agent' }],
      ['press', { key: 'Enter' }],
      ['eval', { code: '1' }],
      ['cdp', { method: 'Input.dispatchMouseEvent', params: press }],
      ['handoff', { message: 'Press Start' }],
    ] as const)
      assert.match(await t.fails(tool, args), /handed over to the user.*action=record name=mine/, tool);
  };
  await refused();
  await person.click('#go');
  await person.holds('go.dataset.clicks');
  assert.match(await offer('mine'), /has not pressed Start recording/);

  await person.start();
  await refused();
  await person.evaluate(`go.click(); box.click(); city.focus(); document.execCommand('insertText', false, 'Script');
    document.execCommand('insertHTML', false, 'Markup');
    box.parentElement.role = 'slider'; box.click(); box.click(); box.parentElement.role = null;
    for (const event of [new PointerEvent('pointerdown'), new KeyboardEvent('keydown', { key: 'Enter' }), new Event('input')])
      city.dispatchEvent(event)`);
  await person.inOverlay('function () { this.querySelector(".main").click(); }');
  assert.match(await offer('mine'), /is recording, and has not pressed Done/);
  await person.click('#box');
  await person.done();
  assert.deepEqual(scriptIn((await record('mine')).text), [`navigate ${url}`, `fill 'checkbox "Urgent"' false`]);

  assert.match((await record('mine')).text, /There is a flow mine already/);
  await t.ok('click', { target: '#go' });
});

test('the work outlasts the worker, the calling process and wrong params', async () => {
  const url = t.site.page(FORM);
  const person = await share(t, url);
  await offer('lasting');
  await person.start();
  await person.click('#city');
  await person.type('Lima');
  const { devtools } = t.browser;
  await until(async () =>
    (await devtools.inWorker('chrome.storage.session.get().then(JSON.stringify)')).includes('Lima'),
  );
  const born = await devtools.inWorker('performance.timeOrigin');
  const stopped = await devtools.stopWorker();
  await until(async () => (await devtools.targets()).every(({ targetId }) => targetId !== stopped));
  await person.click('#go');
  await person.done();
  await until(async () => (await t.call('tabs')).ok);
  assert.notEqual(await devtools.inWorker('performance.timeOrigin'), born);

  const wrong = await t.cli('flow', 'record', 'lasting', '--param', 'city=Quito');
  assert.match(wrong.stderr, /parameter city is in no step[\s\S]*recording is kept[\s\S]*Lima/);
  const right = await t.cli('flow', 'record', 'lasting', '--param', 'city=Lima');
  assert.deepEqual(scriptIn(right.stdout), [
    `navigate ${url}`,
    `fill 'textbox "City"' {{city}}`,
    `click 'button "Go"'`,
  ]);
});

test('the user’s own navigations are steps, and those of the page are not', async () => {
  const { site } = t;
  const second = site.route('/second', `<a href=/third>On</a><button onclick="location.reload()">Refresh</button>`);
  site.route('/third', '<p>The end');
  const person = await share(t, site.page('<p>Somewhere'));
  const loadsAgain = async (act: () => Promise<unknown>): Promise<void> => {
    await person.evaluate('window.isOld = true');
    await act();
    await person.holds('!window.isOld');
    await person.seesSign('/second');
  };
  await offer('moves');
  await person.start();
  await person.enterAddress(second);
  await person.seesSign('/second');
  await loadsAgain(() => person.click('button'));
  await person.click('a');
  await person.seesSign('/third');
  await person.key('alt+Left');
  await person.seesSign('/second');
  await loadsAgain(() => person.key('F5'));
  await person.key('alt+Right');
  await person.seesSign('/third');
  await person.done();
  assert.deepEqual(scriptIn((await record('moves')).text), [
    `navigate ${second}`,
    `click 'button "Refresh"'`,
    `click 'link "On"'`,
    'navigate back',
    'navigate reload',
    'navigate forward',
  ]);
});

test('blocked sites stay out, and what cannot be recorded is marked', async () => {
  const { site } = t;
  await setRules(t, { 'bank.test': 'block' });
  const frame = site.route('/inner', '<input id=memo aria-label=Memo>', 'bank.test');
  const vault = site.route('/vault', '<button>Transfer</button>', 'bank.test');
  const url = site.page(`<iframe src="${frame}" style="border: 0"></iframe>
    <p><button id=card style="cursor: grab">Card</button> <b id=far style="margin-left: 200px">Finished</b>
    <p><button style="padding: 9px"></button><button id=x9f3k2 style="padding: 9px"></button> <a href="${vault}">Bank</a>`);
  const person = await share(t, url);
  await offer('gaps');
  await person.start();
  await person.clickInFrame('iframe', '/inner', '#memo');
  await person.type('private');
  await person.hover('#card');
  await person.xdotool('mousedown', 1);
  await person.hover('#far');
  await person.xdotool('mouseup', 1);
  await person.click('#x9f3k2');
  await person.click('a');
  await person.seesSign('/vault');
  await person.click('button');
  await person.done();
  const { ok, text } = await record('gaps');
  assert.ok(ok, text);
  assert.doesNotMatch(text, /private|Memo|Transfer|vault/);
  assert.deepEqual(
    scriptIn(text).map((line) => line.replace(/^(# Not recorded): .*/, '$1')),
    [
      `navigate ${url}`,
      '# Not recorded',
      `drag 'button "Card"' ???`,
      '# Not recorded',
      'click ???',
      `click 'link "Bank"'`,
      '# Not recorded',
    ],
  );
  for (const said of [
    /not recorded, line 3 .*dragged/,
    /not recorded, line 5 .*nameless/,
    /line 7: a visit/,
    /a frame that is closed/,
  ])
    assert.match(text, said);
  assert.match((await record('more')).text, /blocked for agents/);
  assert.match(await t.fails('flow', { action: 'run', name: 'gaps' }), /that is line 3 of gaps/);
});

test('the popup can start a recording, in Chinese too, and Cancel keeps nothing', async () => {
  await store(t, { display: { language: 'zh' } });
  const person = await share(t, t.site.page(FORM));
  const recorded = record('cancelled');
  const popup = await openAsUser(t, POPUP_URL);
  await popup.says(/开始录制/);
  await popup.click('[id^=start-]');
  assert.match((await until(() => person.shown('.recording'))).text, /正在录制/);
  await until(async () => (await t.browser.devtools.inWorker('chrome.action.getBadgeText({})')) === 'REC');
  await person.click('#go');
  await person.pressInPanel('.plain');
  assert.match((await recorded).text, /The user cancelled the recording, so nothing was saved/);
  assert.doesNotMatch(await t.ok('flow'), /cancelled/);
  await t.ok('click', { target: '#go' });
});
