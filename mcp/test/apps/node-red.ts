import assert from 'node:assert/strict';
import { type Agent, ref } from './agent.ts';
import type { Application } from './servers.ts';

const CODE = `if (msg.payload) {
  msg.payload = "answer " + (6 * 7);
}
return msg;`;

interface FlowNode {
  id: string;
  type: string;
  func?: string;
  wires?: string[][];
}

/** Drags in three nodes, wires them, replaces the function's code, deploys, and reads the debug output. */
export async function buildFlow(agent: Agent, { url }: Application): Promise<void> {
  const editor = await agent.seeing(await agent.open(url), 'Welcome to Node-RED');
  await agent.click(ref(editor.slice(editor.lastIndexOf('\n[', editor.indexOf('Welcome to'))), 'button "times"'));

  const to = ref(editor, /^scrollable .*chart/);
  const place = (type: string, offsetX: number): Promise<string> =>
    agent.call('drag', { from: ref(editor, `draggable "${type}"`), to, offsetX, offsetY: -100 });
  const inject = await place('inject', -200);
  const fn = await place('function', 0);
  const debug = await place('debug', 200);
  for (const [source, sink] of [
    [inject, fn],
    [fn, debug],
  ] as const) {
    const wired = await agent.call('drag', { from: ref(source, /output"/), to: ref(sink, /input"/) });
    assert.match(wired, /link/, 'the reply shows the new wire');
  }

  const form = await agent.seeing(await agent.click(ref(fn, 'draggable "function 1"'), { count: 2 }), 'Editor content');
  await agent.fill({ [ref(form, 'textbox "Editor content')]: CODE });
  await agent.click(ref(form, 'button "Done"'));
  await agent.seeing(await agent.click(ref(editor, '"Deploy"')), 'Successfully deployed');
  await agent.click(ref(editor, '"bug"'));
  await agent.seeing(await agent.click(ref(inject, /button"/)), 'answer 42');

  const nodes = (await (await fetch(`${url}/flows`)).json()) as FlowNode[];
  const [first, second, third] = ['inject', 'function', 'debug'].map((type) =>
    nodes.find((node) => node.type === type),
  );
  assert.deepEqual(first?.wires, [[second?.id]]);
  assert.deepEqual(second?.wires, [[third?.id]]);
  assert.equal(second?.func, CODE);
}
