// Why a page looks wrong: an element's box, what overflows sideways, and text with too little contrast.
import { contrastNeeded, contrastOf, hexOf, type Rgb } from '../../shared/contrast.ts';
import { TOO_LARGE } from '../../shared/format.ts';
import { count } from '../../shared/text.ts';
import { inSlices } from '../dom/slices.ts';
import { lineage } from '../dom/tree.ts';
import { boxOf, isRendered, styleOf } from '../dom/visibility.ts';
import { describe, elementOf } from '../locate/elements.ts';
import { Backdrops, over } from '../model/paint.ts';
import { isDisabled } from '../model/states.ts';
import { type PageNode, walk } from '../model/walk.ts';
import { nameInCss } from './selector.ts';

const MAX_LISTED = 10;
const LAYOUT = {
  display: '',
  position: 'static',
  'z-index': 'auto',
  overflow: 'visible',
  opacity: '1',
  visibility: 'visible',
};

const px = (length: number): number => Math.round(length * 10) / 10;
const labelOf = (element: Element): string => `${describe(element)} ${nameInCss(element)}`;

interface TextContrast {
  text: Rgb;
  background: Rgb;
  ratio: number;
  needed: number;
}

/** Nothing for text on a picture or a gradient, or in a box that floats over what its ancestors do not paint. */
function textContrastOf(element: Element, backdrops: Backdrops): TextContrast | undefined {
  let opacity = 1;
  let isPainted = false;
  for (const box of lineage(element)) {
    const style = styleOf(box);
    if (!isPainted && style.backgroundImage !== 'none') return undefined;
    isPainted ||= !style.backgroundColor.startsWith('rgba');
    if (isPainted) continue;
    if (style.position === 'absolute' && box.parentElement?.querySelector(':scope > :is(img,picture,video,canvas,svg)'))
      return undefined;
    opacity *= Number(style.opacity);
  }
  const { color, fontSize, fontWeight } = styleOf(element);
  const background = backdrops.of(element);
  const text = over(background, color).map((value, at) =>
    Math.round(value * opacity + (background[at] ?? 0) * (1 - opacity)),
  ) as Rgb;
  const needed = contrastNeeded(Number.parseFloat(fontSize), Number(fontWeight));
  return { text, background, ratio: contrastOf(text, background), needed };
}

const formatContrast = ({ text, background, ratio, needed }: TextContrast): string =>
  `${hexOf(text)} on ${hexOf(background)}, contrast ${Math.floor(ratio * 100) / 100}${ratio < needed ? `, needs ${needed}` : ''}`;

/** An element's box, and the computed values that decide where and how it shows. */
export function boxLines(id: number): string[] {
  const element = elementOf(id);
  const style = styleOf(element);
  const { x, y, width, height } = element.getBoundingClientRect();
  const edges = ['margin', 'border-width', 'padding'].filter((name) => style.getPropertyValue(name) !== '0px');
  const layout = Object.entries(LAYOUT).flatMap(([name, usual]) =>
    style.getPropertyValue(name) === usual ? [] : name,
  );
  const values = (names: string[]): string =>
    names.map((name) => `${name}: ${style.getPropertyValue(name)}`).join('; ');
  const contrast = textContrastOf(element, new Backdrops());
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  const overflows = scrollWidth > clientWidth + 1 || scrollHeight > clientHeight + 1;
  const size = `${px(width)}x${px(height)} px at ${px(x + scrollX)},${px(y + scrollY)}${overflows ? `, with content of ${scrollWidth}x${scrollHeight}` : ''}`;
  return [
    labelOf(element),
    `box: ${isRendered(element) ? size : 'not rendered'}; ${values([...layout, 'box-sizing', ...edges])}`,
    `text: ${contrast ? formatContrast(contrast) : `${style.color} on a picture`}; ${values(['font-size', 'font-weight', 'font-family'])}`,
  ];
}

interface Scope {
  node: PageNode;
  /** An ancestor cuts or scrolls what sticks out of it, or sticks out of the page itself. */
  isCovered: boolean;
  hasText: boolean;
}

