import assert from 'node:assert/strict';
import { test } from 'node:test';
import { imported, useBrowser } from '../../support/index.ts';

// A page that outlasts the real limit takes Chrome so long to lay out that a busy machine sees a hung tab.
const t = useBrowser({ times: { READING_TIMES: { walk: 40 } } });
const { countTokens } = await imported('gpt-tokenizer', '4.1.2', '/encoding/o200k_base');

test('a page that is too large for one walk gives a bounded reply that says so', async () => {
  await t.open('<main id=m></main>');
  const row = '<div><b>a</b><i>b</i><span>c</span><button>x</button></div>';
  await t.evaluate(`m.innerHTML = '${row}'.repeat(6000) + '<button>The end</button>'; m.offsetHeight`);
  const reply = await t.ok('snapshot');
  assert.ok(countTokens(reply) <= 4000);
  assert.match(reply, /note: the page is too large to read to its end/);
  assert.doesNotMatch(reply, /The end/);
});
