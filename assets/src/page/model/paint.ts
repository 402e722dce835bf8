// How an item is painted, and the words for how it differs from the plain ones among its look-alikes.
import type { Rgb } from '../../shared/contrast.ts';
import type { Look } from '../../shared/model.ts';
import { TaskCache } from '../dom/task-cache.ts';
import { lineage } from '../dom/tree.ts';
import { styleOf } from '../dom/visibility.ts';

/** Differences in a channel of 0 to 255. */
const JUST_SEEN = 5;
const CLEARLY_SEEN = 48;
const MAX_GREY_CHROMA = 12;
const MIN_COLOUR_CHROMA = 60;
const WHITE: Rgb = [255, 255, 255];
/** What Chrome paints behind a page whose colour scheme is dark. */
const DARK_CANVAS: Rgb = [18, 18, 18];
/** Each name, with the hue at which it ends. */
const HUES = { red: 15, orange: 40, yellow: 68, green: 165, teal: 190, blue: 255, purple: 300, pink: 342 };

export interface Paint {
  /** Items that differ in this are different things, such as a heading among the entries of a menu. */
  kind: string;
  /** The sum of the font weights of its first texts. */
  weight: number;
  backdrop: Rgb;
  background: Rgb;
  /** The colour of its first text or its icon. */
  ink: Rgb;
  opacity: number;
  /** How far its most marked border stands out. */
  border: number;
}

const distance = (a: Rgb, b: Rgb): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));
const chroma = (colour: Rgb): number => Math.max(...colour) - Math.min(...colour);

let canvas: OffscreenCanvasRenderingContext2D | null | undefined;

/** A computed colour keeps its own colour space, such as `oklch`, which a canvas can convert. */
function channelsOf(colour: string): number[] {
  if (colour.startsWith('rgb')) return colour.match(/[\d.]+/g)?.map(Number) ?? [];
  canvas ??= new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas || !CSS.supports('color', colour)) return [0, 0, 0, 0];
  canvas.clearRect(0, 0, 1, 1);
  canvas.fillStyle = colour;
  canvas.fillRect(0, 0, 1, 1);
  return [...canvas.getImageData(0, 0, 1, 1).data].map((value, at) => (at === 3 ? value / 255 : value));
}

const knownChannels = new TaskCache(channelsOf);

export function over(below: Rgb, colour: string): Rgb {
  if (colour === 'rgba(0, 0, 0, 0)') return below;
  const channels = knownChannels.get(colour);
  const alpha = channels[3] ?? 1;
  return below.map((value, at) => Math.round(value + ((channels[at] ?? value) - value) * alpha)) as Rgb;
}

const backgroundOf = (layers: Element[], below: Rgb): Rgb =>
  layers.reduce((colour, layer) => over(colour, styleOf(layer).backgroundColor), below);

function canvasColour(): Rgb {
  const declared = styleOf(document.documentElement).colorScheme;
  const inMeta = document.head?.querySelector('meta[name=color-scheme]')?.getAttribute('content');
  const scheme = declared === 'normal' ? (inMeta ?? '') : declared;
  const allowsLight = scheme.includes('light') && !matchMedia('(prefers-color-scheme: dark)').matches;
  return scheme.includes('dark') && !allowsLight ? DARK_CANVAS : WHITE;
}

/** The colours behind elements. Each ancestor is read once, so an instance is good for one reading of the page. */
export class Backdrops {
  private readonly known = new Map<Element, Rgb>();

  of(container: Element): Rgb {
    const unread: Element[] = [];
    let colour: Rgb | undefined;
    for (const element of lineage(container)) {
      colour = this.known.get(element);
      if (colour) break;
      unread.push(element);
    }
    colour ??= canvasColour();
    for (const element of unread.reverse()) {
      colour = backgroundOf([element], colour);
      this.known.set(element, colour);
    }
    return colour;
  }
}

