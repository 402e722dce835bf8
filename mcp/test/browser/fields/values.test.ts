// Values that a page believes only after the events that a hand would cause.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';
import { useBrowser } from '../../support/index.ts';
import { field, IN_ORDER, openForm, TOGETHER, useSession, valuesIn } from './form.ts';

const browser = useBrowser();

describe('values', TOGETHER, () => {
  describe('text and toggles', IN_ORDER, () => {
    const t = useSession(browser);

    test('a key follows the text, and the field is left and gets the focus again', async () => {
      const form = await openForm(
        t,
        `${field('Plain', 'onkeydown="seen.plain = value"')}
        <h1 id=title contenteditable aria-label=Title onkeydown="seen.key = textContent" onblur="seen.left = textContent">Old</h1>
        ${field('Labels', 'role=combobox aria-autocomplete=list')}<script>seen = {}</script>`,
      );
      await t.ok('fill', { fields: form.fields({ Plain: 'one', Title: 'two' }) });
      assert.deepEqual(await t.evaluate('seen'), { plain: 'one', key: 'two', left: 'two' });
      assert.equal(await t.evaluate('document.activeElement.id'), 'title');
      await form.fill('Labels', 'urgent');
      assert.equal(await t.evaluate('document.activeElement.id'), 'Labels');
    });

    test('many lines arrive whole in one trusted input event', async () => {
      const text = Array.from({ length: 300 }, (_, at) => (at % 7 === 3 ? '' : `  row <${at}>`)).join('\n');
      const form = await openForm(
        t,
        `<textarea id=rows aria-label=Rows>old</textarea><textarea aria-label=Short maxlength=100></textarea>
        <textarea id=own aria-label=Own></textarea><div id=rich contenteditable aria-label=Rich style="height: 60px; overflow: auto">old</div><script>log = [];
        for (const type of ['input', 'change']) rows.addEventListener(type, (e) => log.push([type, e.isTrusted, rows.value]));
        own.onbeforeinput = (e) => { e.preventDefault(); own.value = e.data; };</script>`,
      );
      await t.ok('fill', { fields: form.fields({ Rows: text, Own: text, Rich: text }) });
      assert.deepEqual(await t.evaluate('log'), [
        ['input', true, text],
        ['change', true, text],
      ]);
      assert.deepEqual(await t.evaluate(`[own.value, rich.innerText.replaceAll('\\u00a0', ' ')]`), [text, text]);
      assert.match(await form.refuses('Short', text), /at most 100 characters/);
    });

    test('ARIA tells the state of a switch, and one of no size is clicked where it is drawn', async () => {
      const form = await openForm(
        t,
        `<span style="display: inline-flex" onclick="event.preventDefault(); firstChild.ariaChecked = firstChild.ariaChecked !== 'true'"><input
          id=mute type=checkbox role=switch aria-label=Mute aria-checked=true style="position: absolute; width: 0; height: 0; margin: 0; opacity: 0"><b
          style="width: 36px; height: 18px; background: gray"></b></span>${field('Stale', 'type=checkbox aria-checked=false')}`,
      );
      assert.match(form.snapshot, /switch "Mute" checked/);
      assert.match(await form.fill('Mute', false), /^unchecked/);
      assert.equal(await t.evaluate('mute.ariaChecked'), false);
      assert.match(await form.refuses('Stale', true), /by its ARIA state, though its box shows the opposite/);
    });
  });

  describe('sliders', IN_ORDER, () => {
    const t = useSession(browser);

    test('a native range is released, by key and by pointer', async () => {
      const form = await openForm(
        t,
        `${field('Keyed', 'type=range step=5 value=10 onkeyup="sent.push(value)"')}
        ${field('Fine', 'type=range max=1 step=any onkeyup="sent.push(value)"')}
        ${field('Pointed', 'type=range dir=rtl onmouseup="sent.push(value)"')}
        ${field('Undone', 'type=range value=3 onblur="value = 3"')}<script>sent = []</script>`,
      );
      await t.ok('fill', { fields: form.fields({ Keyed: 100, Fine: 0.123, Pointed: 0 }) });
      assert.deepEqual(await t.evaluate('sent'), ['100', '0.123', '0']);
      assert.match(await form.refuses('Undone', 9), /went to 3 when it was left/);
    });

    test('one that shows words is set by them, and says where a number has put it', async () => {
      const worded = (name: string, role: string, words: string[]): string =>
        `<div id=${name} role=${role} aria-label=${name} tabindex=0 aria-valuemin=0 aria-valuemax=${words.length - 1} aria-valuenow=1
        aria-valuetext="${words[1]}" data-words="${words}" onkeydown="turn(this, event.key)">o</div>`;
      const form = await openForm(
        t,
        `${worded('Spice', 'slider', ['Mild', 'Medium', 'Hot', 'Fierce']) + worded('Memory', 'slider', ['1 GB', '2 GB', '3 GB', '8 GB'])}
        ${worded('Size', 'spinbutton', ['S', 'M', 'L', 'XL']).replace('<div', '<input readonly').replace('o</div>', '')}
        ${worded('Season', 'spinbutton', ['Spring', 'Summer', 'Autumn', 'Winter'])}<script>function turn(dial, key) {
          const next = +dial.ariaValueNow + ({ ArrowUp: 1, ArrowDown: -1 }[key] ?? 0);
          dial.ariaValueNow = dial.role === 'slider' ? Math.min(3, Math.max(0, next)) : (next + 4) % 4;
          dial.ariaValueText = dial.dataset.words.split(',')[dial.ariaValueNow];
        }</script>`,
      );
      const shown = () => t.evaluate('[Spice, Memory, Season, Size].map((dial) => dial.ariaValueText)');
      assert.match(form.snapshot, /slider "Spice" value="Medium" range=0\.\.3/);
      assert.match(await form.fill('Spice', 2), /which shows "Hot"/);
      await t.ok('fill', { fields: form.fields({ Spice: 'mild', Memory: 3, Season: 'Spring', Size: 'XL' }) });
      assert.deepEqual(await shown(), ['Mild', '3 GB', 'Spring', 'XL']);
      assert.match(await form.refuses('Season', 'Autum'), /no option "Autum"; nearest: "Autumn"/);
      assert.match(await form.refuses('Memory', 4), /no option "4"/);
      assert.deepEqual(await shown(), ['Mild', '3 GB', 'Spring', 'XL']);
    });

    test('a bare handle that takes no keys is dragged until the number beside it is right', async () => {
      const slider = (id: string, readout: string): string => `<section><p>Up to 3 rooms ${readout}</p>
        <div id=${id} style="position: relative; margin: 20px; width: 300px; height: 6px; background: gray"><i onpointerdown="held = this"
        style="position: absolute; left: 142px; top: -5px; width: 16px; height: 16px; background: black"></i></div></section>`;
      await t.open(`${slider('tilt', '<b>0°</b>') + slider('mute', '')}<script>let held;
        onpointermove = ({ clientX }) => {
          if (!held) return;
          const at = Math.min(300, Math.max(0, clientX - held.parentElement.offsetLeft));
          held.style.left = at - 8 + 'px';
          held.closest('section').querySelector('b')?.replaceChildren((window.angle = Math.round(at / 3) - 50) + '°');
        };
        onpointerup = () => { held = null; sent = window.angle; };</script>`);
      await t.ok('fill', { target: '#tilt', value: '-37' });
      assert.equal(await t.evaluate('sent'), -37);
      assert.match(await t.fails('fill', { target: '#tilt i', value: '80' }), /stopped at 50, not 80/);
      assert.match(await t.fails('fill', { target: '#mute', value: '5' }), /shows no number that follows its handle/);
      assert.equal(await t.evaluate('mute.firstChild.offsetLeft'), 142);
    });
  });

  describe('dates', IN_ORDER, () => {
    const t = useSession(browser);

    test('in three inputs, from the group or from one of them', async () => {
      const form = await openForm(
        t,
        `<fieldset lang=de>${field('Tag') + field('Monat') + field('Jahr', 'onchange="value = Math.min(value, 2030)"')}</fieldset>`,
      );
      assert.match(await t.ok('fill', { target: 'fieldset', value: '2027-03-09' }), /^filled the date at .*"Tag"/);
      assert.deepEqual(await valuesIn(t, 'Tag', 'Monat', 'Jahr'), ['09', '03', '2027']);
      assert.match(await form.refuses('Monat', '2040-11-09'), /holds "2030-11-09"/);
      assert.match(await form.refuses('Tag', '14:30'), /a value like 2027-03-09/);
      await form.fill('Tag', '21');
      assert.deepEqual(await valuesIn(t, 'Tag', 'Monat', 'Jahr'), ['21', '11', '2030']);
    });

    test('in spin buttons that take only arrow keys', async () => {
      const dial = (
        name: string,
      ): string => `<span id=${name} role=spinbutton tabindex=0 aria-label=${name} aria-valuenow=10
        onkeydown="textContent = ariaValueNow = +ariaValueNow + ({ ArrowUp: 1, ArrowDown: -1 }[event.key] ?? 0)">10</span>`;
      const form = await openForm(t, `<div>${dial('Hours')}:${dial('Minutes')}</div>`);
      await form.fill('Hours', '2:07 PM');
      assert.deepEqual(await t.evaluate('[Hours.ariaValueNow, Minutes.ariaValueNow]'), ['14', '7']);
    });

    test("as text, in the order that the field's own date or its language shows", async () => {
      const form = await openForm(
        t,
        field('Sample', 'value=25.12.2026') + field('British', `lang=en-GB onchange="value = '03/09/2027'"`),
      );
      assert.match(await form.fill('Sample', '2027-03-09'), /as "09.03.2027"/);
      assert.match(await form.refuses('British', '2027-03-09'), /holds "03\/09\/2027"/);
    });

    // What comes next is disabled until the calendar has grown, so it cannot be reached sooner.
    const growingCalendar = `<div id=calendar hidden
      style="position:absolute;left:0;width:400px;overflow:hidden;background:white">March</div><script>
      From.onfocus = async () => {
        calendar.hidden = false;
        calendar.style.top = From.getBoundingClientRect().bottom + 'px';
        for (let frame = 0; frame < 12; frame++) {
          calendar.style.height = frame / 2 + 'px';
          await new Promise(requestAnimationFrame);
        }
        calendar.style.height = '200px';
        To.disabled = false;
      };
      onmousedown = () => (calendar.hidden = !To.disabled);
    </script>`;

    test('a calendar that grows into place is closed, so that the next field can be filled', async () => {
      const form = await openForm(t, field('From') + field('To', 'disabled') + growingCalendar);
      await t.ok('fill', { fields: form.fields({ From: '03/09/2027', To: '04/05/2027' }) });
      assert.deepEqual(await valuesIn(t, 'From', 'To'), ['03/09/2027', '04/05/2027']);
    });

    test('a late calendar is closed when only its backdrop covers the next field', async () => {
      const form = await openForm(
        t,
        `${field('From')}<div style="margin-left:500px">${field('To', 'disabled')}</div>${growingCalendar}
          <style>#calendar:not([hidden]) ~ #backdrop { position: fixed; inset: 0 0 0 450px }</style><div id=backdrop></div>`,
      );
      await t.ok('fill', { fields: form.fields({ From: '03/09/2027', To: '04/05/2027' }) });
      assert.deepEqual(await valuesIn(t, 'From', 'To'), ['03/09/2027', '04/05/2027']);
    });

    test('a calendar that grows over the submit button is closed', async () => {
      const form = await openForm(
        t,
        `<form onsubmit="event.preventDefault(); To.after('Booked for ' + From.value)">${field('From')}
          <p><button id=To disabled>Book</button><p><label>Note <textarea name=note></textarea></label></form>${growingCalendar}
          <style>textarea { margin-top: 300px }</style>`,
      );
      const reply = await t.ok('fill', { fields: form.fields({ From: '03/09/2027', Note: 'Late' }), submit: true });
      assert.match(reply, /Booked for 03\/09\/2027/);
    });

    test('a calendar stays open for a field that is inside it', async () => {
      const form = await openForm(
        t,
        `${field('Day')}<div id=calendar hidden style="position:absolute;left:0;width:400px;height:200px">
          ${field('Slot', 'disabled')}</div><script>
          Day.onchange = () => setTimeout(() => {
            calendar.hidden = false;
            calendar.style.top = Day.getBoundingClientRect().bottom + 'px';
            onmousedown = () => (calendar.hidden = Slot.disabled);
            setTimeout(() => (Slot.disabled = false), 400);
          }, 2000);
        </script>`,
      );
      await t.ok('fill', { fields: [...form.fields({ Day: '03/09/2027' }), { target: '#Slot', value: 'Noon' }] });
      assert.deepEqual(await valuesIn(t, 'Day', 'Slot'), ['03/09/2027', 'Noon']);
    });
  });
});
