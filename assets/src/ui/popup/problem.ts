// Why the browser is not connected and what to do about it, for the popup and the first-run page.
import { h } from '../dom.ts';
import { fixCommand } from './commands.ts';
import type { Model } from './model.ts';
import { button } from './widgets.ts';

const withCodeSpans = (text: string): (Node | string)[] =>
  text.split('`').map((part, at) => (at % 2 ? h('code', {}, part) : part));

/** A command line with a button that copies it. */
export function commandBox(id: string, line: string, { connection, strings }: Model): HTMLElement {
  const copy = button(id, strings.copy, async () => {
    await navigator.clipboard.writeText(line);
    copy.textContent = strings.wasCopied;
  });
  const where = !connection.command && h('small', {}, strings.runInClone);
  return h('div', 'command', h('code', {}, line), copy, where);
}

export function problemNotice(model: Model): HTMLElement | undefined {
  const { connection, strings } = model;
  if (connection.status !== 'disconnected' || !connection.problem) return undefined;
  const fix = fixCommand(connection);
  const why = h('p', {}, ...withCodeSpans(strings.problems[connection.problem]));
  return h('div', 'notice problem', why, fix && commandBox('copy-fix', fix, model));
}
