// Why the browser is not connected and what to do about it, for the popup and the first-run page.
import { h } from '../dom.ts';
import { button } from '../widgets.ts';
import { fixCommand, isStoreCopy, newToken, pairCommand } from './commands.ts';
import { type Model, updateStored } from './model.ts';

const withCodeSpans = (text: string): (Node | string)[] =>
  text.split('`').map((part, at) => (at % 2 ? h('code', {}, part) : part));

/** A command line with a button that copies it, or copies what `whole` gives. */
export function commandBox(
  id: string,
  line: string,
  { connection, strings }: Model,
  whole = async (): Promise<string> => line,
): HTMLElement {
  const copy = button(id, strings.copy, async () => {
    await navigator.clipboard.writeText(await whole());
    copy.textContent = strings.wasCopied;
  });
  const hint = isStoreCopy() ? strings.withoutTmwd : strings.runInClone;
  return h('div', 'command', h('code', {}, line), copy, !connection.command && h('small', {}, hint));
}

/** The token is made at the first copy, and is never shown. */
async function wholePairCommand(): Promise<string> {
  let token = newToken();
  await updateStored('settings', (now) => {
    token = now.token || token;
    return { token };
  });
  return pairCommand(token);
}

function fixBox(model: Model): HTMLElement | undefined {
  if (model.connection.problem === 'not-paired')
    return commandBox('copy-fix', 'tmwd pair ••••••', model, wholePairCommand);
  const fix = fixCommand(model.connection);
  return fix ? commandBox('copy-fix', fix, model) : undefined;
}

export function problemNotice(model: Model): HTMLElement | undefined {
  const { connection, strings } = model;
  if (connection.status !== 'disconnected' || !connection.problem) return undefined;
  const why = h('p', {}, ...withCodeSpans(strings.problems[connection.problem]));
  return h('div', 'notice problem', why, fixBox(model));
}
