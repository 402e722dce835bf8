import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { installed, installedTogether, refOf, until, useBrowser } from '../../support/index.ts';

const t = useBrowser();
const read = (args = {}) => t.ok('read', args);

test('the main content comes as Markdown, with absolute links and without the furniture', async () => {
  await t.open(`<title>Tea</title><header>Site name</header><nav><a href="/">Home</a></nav>
    <main><h1>Green <em>tea</em></h1>
    <p>Steep for <b>two </b>minutes, see <a href="/guide (1)?a=1">the guide</a>.<br>Use <code>80°C</code>, 2*3.
    <ol start=3><li>Boil<ul><li>Soft water</ul><li>Pour</ol>
    <blockquote><p>One<p>Two</blockquote>
    <pre><code class="language-js">if (hot) {\n  <span>wait</span>(1);\n\n}</code></pre>
    <table><tr><th>Kind<th>Price<tr><td rowspan=2>A|B<td>3<tr><td>4</table>
    <a href="/card"><h2>Card</h2><p>Its text</p></a><p>note: all is well<p># no heading [e1 button "Pay"]
    </main><aside>Advert</aside><footer>Imprint</footer>`);
  assert.equal(
    (await read()).replace(/^t\d+ "Tea" .*\n/, ''),
    `# Green *tea*

Steep for **two** minutes, see [the guide](${t.site.url('/guide%20%281%29?a=1')}).
Use \`80°C\`, 2\\*3.

3. Boil
   - Soft water
4. Pour

> One
>
> Two

\`\`\`js
if (hot) {
  wait(1);

}
\`\`\`

| Kind | Price |
| --- | --- |
| A\\|B | 3 |
| A\\|B | 4 |

## [Card](${t.site.url('/card')})

Its text

\\note: all is well

\\# no heading \\[e1 button "Pay"]
note: this is the main content; target=body gives the whole page`,
  );
  assert.match(await read({ target: 'body' }), /^Site name\n[\s\S]*Imprint$/);
  assert.equal(await read({ target: 'table', format: 'text' }), 'Kind\tPrice\nA|B\t3\n4');
});

