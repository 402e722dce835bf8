// States that a page keeps in a class or a data attribute.

const WORDS = 'active|checked|selected|unread|open|disabled|current|expanded|on';
export const STATE_WORD = new RegExp(`^(${WORDS})$`);
const MENTIONS_WORD = new RegExp(`${WORDS.replace('|on', '')}|(\\b|_)on\\b`, 'i');
/** What a CSS module puts after a name. In `open_modal` and `mark_unread_button`, the rest is a word instead. */
const HASH = '_.*[\\dA-Z].*|(?<=_.*)__.+';
/** `active`, `is-active`, `isActive`, `tab--active`, `ui-state-active`, `Ui-active`, and `Tab_active__x3f` of a CSS module. */
const MODIFIER = new RegExp(
  `^(?:|(?:.*[-_])?(?:is|state)[-_]?|.*--|[A-Z][a-z]+-|[a-zA-Z]*_(?=.*_))(${WORDS})(?:${HASH})?$`,
);
/** `tab-active`, which is a state only beside the class `tab`: `mark-unread` and `btn-open` name what a button does. */
const SUFFIX = /^(.+)[-_](active|checked|selected|unread|disabled|current|expanded)$/;

function wordOfClass(token: string, classes: DOMTokenList): string | undefined {
  // `hover:is-active` and `bg-[--active]` hold a condition or a value.
  if (/[:[(]/.test(token)) return undefined;
  const plain = token.replace(/(?<=(?:^|[-_])is)[A-Z]/, (letter) => letter.toLowerCase());
  const [, base = '', suffix] = SUFFIX.exec(token) ?? [];
  // A library's initials are no verb: `ql-active` beside `ql-bold`. In `bg-current`, the word is a colour.
  const isInitials = base.length <= 2 && suffix !== 'current';
  const isPrefix = isInitials && [...classes].some((other) => other !== token && other.startsWith(`${base}-`));
  const isVariant = suffix && (isPrefix || classes.contains(base)) && !/(btn|button|icon)$/.test(base);
  return isVariant ? suffix : MODIFIER.exec(plain)?.[1];
}

function wordOfData(element: Element, attribute: string): string | undefined {
  const name = attribute.replace(/^data-(is-)?/, '');
  if (name !== 'state' && !STATE_WORD.test(name)) return undefined;
  const value = element.getAttribute(attribute) ?? '';
  if (name === 'state') return STATE_WORD.test(value) ? value : undefined;
  return value === '' || value === 'true' || value === name ? name : undefined;
}

export function stateWords(element: Element): string[] {
  const words: string[] = [];
  if (!element.hasAttributes()) return words;
  for (const attribute of element.getAttributeNames()) {
    if (attribute.startsWith('data-')) words.push(wordOfData(element, attribute) ?? '');
    else if (attribute === 'class' && MENTIONS_WORD.test(element.getAttribute('class') ?? ''))
      for (const token of element.classList) words.push(wordOfClass(token, element.classList) ?? '');
  }
  return words.filter(Boolean);
}

/** A switch or a checkbox made of plain elements, as its class says. */
export const isDrawnToggle = (element: Element): boolean =>
  /(^|[\s_-])(switch|checkbox)($|[\s_])|(^|\s)toggle($|\s)/i.test(element.getAttribute('class') ?? '');
