import assert from 'node:assert/strict';
import { test } from 'node:test';
import type { Call, Receipt } from '../../../assets/src/protocol.ts';
import { changeEvents, selectionEvents, wordlessEvents } from '../../../assets/src/worker/format/changes.ts';
import { hintsAsCommands } from '../../src/command/hints.ts';
import { formatSteps } from '../../src/reply/steps.ts';
import { findTool } from '../../src/toolkit/catalog.ts';
import type { Environment } from '../../src/toolkit/define.ts';
import { runTool } from '../../src/toolkit/run.ts';
import { TOOLS } from '../../src/tools/index.ts';
import { button, control, line, link } from '../fakes/page-model.ts';

const changed = (nodes) => ({ sign: '~', line: line(nodes), priority: 1 });
const eventsOf = (...changes) =>
  changeEvents([{ changes, omitted: 0, messages: [], complete: true }], { maxTokens: 0 });
const tab = { tab: 't1', title: 'Mail', url: 'https://mail.example/' };
const CHANGED: Receipt = {
  tab,
  did: 'clicked [e1 button "Save"]',
  events: [
    { type: 'change', line: '+ a row' },
    { type: 'change', line: '+ alert "Full"', message: 'Full' },
    { type: 'request', method: 'POST', url: '/save', status: 500 },
  ],
};

/** Runs a tool against an extension that gives `receipt` for every action, and fails on the target `#none`. */
async function run(name: string, args: object, receipt: Receipt = { ...CHANGED, marksMessages: true }, more = {}) {
  const calls: Call[] = [];
  const call = async (sent: Call) => {
    calls.push(sent);
    if ((sent.params as { target?: string }).target === '#none') return { ok: false, error: 'Nothing matches' };
    return { ok: true, result: sent.command === 'read' ? { tab, text: 'word '.repeat(700), caveats: [] } : receipt };
  };
  const environment = {
    settings: { token: 'unused-token', llm: {} },
    link: { call },
    files: {},
    tools: TOOLS,
    signal: new AbortController().signal,
    progress() {},
    ...more,
  } as unknown as Environment;
  const reply = await runTool(findTool(TOOLS, name), args, environment);
  return { ...reply, calls, shapes: calls.map(({ shape }) => shape && JSON.parse(JSON.stringify(shape))) };
}

test('search and maxTokens travel beside the parameters, and only a step without them is brief', async () => {
  const { calls, shapes } = await run('click', { target: 'e1', search: 'row', maxTokens: '50' });
  assert.deepEqual([calls[0]?.params, shapes], [{ target: 'e1' }, [{ search: 'row', maxTokens: 50 }]]);
  const batch = await run('batch', { script: 'click e1\nclick e1 --max-tokens 0\nclick e1', search: 'row' });
  assert.deepEqual(batch.shapes, [{ brief: true }, { maxTokens: 0 }, { search: 'row' }]);
});

test('a step gives one line and its messages, but is whole when it is last or the next one fails', async () => {
  const brief = 'clicked [e1 button "Save"]; the page changed\n+ alert "Full"\nPOST /save 500';
  const whole = 'clicked [e1 button "Save"]\n+ a row\n+ alert "Full"\nPOST /save 500';
  const { text, value } = await run('batch', { script: 'click e1\nclick e1' });
  assert.equal(text, `step 0 click ok: ${brief}\nstep 1 click ok: ${whole}`);
  assert.deepEqual(value, Array(2).fill({ status: 'ok', value: tab }));
  const stopped = await run('batch', { script: 'click e1\nclick e1\nclick #none' });
  assert.ok(stopped.text.includes(`${text}\nstep 2 click failed`), stopped.text);
});

test("a batch's small maxTokens does not cut an earlier read", async () => {
  const { text } = await run('batch', { script: 'read\nclick e1', maxTokens: 200 });
  assert.equal(text.match(/word/g)?.length, 700);
});

