// The tree as it is rendered: through shadow roots, closed ones too, and slots.
import { OVERLAY_TAG } from '../../shared/presence.ts';
import { TaskCache } from './task-cache.ts';

const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(' '),
);

/** The most common elements that cannot have a shadow root. No selector says "a custom element", so a search skips these. */
const NEVER_HOSTS = 'a,td,tr,th,li,ul,b,i,em,strong,br,img,button,input,label,option,svg,path,g';

/** `chrome.dom` is absent on the pages that only the debugger can reach, such as about:blank. */
const closedRootOf = globalThis.chrome?.dom?.openOrClosedShadowRoot;
/** Asking Chrome is slow. */
const closedRoots = new TaskCache((host: HTMLElement) => closedRootOf?.(host) ?? null);

export function shadowOf(element: Element, tag = element.localName): ShadowRoot | null {
  if ((!SHADOW_HOSTS.has(tag) && !tag.includes('-')) || tag === OVERLAY_TAG) return null;
  return element.shadowRoot ?? (element instanceof HTMLElement ? closedRoots.get(element) : null);
}

/** The nodes that are rendered in an element's place. */
export function renderedChildren(element: Element, tag = element.localName, shadow = shadowOf(element, tag)): Node[] {
  const assigned = tag === 'slot' && element instanceof HTMLSlotElement ? element.assignedNodes() : undefined;
  if (assigned?.length) return assigned;
  if (tag === 'details' && !element.hasAttribute('open'))
    return [...element.querySelectorAll(':scope > summary')].slice(0, 1);
  const nodes: Node[] = [];
  for (let node = (shadow ?? element).firstChild; node; node = node.nextSibling) nodes.push(node);
  return nodes;
}

function slotOf(node: Node, host: Element): HTMLSlotElement | undefined {
  const slots = shadowOf(host)?.querySelectorAll('slot');
  return slots && [...slots].find((slot) => slot.assignedNodes().includes(node));
}

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? (slotOf(node, parent) ?? parent) : null;
}

/** The element itself, then each ancestor. */
export function* lineage(element: Element | null): Generator<Element> {
  for (let current = element; current; current = parentOf(current)) yield current;
}

export function closest(element: Element | null, test: string | ((element: Element) => boolean)): Element | undefined {
  for (const current of lineage(element)) {
    if (typeof test === 'string' ? current.matches(test) : test(current)) return current;
  }
  return undefined;
}

export const languageOf = (element: Element): string => closest(element, '[lang]')?.getAttribute('lang') ?? '';

export function contains(ancestor: Element, element: Element | null): boolean {
  return ancestor.contains(element) || closest(element, (current) => current === ancestor) !== undefined;
}

export const indexAmongSiblings = (element: Element): number =>
  Array.prototype.indexOf.call(element.parentNode?.children ?? [], element);

/** The element that a path of child indexes leads to. */
export const descendantAt = (root: Element, path: number[]): Element | undefined =>
  path.reduce<Element | undefined>((at, index) => at?.children[index], root);

/** The first elements under `root`, in document order. A live collection is slow to make for each of many controls. */
export function firstDescendants(root: Element, max: number, found: Element[] = []): Element[] {
  for (let child = root.firstElementChild; child && found.length < max; child = child.nextElementSibling) {
    found.push(child);
    firstDescendants(child, max, found);
  }
  return found;
}

/** `scope`, then every shadow root under it. */
function treesOf(scope: Document | Element): ParentNode[] {
  const roots: ParentNode[] = [scope];
  const ownRoot = scope instanceof Element && shadowOf(scope);
  if (ownRoot) roots.push(ownRoot);
  for (const root of roots) {
    for (const element of root.querySelectorAll(`:not(${NEVER_HOSTS})`)) {
      const shadow = shadowOf(element);
      if (shadow) roots.push(shadow);
    }
  }
  return roots;
}

/** Every match under `scope`, in its shadow roots too. */
export function queryAll(selector: string, scope: Document | Element = document): Element[] {
  return treesOf(scope).flatMap((root) => [...root.querySelectorAll(selector)]);
}

/** The shadow roots that show elements of their own, from the viewport outwards. */
export function nearestShadowRoots(limit: number): ShadowRoot[] {
  const roots = treesOf(document).filter((tree) => tree instanceof ShadowRoot);
  const placed = roots.flatMap((root) => {
    const shown = [...root.querySelectorAll('*')].find((element) => element.checkVisibility());
    if (!shown) return [];
    const { top, bottom } = shown.getBoundingClientRect();
    return [{ root, distance: Math.max(0, -bottom, top - innerHeight) }];
  });
  placed.sort((a, b) => a.distance - b.distance);
  return placed.slice(0, limit).map(({ root }) => root);
}

function descend(pick: (root: Document | ShadowRoot) => Element | null): Element | null {
  let element = pick(document);
  while (element) {
    const shadow = shadowOf(element);
    const inner = shadow && pick(shadow);
    if (!inner || inner.getRootNode() !== shadow) break;
    element = inner;
  }
  return element;
}

export const elementAt = (x: number, y: number): Element | null => descend((root) => root.elementFromPoint(x, y));

export const focusedElement = (): Element | null => descend((root) => root.activeElement);

/** The elements that an attribute such as `aria-labelledby` points at. */
export function referencedBy(element: Element, attribute: string): Element[] {
  const ids = element.getAttribute(attribute)?.split(/\s+/);
  if (!ids || !element.isConnected) return [];
  const root = element.getRootNode() as Document | ShadowRoot;
  return ids.flatMap((id) => root.getElementById(id) ?? []);
}

/** The elements that name this one in their `aria-labelledby`. */
export const labelledBy = ({ id }: Element): Element[] =>
  id ? queryAll(`[aria-labelledby~="${CSS.escape(id)}"]`) : [];

/** The field of a `<label>`. Nothing for any other element. */
export const fieldOfLabel = (element: Element): Element | undefined =>
  (element instanceof HTMLLabelElement && element.control) || undefined;

/** Whether two elements have the same tag and the same first class, as the rows of a list do. */
export const isAlike = (one: Element, other: Element | null): boolean =>
  other?.localName === one.localName && other.classList[0] === one.classList[0];

const PDF_PLUGIN = 'application/x-google-chrome-pdf';
const MEDIA = /^(image|video|audio)\/|\.(svg|png|jpe?g|gif|webp|avif|mp[34]|webm|ogg|wav)([?#]|$)/i;

/** An `<embed>` or an `<object>` that shows a document, such as a PDF. Only an object tells whether it has one. */
function embedsDocument(element: Element): boolean {
  if (element instanceof HTMLObjectElement) return !!element.contentWindow && !MEDIA.test(element.type || element.data);
  if (!(element instanceof HTMLEmbedElement) || !element.src) return false;
  // Chrome's viewer embeds a frame with this type. In that frame, the same type is the plugin that draws the pages.
  if (element.type === PDF_PLUGIN) return location.protocol === 'chrome-extension:';
  return !MEDIA.test(element.type || element.src);
}

export const isFrame = (element: Element): boolean =>
  element.localName === 'iframe' || element.localName === 'frame' || embedsDocument(element);
