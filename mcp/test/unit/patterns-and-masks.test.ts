import assert from 'node:assert/strict';
import { test } from 'node:test';
import { maskHeaders, maskText } from '../../../assets/src/shared/secrets.ts';
import { parseRules, toPattern } from '../../../assets/src/shared/site-rules.ts';

test('a pattern is taken as people type it', () => {
  const typed = {
    ' *.Example.com ': 'example.com',
    'https://example.com./login?a=1': 'example.com',
    '*://*.example.com/*': 'example.com',
    'localhost:3000': 'localhost:3000',
    'example.com:80': 'example.com:80',
    '[::1]:8080': '[::1]:8080',
    '例子.中国': 'xn--fsqu00a.xn--fiqs8s',
  };
  for (const [text, pattern] of Object.entries(typed)) assert.equal(toPattern(text), pattern);
  for (const text of ['', '*', 'a b', 'ex*mple.com', 'me@example.com', 'a..b', 'a:99999'])
    assert.equal(toPattern(text), undefined, text);
});

test('stored rules open whatever they hold, and an unknown level blocks', () => {
  assert.deepEqual(parseRules(undefined), { default: 'allow', sites: [] });
  assert.deepEqual(
    parseRules({ default: 'sandbox', sites: [null, { pattern: 7 }, { pattern: 'A.test', level: 'sandbox' }] }),
    {
      default: 'block',
      sites: [{ pattern: 'a.test', level: 'block' }],
    },
  );
});

test('secrets in text are masked, however they are written', () => {
  const texts = [
    'access token: dummy0123456789abc',
    '{"password" : "dummy"}',
    '{"password":\n  "dummy"}',
    '{"body":"{\\"password\\":\\"dummy\\"}"}',
    '{"tokens":["dummy","dummy"]}',
    'password: dummy',
    'Cookie: a=dummy; b=dummy',
    'user%5Bpassword%5D=dummy',
    'password_confirmation=dummy&mfa_code=dummy&private_key=dummy',
    '/go?next=%2Fcb%3Faccess_token%3Ddummy%26a%3D1',
    '<password>dummy</password>',
    '<input type="hidden" name="csrf_token" value="dummy">',
    'https://ada:dummy@example.com/',
    'n=4242+4242+4242+4242',
  ];
  for (const text of texts) assert.doesNotMatch(maskText(text), /dummy|4242.4242/, text);
  assert.deepEqual(maskHeaders({ 'X-Api-Key': 'dummy', Accept: 'text/html' }), {
    'X-Api-Key': '••••',
    Accept: 'text/html',
  });
});

test('ordinary text is left as it is', () => {
  const texts = [
    '?q=tea&page=2&code=US',
    '{"compass":"north","passengers":2}',
    'Order 1234567890123456',
    'Session: Opening keynote',
    'Unexpected token: }',
  ];
  for (const text of texts) assert.equal(maskText(text), text);
});