function borderOf(layer: Element, background: Rgb): number {
  const style = styleOf(layer);
  if (style.borderWidth === '0px') return 0;
  const sides = ['left', 'bottom'].filter((side) => style.getPropertyValue(`border-${side}-width`) !== '0px');
  const colours = sides.map((side) => over(background, style.getPropertyValue(`border-${side}-color`)));
  return Math.max(0, ...colours.map((colour) => distance(colour, background)));
}

/** `layers` are the item's boxes from the outside in, and `holders` are the elements of its first texts or its icon. */
export function paintOf(layers: Element[], holders: Element[], backdrop: Rgb): Paint {
  const background = backgroundOf(layers, backdrop);
  const [first = layers[0] as Element] = holders;
  // A badge has colours of its own, which say nothing of the item.
  const isBadge = !layers.includes(first) && styleOf(first).backgroundColor !== 'rgba(0, 0, 0, 0)';
  const style = styleOf(isBadge ? (layers[0] as Element) : first);
  const ink = first instanceof SVGElement && style.fill !== 'none' ? style.fill : style.color;
  return {
    kind: `${style.fontSize} ${style.cursor === 'pointer'}`,
    weight: holders.reduce((sum, holder) => sum + Number(styleOf(holder).fontWeight), 0),
    backdrop,
    background,
    ink: over(background, ink),
    opacity: (layers.includes(first) ? layers : [...layers, first]).reduce(
      (product, layer) => product * Number(styleOf(layer).opacity),
      1,
    ),
    border: Math.max(...layers.map((layer) => borderOf(layer, background))),
  };
}

/** Whether nothing tells paints of one kind apart, as in most lists. */
export function areSame(paints: Paint[]): boolean {
  const [{ weight, background, ink, opacity, border }] = paints as [Paint];
  return paints.every(
    (paint) =>
      paint.weight === weight &&
      paint.opacity === opacity &&
      paint.border === border &&
      distance(paint.background, background) + distance(paint.ink, ink) === 0,
  );
}

function colourName(colour: Rgb): string {
  const [red, green, blue] = colour;
  if (chroma(colour) <= MAX_GREY_CHROMA) return red < 60 ? 'black' : red > 240 ? 'white' : 'grey';
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  return Object.entries(HUES).find(([, end]) => hue < end)?.[0] ?? 'red';
}

/** The colour of a shape, or else of its outline. A gradient has none. */
export function shapeColour(shape: Element, backdrop: Rgb): string | undefined {
  const { fill, fillOpacity, stroke } = styleOf(shape);
  const paints = shape.localName === 'line' || fillOpacity === '0' ? [stroke] : [fill, stroke];
  const colour = paints.find((paint) => paint !== 'none' && channelsOf(paint)[3] !== 0);
  return colour && !paints[0]?.startsWith('url') ? colourName(over(backdrop, colour)) : undefined;
}

/** A faint grey, such as stripes and hovering give. */
const isMuted = ({ background, backdrop }: Paint): boolean =>
  distance(background, backdrop) <= JUST_SEEN ||
  (chroma(background) <= Math.max(MAX_GREY_CHROMA, chroma(backdrop)) &&
    distance(background, backdrop) < 2 * CLEARLY_SEEN);

/** Whether a paint differs from another by no more than a pointer over it might cause. */
export const couldBeHover = (paint: Paint, other: Paint): boolean =>
  paint.weight <= other.weight && (isMuted(paint) || distance(paint.background, other.background) < CLEARLY_SEEN);

function commonest(paints: Paint[], keyOf: (paint: Paint) => string): Paint[] {
  return [...Map.groupBy(paints, keyOf).values()].reduce(
    (most, group) => (group.length > most.length ? group : most),
    [],
  );
}

