// Writes a secret. Input through the debugger goes wherever the focus is by the time that it arrives, so the page
// script checks the field and inserts the text in one step, between which none of the page's code can run.

import type { SecretName } from '../../../protocol.ts';
import { Failure } from '../../../shared/failure.ts';
import { patternsFor } from '../../../shared/site-rules.ts';
import { count, quote } from '../../../shared/text.ts';
import { focusedElement } from '../../dom/tree.ts';
import { describe, elementOf } from '../../locate/elements.ts';
import { isSecretField, markSecret } from '../../model/secrets.ts';
import { focus, isTextControl } from '../focus.ts';
import { arm } from '../guard.ts';

const refusal = ({ name }: SecretName, why: string): Failure =>
  new Failure(`The secret ${quote(name)} was not typed: ${why}.`);

function checkSite(secret: SecretName, field: Element): void {
  const url = new URL(location.href);
  // A sandboxed document has its site's address, and not its origin.
  const hasHost = /^https?:$/.test(url.protocol) && origin === url.origin;
  if (hasHost && patternsFor(url).slice(0, 2).includes(secret.site)) return;
  const where = hasHost ? `on ${url.host}` : 'in a sandboxed frame, or a document with no web address of its own';
  throw refusal(
    secret,
    `it is for ${secret.site} only, and ${describe(field)} is ${where}. Go to that site, or ask the user`,
  );
}

function admittedField(id: number, secret: SecretName): HTMLInputElement | HTMLTextAreaElement {
  const field = elementOf(id);
  checkSite(secret, field);
  if (isTextControl(field) && isSecretField(field)) return field;
  throw refusal(secret, `${describe(field)} is not a field for a password or a code. Name one that is`);
}

/** Throws unless the secret may go into the field. If it may, the other `boxes` of its code are secret too. */
export function checkSecretField(id: number, secret: SecretName, boxes: number[]): void {
  admittedField(id, secret);
  for (const box of boxes) markSecret(elementOf(box));
}

/** Replaces the field's text, with a trusted input event. */
export function insertSecret(id: number, secret: SecretName, text: string): void {
  const before = admittedField(id, secret);
  if (before.maxLength >= 0 && text.length > before.maxLength)
    throw refusal(secret, `${describe(before)} takes at most ${count(before.maxLength, 'characters')}. Tell the user`);
  if (before instanceof HTMLInputElement && /[\r\n]/.test(text))
    throw refusal(
      secret,
      `it has several lines, and ${describe(before)} takes one. Ask the user to correct its source`,
    );
  if (focus(id)) before.select();
  // The page's focus handlers have run, and may have changed anything.
  const field = admittedField(id, secret);
  if (field !== before || focusedElement() !== field)
    throw refusal(secret, `${describe(field)} does not keep the focus. Close any dialog that holds it`);
  arm();
  document.execCommand('insertText', false, text);
}
