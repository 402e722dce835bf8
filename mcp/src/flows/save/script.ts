// Writes done steps down as the script of a flow.

import { type DoneStep, GAP, POPUP_TAB } from '../../../../assets/src/shared/done-step.ts';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { parseTarget } from '../../../../assets/src/shared/locator.ts';
import { MASK } from '../../../../assets/src/shared/secrets.ts';
import { foldCase, freeName, quote, squeeze } from '../../../../assets/src/shared/text.ts';
import { preview, type Values } from '../../base/values.ts';
import { historyMoveOf } from '../../toolkit/address.ts';
import type { Tool } from '../../toolkit/define.ts';
import { scriptForms } from '../program.ts';
import { expectationsOf, isRefused, maySubmit } from './expectations.ts';
import { formatLine } from './line.ts';
import { prune } from './prune.ts';
import { Templates } from './template.ts';

export interface ScriptOptions {
  /** The values that become placeholders, by name. */
  params?: Record<string, string>;
  description?: string;
  /** Puts a comment above each step that has a problem, for a script that is saved all the same. */
  marksGaps?: boolean;
  tools: readonly Tool[];
}

export interface Written {
  script: string;
  /** Why the script is only a draft, which must not be saved. */
  problems: string[];
  /** Those of the problems that are a step's, and no parameter's. */
  gaps: string[];
  /** What the user has to know or do before it is run. */
  notes: string[];
}

export function checkParams(params: Record<string, string>): void {
  const names = new Map<string, string>();
  for (const [name, value] of Object.entries(params)) {
    if (!/^[^{}\s"'\\](?:[^{}\n"'\\]*[^{}\s"'\\])?$/.test(name))
      throw new Failure(`${preview(name)} cannot name a parameter. Use words without braces or quotes.`);
    if (value.trim() === '') throw new Failure(`The parameter ${name} is empty. Give the value that the steps used.`);
    const twin = names.get(value);
    if (twin !== undefined)
      throw new Failure(
        `The parameters ${twin} and ${name} have the same value, so nothing tells which goes where. Give one of them, and edit the script.`,
      );
    names.set(value, name);
  }
}

/** Whether the step goes to an address, and so needs nothing before it. */
export const opensPage = ({ tool, args, isInPopup }: DoneStep): boolean =>
  !isInPopup && (tool === 'tabs' ? args.action === 'open' : tool === 'navigate' && !historyMoveOf(`${args.url}`));

/** A flow works in one tab and its popups. Opening a tab for each row would leave them all behind. */
function inOneTab(steps: DoneStep[]): DoneStep[] {
  let main = steps[0]?.tab;
  return steps.flatMap((step): DoneStep | [] => {
    const { tool, args, tab = main } = step;
    if (opensPage(step)) {
      main = tab;
      return { ...step, tool: 'navigate', args: { url: args.url ?? 'about:blank' } };
    }
    if (tab !== main && step.isInPopup) return { ...step, args: { ...args, tabId: POPUP_TAB } };
    if (tool === 'tabs') return [];
    if (tab === main) return step;
    const problem = `it was done in another tab, ${tab}; name that by a part of its address`;
    return { ...step, args: { ...args, tabId: GAP }, problem };
  });
}

function withSecret({ tool, args, secret }: DoneStep): { tool: string; args: Values } {
  if (!secret) return { tool, args };
  const { target, submit, tabId } = args;
  return { tool: 'fill', args: { target, secret: secret.name, submit, tabId } };
}

function notesOn(step: DoneStep, args: Values, line: string): string[] {
  const notes: string[] = [];
  if (step.secret) {
    const { name, site } = step.secret;
    const entry = JSON.stringify({ [name]: { site, env: name.toUpperCase().replace(/\W/g, '_') } });
    notes.push(
      `a secret field's value was not written down. The user adds this to secrets.json in TMWD_HOME, and sets the variable: ${entry}`,
    );
  }
  if (typeof args.saveTo === 'string' && !args.saveTo.includes('{{') && !args.overwrite)
    notes.push(`${line} fails while ${quote(args.saveTo)} exists; add --overwrite, or a placeholder in its name`);
  if (maySubmit(step) && isRefused(step))
    notes.push(`the page seemed to refuse ${line}, so check that the task was done`);
  if (Object.values(args).some((value) => `${value}`.includes('\r')))
    notes.push(`${line} had carriage returns, which a script reads as line breaks`);
  return notes;
}

function textsOfRow({ args, alternatives }: DoneStep): string[] {
  const within = (target: unknown): string[] => parseTarget(`${target}`).within ?? [];
  return within(args.target).length > 0 ? [args.target, ...(alternatives?.target ?? [])].flatMap(within) : [];
}

/** Two steps of different batches may have had one name. */
export function freeValueName(name: string, taken: Iterable<string>): string {
  const keys = new Set([...taken].map(foldCase));
  return freeName(name, '_', (other) => keys.has(foldCase(other)));
}

/** Throws a `Failure` for parameters that cannot be used. */
export function writeScript(done: DoneStep[], { params = {}, description, marksGaps, tools }: ScriptOptions): Written {
  checkParams(params);
  const forms = scriptForms(tools);
  const templates = new Templates(params);
  const lines = description?.trim() ? [`# ${squeeze(description)}`] : [];
  const shown = done.flatMap(textsOfRow);
  const gaps: string[] = [];
  const notes: string[] = [];
  const steps = inOneTab(prune(done));
  for (const [index, step] of steps.entries()) {
    if (marksGaps && step.problem) lines.push(`# Not recorded: ${squeeze(step.problem)}`);
    if (step.tool === 'comment') {
      gaps.push(`line ${lines.join('\n').split('\n').length}: ${step.problem}`);
      continue;
    }
    const call = withSecret(step);
    const args = templates.args(call.args, step.alternatives);
    const name = step.as && freeValueName(step.as, templates.values.keys());
    const place = `line ${lines.join('\n').split('\n').length + Math.min(lines.length, 1)}`;
    const command = formatLine(call.tool, args, forms);
    lines.push(`${name ? `${name} = ` : ''}${command}`.replace(/\r\n?/g, '\n'));
    const problem = step.problem ?? (command.includes(MASK) && 'it holds a secret, which was not kept');
    if (problem) gaps.push(`${place} (${call.tool}): ${problem}`);
    notes.push(...notesOn(step, args, place));
    // Expectations get their own templates, so that a parameter which stands only in one still counts as unused.
    const inMessages = new Templates(Object.fromEntries(templates.values));
    const values = [...templates.values.values()].map(squeeze).filter(Boolean);
    const hasOwn = steps[index + 1]?.tool === 'expect';
    for (const expected of hasOwn ? [] : expectationsOf(step, { params: values, shown }))
      lines.push(
        formatLine('expect', expected.text ? inMessages.args(expected) : new Templates({}).args(expected), forms),
      );
    if (name) templates.values.set(name, step.value ?? '');
  }
  for (const css of templates.fixedSelectors)
    notes.push(
      `the selector ${quote(css)} holds a parameter's value, but will not change with it; name that element instead`,
    );
  const unused = Object.keys(params).filter((name) => !templates.used.has(name));
  const problems = gaps.concat(
    unused.map(
      (name) =>
        `the value of the parameter ${name} is in no step as whole words; give it as it was typed, or leave it out`,
    ),
  );
  return { script: `${lines.join('\n')}\n`, problems, gaps, notes: [...new Set(notes)] };
}