/** The two backgrounds that alternate, if any do. */
function stripesOf(paints: Paint[], positions: number[], areRows: boolean): Rgb[] {
  if (paints.length < (areRows ? 2 : 4)) return [];
  const halves = [0, 1].map((parity) => paints.filter((_, at) => (positions[at] as number) % 2 === parity));
  if (halves.some(({ length }) => length === 0)) return [];
  const [even = [], odd = []] = halves.map((half) => commonest(half, ({ background }) => `${background}`));
  const pair = [even[0], odd[0]] as [Paint, Paint];
  const strays = paints.length - even.length - odd.length;
  const isRegular = pair.every(isMuted)
    ? strays <= paints.length / 4
    : paints.length >= 6 && strays <= paints.length / 8;
  return isRegular && distance(pair[0].background, pair[1].background) > 0 ? pair.map((paint) => paint.background) : [];
}

/** The paint that the others are told against: not bold and not coloured, even if most are. */
function plainest(paints: Paint[]): Paint {
  const lightest = paints.reduce((least, { weight }) => Math.min(least, weight), Infinity);
  const prefer = (among: Paint[], test: (paint: Paint) => boolean): Paint[] =>
    among.some(test) ? among.filter(test) : among;
  const plain = prefer(prefer(paints, isMuted), ({ weight }) => weight === lightest);
  const emphasis = ({ background, backdrop, ink, border, opacity }: Paint): number =>
    4 * distance(background, backdrop) + chroma(ink) + border - 100 * opacity;
  const ordered = plain.toSorted((a, b) => emphasis(a) - emphasis(b));
  return commonest(
    ordered,
    ({ background, ink, border, opacity }) => `${background} ${ink} ${border} ${opacity}`,
  )[0] as Paint;
}

function inkWord(paint: Paint, plain: Paint): string | undefined {
  if (distance(paint.ink, plain.ink) < CLEARLY_SEEN) return undefined;
  if (chroma(paint.ink) >= MIN_COLOUR_CHROMA)
    return chroma(plain.ink) < MIN_COLOUR_CHROMA || colourName(paint.ink) !== colourName(plain.ink)
      ? colourName(paint.ink)
      : undefined;
  if (chroma(plain.ink) >= MIN_COLOUR_CHROMA) return colourName([paint.ink[1], paint.ink[1], paint.ink[1]]);
  return distance(paint.ink, paint.background) < distance(plain.ink, plain.background) ? 'dimmed' : 'highlighted';
}

/**
 * For each paint, how it differs from the plain ones. Stripes follow their order, or their `positions` among all siblings.
 * `areRows` says that even two may be stripes.
 */
export function differences(paints: Paint[], positions: number[], areRows: boolean): Look[] {
  const plain = plainest(paints);
  const stripes = [[...paints.keys()], positions].flatMap((order) => stripesOf(paints, order, areRows));
  const usual = [plain.background, ...stripes];
  const isFilled = ({ background }: Paint): boolean => usual.every((other) => distance(background, other) > JUST_SEEN);
  const fills = new Set(
    paints.filter((paint) => isFilled(paint) && !isMuted(paint)).map(({ background }) => colourName(background)),
  );
  const colourWord = (paint: Paint): string | undefined => {
    if (paint.opacity < plain.opacity - 0.2) return 'dimmed';
    const ink = inkWord(paint, plain);
    if (isFilled(paint)) {
      const name = colourName(paint.background);
      // Red and its like warn more often than they mark a choice.
      if (!isMuted(paint)) return fills.size > 1 || !isMuted(plain) || name === 'red' ? name : 'highlighted';
      return ink === 'dimmed' ? ink : 'highlighted';
    }
    const standsOut = paint.border > plain.border + 2 * CLEARLY_SEEN || paint.opacity > plain.opacity + 0.2;
    return standsOut ? 'highlighted' : ink;
  };
  return paints.map((paint) => {
    const word = colourWord(paint);
    if (paint.weight < plain.weight + 100) return word ? [word] : [];
    // Bold text is usually darker too.
    return word && (word !== 'highlighted' || isFilled(paint)) ? ['bold', word] : ['bold'];
  });
}
