// Whether a page asks the user to sign in.
import type { SignInForm } from '../../protocol.ts';
import { closest, queryAll } from '../dom/tree.ts';
import { isSeen } from '../dom/visibility.ts';

const SIGN_IN = /\b(sign|log)[ -]?(in|on)\b|anmelden|connexion|iniciar sesi|登录|登入|ログイン|로그인/i;
const BESIDE_CONTENT = 'header, footer, nav, aside, [role=banner], [role=navigation], [role=complementary]';
const TEXT_TYPES = /^(text|email|tel|number)$/;
/** A page with less text than this holds little but its form. */
const MAX_BARE_TEXT = 1000;

/** A form that sets a password has two such fields, marks its one as new, or asks for more than a user's name. */
export function signInForm(): SignInForm | undefined {
  const [field, second] = queryAll('input[type=password]').filter(isSeen) as HTMLInputElement[];
  if (!field || second || closest(field, BESIDE_CONTENT)) return undefined;
  const scope = field.form ?? document;
  const buttons = queryAll('button, input[type=submit], [role=button]', scope).filter(isSeen);
  const isNamed = buttons.some((button) => SIGN_IN.test(button.textContent || button.getAttribute('value') || ''));
  const inputs = queryAll('input', scope) as HTMLInputElement[];
  const others = inputs.filter((input) => TEXT_TYPES.test(input.type) && isSeen(input));
  if (!isNamed && (others.length > 1 || field.autocomplete.includes('new-password'))) return undefined;
  return { isNamed, isAlone: (document.body?.innerText.length ?? 0) < MAX_BARE_TEXT };
}
