// Which calls go on the session's trail, from which a flow can be saved. The step travels with the call itself.
import type { CommandName, GivenStep } from '../../../assets/src/protocol.ts';
import type { Values } from '../base/values.ts';
import type { Environment, Tool } from './define.ts';

/** These tools act only by way of other calls, or change nothing that a replay needs. */
const NEVER_KEPT = ['batch', 'flow', 'agent', 'reset', 'scroll', 'status'];
/** The first three go on with a call that has carried its step already. The last takes an id that no replay will have. */
const STEPLESS_COMMANDS: CommandName[] = ['fetchMore', 'maskSecrets', 'secretValue', 'requestDetail'];
/** These arguments mean nothing in another session. */
const SESSION_ARGUMENTS = ['tabId', 'cursor'];

function isKept({ name, effect }: Tool, args: Values, as: string | undefined): boolean {
  if (NEVER_KEPT.includes(name)) return false;
  if (name === 'tabs') return args.action === 'open' || args.action === 'close';
  if (name === 'expect' || as !== undefined || args.saveTo !== undefined) return true;
  return name === 'fetch' ? !/^(GET|HEAD)$/i.test(`${args.method ?? (args.body ? 'POST' : 'GET')}`) : effect === 'act';
}

/** The step that a command carries, if a saved flow would need it. */
export function givenStep(
  tool: Tool,
  given: Values,
  command: CommandName,
  { isReplay, isOffTrail, valueName }: Environment,
): GivenStep | undefined {
  if (isReplay || isOffTrail || STEPLESS_COMMANDS.includes(command) || !isKept(tool, given, valueName))
    return undefined;
  const dropped = tool.name === 'tabs' ? [...SESSION_ARGUMENTS, 'name', 'replace'] : SESSION_ARGUMENTS;
  const args = Object.fromEntries(Object.entries(given).filter(([name]) => !dropped.includes(name)));
  // A batch gives its own time limit to each of its steps.
  if (tool.defaultTimeoutMs === undefined) delete args.timeout;
  return { tool: tool.name, args, as: valueName };
}
