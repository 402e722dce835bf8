// A request that cannot be read is refused by its id, or its caller would wait for ever.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LineReader } from '../../src/wire/line-reader.ts';
import { privateEnv, startServer, until } from '../support/index.ts';

const FILL = 'x'.repeat(2000);

test('the id of an oversized line is found wherever it stands, however the line is split', () => {
  for (const [line, ids] of [
    [`{"id":7,"params":"${FILL}"}`, [7]],
    [`{"params":{"id":1,"list":[{"id":2}],"text":"${FILL}"},"id":0}`, [0]],
    [`\uFEFF { "params" : "${FILL}" , "id" : "订单 \\"}," , "method": "ping" }\r`, ['订单 "},']],
    [`{"a":"\\\\","b":"\\",\\"id\\":1,${FILL}","id":2}`, [2]],
    [`{"idea":1,"method":"id","params":"${FILL}"}`, []],
    [`{"id":{"id":1},"params":"${FILL}"}`, []],
    [`[{"params":{"id":9,"a":"${FILL}"},"id":1},{"method":"note"},{"id":"b"}]`, [1, 'b']],
  ]) {
    for (const size of [1, 7, 5000]) {
      const bytes = Buffer.from(`${line}\n{"id":99}\n`);
      const reader = new LineReader(100);
      const lines = [];
      for (let at = 0; at < bytes.length; at += size) lines.push(...reader.push(bytes.subarray(at, at + size)));
      assert.deepEqual([lines[0].ids, lines.slice(1)], [ids, [{ value: { id: 99 } }]], line.replace(FILL, '…'));
    }
  }
});

test('the server answers such requests by id, and goes on', async (context) => {
  const { child, received, request, close } = startServer({ env: await privateEnv() });
  context.after(close);
  const huge = `"params":{"name":"browser_eval","arguments":{"code":"${'x'.repeat(20e6)}"}}`;
  for (const [line, id, message] of [
    [`{"jsonrpc":"2.0","id":"first","method":"tools/call",${huge}}`, 'first', /larger than/],
    [`{"method":"tools/call",${huge},"jsonrpc":"2.0","id":"last"}`, 'last', /larger than/],
    [`{"params":${'['.repeat(200)}${']'.repeat(200)},"id":"deep"}`, 'deep', /nests deeper/],
    [Buffer.from('{"params":"caf\xe9","id":"latin"}', 'latin1'), 'latin', /UTF-8/],
  ]) {
    child.stdin.write(line);
    child.stdin.write('\n');
    const response = await until(() => received.shift());
    assert.equal(response.id, id);
    assert.match(response.error.message, message);
  }
  assert.deepEqual((await request('ping')).result, {});
  assert.deepEqual(received, []);
});