test('a brief step keeps how the selection was formatted, and names a control once', async () => {
  const did = 'pressed Mod+b in [e1 textbox "Body"]\nthe focus is on [e2 textbox "Note"]';
  const bold = { selection: { kind: 'format', text: 'the selection is now bold' } };
  const events = [
    ...selectionEvents([bold]),
    ...eventsOf(changed([control(3, 'button', 'Bold', { states: ['pressed'] })])),
  ];
  const { text } = await run(
    'batch',
    { script: 'press a\npress a\npress a' },
    { tab, did, events, marksMessages: true },
  );
  assert.deepEqual(text.split('\n').slice(0, 2), [
    `step 0 press ok: ${did.replace('\n', '; ')}; ~ the selection is now bold; more changed`,
    'step 1 press ok: pressed Mod+b in e1; the focus is on e2; ~ the selection is now bold; more changed',
  ]);
});

test("a step's value stays as it is, though it looks like a control", async () => {
  const value = '[e1 button "Save"]';
  const result = { value, receipt: { tab, did: '', events: [], marksMessages: true } };
  const { text } = await run('batch', { script: 'eval a\neval a\neval a' }, result as unknown as Receipt);
  assert.equal(text.split('\n')[1], `step 1 eval ok: ${value}`);
});

test('a brief step says what became of its own target', async () => {
  const events = eventsOf(
    changed([link(11, 'Help'), ' Daily ', control(1, 'switch', 'Digest', { states: ['checked'] })]),
  );
  const receipt: Receipt = { tab, did: 'clicked [e1 switch "Digest"]', events, marksMessages: true };
  const { text } = await run('batch', { script: 'click e1\nget text #a' }, receipt);
  assert.match(text, /^step 0 click ok: clicked .*; ~ \[e1 switch "Digest" checked\]\nstep 1/);
});

test('a brief step keeps how its target moved, and a lone short change elsewhere', async () => {
  const tea = [control(1, 'clickable', 'Tea'), ' 2 kg'];
  for (const [events, expected] of [
    [
      wordlessEvents([{ wordless: [{ label: '[e1 clickable "Tea"]', how: 'moved by 27,21' }] }]),
      '~ [e1 clickable "Tea"] moved by 27,21',
    ],
    [
      eventsOf({ ...changed(tea), movedTo: { after: 'Rice' } }, changed(button(3, 'Undo'))),
      '~ [e1 clickable "Tea"] moved: now after "Rice"; more changed',
    ],
    [
      eventsOf({ ...changed([...tea, button(3, 'Remove')]), newRefs: ['e3'] }),
      '~ [e1 clickable "Tea"] 2 kg[e3 button "Remove"]',
    ],
    [
      eventsOf({ ...changed([...tea, button(3, 'long '.repeat(30))]), newRefs: ['e3'] }),
      '~ [e1 clickable "Tea"]; more changed',
    ],
    [eventsOf(changed(button(2, 'Pay 12'))), '~ [e2 button "Pay 12"]'],
    [eventsOf(changed(button(2, 'Pay 12')), changed(button(3, 'Undo'))), 'the page changed'],
    [eventsOf(changed(button(2, 'long '.repeat(20)))), 'the page changed'],
    [eventsOf(changed(['the selection ', button(2, 'All')]), changed(button(3, 'Undo'))), 'the page changed'],
  ] as const) {
    const receipt: Receipt = { tab, did: 'clicked [e1 clickable "Tea"]', events, marksMessages: true };
    const { text } = await run('batch', { script: 'click e1\nget text #a' }, receipt);
    assert.equal(text.split('\n')[0], `step 0 click ok: ${receipt.did}; ${expected}`);
  }
});

test('a new page gives its address and messages, and an extension that marks none is shown whole', async () => {
  const view = { tab, text: 'Menu\nTaken', caveats: [], messages: [{ line: 'Taken', message: 'Taken' }] };
  const { text } = await run(
    'batch',
    { script: 'click e1\nget text #a' },
    { ...CHANGED, events: [], view, marksMessages: true },
  );
  assert.match(text, /^step 0 click ok: clicked .*; navigated to "Mail" https:\S+\nTaken\nstep 1/);
  assert.match((await run('batch', { script: 'click e1\nget text #a' }, CHANGED)).text, /\+ a row/);
});

