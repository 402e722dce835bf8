// Text, forms and keys in plain HTML, and the ways in which pages resist them.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { refOf, useBrowser } from '../../support/index.ts';
import { withoutPorts } from '../../support/ports.ts';
import { field, IN_ORDER, openForm, TOGETHER, useSession, valuesIn } from './form.ts';

const browser = useBrowser();
const SHORT = { timeout: 3000 };

describe('writing', TOGETHER, () => {
  describe('text', IN_ORDER, () => {
    const t = useSession(browser);

    test('is replaced exactly, with trusted events, and keeps the focus', async () => {
      const text = '漢字 123 Åß é 👩‍👩‍👧';
      const form = await openForm(
        t,
        `${field('Name', 'value=old')}<textarea id=Note aria-label=Note>old</textarea>
      <script>log = []; for (const type of ['input', 'change']) Name.addEventListener(type, (e) => log.push(type + e.isTrusted))</script>`,
      );
      await form.fill('Note', `${text}\n\n  two`);
      assert.match(await form.fill('Name', text), /^filled \[e\d+ textbox "Name"\]$/);
      assert.deepEqual(await valuesIn(t, 'Name', 'Note'), [text, `${text}\n\n  two`]);
      assert.deepEqual(await t.evaluate('[...log, document.activeElement.id]'), ['inputtrue', 'changetrue', 'Name']);
      await form.fill('Name', '');
      assert.deepEqual(await valuesIn(t, 'Name'), ['']);
    });

    test('a mask is reported, and a loss is an error', async () => {
      const cases: [asked: string, held: string, kept: boolean][] = [
        ['5551234567', '(555) 123-4567', true],
        ['5551234567', '+1 555 123 4567', true],
        ['1234.5', '$1,234.50', true],
        ['1234.5', '1.234,50 €', true],
        ['ab12cd', 'AB12 CD', true],
        ['2027-03-09', 'Mar 9, 2027', true],
        ['2027-03-09', '20/27/0309', false],
        ['1250', '12.50', false],
        ['12.5', '125', false],
        ['-5', '5', false],
        ['a.b@c.de', 'ab@c.de', false],
        ['Stop.', 'Stop', false],
        ['!!!', '', false],
      ];
      const form = await openForm(
        t,
        cases.map(([, held], at) => field(`F${at}`, `onchange="value = '${held}'"`)).join(''),
      );
      for (const [at, [asked, held, kept]] of cases.entries()) {
        const reply = await (kept ? form.fill : form.refuses)(`F${at}`, asked);
        assert.ok(reply.includes(`${kept ? 'shows it as' : 'holds'} "${held}"`), reply);
      }
    });

    test('a mask that listens only to keys gets keys', async () => {
      const form = await openForm(
        t,
        `${field('Phone', 'value=___-___')}<script>let digits = '';
      const draw = () => { Phone.value = digits.padEnd(6, '_').replace(/^.../, '$&-'); };
      Phone.oninput = draw;
      Phone.onkeypress = (e) => { e.preventDefault(); digits += e.key; draw(); };</script>`,
      );
      assert.match(await form.fill('Phone', '123456'), /shows it as "123-456"/);
    });

    test('limits, numbers, read-only and disabled fields', async () => {
      const form = await openForm(
        t,
        `${field('Zip', 'maxlength=5') + field('Age', 'type=number value=3') + field('Id', 'readonly value=7') + field('Off', 'disabled')}<button>Go</button>`,
      );
      assert.match(await form.refuses('Zip', '123456789'), /holds "12345".*at most 5 characters/);
      assert.match(await form.refuses('Age', 'ten'), /takes only a number/);
      assert.match(await form.refuses('Id', '8'), /is read-only/);
      assert.match(await form.refuses('Off', 'x', SHORT), /is disabled/);
      assert.match(await form.refuses('Go', 'x'), /is not a field/);
      assert.deepEqual(await valuesIn(t, 'Age', 'Id', 'Off'), ['3', '7', '']);
    });

    test('a value that a timer, a response or a later field takes back is an error', async () => {
      const form = await openForm(
        t,
        field('Timer', `oninput="setTimeout(() => value = 'mine', 250)"`) +
          field('Server', `onchange="fetch('/favicon.ico').then(() => value = 'theirs')"`) +
          field('City') +
          field('Country', `oninput="City.value = ''"`),
      );
      assert.match(await form.refuses('Timer', 'x'), /holds "mine"/);
      assert.match(await form.refuses('Server', 'x'), /holds "theirs"/);
      const reply = await t.fails('fill', { fields: form.fields({ City: 'Oslo', Country: 'Norway' }), submit: true });
      assert.match(reply, /^filled \[e\d+ textbox "Country"\]\n.*"City"\] was set, but.*holds ""\nskipped the submit/);
    });

    test('a change long after the reply opens the next one', async () => {
      const form = await openForm(t, `${field('Late')}<button>Go</button>`);
      await form.fill('Late', 'x');
      await t.evaluate(`Late.value = 'reset'; await new Promise((resolve) => setTimeout(resolve, 200))`);
      assert.match(await t.ok('hover', { target: form.ref('Go') }), /^since the last reply:\n.*value="reset"/);
    });

    test('a field in a cross-site frame, and one in a closed shadow root', async () => {
      const inner = browser.site.page(
        field('Inner', 'onchange="document.body.append(value.toUpperCase())"'),
        'other.test',
      );
      const form = await openForm(
        t,
        `<iframe src="${inner}"></iframe><div id=host></div><script>
        (root = host.attachShadow({ mode: 'closed' })).innerHTML = '<input aria-label=Shut maxlength=2>'</script>`,
      );
      assert.match(await t.ok('fill', { fields: form.fields({ Shut: 'ab', Inner: 'framed' }) }), /FRAMED/);
      assert.equal(await t.evaluate('root.firstChild.value'), 'ab');
      assert.match(await form.refuses('Shut', 'xyz'), /holds "xy"/);
    });

    test('suggestions that a field does not declare are told, though leaving it would cancel them', async () => {
      const form = await openForm(
        t,
        `<input id=Town aria-label=Town autocomplete=off style="display:block"><div id=list style="position:absolute;width:150px;cursor:pointer"></div>
        <script>let timer;
        const row = (name) => name.startsWith(Town.value) ? '<div onclick="Town.value = this.textContent">' + name + '</div>' : '';
        Town.oninput = () => { timer = setTimeout(() => { list.innerHTML = ['Lagos', 'Lamego'].map(row).join('') }, 100) };
        Town.onblur = () => { clearTimeout(timer); list.innerHTML = '' }</script>`,
      );
      assert.match(await form.fill('Town', 'La'), /^filled .*\nnote: .* suggested "Lagos", "Lamego"; to choose one.*$/);
      assert.match(await form.fill('Town', 'Lam'), /suggested "Lamego";/);
      assert.match(await form.fill('Town', 'Faro'), /^filled \[e\d+ textbox "Town"\]$/);
    });

    test('buttons that come up at a field are no suggestions', async () => {
      const form = await openForm(
        t,
        `<input aria-label=Title autocomplete=off style="display:block" oninput="bar.hidden = false">
        <div id=bar hidden style="position:absolute"><button>Save</button><button>Discard</button></div>`,
      );
      const reply = await form.fill('Title', 'Minutes');
      assert.match(reply, /button "Save"/);
      assert.doesNotMatch(reply, /suggested/);
    });

    test('what stays at a field that is left is no suggestion, and a list that closes late is', async () => {
      const form = await openForm(
        t,
        `<input id=Login aria-label=Login autocomplete=off style="display:block" oninput="hint.hidden = false">
        <div id=hint hidden style="position:absolute">That name is taken. <a href=#rules>Learn more</a></div>`,
      );
      assert.match(await form.fill('Login', 'Leah'), /^filled .*\n\+ That name is taken.*$/);
      await t.evaluate('hint.hidden = true; Login.onblur = () => { setTimeout(() => { hint.hidden = true }, 150) }');
      assert.match(await form.fill('Login', 'Lear'), /suggested "Learn more"/);
    });

    test('an inline editor is not closed by the fill', async () => {
      const form = await openForm(
        t,
        `<button onclick="Title.hidden = false; Title.focus()">Rename</button>
      <input id=Title aria-label=Title hidden onblur="hidden = true">`,
      );
      const target = refOf(await t.ok('click', { target: form.ref('Rename') }), 'Title');
      await t.ok('fill', { target, value: 'New' });
      assert.deepEqual(await t.evaluate('[Title.hidden, Title.value]'), [false, 'New']);
    });

    test('secrets are never read back', async () => {
      const form = await openForm(
        t,
        field('Password', 'type=password maxlength=8') +
          field('Lower', 'type=password oninput="value = value.toLowerCase()"') +
          field('Card', `autocomplete=cc-number onchange="value = value.replace(/(....)(?=.)/g, '$1 ')"`),
      );
      const replies = [
        await form.fill('Password', 'hunter2'),
        await t.ok('type', { target: form.ref('Password'), text: 'x' }),
        await form.refuses('Password', 'hunter2hunter2'),
        await form.refuses('Lower', 'Hunter2'),
        await form.fill('Card', '4242424242424242'),
      ];
      assert.doesNotMatch(withoutPorts(replies.join()), /unter|4242/);
    });

    test('a code goes into its boxes, by fill and by keys', async () => {
      const form = await openForm(
        t,
        `<div>${[1, 2, 3, 4, 5, 6]
          .map(
            (n) => `<input aria-label="Digit ${n}" maxlength=1 size=1
      oninput="requestAnimationFrame(() => nextElementSibling?.focus())">`,
          )
          .join('')}</div>`,
      );
      const code = () => t.evaluate(`[[...document.querySelectorAll('input')].map((box) => box.value).join('')]`);
      const typed = await t.ok('type', { target: form.ref('Digit 1'), text: '135790' });
      assert.deepEqual(await code(), ['135790']);
      const filled = await form.fill('Digit 1', '246 801');
      assert.deepEqual(await code(), ['246801']);
      assert.doesNotMatch(typed + filled, /value="\d"/);
      assert.match(await form.refuses('Digit 1', '12345'), /first of 6 boxes/);
    });

    test('a newline sends no chat message, and submit does', async () => {
      const form = await openForm(
        t,
        `<div id=chat contenteditable aria-label=Message onpaste="return false"></div><script>sent = [];
      chat.onkeydown = (e) => { if (e.key === 'Enter' && !e.shiftKey) { e.preventDefault(); sent.push(chat.innerText); chat.textContent = ''; } }</script>`,
      );
      await form.fill('Message', 'one\ntwo');
      await t.ok('type', { text: '\nthree' });
      assert.deepEqual(await t.evaluate('[sent, chat.innerText]'), [[], 'one\ntwo\nthree']);
      await form.fill('Message', 'bye', { submit: true });
      assert.deepEqual(await t.evaluate('sent'), ['bye']);
    });
  });

  describe('forms', IN_ORDER, () => {
    const t = useSession(browser);

    test('20 fields stop at the disabled twelfth, and the reply says what was done', async () => {
      const names = Array.from({ length: 20 }, (_, at) => `F${at + 1}`);
      const form = await openForm(t, names.map((name) => field(name, name === 'F12' ? 'disabled' : '')).join(''));
      const reply = await t.fails('fill', {
        fields: form.fields(Object.fromEntries(names.map((name) => [name, name]))),
      });
      assert.equal(reply.match(/^filled /gm)?.length, 11);
      assert.match(reply, /"F12"\] is disabled.*\nskipped 8 more fields/);
      assert.deepEqual(
        await valuesIn(t, ...names),
        names.map((name, at) => (at < 11 ? name : '')),
      );
    });

    test('submit presses Enter, or the button where Enter would not do', async () => {
      const html = `<form action="${browser.site.page('<h1>Thanks</h1>')}">${field('Query', 'name=q required')}<textarea name=n aria-label=Note></textarea><button>Send</button></form>`;
      assert.match(
        await (await openForm(t, html)).fill('Query', 'tea', { submit: true }),
        /pressed Enter\nnavigated to .*q=tea/,
      );
      const form = await openForm(t, html);
      assert.match(await form.fill('Note', 'hi', { submit: true }), /the browser refused the form at .*"Query"/);
      assert.match(
        await t.ok('fill', { fields: form.fields({ Query: 'a', Note: 'b' }), submit: true }),
        /clicked .*"Send".*\n.*q=a&n=b/,
      );
    });

    test('submit from a cell’s editor clicks no button for ticked rows, and from another text area it clicks', async () => {
      const table = '<table width=400><tr><td><input type=checkbox><td>Faro</table>';
      const floating = '<textarea aria-label=Cell style="position:absolute;top:4px;left:200px"></textarea>';
      const start = `<form onsubmit="return false" style="position:relative">${table}`;
      const cell = await openForm(t, `${start}${floating}<button>Delete</button></form>`);
      assert.match(await cell.fill('Cell', 'Porto', { submit: true }), /\npressed Enter/);
      const buttons = '<input type=submit value=Send><input type=submit value=Close>';
      const note = await openForm(t, `${start}<p><textarea aria-label=Note></textarea>${buttons}</form>`);
      assert.match(await note.fill('Note', 'Hello', { submit: true }), /\nclicked .*"Send"/);
      const [tick, editor] = ['<input type=checkbox checked>', '<textarea aria-label=Cell></textarea>'];
      for (const row of [
        `<table><tr><td>1<td>${tick}<td>${editor}</table>`,
        `<table><tr><td>${editor}<td>${tick}</table>`,
        `<div role=row>${tick}${editor}</div>`,
      ]) {
        const inRow = await openForm(t, `<form onsubmit="return false">${row}<button>Delete</button></form>`);
        assert.match(await inRow.fill('Cell', 'Porto', { submit: true }), /\npressed Enter/, row);
      }
    });

    test('submit from a cell clicks no button for ticked rows, and a tick in another row of a form is none', async () => {
      await t.open(`<form onsubmit="return false"><table><tr><td>1<td><input type=checkbox checked><td id=cell>Faro</table>
        <button>Delete</button></form><script>cell.ondblclick = () => {
          cell.innerHTML = '<input onkeydown="if (event.key === \\'Enter\\') return cell.textContent = value, false">';
          cell.firstChild.focus();
        }</script>`);
      const reply = await t.ok('fill', { target: 'text=Faro', value: 'Porto', submit: true });
      assert.match(reply, /^filled .*Porto.*no button of a form/s);
      assert.doesNotMatch(reply, /^clicked/m);
      const rows =
        '<tr><td><textarea aria-label=Note></textarea><tr><td><label><input type=checkbox> Notify me</label>';
      const form = await openForm(
        t,
        `<form onsubmit="return false"><table>${rows}</table><button>Send</button></form>`,
      );
      assert.match(await form.fill('Note', 'Hello', { submit: true }), /\nclicked .*"Send"/);
    });

    test('a select that navigates is a success', async () => {
      const html = `<select aria-label=Go onchange="location = '${browser.site.page('<h1>There</h1>')}'"><option>A<option>B</select>`;
      assert.match(await (await openForm(t, html)).fill('Go', 'B'), /navigated to [\s\S]*# There/);
    });
  });

  describe('keys', IN_ORDER, () => {
    const t = useSession(browser);

    const LOGGED = `<textarea id=area aria-label=Area>old</textarea>${field('Short', 'maxlength=3')}<script>log = [];
    for (const type of ['keydown', 'keypress', 'keyup']) area.addEventListener(type, (e) =>
      log.push([type, e.key, e.code, e.keyCode, e.shiftKey && 'shift', e.ctrlKey && 'ctrl'].filter(Boolean).join(' ')))</script>`;

    test('typing adds to the end with complete events, and follows Tab', async () => {
      const form = await openForm(t, LOGGED);
      assert.match(await t.ok('type', { target: form.ref('Area'), text: 'a?' }), /holds "olda\?"/);
      assert.deepEqual(await t.evaluate('log'), [
        'keydown a KeyA 65',
        'keypress a KeyA 97',
        'keyup a KeyA 65',
        'keydown ? Slash 191 shift',
        'keypress ? Slash 63 shift',
        'keyup ? Slash 191 shift',
      ]);
      assert.match(await t.ok('type', { text: '漢👩‍👩‍👧\tab' }), /the focus is now on .*"Short"/);
      assert.deepEqual(await valuesIn(t, 'area', 'Short'), ['olda?漢👩‍👩‍👧', 'ab']);
    });

    test('text that has nowhere to go, or no room, is an error', async () => {
      const form = await openForm(t, LOGGED);
      assert.match(await t.fails('type', { text: 'x' }), /Nothing has the focus/);
      assert.match(await t.fails('type', { target: form.ref('Short'), text: 'abcde' }), /did not take all.*"abc"/);
      assert.match(await t.fails('type', { text: 'z' }), /took none/);
    });

    test('each key waits for what the page put off at the last, and shuffled text is an error', async () => {
      const area = (handler) => openForm(t, `<textarea id=Area aria-label=Area oninput="${handler}"></textarea>`);
      const text = '=SUM(C2:C7)+AVERAGE(B2:B7)';
      let form = await area('const at = selectionEnd; setTimeout(() => setSelectionRange(at, at), 1)');
      await t.ok('type', { target: form.ref('Area'), text });
      assert.deepEqual(await valuesIn(t, 'Area'), [text]);
      for (const [script, typed, held] of [
        ['setSelectionRange(0, 0)', 'abc', 'cba'],
        [`if (event.data === ' ') setSelectionRange(0, 0)`, 'pay Bob not Ann ', 'Ann not Bob pay'],
      ]) {
        form = await area(script);
        const error = await t.fails('type', { target: form.ref('Area'), text: typed });
        assert.match(error, new RegExp(`not take the text in order.*"${held}`));
      }
    });

    test('a Tab into a frame moves the focus, though the field there has the same number', async () => {
      const form = await openForm(t, `${field('Out')}<iframe src="${browser.site.page(field('In'))}"></iframe>`);
      assert.match(await t.ok('type', { target: form.ref('Out'), text: 'tea\trice' }), /the focus is now on .*"In"/);
    });

    test('a field that turns what is typed into a tag has taken it', async () => {
      const form = await openForm(
        t,
        field('Tags', `oninput="if (value.endsWith(',')) { document.body.append(value); value = ''; }"`),
      );
      assert.match(await t.ok('type', { target: form.ref('Tags'), text: 'tea,' }), /then emptied[\s\S]*tea/);
    });

    test('chords hold their modifiers and edit', async () => {
      const form = await openForm(t, LOGGED);
      await t.ok('press', { target: form.ref('Area'), key: 'ctrl+A' });
      assert.deepEqual(await t.evaluate('log'), [
        'keydown Control ControlLeft 17 ctrl',
        'keydown a KeyA 65 ctrl',
        'keyup a KeyA 65 ctrl',
        'keyup Control ControlLeft 17',
      ]);
      await t.ok('press', { key: 'Mod+a' });
      await t.ok('press', { key: 'Backspace' });
      assert.deepEqual(await valuesIn(t, 'area'), ['']);
      assert.match(await t.ok('press', { key: 'Tab' }), /the focus is on .*"Short"/);
    });

    test('an unknown key names the near ones', async () => {
      assert.match(await t.fails('press', { key: 'Entr' }), /not a key; nearest: Enter/);
      assert.match(await t.fails('press', { key: 'Hyper+a' }), /"Hyper" is no modifier/);
    });
  });

  // Elsewhere Meta edits nothing by itself, so only the commands that are sent for macOS can have this effect.
  describe('keys in a browser that says it is on macOS', IN_ORDER, () => {
    const mac = useBrowser({
      flags: ['--user-agent=Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Chrome/140.0.0.0'],
    });

    test('Mod is Meta, and shortcuts carry their editing commands', async () => {
      const form = await openForm(
        mac,
        '<textarea id=area aria-label=Area onkeydown="meta = event.metaKey">one two</textarea><div id=rich contenteditable aria-label=Rich>old</div>',
      );
      const selected = () => mac.evaluate('[meta, area.value.slice(area.selectionStart, area.selectionEnd)]');
      await mac.ok('press', { target: form.ref('Area'), key: 'Alt+Shift+ArrowLeft' });
      assert.deepEqual(await selected(), [false, 'two']);
      await mac.ok('press', { key: 'Mod+a' });
      assert.deepEqual(await selected(), [true, 'one two']);
      await form.fill('Rich', 'new');
      assert.equal(await mac.evaluate('rich.textContent'), 'new');
    });
  });
});
