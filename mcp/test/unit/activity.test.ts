import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DAY, type Entry, idAt } from '../../../assets/src/shared/activity.ts';
import { rememberSecret } from '../../../assets/src/shared/secrets.ts';
import { tasksOf } from '../../../assets/src/ui/activity/tasks.ts';
import { keptEntry } from '../../../assets/src/worker/activity/kept.ts';
import { inputOf, rawOperation } from '../../../assets/src/worker/activity/raw.ts';
import { chooseToDrop, summaryOf } from '../../../assets/src/worker/activity/thinning.ts';
import { outcomeOfWrite } from '../../../assets/src/worker/activity/writes.ts';

const entry = (more: Partial<Entry>): Entry => ({
  id: 1,
  session: 's',
  agent: 'a',
  kind: 'click',
  outcome: 'ok',
  url: 'https://mail.test/',
  ...more,
});

test('a flood pushes out no operation that came before it, after it or amid it', () => {
  const button = (name: string) => ({ control: { role: 'button', name } });
  const post = (path: string) => ({
    kind: 'write' as const,
    request: { method: 'POST', url: `https://mail.test/${path}` },
  });
  const deeds = [
    { kind: 'read' as const, url: 'https://bank.test/' },
    { kind: 'fill' as const, ...button('To') },
    button('Send'),
    post('send'),
  ];
  const floods: Record<string, (at: number) => Partial<Entry>> = {
    reads: () => ({ kind: 'read' }),
    'one button': () => button('Next'),
    'one write': () => post('ping'),
    refusals: (at) => ({ outcome: 'refused', ...button(`${at}`) }),
    'another site': (at) => ({ url: 'https://other.test/', ...button(`${at}`) }),
    'many kinds': (at) => ({ kind: (['click', 'fill', 'code'] as const)[at % 3], ...button('Next') }),
  };
  const varied: typeof floods = {
    'many sessions and sites': (at) => ({ session: `s${at}`, url: `https://n${at}.test/`, ...button(`${at}`) }),
    'many writes': (at) => post(`${at}`),
  };
  for (const [name, flood] of Object.entries({ ...floods, ...varied })) {
    for (const place of name in varied ? [0, 3000] : [0, 1500, 3000]) {
      const made = Array.from({ length: 3000 }, (_, at) => flood(at)).toSpliced(place, 0, ...deeds);
      const yesterday = entry({ id: 0 });
      let all = [yesterday, ...made.map((one, at) => entry({ ...one, id: idAt(DAY) + at }))].map(summaryOf);
      while (all.length > 600) {
        const gone = new Set(chooseToDrop(all, 50));
        assert.equal(gone.size, 50);
        all = all.filter(({ id }) => !gone.has(id));
      }
      const wanted = [0, ...deeds.map((_, at) => idAt(DAY) + place + at)];
      assert.deepEqual(
        wanted.filter((id) => !all.some((one) => one.id === id)),
        [],
        `${name} at ${place}`,
      );
    }
  }
});

test('an entry is masked and has a bounded size', () => {
  rememberSecret('opensesame');
  const fields: [string, string][] = [
    ['x', 'opensesame'],
    ['user.password', 'dummy'],
    ['note', 'see /a?token=dummy'],
  ];
  const kept = keptEntry(
    entry({
      url: 'https://me:dummy@a.test/?api_key=dummy',
      value: `fetch('/', { headers: { Authorization: 'Bearer dummy-12345' } })`,
      request: { method: 'POST', url: '/?sid=dummy', fields },
    }),
    true,
  );
  assert.doesNotMatch(JSON.stringify(kept), /dummy|sesame/);

  const long = 'word '.repeat(4000);
  const control = { role: 'button', name: long, row: long };
  const request = {
    method: 'POST',
    url: long,
    fields: Array.from({ length: 999 }, (): [string, string] => [long, long]),
  };
  assert.ok(
    JSON.stringify(
      keptEntry(entry({ agent: long, url: long, title: long, control, detail: long, reason: long, request }), true),
    ).length < 12_000,
  );
  const mail = keptEntry(
    entry({
      request: {
        ...request,
        fields: [
          ['text', long],
          ['to', 'ada'],
        ],
      },
    }),
    true,
  ).request?.fields;
  assert.deepEqual([mail?.[0]?.[1].length, mail?.[1]], [4997, ['to', 'ada']]);
});

test('a write is told as sent only when its server took it', () => {
  for (const [status, failed, outcome] of [
    [200, false, 'ok'],
    [303, false, 'ok'],
    [200, true, 'failed'],
    [422, false, 'failed'],
    ['net::ERR_BLOCKED_BY_CLIENT', false, 'failed'],
    ['net::ERR_CONNECTION_RESET', true, 'unknown'],
    ['blocked by CORS', true, 'unknown'],
    ['cancelled', true, 'unknown'],
    ['pending', false, 'running'],
  ] as const)
    assert.equal(outcomeOfWrite({ status, failed }), outcome, `${status}`);
});

test('raw commands are told as keys and text, and without what no mask would know', () => {
  for (const [params, input] of [
    [
      { type: 'keyDown', key: 'A', text: 'A', modifiers: 8 },
      { kind: 'type', value: 'A' },
    ],
    [
      { type: 'rawKeyDown', key: 'a', modifiers: 2 },
      { kind: 'key', detail: 'Control+a' },
    ],
    [
      { type: 'keyDown', key: 'Enter', text: '\r' },
      { kind: 'key', detail: 'Enter' },
    ],
    [{ type: 'rawKeyDown', key: 'Shift' }, undefined],
    [{ type: 'rawKeyDown', key: 'a' }, undefined],
    [{ type: 'keyUp', key: 'a' }, undefined],
  ] as const)
    assert.deepEqual(inputOf('Input.dispatchKeyEvent', params), input);
  for (const method of ['Input.imeSetComposition', 'Network.setCookie', 'DOMStorage.setDOMStorageItem'])
    assert.doesNotMatch(JSON.stringify(rawOperation(method, { text: 'dummy', value: 'dummy' })), /dummy/);
});

test('a task ends with a long break, and a run of the inner agent is one of its own', () => {
  const at = (minutes: number, more = {}): Entry => entry({ id: idAt(minutes * 60_000), ...more });
  const all = [at(1), at(2, { session: 'other' }), at(3, { task: { id: 'run' } }), at(25), at(50), at(90)];
  const minutes = (isShown: (one: Entry) => boolean): number[][] =>
    tasksOf(all, isShown).map(({ entries }) => entries.map(({ id }) => id / idAt(60_000)));
  assert.deepEqual(
    minutes(() => true),
    [[90], [1, 25, 50], [3], [2]],
  );
  assert.deepEqual(
    minutes((one) => one === all[0] || one === all[4]),
    [[1, 50]],
  );
});

test('with no values kept, an address that stands for a title loses its query', () => {
  const titles = ['a.test/find?q=私信', 'Ready? Go'].map((title) => keptEntry(entry({ title }), false).title);
  assert.deepEqual(titles, ['a.test/find', 'Ready? Go']);
});
