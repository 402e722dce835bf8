// What the page's style sheets say that the computed style of an element does not: where words are drawn, and what hovering reveals.
import { TaskCache } from './task-cache.ts';

const PSEUDO = /::?(before|after)$/;
/** A `content` that may hold words, unlike a glyph of an icon font or a quotation mark. */
const MAY_BE_WORDS = /^(?!url)(.*"[^"]*[\p{L}\p{N}]|.*\b(attr|var)\()/u;
const REVEALING = ['display', 'visibility', 'opacity', 'position', 'left', 'right', 'clip', 'clip-path'];
/** A comma between selectors, and not one inside `:is(a, b)` or escaped in a class. */
const LIST_COMMA = /(?<!\\),(?![^(]*\))/;
const HOVER = /(?<!\\):hover/g;

/** Hovering over a `host` changes whether or where a `target` inside it shows. Both are selectors. */
export interface HoverRule {
  host: string;
  target: string;
}

export interface StyleRules {
  /** Selects the elements whose `::before` or `::after` may draw words. Empty if there are none. */
  drawing: string;
  hovers: HoverRule[];
  /** False if a sheet of another origin could not be read. */
  complete: boolean;
}

interface Found extends Omit<StyleRules, 'drawing'> {
  drawing: string[];
  /** How many of a sheet's rules were read. */
  length: number;
}

const isValid = (selector: string): boolean => CSS.supports(`selector(${selector})`);

function readSelector(selector: string, style: CSSStyleDeclaration, found: Found): void {
  if (PSEUDO.test(selector)) {
    const owner = selector.replace(PSEUDO, '').replace(/(^|[\s>+~])$/, '$1*');
    if (MAY_BE_WORDS.test(style.content) && !selector.match(HOVER) && isValid(owner)) found.drawing.push(owner);
    return;
  }
  // The second form is what utility classes compile to.
  const host = (/^([^(]+?)(?<!\\):hover[\s>]+[^\s>+~]/.exec(selector) ?? /:is\((.+):hover \*\)$/.exec(selector))?.[1];
  if (!host || !REVEALING.some((name) => !/^(|none|hidden|0)$/.test(style.getPropertyValue(name)))) return;
  const target = selector.replace(HOVER, '');
  if (isValid(host) && isValid(target)) found.hovers.push({ host, target });
}

function rulesOf(sheet: CSSStyleSheet | null): CSSRuleList | undefined {
  try {
    return sheet?.cssRules;
  } catch {
    return undefined;
  }
}

/** `outer` is the selector that `&` stands for. */
function readRules(rules: Iterable<CSSRule> | undefined, found: Found, outer = ''): void {
  if (!rules) found.complete = false;
  for (const rule of rules ?? []) {
    if (rule instanceof CSSStyleRule) {
      const list = outer ? rule.selectorText.replaceAll('&', outer) : rule.selectorText;
      if (/:(hover|before|after)/.test(list))
        for (const selector of list.split(LIST_COMMA)) readSelector(selector.trim(), rule.style, found);
      if (rule.cssRules.length > 0) readRules(rule.cssRules, found, list.includes(',') ? `:is(${list})` : list);
    } else if (rule instanceof CSSImportRule) readRules(rulesOf(rule.styleSheet), found);
    else if (rule instanceof CSSGroupingRule) readRules(rule.cssRules, found, outer);
    else if (outer && 'style' in rule && !outer.includes(','))
      readSelector(outer, rule.style as CSSStyleDeclaration, found);
  }
}

const bySheet = new WeakMap<CSSStyleSheet, Found>();

/** A sheet is read again only when its number of rules has changed. */
function foundIn(sheet: CSSStyleSheet): Found {
  const rules = rulesOf(sheet);
  const length = rules?.length ?? 0;
  const known = bySheet.get(sheet);
  if (known?.length === length) return known;
  const found: Found = { drawing: [], hovers: [], complete: true, length };
  readRules(rules, found);
  bySheet.set(sheet, found);
  return found;
}

const byRoot = new TaskCache((root: Node & Partial<DocumentOrShadowRoot>): StyleRules => {
  const all = [...(root.styleSheets ?? []), ...(root.adoptedStyleSheets ?? [])].map(foundIn);
  const drawing = all.flatMap((found) => found.drawing).join();
  return { drawing, hovers: all.flatMap(({ hovers }) => hovers), complete: all.every(({ complete }) => complete) };
});

export const styleRulesIn = (root: Node): StyleRules => byRoot.get(root);

/** The rules of the document or the shadow root that an element is in. */
export const styleRulesOf = (element: Element): StyleRules => styleRulesIn(element.getRootNode());
