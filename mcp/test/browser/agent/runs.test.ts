// A run's files, tabs and life, and the user's say in it.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { call } from '../../fakes/model-endpoint.ts';
import { refOf, scratch, until } from '../../support/index.ts';
import { setRules, store } from '../control/user.ts';
import { filesIn, held, task, useAgent } from './setup.ts';

const { t, model, visit, newsAt, tabCount } = await useAgent();
const never = () => new Promise(() => {});

describe('files', () => {
  test('all orders go to orders.json, from behind a login, and not through the caller', async () => {
    const url = t.site.route('/orders', (request, response) => {
      const page = Number(/page=(\d)/.exec(request.url)?.[1] ?? 1);
      const rows = Array.from({ length: 20 }, (_, at) => `<tr><td>${page * 100 + at}<td>Green tea`).join('');
      const next = page < 3 ? `<a href="?page=${page + 1}">Next</a>` : '';
      response.setHeader('content-type', 'text/html');
      response.end(request.headers.cookie ? `<table><tr><th>Id<th>Item${rows}</table>${next}` : 'Sign in');
    });
    await t.open('<script>document.cookie = "user=ada"</script>');
    model.play(
      call('navigate', { url }),
      (news) => call('extract', { next: refOf(news, 'Next'), fields: '{"id": "td"}', saveTo: 'orders.json' }),
      (news) => `Saved ${/\d+ rows from \d pages/.exec(news)[0]}.`,
    );
    const text = await t.ok('agent', { prompt: 'Collect all my orders into orders.json' });
    assert.match(
      text,
      /^Saved 60 rows from 3 pages\.\nfiles:\n.*orders\.json \(application\/json, \d+ bytes\)\n3 steps.*$/,
    );
    const ids = JSON.parse(readFileSync(filesIn(text)[0], 'utf8')).map(({ id }) => Number(id));
    assert.deepEqual(
      ids,
      [100, 200, 300].flatMap((first) => Array.from({ length: 20 }, (_, at) => first + at)),
    );
  });

  test('stay in the folder, in a batch too, but for those that the prompt names', async () => {
    const [outputDir, elsewhere] = [scratch(), scratch()];
    const [named, other, wanted] = ['my cv.txt', 'my cv', 'out.txt'].map((name) => join(elsewhere, name));
    for (const path of [named, other, join(outputDir, 'old.txt'), join(t.folder, 'near.txt')]) writeFileSync(path, 'x');
    symlinkSync(elsewhere, join(outputDir, 'link'), 'junction');
    const refused = [
      call('upload', { paths: [other] }),
      call('read_file', { path: 'link/my cv' }),
      call('save_file', { path: '../new.txt', content: 'x' }),
      call('snapshot', { saveTo: 'link/new.txt' }),
      call('batch', { steps: [{ tool: 'eval', args: { code: '1', saveTo: join(elsewhere, 'new.txt') } }] }),
      call('fetch', { url: '/', saveTo: join(elsewhere, 'new.txt') }),
      call('navigate', { url: pathToFileURL(other).href }),
      call('batch', { script: 'cdp DOM.getDocument' }),
      call('batch', { script: 'agent hello' }),
      call('batch', { script: 'reset' }),
    ];
    model.play(
      visit('<input type=file multiple aria-label=CV>'),
      ...refused,
      call('save_file', { path: 'old.txt', content: 'new' }),
      call('save_file', { path: 'old.txt', content: 'er', append: true }),
      call('upload', { paths: [named, 'near.txt', 'old.txt'] }),
      call('eval', { code: '[...document.querySelector("input").files].map((f) => f.name).join()', saveTo: wanted }),
      'Done.',
    );
    const text = await t.ok('agent', {
      prompt: `Upload ${named} and near.txt. Write to ${wanted}.`,
      outputDir,
      maxIterations: 20,
    });
    for (const index of refused.keys()) assert.match(newsAt(index + 2), /Refused|Unknown command|not open to/);
    assert.deepEqual(filesIn(text), [join(outputDir, 'old.txt'), wanted]);
    assert.equal(readFileSync(join(outputDir, 'old.txt'), 'utf8'), 'newer');
    assert.equal(readFileSync(wanted, 'utf8'), 'my cv.txt,near.txt,old.txt');
    assert.deepEqual(readdirSync(elsewhere).sort(), ['my cv', 'my cv.txt', 'out.txt']);
  });

  test('a hidden or unwritable outputDir is refused before the model is asked', async () => {
    model.play('Done.');
    writeFileSync(join(t.folder, 'plain'), '');
    assert.match(
      await t.fails('agent', { ...task, outputDir: '.hidden' }),
      /^outputDir: Refused: .*\.hidden is hidden/,
    );
    assert.match(await t.fails('agent', { ...task, outputDir: 'plain' }), /is a file, not a folder/);
    assert.equal(model.requests.length, 0);
  });

  test('downloads move to the folder, and one that is still running is waited for', async () => {
    const attachment = (name) => ({
      'content-type': 'text/csv',
      'content-disposition': `attachment; filename=${name}`,
    });
    const bill = t.site.page((_, response) => response.writeHead(200, attachment('bill.csv')).end('total,41'));
    const rest = held();
    const slow = t.site.page(async (_, response) => {
      response.writeHead(200, attachment('slow.csv')).write('a'.repeat(5000));
      response.end(await rest.move());
    });
    writeFileSync(join(t.browser.downloads, 'bill.csv'), "the user's");
    model.play(
      visit(`<a href="${bill}">Bill</a> <a href="${slow}">Slow</a>`),
      call('click', { target: 'text=Bill' }),
      call('click', { target: 'text=Bill' }),
      call('click', { target: 'text=Slow', timeout: 1500 }),
      () => {
        rest.release('end');
        return 'Done.';
      },
    );
    const paths = filesIn(await t.ok('agent', { ...task, outputDir: 'made/here' }));
    assert.deepEqual(
      paths,
      ['bill.csv', 'bill-2.csv', 'slow.csv'].map((name) => join(t.folder, 'made', 'here', name)),
    );
    assert.ok(newsAt(2).includes(`downloaded ${paths[0]}`));
    assert.equal(readFileSync(paths[1], 'utf8'), 'total,41');
    assert.equal(readFileSync(paths[2], 'utf8').length, 5003);
    assert.deepEqual(readdirSync(t.browser.downloads), ['bill.csv']);
  });

  test('a picture that a client could not take is listed, not shown', async () => {
    model.play(
      visit('<p style="height: 3000px">Tall'),
      call('batch', { script: 'screenshot tall.png --full-page\nscreenshot small.jpg' }),
      call('save_file', { path: 'fake.png', content: 'no picture' }),
      'Done.',
    );
    const { text, content } = await t.call('agent', task);
    assert.match(text, /tall\.png .*not shown\)\n.*small\.jpg .*bytes\)\n.*fake\.png .*not shown/);
    assert.deepEqual(
      content.map(({ mimeType }) => mimeType),
      [undefined, 'image/jpeg'],
    );
  });
});

