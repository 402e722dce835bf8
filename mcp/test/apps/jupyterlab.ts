import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '../support/index.ts';
import { type Agent, ref } from './agent.ts';
import { type Application, JUPYTER_TOKEN } from './servers.ts';

const CODE = 'for n in (1, 2):\n    print("row", n * 111)';

/** Makes a notebook, runs a cell, replaces its code, runs it again, and renames the file from its context menu. */
export async function runNotebook(agent: Agent, { url, folder }: Application): Promise<void> {
  const launcher = await agent.seeing(await agent.open(`${url}/lab?token=${JUPYTER_TOKEN}`), 'Python 3');
  const notebook = await agent.seeing(await agent.click(ref(launcher, 'button "Python 3', '## Notebook')), 'Code Cell');
  const cell = ref(notebook, 'textbox "Code Cell');
  for (const [code, output] of [
    ['print("answer", 6 * 7)', 'answer 42'],
    [CODE, 'row 222'],
  ] as const) {
    await agent.fill({ [cell]: code });
    await agent.seeing(await agent.call('press', { key: 'Shift+Enter' }), output);
  }

  const menu = await agent.click(ref(notebook, 'button "Untitled.ipynb"'), { button: 'right' });
  const renaming = await agent.click(ref(menu, 'menuitem "Rename'));
  await agent.fill({ [ref(renaming, /^textbox .*value="Untitled.ipynb"/)]: 'answer.ipynb' }, { submit: true });
  await agent.click(ref(notebook, 'button "Save'));

  const read = (): string => readFileSync(join(folder, 'answer.ipynb'), 'utf8');
  await until(() => read().includes('row 222'));
  const [saved] = JSON.parse(read()).cells;
  assert.equal(saved.source.join(''), CODE);
  assert.equal(saved.execution_count, 2);
  assert.deepEqual(saved.outputs[0].text, ['row 111\n', 'row 222\n']);
  assert.deepEqual(
    readdirSync(folder).filter((name) => name.endsWith('.ipynb')),
    ['answer.ipynb'],
  );
}
