// Which fields hold secrets, and how their values are shown.
import { MASK, maskCardNumbers } from '../../shared/secrets.ts';
import { TaskCache } from '../dom/task-cache.ts';
import { referencedBy } from '../dom/tree.ts';
import { labelsOf } from './names.ts';
import { isEditingHost } from './roles.ts';

const SECRET_AUTOCOMPLETE = /password|one-time-code|cc-number|cc-csc/;
const SECRET_NAME =
  /pass(word|wd|code|phrase)|card.?(number|num\b|no\b)|cc.?num|(^|[^a-z])(cvv|cvc|csc|otp|totp|2fa|mfa|pin|pwd)([^a-z]|$)|one.?time|(security|verification|auth\w*|sms|recovery|backup|two.?factor).?code|(recovery|seed).?phrase|(private|secret|api).?key|密码|验证码|卡号/i;
const ONE_CHARACTER = 'input[maxlength="1"],input[size="1"]:not([maxlength],td *)';

// A "show password" button turns the field into plain text, and it is no less secret for that.
const knownSecrets = new WeakSet<Element>();
const MAX_FOLLOWED = 40;
let followed: WeakRef<HTMLInputElement | HTMLTextAreaElement>[] = [];

/** Counting anew for each box of a large grid would be quadratic. */
const boxCounts = new TaskCache((scope: ParentNode) => scope.querySelectorAll(ONE_CHARACTER).length);

/** One of the few boxes of a code. A puzzle has many more. */
function isCodeBox(input: HTMLInputElement | HTMLTextAreaElement): boolean {
  if (!input.matches(ONE_CHARACTER)) return false;
  const count = boxCounts.get(input.form ?? (input.getRootNode() as ParentNode));
  return count >= 4 && count <= 12;
}

const showsDots = (field: Element): boolean =>
  /disc|circle|square/.test(getComputedStyle(field).getPropertyValue('-webkit-text-security'));

export function isSecretField(element: Element): boolean {
  if (knownSecrets.has(element)) return true;
  if (!(element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement)) {
    if (isEditingHost(element) && showsDots(element)) markSecret(element);
    return knownSecrets.has(element);
  }
  if (!/^(text|textarea|password|tel|number|hidden)$/.test(element.type)) return false;
  const labels = [...labelsOf(element), ...referencedBy(element, 'aria-labelledby')].map((label) => label.textContent);
  const secret =
    element.type === 'password' ||
    isCodeBox(element) ||
    SECRET_AUTOCOMPLETE.test(element.getAttribute('autocomplete') ?? '') ||
    SECRET_NAME.test([element.name, element.id, element.placeholder, element.ariaLabel, ...labels].join(' ')) ||
    showsDots(element);
  if (!secret) return false;
  markSecret(element);
  followed = [...followed.slice(-MAX_FOLLOWED), new WeakRef(element)];
  return true;
}

export function markSecret(field: Element): void {
  knownSecrets.add(field);
}

/** What the secret fields hold now, for the worker to keep out of its logs. */
export const secretValues = (): string[] => followed.flatMap((field) => field.deref()?.value || []);

/** A field's value as it may be shown. */
export function maskedValue(element: Element, value: string): string {
  return value && isSecretField(element) ? MASK : maskCardNumbers(value);
}
