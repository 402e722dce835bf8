// A question that nobody answers within a call, by each route. Here a call gives up at once.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { store } from '../../browser/control/user.ts';
import { call, startEndpoint } from '../../fakes/model-endpoint.ts';
import { ROUTES, useAsk, WAITING } from './routes.ts';

const model = await startEndpoint();
after(() => model.close());
const { t, start, restartWorker } = useAsk({ POLICY_TIMES: { question: 50, relayQuestion: 50 } }, model.env());

function waits({ ok, text }: { ok: boolean; text: string }): string {
  assert.match(text, WAITING);
  assert.equal(ok, false);
  return text;
}

const skipMinutes = (minutes: number) =>
  t.browser.devtools.inWorker(`{ const now = Date.now; Date.now = () => now() + ${minutes * 60_000}; }`);

test('a repeated call does not run on another page', async (context) => {
  const { popup, send, writes, mail, tab } = await start(context);
  waits(await send());
  await t.ok('navigate', { url: `${mail}?other`, tabId: tab });
  await popup.answer('allow');
  assert.match((await send()).text, /page changed while the user was asked/);
  assert.deepEqual(await writes(0), []);
});

test('a batch says where to go on, and rows are resumed', async (context) => {
  const { popup, writes, tools, mail } = await start(context);
  const script = `navigate ${mail}\nfill #to {{to}}\nclick #send`;
  assert.match(waits(await tools.call('batch', { script, params: { to: 'ada' } })), /repeat the whole batch/);
  const mixed = `navigate ${t.site.url('/mail', 'open.test')}\nclick #send\nnavigate ${mail}\nclick #send`;
  assert.match(waits(await tools.call('batch', { script: mixed })), /must not run twice/);
  const rows = { script, each: [{ to: 'ada' }, { to: 'bo' }], saveTo: 'rows.csv', keepGoing: true };
  assert.match(waits(await tools.call('batch', rows)), /^2 rows: 2 skipped/);
  await popup.answer('allow');
  assert.match(await tools.ok('batch', { ...rows, resume: true }), /^2 rows: 2 ok/);
  assert.deepEqual(await writes(3), ['open.test', 'mail.test ada', 'mail.test bo']);
});

test("browser_agent waits at no cost, has its caller's grant, and passes on only a denial", async (context) => {
  const { popup, send, writes, tools, mail } = await start(context);
  const run = (): Promise<string> => {
    model.play(call('navigate', { url: mail }), call('click', { target: '#send' }), 'Done.');
    return tools.ok('agent', { prompt: 'Send it.' });
  };
  await Promise.all([run(), popup.answer('allow')]);
  waits(await send());
  await popup.answer('allow');
  await run();
  assert.deepEqual(await writes(2), ['mail.test', 'mail.test']);

  await tools.ok('batch', { script: `reset\nnavigate ${mail}` });
  await Promise.all([run(), popup.answer('deny')]);
  await run();
  assert.match(model.requests.at(-1).news, /denied this agent/);
  assert.match((await send()).text, /denied this agent/);
  assert.deepEqual(await writes(2), ['mail.test', 'mail.test']);
});

// These come last, since they leave the worker's clock ahead.
for (const route of ROUTES) {
  test(`${route}: it runs when it is repeated; question and grant outlast the worker, but not idleness`, async (context) => {
    const { popup, send, writes } = await start(context, route);
    waits(await send());
    waits(await send());
    await restartWorker('"askedAt"');
    await popup.shows(1);
    await popup.answer('allow');
    await restartWorker('"answer":"allow"');
    assert.deepEqual(await writes(0), []);
    assert.equal((await send()).ok, true);
    assert.deepEqual(await writes(1), ['mail.test']);

    await skipMinutes(31);
    await store(t, { pause: { sessions: ['another'] } });
    waits(await send());
    await popup.shows(1);
    await skipMinutes(31);
    await store(t, { pause: { sessions: [] } });
    await popup.shows(0);
    assert.deepEqual(await writes(1), ['mail.test']);
  });
}

test('any call keeps a grant, and the end of its session ends it, but no denial', async (context) => {
  const { popup, send, writes, tools, mail } = await start(context);
  const startAgain = () => tools.ok('batch', { script: `reset\nnavigate ${mail}` });
  waits(await send());
  await popup.answer('allow');
  for (const _ of [1, 2]) {
    await skipMinutes(20);
    await tools.ok('tabs');
  }
  assert.equal((await send()).ok, true);
  await startAgain();
  waits(await send());
  await popup.answer('deny');
  await startAgain();
  assert.match((await send()).text, /denied this agent/);
  assert.deepEqual(await writes(1), ['mail.test']);
});
