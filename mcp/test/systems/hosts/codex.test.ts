import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { INSTRUCTIONS } from '../../../src/wire/instructions.ts';
import { offlineChromium, startDisplay } from '../../support/index.ts';
import { doMainJob } from '../../support/main-job.ts';
import { codexByFunction, codexByScript, eventsOf, NAMESPACE, scriptItem } from './codex.ts';
import { LISTINGS, openSite, passOpenArguments, seeScreenshot } from './jobs.ts';
import { newUser } from './user.ts';

/** Until the model looks for a tool, it knows of us only by the first line of our instructions. */
function assertIntroduced({ firstRequest }) {
  assert.ok(JSON.stringify(firstRequest.input).includes(`${NAMESPACE}: ${INSTRUCTIONS.split('\n')[0]}`));
}

/** Codex gives an empty `properties` to an object that has none. */
const withProperties = (schema) =>
  JSON.parse(JSON.stringify(schema), (_, value) => (value.type === 'object' ? { properties: {}, ...value } : value));

async function doEveryJob(t, model, project) {
  await t.test('the main job', () => doMainJob(model.text));
  await t.test('a screenshot reaches the model as an image', (t) => seeScreenshot(t, model, project));
  await t.test('open arguments arrive whole', (t) => passOpenArguments(t, model));
  await model.finish();
}

test('with the printed entry, and a model that calls tools from scripts', async (t) => {
  const { start, project } = await newUser(t, codexByScript, 'paste');
  const model = await start();

  await t.test('the model finds our tools and our instructions', async () => {
    assertIntroduced(model);
    const declarations = [];
    for (const { name, description } of LISTINGS) {
      const script = `text(ALL_TOOLS.find(({ name }) => name === '${NAMESPACE}__${name}').description)`;
      const request = await model.answer(eventsOf({ call_id: name, ...scriptItem(script) }));
      const { text } = codexByScript.resultIn(request, name);
      assert.ok(text.includes(description) && text.includes(INSTRUCTIONS), text);
      declarations.push(text);
    }
    const open = [...declarations.join().matchAll(/(\w+)\?: \{ \[key: string\]: unknown; \}/g)].map(([, name]) => name);
    assert.deepEqual(open.sort(), ['args', 'fields', 'headers', 'params', 'params', 'params']);
  });
  await doEveryJob(t, model, project);
});

test('with the written entry, and a model that calls tools as functions', async (t) => {
  const { start, project } = await newUser(t, codexByFunction, 'write');
  const model = await start();

  await t.test('the model finds our tools and our instructions', async () => {
    assertIntroduced(model);
    const search = { type: 'tool_search_call', execution: 'client', arguments: { query: 'tmwd browser', limit: 99 } };
    const { input } = await model.answer(eventsOf({ call_id: 'search', ...search }));
    const { description, tools } = input.at(-1).tools.find(({ name }) => name === NAMESPACE);
    assert.equal(description, INSTRUCTIONS);
    assert.deepEqual(
      Object.fromEntries(tools.map((tool) => [tool.name, [tool.description, tool.parameters, tool.strict]])),
      Object.fromEntries(
        LISTINGS.map((tool) => [tool.name, [tool.description, withProperties(tool.inputSchema), false]]),
      ),
    );
  });
  await doEveryJob(t, model, project);
});

test('without approval, no tool runs that can act, write a file or show a login', async (t) => {
  const { start, project } = await newUser(t, codexByScript, 'paste');
  const model = await start({ allowed: false });
  const file = join(project, 'notes.txt');
  writeFileSync(file, 'mine');

  const unasked = [];
  for (const { name, inputSchema } of LISTINGS) {
    const tool = name.replace('browser_', '');
    const text = await model.text(tool, inputSchema.properties?.saveTo ? { saveTo: file, overwrite: true } : {});
    if (!text.includes('approval is unavailable')) unasked.push(tool);
  }
  assert.deepEqual(unasked, ['status']);
  assert.match(await model.text('status'), /connected, in use/);
  assert.equal(readFileSync(file, 'utf8'), 'mine');
  await model.finish();
});

test("the managed browser opens on the user's display, although Codex hides most variables from a server", async (t) => {
  const display = await startDisplay();
  t.after(display.stop);
  const shell = { DISPLAY: display.name, TMWD_BACKEND: 'managed', TMWD_BROWSER: offlineChromium() };
  const { start, home } = await newUser(t, codexByScript, 'paste', shell);
  const config = readFileSync(join(home, '.codex', 'config.toml'), 'utf8');
  assert.ok(config.includes(shell.TMWD_BROWSER), 'Any other browser would not be kept off the network.');

  const model = await start();
  const { url, received } = await openSite(t);
  assert.match(await model.text('navigate', { url }), /龙井/);
  await model.call('fetch', { url: '/record' });
  assert.match(received[0].headers['user-agent'], / Chrome\//);
  await model.finish();
});
