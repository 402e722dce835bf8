type Child = Node | string | false | undefined;

/** Builds an element from its properties, or its class alone. No HTML is parsed, so Trusted Types do not apply. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  given: Partial<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), typeof given === 'string' ? { className: given } : given);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}
