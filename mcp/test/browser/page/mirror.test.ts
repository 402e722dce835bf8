// A reading of the whole page keeps its markup for the next one, which must still see every change.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useBrowser } from '../../support/index.ts';

const t = useBrowser();
const NESTED = '<div id=outer><p id=inner>Due <b id=word>today</b></p></div><section id=other>Other</section>';
const HOSTED = `<div id=host><i id=due>Due</i><i id=paid>Paid</i></div><script>
  const root = host.attachShadow({ mode: 'closed', slotAssignment: 'manual' });
  root.innerHTML = '<p>Order <b>one</b> <slot></slot>';
  root.querySelector('slot').assign(due)</script>`;

/** The page, the scripts that change it one after another with no reading between, and what it then says. */
const CASES = {
  'a text': [NESTED, ['inner.firstChild.data = "Paid "'], /^Paid today$/m],
  'the only text of an element': [NESTED, ['word.firstChild.data = "never"'], /^Due never$/m],
  'a new order': [NESTED, ['inner.prepend(word, " ")'], /^today Due$/m],
  'a removed element': [NESTED, ['word.remove()'], /^Due$/m],
  'a new role': [NESTED, ['word.role = "button"'], /Due \[e\d+ button "today"\]/],
  'a role that goes': ['<b id=word role=button>today</b>', ['word.removeAttribute("role")'], /^today$/m],
  'a state of an ancestor': ['<p id=bar><a href=#>Next</a>', ['bar.ariaDisabled = "true"'], /"Next" disabled/],
  "a state of an area's map": [
    `<img usemap=#plan width=99 height=99 src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>">
      <map id=plan name=plan><area href=# alt=North coords=0,0,50,50></map>`,
    ['plan.ariaDisabled = "true"'],
    /"North" disabled/,
  ],
  'details that open': ['<details id=more><summary>More</summary>Terms</details>', ['more.open = true'], /Terms/],
  'a change outside the document': [
    NESTED,
    ['window.away = [outer, word]; outer.remove()', 'away[1].append(" only")', 'other.before(away[0])'],
    /^Due today only$/m,
  ],
  'a change in a part that is hidden': [
    NESTED,
    ['outer.hidden = true', 'word.append(" only")', 'outer.hidden = false'],
    /^Due today only$/m,
  ],
  'a change after hundreds of others': [
    NESTED,
    ['for (let n = 0; n < 999; n++) other.title = n; word.append(" only")'],
    /^Due today only$/m,
  ],
  'a document that is written anew': [NESTED, ['document.write("<p>Paid"); document.close()'], /^Paid$/m],
  'a text in a shadow root': [HOSTED, ['root.querySelector("b").firstChild.data = "two"'], /^Order two Due$/m],
  'what a slot is assigned': [HOSTED, ['root.querySelector("slot").assign(paid)'], /^Order one Paid$/m],
};

for (const [name, [page, scripts, shown]] of Object.entries(CASES)) {
  test(`the next snapshot shows ${name}`, async () => {
    assert.doesNotMatch(await t.open(page), shown);
    // An observer follows a removed element until the task ends, so each script gets its own.
    await t.evaluate(`(async () => {
      ${scripts.map((script) => `{ ${script} } await new Promise((done) => setTimeout(done));`).join('\n')} })()`);
    assert.match(await t.ok('snapshot'), shown);
  });
}

for (const [name, script] of [
  ['moves a message', 'document.body.append(toast)'],
  ['changes hundreds of elements', 'for (let n = 0; n < 999; n++) list.children[n].title = n'],
]) {
  test(`a page that ${name} in a pause of the reading is not read with old words and new style`, async () => {
    await t.open(
      `<div id=list>${'<p>Row <b>of</b> <i>text</i>'.repeat(8000)}</div><div id=toast>Payment accepted</div>`,
    );
    await t.evaluate('toast.style.visibility = "hidden"');
    await t.ok('snapshot');
    // A long task is the first slice of the reading.
    await t.evaluate(`(() => {
      const { port1, port2 } = new MessageChannel();
      let last = performance.now();
      port1.onmessage = () => {
        const gap = performance.now() - last;
        last += gap;
        if (gap < 45) return port2.postMessage(0);
        ${script};
        toast.textContent = 'Payment declined';
        toast.style.visibility = '';
      };
      port2.postMessage(0);
    })()`);
    assert.doesNotMatch(await t.ok('snapshot', { search: 'Payment' }), /accepted/);
    assert.match(await t.ok('snapshot', { search: 'Payment' }), /Payment declined/);
  });
}
