import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepsValue, verify } from '../../../assets/src/worker/actions/fill/compare.ts';

const reading = (value, more) => ({ value, shown: value, secret: false, maxLength: -1, ...more });

for (const [asked, held, keeps, more] of [
  ['Ada', 'Ada', true],
  ['a\r\nb', 'a\nb', true],
  ['5551234567', '(555) 123-4567', true],
  ['5551234567', '+1 555 123 4567', true],
  ['1234.5', '$1,234.50', true],
  ['1234.5', '1.234,50 €', true],
  ['2027-03-09', '09/03/2027', true],
  ['2027-03-09', 'March 9, 2027', true],
  ['ab12cd', 'AB12CD', true, { secret: true }],
  ['3', '03', true],
  ['.5', '0.50', true],
  ['+15551234567', '+1 (555) 123-4567', true],
  ['555.123.4567', '(555) 123-4567', true],
  ['2027-03-09', '2027年3月9日', true],
  ['Hello world', 'Hello', false],
  ['150', '100', false],
  ['1234', '12.34', false],
  ['12.5', '125', false],
  ['2027-03-09', '2027-03-10', false],
  ['a.b@example.com', 'ab@example.com', false],
  ['Ada', '', false],
  ['250', '-250', false],
  ['+5', '-5', false],
  ['-.5', '5', false],
  ['.5', '5', false],
  ['192.168.1.10', '192.168.11.0', false],
  ['2027-03-09', '2027-09-03', false],
  ['pass word!', 'password!', false, { secret: true }],
]) {
  test(`${JSON.stringify(held)} ${keeps ? 'keeps' : 'does not keep'} ${JSON.stringify(asked)}`, () => {
    assert.equal(keepsValue(asked, reading(held, more)), keeps);
  });
}

test('the line for a write says how the field shows it, and never shows a secret', () => {
  const field = { label: 'F', kind: 'text' };
  assert.equal(verify(field, '12', reading('12')), 'filled F');
  assert.equal(verify(field, '1200', reading('1,200')), 'filled F, which shows it as "1,200"');
  assert.equal(verify(field, '12', null), 'filled F, which then left the page');
  assert.throws(() => verify(field, 'abcdef', reading('abc', { maxLength: 3 })), /holds "abc".*at most 3 characters/);
  assert.throws(() => verify(field, 'hunter22', reading('hunter', { secret: true })), /F holds 6 characters, not/);
});
