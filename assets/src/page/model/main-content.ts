// Tells a page's own content from the boilerplate around it: menus, headers, footers and sidebars.
import { childNodesOf, findNodes, showsFrame, type TreeNode } from './visible-tree.ts';

/** The share of a page's prose that one part must hold to be taken for all of it. */
const ARTICLE_SHARE = 0.6;
const UNMARKED_SHARE = 0.9;
const MIN_PROSE = 500;
const BOILERPLATE = 'nav,[role=navigation],[role=banner],[role=contentinfo],[role=search],[role=complementary]';

const prose = ({ length, linked }: TreeNode): number => length - linked;
const matching = (root: TreeNode, selector: string): TreeNode[] =>
  findNodes(root, ({ element }) => element.matches(selector));

export function isBoilerplate({ element, tag }: TreeNode): boolean {
  if (element.matches(BOILERPLATE)) return true;
  if (tag === 'aside') return !element.closest('article,section');
  return (tag === 'header' || tag === 'footer') && !element.closest('main,[role=main],article,section,dialog');
}

function withoutBoilerplate(node: TreeNode): TreeNode {
  const copy: TreeNode = { ...node, children: [] };
  for (const child of node.children) {
    if (typeof child === 'string') copy.children.push(child);
    else {
      const kept = isBoilerplate(child) ? undefined : withoutBoilerplate(child);
      if (kept) copy.children.push(kept);
      copy.length -= child.length - (kept?.length ?? 0);
      copy.linked -= child.linked - (kept?.linked ?? 0);
    }
  }
  if (node.tag === 'a') copy.linked = copy.length;
  return copy;
}

/** On a page with no landmarks: the innermost box that holds nearly all the prose, and every frame. */
function densest(page: TreeNode): TreeNode {
  const frames = (node: TreeNode): number => findNodes(node, showsFrame).length;
  const holdsAll = (node: TreeNode): boolean =>
    /^(body|div|section|form|center)$/.test(node.tag) &&
    prose(node) >= UNMARKED_SHARE * prose(page) &&
    frames(node) === frames(page);
  let box = page;
  for (let inner: TreeNode | undefined = page; inner; inner = childNodesOf(box).find(holdsAll)) box = inner;
  return prose(page) < MIN_PROSE ? page : box;
}

/** The main content, after any open modal dialog, and after the page's heading if that stands outside it. */
export function mainContent(whole: TreeNode): TreeNode[] {
  const page = withoutBoilerplate(whole);
  if (page.length === 0 && whole.length > 0) return [whole];
  const mains = matching(page, 'main,[role=main]').filter((main) => main.length > 0);
  const articles = matching(page, 'article');
  const isWhole = articles.length === 1 && prose(articles[0] as TreeNode) >= ARTICLE_SHARE * prose(page);
  const parts = mains.length > 0 ? mains : isWhole ? articles : [densest(page)];
  const outside = (selector: string): TreeNode[] =>
    parts.some((part) => matching(part, selector).length > 0) ? [] : matching(whole, selector).slice(0, 1);
  return [...outside(':modal,[aria-modal=true]'), ...outside('h1'), ...parts];
}
