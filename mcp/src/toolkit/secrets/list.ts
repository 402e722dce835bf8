// Reads secrets.json. A password may have been put anywhere in it by mistake, so no error quotes any of it.
import { readFile } from 'node:fs/promises';
import { Failure, messageOf } from '../../../../assets/src/shared/failure.ts';
import { toPattern } from '../../../../assets/src/shared/site-rules.ts';
import { count } from '../../../../assets/src/shared/text.ts';
import { type Settings, secretsFile } from '../../base/settings.ts';
import { describeFileError, errorCode } from '../../base/system-error.ts';
import { isRecord, preview, type Values } from '../../base/values.ts';

const EXAMPLE = '{"NAME": {"site": "HOST", "env": "VARIABLE"}}';
const SOURCES = '"env": "VARIABLE" or "command": ["PROGRAM", "ARGUMENT"]';

export type Secret = { name: string; site: string } & ({ env: string } | { command: [string, ...string[]] });

function parse(text: string, path: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = / at position (\d+)( \(.*\))?$/.exec(messageOf(error))?.[1];
    const line = position ? ` at line ${text.slice(0, Number(position)).split('\n').length}` : '';
    throw new Failure(`${path} is not valid JSON${line}. The user must correct it, and save it as UTF-8: ${EXAMPLE}`);
  }
}

/** Undefined if there is no file. */
async function readEntries(path: string): Promise<Values | undefined> {
  const bytes = await readFile(path).catch((error) => {
    if (errorCode(error) !== 'ENOENT') throw new Failure(`Cannot read ${path}: ${describeFileError(error)}.`);
  });
  if (!bytes) return undefined;
  const entries = parse(new TextDecoder().decode(bytes).trimEnd() || '{}', path);
  if (isRecord(entries)) return entries;
  throw new Failure(`${path} must hold one object. The user must correct it: ${EXAMPLE}`);
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';
const isCommand = (value: unknown): value is [string, ...string[]] =>
  Array.isArray(value) && isText(value[0]) && value.every((word) => typeof word === 'string');

/** `label` opens an error's sentence. */
function toSecret(name: string, entry: unknown, label: string): Secret {
  const wrong = (fault: string, fix: string): Failure => new Failure(`${label} ${fault}. The user must ${fix}.`);
  if (!isRecord(entry)) throw wrong('is not an object', `write it as ${EXAMPLE}`);
  if ('value' in entry) throw wrong('has a "value", and this file keeps no secrets', `replace it with ${SOURCES}`);
  const { site: written, env, command } = entry;
  // A site rule's pattern takes a wildcard, and a secret is for one host.
  const site = isText(written) && !/\*|^\s*\./.test(written) && toPattern(written);
  if (!site) throw wrong('has no "site" that is one host', 'give a host or an address, with no wildcard');
  if (isText(env) && command === undefined) return { name, site, env: env.trim() };
  if (isCommand(command) && env === undefined) return { name, site, command };
  if (typeof command === 'string')
    throw wrong('has its "command" as one text, and no shell runs it', 'write a list: ["PROGRAM", "ARGUMENT"]');
  throw wrong('needs exactly one source', `give ${SOURCES}`);
}

/** A mistake in another entry does not stand in its way. */
export async function findSecret(settings: Settings, name: string): Promise<Secret> {
  const path = secretsFile(settings);
  const entries = await readEntries(path);
  if (entries && Object.hasOwn(entries, name))
    return toSecret(name, entries[name], `The secret ${preview(name)} in ${path}`);
  const missing = entries ? `${path} lists no secret ${preview(name)}` : `There is no ${path}`;
  throw new Failure(`${missing}. Ask the user for the secret's name, or to list it there as ${EXAMPLE}`);
}

/** Sums up the file and resolves nothing. Undefined if there is none. Throws a `Failure` for its first mistake. */
export async function checkSecretsFile(settings: Settings): Promise<string | undefined> {
  const path = secretsFile(settings);
  const entries = await readEntries(path);
  if (!entries) return undefined;
  const secrets = Object.entries(entries).map(([name, entry], at) =>
    toSecret(name, entry, `Entry ${at + 1} of ${path}`),
  );
  return `${count(secrets.length, 'secrets')} in ${path}`;
}