describe('a run', () => {
  test('that is not ephemeral goes on from the tabs of the last, and leaves them', async () => {
    const client = await t.join();
    model.play(visit('<title>Kept</title><input aria-label=Name value=Ada>'), 'Opened.');
    await client.ok('agent', { ...task, ephemeral: false });
    model.play(call('snapshot'), 'Seen.');
    await client.ok('agent', { ...task, ephemeral: 'false' });
    assert.match(newsAt(0), /"Kept".*current/);
    assert.match(newsAt(1), /value="Ada"/);
    model.play(call('snapshot', { tabId: 'Kept' }), 'Not seen.');
    await client.ok('agent', task);
    assert.match(newsAt(1), /No tab has/);
    assert.match(await client.ok('snapshot'), /"Kept"/);
  });

  test('that outlasts its call gives a runId to wait on', async () => {
    const answer = held();
    model.play(visit('Hi'), answer.move);
    const [, runId] = /^still running: .*runId "(.+?)"/.exec(await t.ok('agent', { ...task, timeout: 600 }));
    await until(() => model.requests.length === 2);
    assert.match(await t.ok('agent', { runId, timeout: 1 }), /\nstep 1 of 15: navigate http.*\n1 step, /);
    assert.match(await t.fails('agent', { runId, prompt: 'Another.' }), /has another prompt/);
    answer.release('Done.');
    assert.match(await t.ok('agent', { runId }), /^Done\.\n2 steps/);
    assert.match(await t.ok('agent', { ...task, runId }), /^Done\./);
    assert.match(await t.fails('agent', { runId: 'nope' }), /no run "nope"/);
    assert.match(await t.fails('agent', {}), /Give prompt/);
  });

  test('reports progress, and closes its tabs however it is stopped', async () => {
    const before = await tabCount();
    const client = await t.join();
    const stops = async (start, stop) => {
      model.play(visit('Hi'), never);
      const started = await start();
      await until(() => model.requests.length === 2);
      assert.equal(await tabCount(), before + 1);
      await stop(started);
      await until(async () => (await tabCount()) === before && model.requests[1].response.destroyed);
    };
    const params = { name: 'browser_agent', arguments: task, _meta: { progressToken: 7 } };
    await stops(
      () => client.send({ id: 'long', method: 'tools/call', params }),
      () => client.send({ method: 'notifications/cancelled', params: { requestId: 'long' } }),
    );
    assert.match(client.received[0].params.message, /^step 1 of 15: navigate/);
    const handBack = async () => /runId "(.+?)"/.exec(await client.ok('agent', { ...task, timeout: 1 }))[1];
    await stops(handBack, async (runId) =>
      assert.match(await client.fails('agent', { runId, cancel: true }), /^unfinished: it was cancelled/),
    );
    await stops(handBack, () => client.close());
    assert.doesNotMatch(await t.ok('status'), /session run-/);
  });

  test('in a batch ends with the batch', async () => {
    model.play(never);
    const text = await t.fails('batch', { script: 'agent "Do it."\ntabs', timeout: 700 });
    assert.match(text, /agent failed: unfinished: its time ran out.*tabs skipped/s);
  });

  test('from the CLI shows each step, but not what is typed', async () => {
    model.play(
      visit('<title>Login</title><input type=password aria-label=Password>'),
      call('fill', { target: 'input', value: 'hunter2' }),
      call('save_file', { path: 'a.txt', content: 'abc' }),
      'Done.',
    );
    const { code, stdout, stderr } = await t.cli('agent', 'Log in.', '--output-dir', 'cli', '--json');
    assert.equal(code, 0, stdout);
    assert.match(stderr, /step 1 of 15: navigate http.*\nstep 2 of 15: fill input\nstep 3 of 15: save_file a\.txt\n$/);
    const { status, answer, files, steps, title } = JSON.parse(stdout).value;
    assert.deepEqual([status, answer, steps, title], ['done', 'Done.', 4, 'Login']);
    assert.deepEqual(files, [{ path: join(t.folder, 'cli', 'a.txt'), type: 'text/plain', size: 3 }]);
    assert.equal((await t.cli('agent')).code, 2);
  });

  test('reaches every tool when TMWD_TOOLS lists it alone', async () => {
    const client = await t.join({ TMWD_TOOLS: 'agent' });
    assert.deepEqual(
      client.tools.map(({ name }) => name),
      ['browser_agent'],
    );
    model.play(visit('Hello there'), (news) => /Hello \w+/.exec(news)[0]);
    assert.match(await client.ok('agent', task), /^Hello there\n/);
  });
});

