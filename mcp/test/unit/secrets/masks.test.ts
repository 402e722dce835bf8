import assert from 'node:assert/strict';
import { test } from 'node:test';
import { maskText } from '../../../../assets/src/shared/secrets.ts';
import { maskTyped, setTypedSecrets, withoutTypedSecrets } from '../../../../assets/src/shared/typed-secrets.ts';
import { seededRandom } from '../../support/index.ts';

const inJson = (text) => JSON.stringify(text).slice(1, -1);
const AWKWARD = 'Tr0ut &  "é密😀"\\/<x>+%(*!';

test('a typed secret is masked however it is spelled', () => {
  setTypedSecrets([AWKWARD]);
  for (const spelling of [
    AWKWARD,
    AWKWARD.replace(/ +/g, ' '),
    encodeURI(AWKWARD),
    encodeURIComponent(AWKWARD).replace(/%../g, (byte) => byte.toLowerCase()),
    encodeURIComponent(encodeURIComponent(AWKWARD)),
    new URLSearchParams({ a: AWKWARD }).toString().slice(2),
    inJson(AWKWARD),
    inJson(inJson(AWKWARD)),
    inJson(AWKWARD)
      .replace(/[^ -~]|[<>&]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
      .replace('/', '\\/'),
    AWKWARD.replace('&', '&amp;').replaceAll('"', '&#34;').replace('<', '&lt;').replace('>', '&#x3E;'),
    AWKWARD.replace(/[*<\\]/g, '\\$&'),
  ]) {
    assert.equal(maskTyped(`a${spelling}b`), 'a••••b', spelling);
  }
});

test('short values, cut values and values inside others', () => {
  for (const [secrets, text, expected = text] of [
    [['4821'], 'PIN 4821, pin%3D4821, /go/4821, 码4821', 'PIN ••••, pin%3D••••, /go/••••, 码••••'],
    [['4821'], '[e4821 link] 148210 4821a'],
    [['admin'], 'p=admin&q="admin" is admin.', 'p=••••&q="••••" is ••••.'],
    [['admin'], '/wp-admin/ /admin admin.php admin@a.test administrator'],
    [['123'], 'page 123'],
    [['plum-tree-77'], '"is plum-tr…" and "plum-tart…"', '"is ••••…" and "plum-tart…"'],
    [['plum-tree-77'], 'a…ree-77 b', 'a…•••• b'],
    [['plum-tree', 'plum-tree-77'], 'plum-tree-77', '••••'],
    [['line one\nline two'], 'line one\r\nline two, line one\\nline two, line+one%0D%0Aline+two', '••••, ••••, ••••'],
  ]) {
    setTypedSecrets(secrets);
    assert.equal(maskTyped(text), expected);
  }
});

test('the longest value is masked whole', () => {
  const random = seededRandom(1);
  const value = Array.from({ length: 4096 }, () => '-+/=!'[Math.floor(random() * 5)]).join('');
  setTypedSecrets([value]);
  assert.match(maskTyped(`<${encodeURIComponent(value)}>`), /^<•+>$/);
});

test('a mask that goes by a key leaves no part of a typed secret', () => {
  setTypedSecrets(['plum tree&bark']);
  assert.equal(maskText('password=plum tree&bark'), 'password=••••');
});

test("the protocol's own words stay, and the same keys in a page's value do not", () => {
  setTypedSecrets(['change']);
  assert.deepEqual(
    withoutTypedSecrets({ events: [{ type: 'change', line: 'change' }], value: { type: 'change', change: 1 } }),
    {
      events: [{ type: 'change', line: '••••' }],
      value: { type: '••••', '••••': 1 },
    },
  );
});