function listed(title: string, lines: string[], total: number): string[] {
  return [
    title,
    ...lines.map((line) => `- ${line}`),
    ...(total > lines.length ? [`… ${total - lines.length} more`] : []),
  ];
}

/** What sticks out of the page's width, and the text whose contrast is below level AA of WCAG 2. */
export async function styleFaults(): Promise<{ lines: string[]; caveats: string[] }> {
  const root = document.documentElement;
  const width = root.clientWidth;
  const isRtl = styleOf(document.body ?? root).direction === 'rtl';
  const beyond = (left: number, right: number): number => (isRtl ? -left - scrollX : right + scrollX - width);
  let [wide, worded]: [Map<Element, string>, Element[]] = [new Map(), []];

  const complete = await inSlices(() => {
    [wide, worded] = [new Map(), []];
    return walk<Scope>(
      root,
      {
        enter(node, parent) {
          const { element, tag, position, overflow } = node;
          const { left, right, width: own } = boxOf(node);
          const isFree = !parent?.isCovered && position !== 'fixed' && !node.hidden;
          const sticksOut = isFree && own > 0 && beyond(left, right) >= 1;
          if (sticksOut) wide.set(element, `is ${px(own)} px wide, and ends ${px(beyond(left, right))} px outside`);
          const cuts = overflow !== 'visible' && tag !== 'body' && styleOf(element).overflowX !== 'visible';
          return { node, isCovered: !isFree || sticksOut || cuts, hasText: false };
        },
        text(text, node, scope) {
          if (scope.hasText || !node.visible || node.hidden || node.isInPicture || text.trim() === '') return;
          scope.hasText = true;
          worded.push(node.element);
        },
        leave({ node, isCovered, hasText }) {
          const { element } = node;
          if (isCovered || !hasText || element.scrollWidth <= element.clientWidth) return;
          const { left, right } = boxOf(node);
          const outside = beyond(right - element.scrollWidth, left + element.scrollWidth);
          if (outside >= 1 && ![...wide.keys()].some((inner) => element.contains(inner)))
            wide.set(element, `has text that does not wrap, and ends ${px(outside)} px outside`);
        },
      },
      false,
    );
  });

  const backdrops = new Backdrops();
  const contrasts = worded
    .filter((element) => element instanceof HTMLElement)
    .map((element) => ({ element, contrast: textContrastOf(element, backdrops) }));
  const faint = contrasts.flatMap(({ element, contrast }) =>
    contrast && contrast.ratio < contrast.needed && !isDisabled(element) ? { element, contrast } : [],
  );
  const alike = [
    ...Map.groupBy(
      faint.sort((a, b) => a.contrast.ratio - b.contrast.ratio),
      ({ contrast }) => formatContrast(contrast),
    ),
  ];
  const unjudged = contrasts.filter(({ contrast }) => !contrast).length;
  const overflowing = [...wide].slice(0, MAX_LISTED).map(([element, how]) => `${labelOf(element)} ${how}`);
  const poor = alike
    .slice(0, MAX_LISTED)
    .map(
      ([colours, [first, ...rest]]) =>
        `${first && labelOf(first.element)}: ${colours}${rest.length > 0 ? ` (and ${rest.length} more)` : ''}`,
    );
  const noFault =
    root.scrollWidth > width
      ? `the page is ${root.scrollWidth} px wide in a viewport of ${width}, through no element of its own`
      : `nothing overflows the width of ${width} px`;
  return {
    lines: [
      ...(wide.size > 0 ? listed(`overflows the width of ${width} px:`, overflowing, wide.size) : [noFault]),
      ...(alike.length > 0 ? listed('too little contrast:', poor, alike.length) : ['no text has too little contrast']),
    ],
    caveats: [
      ...(unjudged > 0 ? [`the contrast of ${count(unjudged, 'texts')} on pictures or gradients was not judged`] : []),
      ...(complete ? [] : [TOO_LARGE]),
    ],
  };
}
