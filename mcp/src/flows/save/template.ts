// Turns the arguments of a step into templates: a parameter's value becomes its placeholder, and all else stays as it is.

import { formatTarget, type Locator, parseTarget } from '../../../../assets/src/shared/locator.ts';
import { escapeRegExp, foldCase, squeeze } from '../../../../assets/src/shared/text.ts';
import { isRecord, type Values } from '../../base/values.ts';

const TARGETS = ['target', 'from', 'to', 'next'];
const TEXTS = ['value', 'text', 'textGone', 'search', 'message', 'paths', 'saveTo'];
/** Of a script that puts spaces between its words. */
const WORD_PART = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
const ORIGIN = /^[a-z][\w+.-]*:\/\/[^/?#]*/i;

/** How a value may be written in a text. */
type Spelling = (value: string) => string[];

const asItIs: Spelling = (value) => [value];
const asShown: Spelling = (value) => [squeeze(value)];
const encoded: Spelling = (value) => {
  const inForm = new URLSearchParams({ '': value }).toString().slice(1);
  const inPath = inForm.replaceAll('+', '%20');
  // Chrome leaves these as they are.
  return [value, inForm, inPath, inPath.replace(/%(40|2C|3A|27|28|29|21|7E)/g, decodeURIComponent)];
};

/** Finds a value as whole words: not "Ada" in "Adam", nor "2" in "2.50" or in "%20". */
export function valuePattern(value: string): string {
  const isWordPart = (text = ''): boolean => new RegExp(WORD_PART, 'u').test(text);
  const characters = [...value];
  const before = isWordPart(characters[0]) ? `(?:(?<!${WORD_PART}|%)|(?<=%[2-7][\\dA-F]))` : '';
  const after = isWordPart(characters.at(-1)) ? `(?!${WORD_PART})` : '';
  const body = escapeRegExp(value);
  return `${/^\d/.test(value) ? '(?<!\\d[.,:/-])' : ''}${before}${body}${after}${/\d$/.test(value) ? '(?![.,:-]\\d)' : ''}`;
}

const withPlainBraces = (text: string): string => text.replaceAll('{{', '{{{{');

/** A batch reads `$0` as a reference, and drops the first sign of `$$`. */
const withPlainDollar = (text: string): string => (/^\$[$\d]/.test(text) ? `$${text}` : text);

const textsOf = ({ name, within = [] }: Locator): string[] => [name ?? '', ...within];

export class Templates {
  /** The names that have stood for something. */
  readonly used = new Set<string>();
  /** The selectors that hold a value, though no placeholder can stand there. */
  readonly fixedSelectors = new Set<string>();
  /** Values by name. */
  readonly values: Map<string, string>;

  constructor(params: Record<string, string>) {
    this.values = new Map(Object.entries(params));
  }

  /** The longest value wins where two overlap. */
  text(text: string, spell: Spelling = asItIs): string {
    const spellings = [...this.values].flatMap(([name, value]) => spell(value).map((one) => [one, name] as const));
    const names = new Map(spellings.filter(([spelling]) => spelling.trim() !== '').reverse());
    if (names.size === 0) return withPlainBraces(text);
    const patterns = [...names.keys()].sort((a, b) => b.length - a.length).map(valuePattern);
    const parts = text.split(new RegExp(`(${patterns.join('|')})`, 'u'));
    return parts.map((part, at) => (at % 2 ? this.placeholder(names.get(part)) : withPlainBraces(part))).join('');
  }

  args(args: Values, alternatives: Record<string, string[]> = {}): Values {
    const template = (name: string, part: unknown): unknown => {
      if (Array.isArray(part)) return part.map((item) => template(name, item));
      if (isRecord(part))
        return Object.fromEntries(Object.entries(part).map(([key, item]) => [key, template('', item)]));
      return typeof part === 'string' ? withPlainDollar(this.argument(name, part, alternatives[name])) : part;
    };
    return Object.fromEntries(Object.entries(args).map(([name, part]) => [name, template(name, part)]));
  }

  private placeholder(name = ''): string {
    this.used.add(name);
    return `{{${name}}}`;
  }

  private argument(name: string, text: string, alternatives: string[] = []): string {
    if (TARGETS.includes(name)) return this.target(text, alternatives);
    if (name === 'url' || name === 'request') return this.address(text);
    if (name === 'body') return this.text(text, /^\s*[[{]/.test(text) ? asItIs : encoded);
    return TEXTS.includes(name) ? this.text(text) : withPlainBraces(text);
  }

  /** A site's name is no value, unless the whole address is one. */
  private address(url: string): string {
    const whole = [...this.values].find(([, value]) => value === url);
    if (whole) return this.placeholder(whole[0]);
    if (/^(javascript|data):/i.test(url)) return withPlainBraces(url);
    const origin = ORIGIN.exec(url)?.[0] ?? '';
    const [path = '', ...query] = url.slice(origin.length).split(/(?=[?&#])/);
    // The key of a query's pair is no value either. In a path, a slash separates two values, as it does not in a date.
    const parts = [...path.split(/(\/)/), ...query].map((part) => {
      const key = /^[?&][^=]*=/.exec(part)?.[0] ?? '';
      return withPlainBraces(key) + this.text(part.slice(key.length), encoded);
    });
    return withPlainBraces(origin) + parts.join('');
  }

  /** Of the targets that find the element, the one whose row a parameter names, so that other data finds another row. */
  private target(best: string, alternatives: string[]): string {
    const values = [...this.values.values()].map(squeeze).filter(Boolean);
    const holdsValue = (text: string): boolean => values.some((one) => new RegExp(valuePattern(one), 'u').test(text));
    // A row's text matches in any case.
    const asGiven = (text: string): string => values.find((one) => foldCase(one) === foldCase(text)) ?? text;
    const locators = [best, ...alternatives]
      .map(parseTarget)
      .map((one) => ({ ...one, within: one.within?.map(asGiven) }));
    const first: Locator = locators[0] ?? {};
    const isValue = (text: string): boolean => values.includes(text);
    const namedBy = (test: (text: string) => boolean): Locator | undefined =>
      locators.find(({ name = '', within }) => (within ? within.some(test) : test(name)));
    const chosen = namedBy(isValue) ?? (first.within && namedBy(holdsValue)) ?? first;
    const { css, role, name, within } = chosen;
    if (css?.match(/"[^"]*"|'[^']*'|=[^\]]*/g)?.some(holdsValue)) this.fixedSelectors.add(css);
    if (chosen === first && !textsOf(first).some(holdsValue) && !best.includes('{{')) return best;
    const template = (text: string): string => this.text(text, asShown);
    return formatTarget({
      css: css && withPlainBraces(css),
      role,
      name: name && template(name),
      within: within?.map(template),
    });
  }
}
