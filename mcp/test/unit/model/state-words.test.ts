import assert from 'node:assert/strict';
import { test } from 'node:test';
import { writtenPart } from '../../../../assets/src/page/model/hinted-names.ts';
import { stateWords } from '../../../../assets/src/page/model/state-words.ts';
import { h } from '../../fakes/dom.ts';

for (const [attributes, expected] of [
  [{ class: 'row unread selected' }, ['unread', 'selected']],
  [{ class: 'is-open' }, ['open']],
  [{ class: 'isActive' }, ['active']],
  [{ class: 'ui-state-disabled' }, ['disabled']],
  [{ class: 'tabs-tab tabs-tab-active' }, ['active']],
  [{ class: 'Row_selected__a1b2' }, ['selected']],
  [{ class: 'ed-bold ed-active' }, ['active']],
  [{ class: 'mark-all mark-unread' }, []],
  [{ class: 'bg-current bg-opacity-10' }, []],
  [{ class: '_active_1k9fz_12' }, ['active']],
  [{ class: 'Row_selected__abcde' }, ['selected']],
  [{ class: 'btn btn-open' }, []],
  [{ class: 'open_modal js_open_menu mark_unread_button unread_count current__price' }, []],
  [{ class: 'md:tab--active hover:bg-state-active' }, []],
  [{ class: 'delete-selected inactive disabled:opacity-50 fa-envelope-open' }, []],
  [{ 'data-state': 'checked' }, ['checked']],
  [{ 'data-state': 'unchecked', 'data-active': 'false', 'data-open': 'dialog-3' }, []],
  [{ 'data-selected': '' }, ['selected']],
])
  test(`the state words of ${JSON.stringify(attributes)}`, () => {
    const tokens = attributes.class?.split(' ') ?? [];
    const classList = Object.assign(tokens, { contains: (token) => tokens.includes(token) });
    assert.deepEqual(stateWords(h('div', { attributes, classList })), expected);
  });

for (const [id, expected] of [
  ['save', 'save'],
  ['address2', 'address2'],
  ['delete-row-31', 'delete-row'],
  ['email-checkbox-31', ''],
  ['ui-id-542-14', ''],
  ['ember123', ''],
  [':r1:', ''],
])
  test(`the written part of the id ${id}`, () => assert.equal(writtenPart(id), expected));
