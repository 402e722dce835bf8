import assert from 'node:assert/strict';
import { test } from 'node:test';
import { inFieldPattern } from '../../../assets/src/shared/dates.ts';
import { keepsValue, verify } from '../../../assets/src/worker/actions/fill/compare.ts';

const notation = (more) => ({ notation: { placeholder: '', language: '', isPhone: false, ...more } });
const reading = (value, more) => ({ value, shown: value, secret: false, maxLength: -1, ...notation({}), ...more });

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
  ['1234', '1.234', true, notation({ language: 'de' })],
  ['1,5', '1,50 €', true],
  ['-250', '($250.00)', true],
  ['50', '50%', true],
  ['1234', '12/34', true],
  ['12345678901', '123.456.789-01', true],
  ['612345678', '+34 612 345 678', true, notation({ isPhone: true })],
  ['ab123', 'AB-123', true],
  ['3/9/2027', '03/09/2027', true],
  ['14:30', '2:30 PM', true],
  ['9:05', '09:05:00', true],
  ['2027-03-09T14:30', '03/09/2027 02:30 PM', true],
  ['2027-03-09', 'mardi 9 mars 2027', true, notation({ language: 'fr' })],
  ['2027-03-09', '09/03/2027', true, notation({ language: 'en-US', placeholder: 'DD/MM/YYYY' })],
  ['2027-03-09', '09/03/2027', false, notation({ language: 'en-US' })],
  ['2027-03-09', '03.09.2027', false, notation({ placeholder: 'TT.MM.JJJJ' })],
  ['2027-03-09', 'mar., 9 avr. 2027', false, notation({ language: 'fr' })],
  ['2027-03-09', '2027-03-09 12:00', false],
  ['03/09/2027', '09/03/2027', false],
  ['2:30', '2:30 PM', false],
  ['03/04/2027', '2027-03-04', true, notation({ language: 'en-US' })],
  ['03/04/2027', '2027-04-03', false, notation({ language: 'en-US' })],
  ['03/04/2027', '2027-03-04', false, notation({ placeholder: 'DD/MM/YYYY' })],
  ['250 EUR', '250.00 EUR', true],
  ['250 EUR', '250- EUR', false],
  ['USD 250', 'USD (250)', false],
  ['AB 123', 'AB-123', true],
  ['AB 012', 'AB 12', false],
  ['12', '12,- €', true],
  ['-12', '12.–', false],
  ['1234', '1.234', false],
  ['1.234', '1,234', false],
  ['250', '250-', false],
  ['250', '(250)', false],
  ['250', '−250', false],
  ['5', '5k', false],
  ['$5', '€5', false],
  ['01234', '1234', false],
  ['125 kg', '12.5 kg', false],
  ['USD 250', 'USD -250', false],
  ['1234567', '+1 001 234 567', false],
  ['12345678901234567891', '12,345,678,901,234,567,890', false],
  ['192.168.1.10', '192168110', false],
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
  assert.match(verify(field, '1.234', reading('1.234', notation({ language: 'de' }))), /a dot groups thousands/);
  assert.equal(verify(field, '12', null), 'filled F, which then left the page');
  assert.throws(() => verify(field, 'abcdef', reading('abc', { maxLength: 3 })), /holds "abc".*at most 3 characters/);
  assert.throws(() => verify(field, 'hunter22', reading('hunter', { secret: true })), /F holds 6 characters, not/);
});

test('a date whose order nothing tells is a success that says so', () => {
  const line = (held, more?) => verify({ label: 'F', kind: 'text' }, '2027-03-04', reading(held, more));
  assert.match(verify({ label: 'F', kind: 'text' }, '03/04/2027', reading('2027-04-03')), /could not be checked$/);
  assert.match(line('03/04/2027'), /the order of day and month could not be checked$/);
  assert.match(line('03/04/2027', notation({ language: 'en' })), /could not be checked$/);
  assert.match(line('03/04/2027', notation({ language: 'en_US' })), /shows it as "03\/04\/2027"$/);
  assert.match(line('4 Mar 2027', notation({ language: '{{lang}}' })), /shows it as "4 Mar 2027"$/);
});

for (const [placeholder, held, written] of [
  ['DD/MM/YYYY', '', '09/03/2027'],
  ['Date (m/d/yyyy)', '', '03/09/2027'],
  ['', '12/25/2026', '03/09/2027'],
  ['e.g.', '25.12.2026', '09.03.2027'],
  ['', '01/02/2026', undefined],
  ['dd/mm/yy', '', undefined],
]) {
  test(`a date in a field with the placeholder "${placeholder}" that holds "${held}"`, () => {
    assert.equal(inFieldPattern('2027-03-09', placeholder, held), written);
  });
}