test('a brief step leaves out the site and the title that the tab had before', async () => {
  const view = { tab: { ...tab, url: 'https://mail.example/sent' }, text: 'Menu', caveats: [] };
  for (const [url, title, expected] of [
    ['https://mail.example/inbox', 'Mail', '/sent'],
    ['https://mail.example/inbox', 'Inbox', '"Mail" /sent'],
    ['https://mail.example.org/', 'Mail', 'https://mail.example/sent'],
    ['http://mail.example/', 'Mail', 'https://mail.example/sent'],
  ]) {
    const receipt: Receipt = { ...CHANGED, events: [], view, from: { ...tab, url, title }, marksMessages: true };
    const { text } = await run('batch', { script: 'click e1\nget text #a' }, receipt);
    assert.equal(text.split('\n')[0], `step 0 click ok: clicked [e1 button "Save"]; navigated to ${expected}`);
  }
});

test('long messages that come again name the step that gave them, and short ones are repeated', async () => {
  const script = 'click e1\nclick e1\nget text #a';
  const line = `+ ${'The letter was sent to the patient. '.repeat(4)}`;
  const long: Receipt = { ...CHANGED, events: [{ type: 'change', line, message: line }], marksMessages: true };
  const lines = (await run('batch', { script }, long)).text.split('\n');
  assert.deepEqual(lines.slice(1, 3), [line, 'step 1 click ok: clicked e1; the same messages as step 0']);
  assert.match((await run('batch', { script })).text, /^step 1 .*\n\+ alert "Full"\nPOST \/save 500$/m);
});

test('reads are whole up to 8,000 tokens together', async () => {
  for (const [reads, isCut] of [
    [10, false],
    [13, true],
  ] as const)
    assert.equal((await run('batch', { script: 'read\n'.repeat(reads) })).text.includes('(cut)'), isCut);
});

test("hints become command lines, and the page's words stay", () => {
  for (const [line, expected = line] of [
    [
      'beforeunload asks whether to leave: answer with browser_dialog',
      'beforeunload asks whether to leave: answer with tmwd dialog',
    ],
    ['… 9 more rows: browser_snapshot target=e7', '… 9 more rows: tmwd snapshot --target=e7'],
    [
      'confirm "Run browser_eval?" is open: answer with browser_dialog',
      'confirm "Run browser_eval?" is open: answer with tmwd dialog',
    ],
    ['  … 3 more changed lines: browser_snapshot shows them', '  … 3 more changed lines: tmwd snapshot shows them'],
    ['Call browser_snapshot target=e7'],
    ['\\note: use browser_wait'],
  ] as [string, string?][])
    assert.equal(hintsAsCommands(line), expected);
});

test('a step that gives raw text does not keep the hints of the other steps from becoming commands', async () => {
  const note = { type: 'note', text: 'the page is still busy; use browser_wait' } as const;
  const receipt = { ...CHANGED, events: [note], marksMessages: true, notes: [] };
  for (const script of ['click e1\nextract', 'extract\nclick e1', 'get html #a\nclick e1']) {
    const { text } = await run('batch', { script }, receipt, { wordHints: hintsAsCommands });
    assert.match(text, /^note: the page is still busy; use tmwd wait$/m);
  }
});

test("the step before a failure is whole, or cut to the batch's maxTokens with its messages kept", () => {
  const brief = { head: 't1 "Orders"', messages: ['alert "Locked"'] };
  const text = `${brief.head}\n${'A long row of the table\n'.repeat(100)}alert "Locked"`;
  const steps = [
    { name: 'navigate', place: 'Step 0', reply: { ok: true, text, brief, value: null } },
    { name: 'click', place: 'Step 1', reply: { ok: false, text: 'Nothing matches', value: null } },
  ];
  for (const maxTokens of [undefined, 0, 2000]) assert.ok(formatSteps(steps, maxTokens).text.includes(text));
  const cut = formatSteps(steps, 200).text;
  assert.match(cut, /"Orders"\nA long row.* … \(cut\)\nalert "Locked"\nstep 1 click failed/s);
  assert.ok(cut.length < text.length / 2, cut);
});

test('a batch gives its last five images, however heavy they are', () => {
  const images = [...'ABCDEF'].map((letter) => ({ mimeType: 'image/png', base64: letter.repeat(2_000_000) }));
  const reply = formatSteps([
    { name: 'screenshot', place: 'Step 0', reply: { ok: true, text: '', value: null, images } },
  ]);
  assert.equal(reply.images?.map(({ base64 }) => base64[0]).join(''), 'BCDEF');
  assert.match(reply.text, /Only the last 5 of 6 images/);
});
