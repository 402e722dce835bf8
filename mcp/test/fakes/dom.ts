// Just enough of a browser for the page model's rules: elements with attributes, a computed style and a box.

/** Chrome has it, and Node only from version 21. */
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
};

const INLINE_TAGS = /^(a|b|i|em|span|code|br|img)$/;
const STYLE = {
  position: 'static',
  overflow: 'visible',
  overflowY: 'visible',
  visibility: 'visible',
  opacity: '1',
  fontSize: '16px',
  textIndent: '0px',
  color: 'rgb(0, 0, 0)',
  backgroundClip: 'border-box',
  clip: 'auto',
  clipPath: 'none',
  whiteSpaceCollapse: 'collapse',
  getPropertyValue: () => '',
};

class FakeElement {
  nodeType = 1;
  isConnected = true;
  textContent = '';
  scrollTop = 0;
  scrollLeft = 0;
  baseURI = 'https://shop.test/';

  constructor(localName, { style, box, attributes = {}, ...properties }, children) {
    const display = INLINE_TAGS.test(localName) ? 'inline' : /^t[dh]$/.test(localName) ? 'table-cell' : 'block';
    Object.assign(this, { localName, attributes, style: { ...STYLE, display, ...style }, ...properties });
    const { left = 0, top = 0, width = 100, height = 20 } = box ?? {};
    this.box = { left, top, width, height, right: left + width, bottom: top + height };
    const nodes = children.map((child) => (typeof child === 'string' ? { nodeType: 3, data: child } : child));
    for (const [at, node] of nodes.entries())
      Object.assign(node, { parentNode: this, nextSibling: nodes[at + 1], previousElementSibling: nodes[at - 1] });
    this.firstChild = nodes[0];
  }

  getAttribute(name) {
    return this.attributes[name] ?? null;
  }
  getAttributeNames() {
    return Object.keys(this.attributes);
  }
  hasAttribute(name) {
    return name in this.attributes;
  }
  hasAttributes() {
    return this.getAttributeNames().length > 0;
  }
  getBoundingClientRect() {
    return this.box;
  }
  getAnimations() {
    return this.animations ?? [];
  }
  /** No selector matches but the one in the property `matching`. */
  matches(selector) {
    return selector === this.matching;
  }
  getRootNode() {
    return document;
  }
  closest() {
    return null;
  }
  querySelector() {
    return null;
  }
}

const OTHER_CLASSES =
  'HTMLSlot HTMLDetails HTMLInput HTMLTextArea HTMLSelect HTMLObject HTMLEmbed HTMLOList HTMLTableCell SVG SVGGeometry'.split(
    ' ',
  );
Object.assign(globalThis, Object.fromEntries(OTHER_CLASSES.map((name) => [`${name}Element`, class {}])), {
  Element: FakeElement,
  HTMLElement: FakeElement,
  ShadowRoot: class {},
  Text: class {},
  Node: { ELEMENT_NODE: 1, TEXT_NODE: 3 },
  MutationObserver: class {
    disconnect() {}
  },
  getComputedStyle: (element) => element.style,
  document: {},
  location: { href: 'https://shop.test/' },
  innerWidth: 1000,
  innerHeight: 800,
  scrollX: 0,
  scrollY: 0,
});

/** `h('p', { style: { opacity: '0' } }, 'text', h('b', 'more'))`. The properties are optional. */
export function h(tag, ...rest) {
  const properties = rest[0]?.constructor === Object ? rest.shift() : {};
  return new FakeElement(tag, properties, rest.flat());
}
