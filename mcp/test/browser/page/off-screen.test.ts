// A reply tells of a change far off the screen, also of one that no mutation there gives away.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const rule = (css) => `document.styleSheets[0].insertRule(${JSON.stringify(css)})`;
const PRICE = '<p>Old price';
const STRUCK = /~ ~~Old price~~/;

const CASES = {
  'words that CSS shows': {
    css: 'i { display: none }',
    far: '<p>Order <i>shipped</i>',
    script: 'document.styleSheets[0].deleteRule(0)',
    told: /~ Order shipped/,
  },
  'words that CSS hides': { far: PRICE, script: rule('main p { color: transparent }'), told: /- Old price/ },
  'words that CSS strikes out': { far: PRICE, script: rule('main p { text-decoration: line-through }'), told: STRUCK },
  'a control that CSS makes': { far: PRICE, script: rule('main p { cursor: pointer }'), told: /clickable "Old price"/ },
  'a style that follows a tick': {
    css: 'body:has(:checked) main p { text-decoration: line-through }',
    far: PRICE,
    script: 'tick.checked = true',
    told: STRUCK,
  },
  "a field's value": { far: '<input id=city aria-label=City>', script: 'city.value = "Oslo"', told: /value="Oslo"/ },
  'a shadow root that is attached late': {
    far: '<div id=host>Due</div>',
    script: 'host.attachShadow({ mode: "closed" }).append("Paid")',
    told: /~ Paid/,
  },
};

for (const [name, { css = '', far, script, told }] of Object.entries(CASES)) {
  test(`${name}: the click that did it says so, and the next does not`, async () => {
    const page = await t.open(`<style>${css}</style>
      <header><button id=go>Go</button><button>Dead</button><input type=checkbox id=tick><p id=count>None</p></header>
      <main style="margin-top:3000px;height:200px">${far}</main>
      <script>go.onclick = () => { count.textContent = 'Clicked'; ${script} }</script>`);
    assert.match(await t.ok('click', { target: refOf(page, 'Go') }), told);
    assert.match(await t.ok('click', { target: refOf(page, 'Dead') }), /"Dead"\]\nno visible change$/);
  });
}
