import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text as bodyOf } from 'node:stream/consumers';
import { test } from 'node:test';
import { refOf, until, useBrowser } from '../support/index.ts';

const t = useBrowser({ devtools: true });
const scriptOf = (name: string): string[] =>
  readFileSync(join(t.env.TMWD_HOME, 'flows', `${name}.tmwd`), 'utf8')
    .trimEnd()
    .split('\n');
const refsOf = (page: string, label: string): string[] =>
  [...page.matchAll(new RegExp(`\\[(e\\d+) ${label}`, 'g'))].map(([, ref = '']) => ref);
let serial = 0;
const madeUp = (): string => `id=x${++serial}f class=css-${serial}a`;

test('a chore done by refs is replayed in a new session, with other data, rows and ids', async () => {
  const people = [
    ['Ada', 'ada@x.org'],
    ['Bob', 'bob@x.org'],
    ['Bob Jr', 'jr@x.org'],
  ];
  const sent: string[] = [];
  t.site.route('/track', '');
  t.site.route('/people/81/notes', async (request, response) => {
    sent.push(await bodyOf(request));
    response.end('{}');
  });
  const frame = t.site.page(
    `<h2>Delivery</h2><label>Note <input oninput="parent.postMessage(value, '*')"></label>`,
    'frame.test',
  );
  const url = t.site.page((_, response) => {
    people.reverse();
    const rows = people.map(
      ([name, mail], at) =>
        `<tr ${madeUp()}><td>${at + 1}<td>${name}<td>${mail}<td><button ${madeUp()} onclick="who = '${name}'">Edit</button>`,
    );
    response.setHeader('content-type', 'text/html');
    response.end(`<!doctype html><style>#menu a { display: none } #menu:hover a { display: inline }</style>
      <button ${madeUp()}>Inbox (${serial})</button><table>${rows.join('')}</table>
      <fieldset><legend>Billing</legend><label>City <input ${madeUp()}></label></fieldset>
      <fieldset><legend>Shipping</legend><label>City <input ${madeUp()} oninput="city = value"></label></fieldset>
      <h2>Remarks</h2><label>Note <input></label><iframe src=${frame}></iframe>
      <div id=menu><button>More</button><a href=# onclick="flag = 'urgent'">Urgent</a></div>
      <div id=host></div><p role=status></p><script>
        onmessage = (event) => { note = event.data };
        host.attachShadow({ mode: 'closed' }).appendChild(Object.assign(document.createElement('button'), { textContent: 'Send', async onclick() {
          fetch('/track', { method: 'POST' });
          await fetch('/people/81/notes', { method: 'POST', body: [who, city, note, flag].join() });
          document.querySelector('[role=status]').textContent = 'Note ${serial} was sent to ' + who;
        } }));
      </script>`);
  }, 'crm.test');
  await t.ok('tabs', { action: 'open', url });
  const page = await until(async () => /.*Delivery.*/s.exec(await t.ok('snapshot'))?.[0]);
  await t.ok('click', { target: refOf(page, 'Inbox') });
  await t.ok('hover', { target: refOf(page, 'Send') });
  await t.ok('click', { target: refsOf(page, 'button "Edit"')[2] });
  await t.ok('snapshot');
  await t.ok('eval', { code: 'document.title' });
  const [city, note] = [refsOf(page, 'textbox "City"')[1], refsOf(page, 'textbox "Note"')[1]];
  await t.fails('fill', {
    fields: [
      { target: city, value: 'Porto' },
      { target: 'e999999', value: 'x' },
    ],
  });
  await t.ok('batch', { script: `fill ${note} wrong\nfill ${note} "Ring twice"\nscroll down` });
  await t.ok('click', { target: refOf(await t.ok('hover', { target: refOf(page, 'More') }), 'Urgent') });
  await t.ok('click', { target: refOf(page, 'Send') });
  const params = { mail: 'ada@x.org', city: 'Porto', note: 'Ring twice' };
  assert.match(
    await t.fails('flow', { action: 'save', name: 'note', params: { mail: 'nobody' } }),
    /parameter mail is in no step/,
  );
  assert.match(
    await t.ok('flow', { action: 'save', name: 'note', description: 'Sends a note.', params }),
    /note\(mail, city, note\)\n1\| # Sends/,
  );
  assert.deepEqual(scriptOf('note'), [
    '# Sends a note.',
    `navigate ${url}`,
    `click 'button "Inbox…"'`,
    `click 'button "Edit" in "{{mail}}"'`,
    `fill 'textbox "City" in "Shipping"' {{city}}`,
    `fill 'textbox "Note" in "Delivery"' {{note}}`,
    `hover 'button "More"'`,
    `click 'link "Urgent"'`,
    `click 'button "Send"'`,
    'expect request "POST /people/*/notes"',
    'expect text "was sent to"',
  ]);

  const other = await t.join();
  assert.match(await other.ok('navigate', { url }), /\nnote: .*note\(mail, city, note\)/);
  assert.doesNotMatch(await other.ok('navigate', { url }), /note\(mail/);
  await other.ok('flow', {
    action: 'run',
    name: 'note',
    params: { mail: 'bob@x.org', city: '--"Faro"', note: '$0 {{x}}' },
  });
  assert.deepEqual(sent, ['Ada,Porto,Ring twice,urgent', 'Bob,--"Faro",$0 {{x}},urgent']);
  await other.ok('flow', { action: 'save', name: 'after' });
  assert.deepEqual(scriptOf('after'), [`navigate ${url}`]);
});

test('a server-rendered form is saved from the command line without its refused try or its secret', async () => {
  const users = ['taken'];
  const form = (notice = ''): string => `<!doctype html>${notice}<form method=post><table>
    <tr><th><label for=u>Username</label><td><input id=u name=user></table><button>Add user</button></form>`;
  t.site.route(
    '/users',
    '<div class=notice><p>Version 9 is out.</div><div class=notice><p>New user created. <a href=/u>Edit user</a></div>',
  );
  const url = t.site.route(
    '/users/new',
    async (request, response) => {
      const user = new URLSearchParams(await bodyOf(request)).get('user');
      response.setHeader('content-type', 'text/html');
      if (!user || users.includes(user))
        return void response.end(form(user ? '<div class=error><p>Error: this name is already registered.</div>' : ''));
      users.push(user);
      response.writeHead(302, { location: `/users?id=${users.length}` }).end();
    },
    'blog.test',
  );
  await t.cli('open', url);
  for (const user of ['taken', 'ada']) await t.cli('run', `fill '#u' ${user}\nclick text=Add`);
  await t.cli('flow', 'save', 'add', '--param', 'user=ada');
  assert.deepEqual(scriptOf('add').slice(1), [
    `fill 'textbox "Username"' {{user}}`,
    `click 'button "Add user"'`,
    'expect request "POST /users/new"',
    'expect text "New user created"',
  ]);
  await t.ok('flow', { action: 'run', name: 'add', params: { user: 'bob' } });
  assert.match(await t.fails('flow', { action: 'run', name: 'add', params: { user: 'bob' } }), /already registered/);
  assert.deepEqual(users, ['taken', 'ada', 'bob']);

  const page = await t.open('<label>Password <input type=password></label><label>PIN <input></label>', 'blog.test');
  await t.ok('fill', { target: refOf(page, 'Password'), value: 'hunter-two' });
  await t.ok('click', { target: refOf(page, 'PIN') });
  await t.ok('type', { text: '9753' });
  await t.ok('navigate', { url: 'reload' });
  const stored = () => t.browser.devtools.inWorker('chrome.storage.session.get().then(JSON.stringify)');
  await until(async () => (await stored()).includes('"reload"'));
  assert.doesNotMatch(await stored(), /hunter|"9753/);
  await t.restartWorker();
  const reply = await t.ok('flow', { action: 'save', name: 'login' });
  assert.match(reply, /secrets\.json.*\{"blog-password":\{"site":"blog\.test:\d+","env":"BLOG_PASSWORD"\}\}/);
  assert.deepEqual(
    scriptOf('login').filter((line) => line.startsWith('fill')),
    [`fill 'textbox "Password"' --secret blog-password`, `fill 'textbox "PIN"' --secret blog-pin`],
  );
});

test('each kind of element gets a target that finds it again, or none', async () => {
  const long = Array.from({ length: 60 }, (_, at) => `<tr><td>Member<td>User ${at}<td><button>Ban</button>`).join('');
  await t.open(`<table><tr><td>$5.00<td>Only order<td><button>Refund</button><td><input type=checkbox></table>
    <table>${long}</table><nav><ul><li><button>Drafts <b>4</b></button><li><button>Sent</button></ul></nav>
    <section><h2>Team</h2><ul><li>Kim <button>Drop</button></ul></section><section><h2>Guests</h2><ul><li>Kim <button>Drop</button></ul></section>
    <div><div class=card><b>Free</b><button>Pick</button></div><div class=card><b>Pro</b><button>Pick</button></div></div>
    <p><button ${madeUp()}>Twin</button><button data-testid=second-twin>Twin</button></p>
    <div><div id=side-menu><a href=/help>Help</a></div><p><a href=/help>Help</a></div>
    <script>addEventListener('click', (event) => event.preventDefault())</script><p>Total: <span id=total>42</span></p>`);
  const all = await t.ok('snapshot', { maxTokens: 0 });
  const cases = [
    ['button "Refund"', 0, 'button "Refund" in "Only order"'],
    ['checkbox', 0, 'checkbox in "Only order"'],
    ['button "Ban"', 41, 'button "Ban" in "User 41"'],
    ['button "Drafts', 0, 'button "Drafts…"'],
    ['button "Sent"', 0, 'button "Sent"'],
    ['button "Drop"', 1, 'button "Drop" in "Kim" in "Guests"'],
    ['button "Pick"', 1, 'button "Pick" in "Pro"'],
    ['"Help"', 0, '#side-menu a[href="/help"]'],
    ['button "Twin"', 1, '[data-testid="second-twin"]'],
  ] as const;
  const refs = cases.map(([label, at]) => refsOf(all, label)[at]);
  await t.ok('batch', { script: [...refs.map((ref) => `click ${ref}`), `total = get text '#total'`].join('\n') });
  await t.ok('flow', { action: 'save', name: 'kinds', last: cases.length + 1 });
  assert.deepEqual(scriptOf('kinds'), [
    ...cases.map(([, , target]) => `click '${target}'`),
    `total = get text '#total'`,
  ]);
  const found = await t.ok('batch', { script: scriptOf('kinds').slice(0, -1).join('\n') });
  assert.deepEqual(
    [...found.matchAll(/clicked \[(e\d+)/g)].map(([, ref]) => ref),
    refs,
  );

  await t.ok('click', { target: refsOf(all, 'button "Twin"')[0] });
  await t.ok('click', { x: 5, y: 5 });
  assert.match(
    await t.fails('flow', { action: 'save', name: 'none', last: 2 }),
    /^Nothing was saved:\nline 1 \(click\): .* button "Twin" again\nline 2 \(click\): input at x,y/,
  );
});

test('work in a popup and a dialog is replayed in the popup of that run', async () => {
  const approved: string[] = [];
  t.site.route('/approve', async (request, response) => {
    approved.push(await bodyOf(request));
    response.end();
  });
  const popup = t.site.page(`<input aria-label=Reason id=reason>
    <button onclick="confirm('Sure?') && fetch('/approve', { method: 'POST', body: reason.value })">Approve</button>`);
  const page = await t.open(`<button onclick="window.open('${popup}')">Review</button>`);
  const tabId = /opened new tab (t\d+)/.exec(await t.ok('click', { target: refOf(page, 'Review') }))?.[1];
  await t.ok('batch', { tabId, script: 'fill input fine\nclick button\ndialog accept' });
  await t.ok('flow', { action: 'save', name: 'approve', params: { reason: 'fine' } });
  await t.ok('flow', { action: 'run', name: 'approve', params: { reason: 'late' } });
  assert.deepEqual(approved, ['fine', 'late']);
  assert.equal(await t.ok('read', { tabId, target: 'input', format: 'value' }), 'fine');
  assert.match(await t.fails('batch', { script: `navigate ${popup}\nclick button --tab :popup` }), /no popup/);
});
