import assert from 'node:assert/strict';
import { test } from 'node:test';
import { INSTRUCTIONS } from '../../../src/wire/instructions.ts';
import { until } from '../../support/index.ts';
import { doMainJob } from '../../support/main-job.ts';
import { eventsOf, gemini, PREFIX } from './gemini.ts';
import { LISTINGS, openSite, passOpenArguments, seeScreenshot } from './jobs.ts';
import { newUser } from './user.ts';

test('with the printed entry', async (t) => {
  const { start, project } = await newUser(t, gemini, 'paste');
  const model = await start();

  await t.test('the model gets our instructions, and our tools as JSON Schema', () => {
    const { tools, systemInstruction, contents } = model.firstRequest;
    assert.ok(
      [systemInstruction, ...contents].some(({ parts }) => parts.some(({ text }) => text.includes(INSTRUCTIONS))),
    );
    const ours = tools[0].functionDeclarations.filter(({ name }) => name.startsWith(PREFIX));
    for (const { parametersJsonSchema } of ours) delete parametersJsonSchema.properties.wait_for_previous;
    // The API's other field, `parameters`, takes only a part of OpenAPI, and has refused objects with no properties.
    assert.deepEqual(
      Object.fromEntries(ours.map(({ name, ...declaration }) => [name, declaration])),
      Object.fromEntries(
        LISTINGS.map(({ name, description, inputSchema }) => [
          PREFIX + name,
          { description, parametersJsonSchema: inputSchema },
        ]),
      ),
    );
  });
  await t.test('the main job', () => doMainJob(model.text));
  await t.test('a screenshot reaches the model as an image', (t) => seeScreenshot(t, model, project));
  await t.test('open arguments arrive whole', (t) => passOpenArguments(t, model));

  await t.test('calls of one turn run in order, with the argument that Gemini CLI adds for that', async (t) => {
    const { url, received } = await openSite(t);
    const calls = [
      ['navigate', { url, wait_for_previous: false }],
      ['fill', { target: 'input', value: 'in order', wait_for_previous: true }],
      ['click', { target: 'text=Send', wait_for_previous: true }],
    ].map(([tool, args]) => ({ functionCall: { name: `${PREFIX}browser_${tool}`, args } }));
    const { contents } = await model.answer(eventsOf(...calls));
    assert.deepEqual(
      contents.at(-1).parts.map(({ functionResponse }) => functionResponse.response.error),
      [undefined, undefined, undefined],
    );
    assert.equal((await until(() => received[0])).body, 'in order');
  });
  await model.finish();
});

test('with the written entry, it does the main job', async (t) => {
  const { start } = await newUser(t, gemini, 'write');
  const model = await start();
  await doMainJob(model.text);
  await model.finish();
});
