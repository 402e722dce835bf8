// A task that a person shows with real input is saved as a flow, and runs in a fresh browser with other data.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { visit } from '../../browser/control/user.ts';
import { startBrowser } from '../../support/browser.ts';
import { until, useBrowser } from '../../support/index.ts';
import { personAt, REAL_WINDOW, scriptIn, share } from './person.ts';

const t = useBrowser(REAL_WINDOW);
const PASSWORD = 'tr0ub4dor-shown';

const formWith = (frame: string): string => `<h1>New member</h1>
  <form method=post action=/members>
    <p><label>Name <input name=n id=n></label> <label>Password <input type=password name=p id=p></label>
    <p><label>Plan <select name=plan id=plan><option>Free<option>Team<option>Enterprise</select></label>
    <label id=news><input type=checkbox name=news> Newsletter</label>
    <label><input type=radio name=pay value=card checked> Card</label> <label id=bill><input type=radio name=pay value=bill> Invoice</label>
    <p><span id=cl>Country</span> <span id=country role=combobox tabindex=0 aria-labelledby=cl aria-expanded=false aria-controls=list>Choose</span>
    <ul id=list role=listbox hidden><li role=option>France<li role=option id=peru>Peru<li role=option>Japan</ul>
    <div id=bio contenteditable role=textbox aria-label=Biography style="border: 1px solid; width: 300px"></div>
    <p><nick-name></nick-name>
    <p><iframe src="${frame}" style="border: 0; height: 70px"></iframe>
    <input type=hidden name=land><input type=hidden name=about><input type=hidden name=nick><input type=hidden name=desk>
    <p><button id=add>Add member</button>
  </form>
  <script>
    const form = document.forms[0];
    const root = document.querySelector('nick-name').attachShadow({ mode: 'closed' });
    root.innerHTML = '<label>Nickname <input></label>';
    window.nickname = () => root.querySelector('input');
    const toggle = (open) => { list.hidden = !open; country.ariaExpanded = open; };
    country.onclick = () => toggle(list.hidden);
    list.onclick = ({ target }) => { form.land.value = country.textContent = target.textContent; toggle(false); };
    onmessage = ({ data }) => (form.desk.value = data);
    form.onsubmit = () => { form.about.value = bio.innerText; form.nick.value = nickname().value; };
  </script>`;

