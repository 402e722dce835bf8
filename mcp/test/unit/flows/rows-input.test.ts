import assert from 'node:assert/strict';
import { test } from 'node:test';
import { formatOf, Rows } from '../../../src/data/rows.ts';
import type { Files } from '../../../src/files/files.ts';
import { programOf, stepsOfScript } from '../../../src/flows/program.ts';
import { readInput } from '../../../src/flows/rows/input.ts';
import { TOOLS } from '../../../src/tools/index.ts';

const SCRIPT = 'fill #a {{name}}\nfill #b {{id}}';

/** `each` is a file's name, with `content`, or rows. */
async function read(each: string, content: string | Buffer = '', { script = SCRIPT, encoding = undefined } = {}) {
  const file = { name: each, path: each, base64: Buffer.from(content).toString('base64') };
  const files = { readForUpload: async () => file } as unknown as Files;
  const program = programOf(stepsOfScript(script, TOOLS));
  const { columns, rows } = await readInput(program, { each, encoding, params: {} }, files);
  return [columns, ...rows.map(({ cells }) => cells)].map((cells) => cells.join('|'));
}

test('a file is read as people save it', async () => {
  for (const [name, content, ...expected] of [
    ['a.csv', '\ufeffname,id\r\nAda,007\r\n\r\n,\r\n', 'name|id', 'Ada|007'],
    ['a.CSV', ' Name ;ID\rLee, Ann;1,5', 'Name|ID', 'Lee, Ann|1,5'],
    ['a.csv', 'name\tid\nA;B, C\t1', 'name|id', 'A;B, C|1'],
    ['a.tsv', 'name\tid\n"Bob" Lee\t5"', 'name|id', '"Bob" Lee|5"'],
    ['a.csv', 'sep=:\nname:id\nA,B:1', 'name|id', 'A,B|1'],
    ['a.csv', 'Staff, by name\nname\n\nname;id\nAda;1', 'name|id', 'Ada|1'],
    ['a.csv', 'name,id\n"A ""B""\r\nC",1', 'name|id', 'A "B"\nC|1'],
    ['a.csv', 'name, id\nAda, "1,2"\nBo, 3', 'name|id', 'Ada|1,2', 'Bo|3'],
    ['a.csv', 'name,id,x,X,,\nAda,1,a,b,c,,\nBo,2', 'name|id|x|X_2|column_5', 'Ada|1|a|b|c', 'Bo|2|||'],
    ['a.csv', 'name,id\nAda,1\nname,id\nBo,2', 'name|id', 'Ada|1', 'Bo|2'],
    ['a.json', '\ufeff[{"name":"a,]\\"","id":12345678901234567891},{}]', 'name|id', 'a,]"|12345678901234567891'],
    ['a.json', '[{"name":null,"id":1.50},{"ID":[1, {"a":2}],"Name":true}]', 'name|id', '|1.50', 'true|[1, {"a":2}]'],
    ['a.jsonl', '{"name":"Ada","id":1}\r\n\r\n{"name":"Bo","id":2,"x":3}\n', 'name|id|x', 'Ada|1|', 'Bo|2|3'],
    [' [{"name":"Ada","id":"007"}]', '', 'name|id', 'Ada|007'],
  ])
    assert.deepEqual(await read(name, content), expected, content);
  assert.deepEqual(await read('["a", 2]', '', { script: 'fill #a {{name}}' }), ['name', 'a', '2']);
  const gbk = Buffer.concat([Buffer.from('name,id\n'), Buffer.from([0xd5, 0xc5]), Buffer.from(',1')]);
  assert.deepEqual(await read('a.csv', gbk, { encoding: 'gbk' }), ['name|id', '张|1']);
});

test('a mistake is named with its line', async () => {
  for (const [name, content, error] of [
    ['a.csv', 'Staff\nnmae,id\nAda,1', /^a\.csv, line 2: no column gives \{\{name\}\} \(line 1 of the script\)/],
    ['a.csv', 'name,id,Name\nAda,1,2', /line 1: two columns are named "Name"/],
    ['a.csv', 'name,id\n"A\nB",1\nLee, Ann,2', /line 4: it has 3 values/],
    ['a.csv', 'name,id\nAda,1\nTotal: 1', /line 3: it has 1 value,/],
    ['a.csv', 'name,id\n"Ada,1\nBo,2', /line 2: a quote/],
    ['a.csv', 'name,id\n"Ada,1\n"Bo",2', /line 2: a quote/],
    ['a.csv', 'name,id\n', /has no rows/],
    ['a.csv', `name,id\n${'a,1\n'.repeat(10_001)}`, /line 10002: a run takes at most 10,000 rows/],
    ['a.csv', Buffer.from('name,id\nRené,1', 'latin1'), /not UTF-8.*encoding/],
    ['a.csv', Buffer.from('name,id\nAda,1', 'utf16le'), /not UTF-8.*encoding/],
    ['a.json', '[\n{"name":"A","id":1},\n\n{"name":"B"}]', /line 4: no column gives \{\{id\}\}/],
    ['a.json', '{"rows":[]}', /must be an array/],
    ['a.jsonl', '{"name":"A","id":1}\n{"name":', /line 2: it is not valid JSON/],
    ['[{"name":"A","id":12345678901234567000}]', '', /^each, row 1: .*lost digits/],
    ['a.xlsx', '', /path of a \.csv/],
  ] as const)
    await assert.rejects(read(name, content), { message: error });
  await assert.rejects(read('a.csv', 'url,x\na.test,1\n,2', { script: 'get title\nnavigate {{url}}' }), {
    message: /line 3: in line 2 of the script: \{\{url\}\} is empty.*Nothing was run/,
  });
  await assert.rejects(read('a.csv', 'x', { encoding: 'klingon' }), /"klingon" is not known/);
});

test('saved rows are read back as they were, and hold no formula', async () => {
  const values = ['=1+1', "''@a", "'plain", '-5', "'-5", '+cmd', ' =a', '\tx', 'a;"b"\nc', '007'];
  const rows = new Rows();
  for (const value of values)
    rows.add([
      ['name', value],
      ['id', '1'],
    ]);
  for (const name of ['a.csv', 'a.json', 'a.jsonl'])
    assert.deepEqual(await read(name, formatOf(name).write(rows)), ['name|id', ...values.map((value) => `${value}|1`)]);
  assert.doesNotMatch(formatOf('a.csv').write(rows), /^"?\s*[=@+]/m);
});

test('text that starts with a quote mark is written as it is', () => {
  const rows = new Rows();
  rows.add([['name', "'=1+1"]]);
  assert.equal(formatOf('a.csv').write(rows), "\ufeffname\r\n'=1+1\r\n");
});
