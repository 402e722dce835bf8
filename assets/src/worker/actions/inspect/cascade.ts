// The CSS rules that apply to an element, the strongest first, with the declarations that lose marked.
import type { Protocol } from 'devtools-protocol';

type Rule = Protocol.CSS.CSSRule;
type Declaration = Protocol.CSS.CSSProperty;

const INHERITED =
  /^(color|font|line-height|letter-spacing|text-(align|indent|transform|wrap)|white-space|visibility|cursor|direction|word-|overflow-wrap)/;

export interface AppliedRule {
  /** With the conditions around it. */
  selector: string;
  declarations: string[];
  /** Absent for a `style` attribute. */
  place?: { sheetId: string; line: number; column: number };
  isInherited: boolean;
}

interface Block extends Omit<AppliedRule, 'declarations'> {
  declarations: Declaration[];
  /** How many ancestors up it is. */
  distance: number;
}

/** Chrome lists the longhands of a shorthand too, with no range. */
const writtenIn = (style?: Protocol.CSS.CSSStyle): Declaration[] =>
  style?.cssProperties.filter(({ range, text, disabled }) => (range || text || !style.range) && !disabled) ?? [];

function blockOf(
  {
    selectorList,
    style,
    styleSheetId,
    media = [],
    containerQueries = [],
    supports = [],
    layers = [],
    nestingSelectors = [],
  }: Rule,
  distance: number,
): Block {
  const around = [
    ...layers.map(({ text }) => `@layer ${text}`),
    ...media.map(({ text }) => `@media ${text}`),
    ...containerQueries.map(({ text }) => `@container ${text}`),
    ...supports.map(({ text }) => `@supports ${text}`),
    ...nestingSelectors.toReversed().map((outer) => `${outer} ›`),
  ];
  const { startLine: line = 0, startColumn: column = 0 } = selectorList.selectors[0]?.range ?? style.range ?? {};
  const place = styleSheetId ? { sheetId: styleSheetId, line, column } : undefined;
  return {
    selector: [...around, selectorList.text].join(' '),
    declarations: writtenIn(style),
    place,
    isInherited: distance > 0,
    distance,
  };
}

/** The browser's own rules are left out, and so is whatever an ancestor sets in vain. */
export function appliedRules(matched: Protocol.CSS.GetMatchedStylesForNodeResponse): AppliedRule[] {
  const blocks = [matched, ...(matched.inherited ?? [])].flatMap(
    ({ inlineStyle, matchedCSSRules = [] }, distance): Block[] => [
      { selector: 'style attribute', declarations: writtenIn(inlineStyle), isInherited: distance > 0, distance },
      ...matchedCSSRules.toReversed().flatMap(({ rule }) => (rule.origin === 'regular' ? blockOf(rule, distance) : [])),
    ],
  );
  const byStrength = blocks
    .flatMap(({ declarations, distance }) =>
      declarations.toReversed().map((declaration) => ({ declaration, distance })),
    )
    .sort((a, b) => a.distance - b.distance || Number(!!b.declaration.important) - Number(!!a.declaration.important));
  const taken = new Set<string>();
  const winners = new Set<Declaration>();
  for (const { declaration } of byStrength.filter((one) => one.declaration.parsedOk !== false)) {
    const names = declaration.longhandProperties?.length
      ? declaration.longhandProperties.map(({ name }) => name)
      : [declaration.name];
    if (names.some((name) => !taken.has(name))) winners.add(declaration);
    for (const name of names) taken.add(name);
  }

  const usedVariables = [...winners].flatMap(({ value }) => value.match(/--[\w-]+/g) ?? []);
  return blocks.flatMap(({ selector, declarations, place, isInherited }) => {
    const isPassedOn = (one: Declaration): boolean =>
      winners.has(one) && (INHERITED.test(one.name) || usedVariables.includes(one.name));
    const shown = declarations
      .filter((one) =>
        isInherited
          ? isPassedOn(one)
          : !one.name.startsWith('--') || usedVariables.includes(one.name) || !selector.includes('*'),
      )
      .map(
        (one) =>
          `${one.name}: ${one.value}${winners.has(one) ? '' : one.parsedOk === false ? ' (invalid)' : ' (overridden)'}`,
      );
    return shown.length > 0 ? { selector, declarations: shown, place, isInherited } : [];
  });
}
