// An element's markup, with its shadow roots written out and its secrets masked.

import { OVERLAY_TAG } from '../../shared/presence.ts';
import { MASK, maskCardNumbers, maskText, maskUrl } from '../../shared/secrets.ts';
import { queryAll, shadowOf } from '../dom/tree.ts';
import { isSecretField } from '../model/secrets.ts';

/** Whether an attribute holds a field's secret, or goes by the name of one. */
export function isSecretAttribute(element: Element, attribute: string): boolean {
  if (attribute === 'value' && isSecretField(element)) return true;
  const carries = element.matches('meta,input[type=hidden]') && /^(value|content)$/.test(attribute);
  const name = carries ? element.getAttribute('name') : attribute.startsWith('data-') ? attribute : null;
  return !!name && maskUrl(`${name}=x`).endsWith(MASK);
}

/** Copies are made here, where no image loads and no custom element runs. */
const inert = (): Document => document.implementation.createHTMLDocument('');

const startTag = (copy: Element): string => copy.outerHTML.replace(/<\/[^<>]*>$/, '');

export function htmlOf(root: Element): string {
  const elements = [root, ...queryAll('*', root)];
  const scratch = inert();
  const masked = new Map<string, string>();
  for (const element of elements) {
    const secrets = element
      .getAttributeNames()
      .filter((name) => element.getAttribute(name) && isSecretAttribute(element, name));
    if (secrets.length === 0) continue;
    const copy = scratch.importNode(element, false);
    const before = startTag(copy);
    for (const name of secrets) copy.setAttribute(name, MASK);
    masked.set(before, startTag(copy));
  }
  const shadowRoots = elements.flatMap((element) => shadowOf(element) ?? []);
  const shell = scratch.importNode(root, false);
  const start = startTag(shell);
  const whole = start + root.getHTML({ shadowRoots }) + shell.outerHTML.slice(start.length);
  const html = elements
    .filter((element) => element.localName === 'textarea' && element.innerHTML && isSecretField(element))
    .reduce((rest, { innerHTML }) => rest.replaceAll(`>${innerHTML}</textarea>`, `>${MASK}</textarea>`), whole)
    .replaceAll(`<${OVERLAY_TAG}></${OVERLAY_TAG}>`, '');
  return maskCardNumbers(
    html.replace(
      /(<script\b[^>]*>)([\s\S]*?)(?=<\/script>)|<[a-z][^\s>]*(?: [^\s=>]+="[^"]*")*>/g,
      (tag, open, code) =>
        open ? maskUrl(masked.get(open) ?? open) + maskText(code) : maskUrl(masked.get(tag) ?? tag),
    ),
  );
}