describe('the user', () => {
  afterEach(() => store(t, { pause: {}, rules: {} }));

  test('pauses the caller, and its run spends no step until they resume', async () => {
    const pause = { sessions: [/, session (\S+),/.exec(await t.ok('status'))[1]] };
    model.play(
      visit('<button onclick="this.after(`Sent`)">Send</button>'),
      () => store(t, { pause }).then(() => call('click', { target: 'button' })),
      'Done.',
    );
    const [, runId] = /runId "(.+?)"/.exec(await t.ok('agent', { ...task, timeout: 1 }));
    await until(async () => /waiting: The user has paused/.test(await t.ok('agent', { runId, timeout: 1 })));
    assert.match(await t.fails('agent', task), /^failed: The user has paused this agent/);
    assert.equal(model.requests.length, 2);
    await store(t, { pause: {} });
    assert.match(await t.ok('agent', { runId }), /^Done\.\n3 steps/);
    assert.match(newsAt(2), /clicked.*Sent.*may have changed the page/s);
  });

  test('blocks a site, and none of it reaches the model', async () => {
    await setRules(t, { 'bank.test': 'block' });
    const bank = t.site.page('Balance 4711', 'bank.test');
    model.play(
      call('navigate', { url: bank }),
      visit(`<a href="${bank}">Bank</a>`),
      call('fetch', { url: bank }),
      { calls: [...call('click', { target: 'a' }).calls, ...call('snapshot').calls] },
      'UNFINISHED: the bank is blocked.',
    );
    assert.match(await t.fails('agent', task), /^unfinished: .*\nthe bank is blocked/);
    for (const index of [1, 3, 4]) assert.match(newsAt(index), /blocked for agents/);
    assert.doesNotMatch(JSON.stringify(model.requests[4].body), /Balance 4711/);
  });
});
