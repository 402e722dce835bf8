// A program that uses every command with --json, as a script written against a release would.
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startEndpoint } from '../fakes/model-endpoint.ts';
import { PLAYWRIGHT } from '../slow/playwright/libraries.ts';
import { type Env, installedTogether, runCli, type Site, scratch } from '../support/index.ts';
import { shapeOf } from './compare.ts';

interface Step {
  line: string;
  /** The value is the same in every run. Otherwise only its shape is. */
  exact?: boolean;
  /** The parts of the reply's text that scripts parse. The rest is for models, and may be reworded. */
  parsed?: RegExp;
  /** A file that the command writes. */
  file?: string;
}

const SHOP = `<title>Shop</title><h1>Tea shop</h1>
<p><label>Name <input id=customer></label></p>
<p><label><input type=checkbox id=gift> Gift</label></p>
<p><label>Size <select id=size><option>Small<option>Large</select></label></p>
<p><input type=file id=photo aria-label=Photo></p>
<p><button id=add onclick="empty.remove(); this.disabled = true; basket.append('Assam is in the basket')">Add</button></p>
<p><button id=ask onclick="answer.textContent = prompt('Note?')">Ask</button></p>
<p id=empty>Nothing chosen yet</p><p id=basket></p><p id=answer></p><p id=news></p>
<table id=teas><tr><th>Tea<th>Price<tr><td><a href="/assam">Assam</a><td>4<tr><td><a href="/sencha">Sencha</a><td>6</table>
<p id=card draggable=true>Coupon</p><p id=bin ondragover="return false" ondrop="return false">Bin</p>
<div style="height: 2000px"></div>
<script>document.cookie = 'visitor=ada'; console.warn('low stock'); fetch('/stock').then((r) => r.text())</script>`;

const CONTROL = /\[e\d+ \w+ "(Name|Gift|Size|Add)"[^\]]*\]/g;
const SAVED = /^saved \S+/gm;

/** Each line is split at its spaces. `SITE` is the shop's origin. */
const STEPS: Step[] = [
  { line: '--version' },
  { line: 'open SITE/shop --as shop', parsed: CONTROL },
  { line: 'status' },
  { line: 'doctor' },
  { line: 'tabs' },
  { line: 'snapshot', parsed: /^(# .*|\|.*\|)$/gm },
  { line: 'snapshot --save-to page.txt', parsed: SAVED },
  { line: 'get url', exact: true },
  { line: 'get title', exact: true },
  { line: 'get text h1', exact: true },
  { line: 'get html h1', exact: true },
  { line: 'read #teas' },
  { line: 'fill #customer Ada', parsed: CONTROL },
  { line: 'type #customer m' },
  { line: 'press Backspace' },
  { line: 'get value #customer', exact: true },
  { line: 'fill --fields [{"target":"#gift","value":"true"},{"target":"#size","value":"Large"}]' },
  { line: 'snapshot --interactive', parsed: CONTROL },
  { line: 'hover h1' },
  { line: 'click #add', parsed: /^[+~-] .*/gm },
  { line: 'eval news.textContent="Restocked"', exact: true, parsed: /.+/gs },
  { line: 'click #ask', parsed: /^since the last reply:/gm },
  { line: 'dialog --accept --text Thanks' },
  { line: 'wait text Thanks' },
  { line: 'wait url */shop' },
  { line: 'wait load' },
  { line: 'wait fn gift.checked' },
  { line: 'upload #photo photo.txt' },
  { line: 'drag #card #bin' },
  { line: 'scroll down' },
  { line: 'eval ({size:size.value,files:[photo.files[0].name],count:2})', exact: true, parsed: /.+/gs },
  { line: 'eval [1,2] --save-to value.json', parsed: SAVED, file: 'value.json' },
  { line: 'cdp Runtime.evaluate {"expression":"6*7"}', exact: true },
  { line: 'screenshot shop.png', parsed: SAVED },
  { line: 'logs console' },
  { line: 'logs network --search stock' },
  { line: 'cookies --reveal' },
  { line: 'allow popups' },
  { line: 'fetch /stock' },
  { line: 'fetch /stock --save-to stock.json', parsed: SAVED, file: 'stock.json' },
  { line: 'fetch /missing' },
  { line: 'extract #teas', exact: true },
  { line: 'extract #teas --save-to teas.csv', parsed: SAVED, file: 'teas.csv' },
  {
    line: 'batch --steps [{"tool":"eval","args":{"code":"({a:\'7\'})"}},{"tool":"eval","args":{"code":"$0.a"}}]',
    exact: true,
  },
  { line: 'batch --steps [{"tool":"eval","args":{"code":"nothing"}},{"tool":"status"}]', exact: true },
  { line: 'click #nothing --timeout 300' },
  { line: 'click --no-such-flag' },
  { line: 'cdp-url' },
  { line: '-e page.title()', exact: true },
  { line: 'agent Greet' },
  { line: 'navigate SITE/assam' },
  { line: 'rename shop tea' },
  { line: 'use tea' },
  { line: 'forget tea' },
  { line: 'handoff Pay --timeout 600' },
  { line: 'open SITE/assam' },
  { line: 'close' },
  { line: 'reset' },
];

/** Runs the program against a connected browser, and gives what each of its lines could observe. */
export async function runProgram(site: Site, settings: Env, command?: string[]) {
  site.route('/shop', SHOP);
  site.route('/assam', '<title>Assam</title><p>Malty');
  site.route('/stock', (_, response) => response.writeHead(200, { 'content-type': 'application/json' }).end('[3]'));
  const cwd = scratch();
  writeFileSync(join(cwd, 'photo.txt'), 'a photo');
  symlinkSync(installedTogether({ [PLAYWRIGHT[0]]: PLAYWRIGHT[1] }), join(cwd, 'node_modules'), 'junction');
  const model = await startEndpoint();
  model.play('Hello');
  const env = { ...settings, ...model.env(), TMWD_SESSION: 'program' };
  const portable = (text: string): string =>
    text
      .replaceAll(site.url(''), 'SITE')
      .replaceAll(cwd, 'FOLDER')
      .replace(/\[e\d+ /g, '[e0 ');

  const results = {};
  for (const { line, exact, parsed, file } of STEPS) {
    const words = line.replace('SITE', site.url('')).split(' ');
    const { code, stdout } = await runCli(['--json', ...words], { command, env, cwd });
    const { ok, text, value } = JSON.parse(portable(stdout));
    results[line] = {
      exactly: {
        code,
        ok,
        ...(exact && { value }),
        ...(file && ok && { file: portable(readFileSync(join(cwd, file), 'utf8')) }),
      },
      atLeast: { ...shapeOf({ text, value }), ...(parsed && { parsed: text.match(parsed) }) },
    };
  }
  model.close();
  return results;
}