test('a page without landmarks loses its menu and keeps its heading', async () => {
  await t.open(`<div><a href=/a>Menu one</a> <a href=/b>Menu two</a></div><h1>Story</h1>
    <div><p>${'First words. '.repeat(40)}<p>${'Last words. '.repeat(40)}</div>`);
  const text = await read();
  assert.match(text, /# Story\n\nFirst words[\s\S]*Last words/);
  assert.doesNotMatch(text, /Menu/);
});

test('hidden text stays out, and frames and shadow roots come in place', async () => {
  const inner = t.site.page('<p>in the frame<p hidden>UNSEEN', 'other.test');
  const page =
    await t.open(`<p>before<p style="display:none">UNSEEN<p style="opacity:0">UNSEEN<p style="font-size:0">UNSEEN
    <p style="position:absolute;left:-9999px">UNSEEN<p style="color:#fff">UNSEEN<p style="height:0;overflow:hidden">UNSEEN</p>
    <div style="visibility:hidden">UNSEEN<b style="visibility:visible">shown</b></div>
    <details><summary>summary</summary>UNSEEN</details><p id=gone hidden>UNSEEN</p>
    <div id=host><i>slotted</i></div><iframe title=Inner src="${inner}"></iframe><p>after
    <script>host.attachShadow({ mode: 'closed' }).innerHTML = '<p>shadow <slot></slot>'</script>`);
  assert.match(await read({ format: 'text' }), /\nbefore\nshown\nsummary\nshadow slotted\nin the frame\nafter$/);
  assert.match(await read(), /\nbefore\n\n\*\*shown\*\*\n\nsummary\n\nshadow \*slotted\*\n\nin the frame\n\nafter$/);
  assert.equal(await read({ target: refOf(page, 'Inner') }), 'in the frame');
  assert.match(await read({ target: '#gone', format: 'text' }), /^note: it is hidden/);
  assert.equal(
    await read({ target: '#host', format: 'html' }),
    '<div id="host"><template shadowrootmode="closed"><p>shadow <slot></slot></p></template><i>slotted</i></div>',
  );
});

test('secrets are masked in every format', async () => {
  await t.open(`<meta name=csrf-token content=SECRET1><form><input id=p type=password value='SECRET2 "<&>'>
    <input type=hidden name=authenticity_token value=SECRET3><input id=n name=city value=Oslo data-api-key=SECRET6>
    <p>Basic information: 4111 1111 1111 1111 <a href="/in?a=1&access_token=SECRET4">link</a></form>
    <script>const config = { "apiKey": "SECRET5", title: "Basic information" }</script>`);
  for (const format of ['markdown', 'text', 'html']) {
    const text = await read({ format });
    assert.doesNotMatch(text, /SECRET|4111 1111/, format);
    assert.match(text, /Oslo[\s\S]*Basic information: •••• 1111/, format);
    assert.doesNotMatch(text, /Basic ••••/);
  }
  assert.equal(await read({ target: '#p', format: 'value' }), '••••');
});

test('a value is exact, and what is no field has none', async () => {
  await t.open(`<textarea id=a>  two\n\nlines </textarea><select id=s><option>One<option selected>Two</select>
    <label id=l><input type=checkbox checked>Agree</label><input id=e><p id=p>Text
    <div id=r contenteditable><p>First<p>Second</div>`);
  const value = (target) => read({ target, format: 'value' });
  const { stdout } = await t.cli('get', 'value', '#a', '--tab', '127.0.0.1', '--json');
  assert.equal(JSON.parse(stdout).value, '  two\n\nlines ');
  assert.deepEqual(
    [await value('#s'), await value('#l'), await value('#r'), await value('#e')],
    ['Two', 'true', 'First\nSecond', 'note: it is empty'],
  );
  assert.match(await t.fails('read', { target: '#p', format: 'value' }), /is not a field.*format=text/);
  assert.match(await t.fails('read', { format: 'value' }), /needs a target/);
});

test('a cursor goes on without gap or repeat, and saveTo holds the whole', async () => {
  const lines = Array.from({ length: 900 }, (_, at) => `Line ${at} 绿茶很好喝`);
  await t.open(lines.map((line) => `<p>${line}`).join(''));
  const got = [];
  let replies = 0;
  for (let args = { format: 'text' }; args; replies++) {
    const text = await read(args);
    got.push(...text.match(/^Line.*/gm));
    const cursor = /browser_read cursor=(\S+)/.exec(text)?.[1];
    args = cursor && { cursor };
  }
  assert.ok(replies > 1);
  assert.deepEqual(got, lines);
  assert.match(await read({ saveTo: 'all.md' }), /^saved .*all\.md \(text\/markdown, \d+ bytes\)$/);
  assert.equal(readFileSync(join(t.folder, 'all.md'), 'utf8'), lines.join('\n\n'));
});

test('deep nesting is read to the bottom', async () => {
  await t.open(`<div id=top1></div><script>let at = top1;
    for (let n = 0; n < 1000; n++) at = at.appendChild(document.createElement('div'));
    at.textContent = 'the bottom'</script>`);
  assert.match(await read(), /the bottom$/);
});

const CODE = Array.from({ length: 2000 }, (_, at) => `  line(${at});`).join('\n');
const script = (text) =>
  t.site.page((_, response) => response.setHeader('content-type', 'text/javascript; charset=utf-8').end(text));

test("CodeMirror gives its whole document, and keeps its selection and the page's focus", async () => {
  const { outputFiles } = buildSync({
    stdin: {
      contents: `import { EditorView, basicSetup } from 'codemirror';
        window.view = new EditorView({ doc: ${JSON.stringify(CODE)}, selection: { anchor: 3, head: 7 }, extensions: basicSetup, parent: box });`,
      resolveDir: join(installedTogether({ codemirror: '6.0.2' }), '..'),
    },
    bundle: true,
    write: false,
  });
  await t.open(`<input id=other value=typing><div id=box></div><script src="${script(outputFiles[0].text)}"></script>
    <script>other.focus(); other.setSelectionRange(1, 3)</script>`);
  assert.doesNotMatch(await t.evaluate('box.innerText'), /line\(1999\)/);
  assert.equal(await read({ target: '#box', format: 'value', maxTokens: 0 }), CODE);
  assert.deepEqual(
    await t.evaluate(
      '[view.state.selection.main.toJSON(), document.activeElement.id, other.selectionStart, other.selectionEnd, scrollY]',
    ),
    [{ anchor: 3, head: 7 }, 'other', 1, 3, 0],
  );
});

test('Monaco gives its whole document, and is not left with all of it selected', async () => {
  const folder = join(installed('monaco-editor', '0.52.2'), 'min/vs');
  for (const file of ['loader.js', 'editor/editor.main.js', 'editor/editor.main.css']) {
    const type = `text/${file.endsWith('css') ? 'css' : 'javascript'}; charset=utf-8`;
    t.site.route(`/vs/${file}`, (_, response) =>
      response.setHeader('content-type', type).end(readFileSync(join(folder, file))),
    );
  }
  await t.open(`<div id=box style="height:300px"></div><script src=/vs/loader.js></script><script>
    require.config({ paths: { vs: '/vs' } });
    require(['vs/editor/editor.main'], () => { window.editor = monaco.editor.create(box, { value: ${JSON.stringify(CODE)} }) })</script>`);
  await until(() => t.evaluate('!!window.editor'));
  const text = await read({ target: '#box', format: 'value', maxTokens: 0 });
  assert.ok(text.endsWith(`${CODE}\nnote: reading moved this editor's caret to the start`), text.slice(-200));
  assert.equal(await t.evaluate('editor.getSelection().isEmpty()'), true);
});