test('a form with every kind of field is recorded, and replays with other data', async () => {
  const members: object[] = [];
  const { site } = t;
  const desk = `<label>Desk <input id=desk oninput="parent.postMessage(value, '*')"></label>`;
  site.route('/new', formWith(site.route('/desk', desk, 'office.test')));
  site.route('/added', (_, response) => {
    response
      .setHeader('content-type', 'text/html')
      .end(`<p role=status>Member ${members.length} was added to the club.`);
  });
  site.route('/members', async (request, response) => {
    members.push(Object.fromEntries(new URLSearchParams(await text(request))));
    response.writeHead(303, { location: '/added' }).end();
  });
  const home = site.route('/home', '<a href=/new>New member</a>', 'club.test');
  const person = await share(t, home);
  const params = {
    name: 'Ada Lovelace',
    plan: 'Team',
    country: 'Peru',
    bio: 'Likes engines',
    nick: 'countess',
    desk: 'B12',
  };
  const call = { action: 'record', name: 'add-member', description: 'Adds a member.', params };
  assert.match(
    await t.ok('flow', { ...call, timeout: 500 }),
    /^still waiting: the user has not pressed Start recording/,
  );

  await person.start();
  await person.click('a');
  await person.seesSign('/new');
  await person.click('#n');
  await person.type('Ada Lovelacx');
  await person.key('BackSpace', 'e', 'Tab');
  await person.type(PASSWORD);
  await person.key('Tab', 'Down');
  await person.click('#news');
  await person.click('#bill');
  await person.click('#country');
  await person.click('#peru');
  await person.click('#bio');
  await person.type(params.bio);
  await person.click('nickname()');
  await person.type(params.nick);
  await person.clickInFrame('iframe', 'office.test', '#desk');
  await person.type(params.desk);
  await person.holds(`form.desk.value === 'B12'`);
  await person.click('#add');
  await person.seesSign('/added');
  assert.match(await t.fails('logs', { kind: 'network' }), /closed while the user shows a task/);
  await person.done();

  const reply = await t.ok('flow', call);
  assert.deepEqual(scriptIn(reply), [
    '# Adds a member.',
    `navigate ${home}`,
    `click 'link "New member"'`,
    `fill 'textbox "Name"' {{name}}`,
    `fill 'textbox "Password"' --secret club-password`,
    `fill 'combobox "Plan"' {{plan}}`,
    `fill 'checkbox "Newsletter"' true`,
    `fill 'radio "Invoice"' true`,
    `fill 'combobox "Country"' {{country}}`,
    `fill 'textbox "Biography"' {{bio}}`,
    `fill 'textbox "Nickname"' {{nick}}`,
    `fill 'textbox "Desk"' {{desk}}`,
    `click 'button "Add member"'`,
    'expect request "POST /members"',
    'expect text "was added to the club"',
  ]);
  assert.match(reply, /secret field's value was not written down/);
  const stored = await t.browser.devtools.inWorker('chrome.storage.session.get().then(JSON.stringify)');
  assert.ok(![reply, stored].join().includes(PASSWORD));
  assert.doesNotMatch(await t.ok('logs', { kind: 'network' }), /members/);

  writeFileSync(join(t.env.TMWD_HOME, 'secrets.json'), '{"club-password": {"site": "club.test", "env": "CLUB"}}');
  const fresh = await startBrowser({ shared: false, env: { TMWD_HOME: t.env.TMWD_HOME, CLUB: 'another-one-7' } });
  try {
    const other = { name: 'Bo Li', plan: 'Enterprise', country: 'Japan', bio: 'Rows boats', nick: 'cox', desk: 'C3' };
    assert.match(await fresh.ok('flow', { action: 'run', name: 'add-member', params: other }), /Member 2 was added/);
  } finally {
    await fresh.close();
  }
  const same = { news: 'on', pay: 'bill' };
  assert.deepEqual(members, [
    {
      ...same,
      n: 'Ada Lovelace',
      p: PASSWORD,
      plan: 'Team',
      land: 'Peru',
      about: 'Likes engines',
      nick: 'countess',
      desk: 'B12',
    },
    {
      ...same,
      n: 'Bo Li',
      p: 'another-one-7',
      plan: 'Enterprise',
      land: 'Japan',
      about: 'Rows boats',
      nick: 'cox',
      desk: 'C3',
    },
  ]);
});

test('other clicks, keys, a dialog, a file and a popup are recorded, and replay', async () => {
  const log: string[] = [];
  t.site.route('/did', (request, response) => {
    log.push(decodeURIComponent(request.url?.split('?')[1] ?? ''));
    response.end();
  });
  const tools = `<script>const did = (what) => fetch('/did?' + what)</script>`;
  t.site.route('/consent', `${tools}<button id=agree onclick="did('agreed')">Agree</button>`);
  const url =
    t.site.page(`${tools}<style>.menu ul { display: none; margin: 0 } .menu:hover ul { display: block }</style>
    <p id=plain>Only words</p>
    <p><button id=open ondblclick="did('opened')">Report</button>
    <button id=more oncontextmenu="event.preventDefault(); did('menu')">More</button>
    <button id=wipe onclick="did('wiped ' + confirm('Sure?'))">Wipe</button>
    <button id=ask onclick="window.open('/consent')">Ask</button>
    <p><input id=todo aria-label=Task onkeydown="if (event.key === 'Enter') { did('task ' + value); value = ''; }">
    <p id=zone ondragover="return false"><label>Scan <input type=file onchange="did('file ' + files[0].name)"></label>
    <div class=menu><a id=tools href=#>Tools</a><ul><li><button id=export onclick="did('exported')">Export</button></ul></div>
    <script>
      onkeydown = (event) => {
        if (event.key === 'Escape') did('escaped');
        if (event.ctrlKey && event.key === 's') event.preventDefault(), did('saved');
      };
    </script>`);
  const person = await share(t, url);
  const recorded = t.ok('flow', { action: 'record', name: 'odds' });
  const logged = (entry: string) => until(() => log.includes(entry));
  await person.start();
  await person.click('#plain');
  await person.click('#open', '--repeat', 2, '--delay', 60, 1);
  await person.click('#more', 3);
  await person.click('#todo');
  await person.type('milk\n');
  await person.key('Escape', 'ctrl+s');
  await logged('saved');
  await person.hover('#tools');
  await person.click('#export');
  await logged('exported');
  await person.send('Page.enable');
  await person.click('#wipe');
  await until(() => person.send('Page.handleJavaScriptDialog', { accept: true }).catch(() => {}));
  await logged('wiped true');
  // The system's file dialog is not there to press, so the files are given as it would give them.
  const scan = join(t.folder, 'scan.txt');
  writeFileSync(scan, 'x');
  const { result } = await person.send('Runtime.evaluate', { expression: 'zone.querySelector("input")' });
  await person.send('DOM.setFileInputFiles', { objectId: result.objectId, files: [scan] });
  await logged('file scan.txt');
  await person.click('#ask');
  const inPopup = personAt(t, await visit(t, '/consent'));
  await inPopup.seesSign('/consent');
  await inPopup.click('#agree');
  await logged('agreed');
  await inPopup.done();

  assert.deepEqual(scriptIn(await recorded), [
    `navigate ${url}`,
    `click 'button "Report"' --count 2`,
    `click 'button "More"' --button right`,
    `fill 'textbox "Task"' milk`,
    `press Enter --target 'textbox "Task"'`,
    'press Escape',
    'press Mod+s',
    `hover 'link "Tools"'`,
    `click 'button "Export"'`,
    `click 'button "Wipe"'`,
    'dialog accept',
    `upload 'file "Scan"' '["{{file}}"]'`,
    `click 'button "Ask"'`,
    `click 'button "Agree"' --tab :popup`,
  ]);
  const shown = log.splice(0);
  await t.ok('flow', { action: 'run', name: 'odds', params: { file: scan } });
  await logged('agreed');
  assert.deepEqual(log.toSorted(), shown.toSorted());
});
