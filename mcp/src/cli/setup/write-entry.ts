// Adds our entry to a client's configuration file, or brings the one that is there up to date.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseJsonObject } from '../../../../assets/src/shared/config.ts';
import { Failure } from '../../../../assets/src/shared/failure.ts';
import { SERVER_NAME } from '../../base/install.ts';
import { describeFileError } from '../../base/system-error.ts';
import { fieldsOf, isRecord } from '../../base/values.ts';
import { followLinks } from '../../files/disk.ts';
import { openOutput } from '../../files/output.ts';
import { type Client, type Entry, isToml, tomlLines } from './clients.ts';
import { setInJson } from './edit-json.ts';
import { readToml, type TomlItem } from './read-toml.ts';

/** An entry keeps its name, because the client's permissions for its tools go by it. Older guides said `tmwd`. */
const NAMES = [SERVER_NAME, 'tmwd'];
/** Old values of these would undo the pairing that `setup` has just made. */
const PAIRING_VARIABLES = ['TMWD_HOME', 'TMWD_PORT', 'TMWD_TOKEN'];

export interface WrittenEntry {
  file: string;
  /** Absent when there was no file, or nothing to change. */
  backup?: string;
  changed: boolean;
}

function withJsonEntry(text: string, { key, extra }: Client, entry: Entry): string {
  const json = text.trim() === '' ? '{}\n' : text;
  const { [key]: servers = {} } = parseJsonObject(json);
  if (!isRecord(servers)) throw new Failure(`its "${key}" is not an object`);
  const name = NAMES.find((one) => one in servers) ?? SERVER_NAME;
  const old = fieldsOf(servers[name]);
  const kept = Object.entries(fieldsOf(old.env)).filter(([variable]) => !PAIRING_VARIABLES.includes(variable));
  const env = { ...Object.fromEntries(kept), ...entry.env };
  const merged = { ...extra, ...old, ...entry, env: old.env || entry.env ? env : undefined };
  return setInJson(json, [key, name], merged);
}

function withTomlEntry(text: string, client: Client, entry: Entry): string {
  const items = readToml(text);
  const valueAt = (...path: string[]): TomlItem['value'] =>
    items.find((item) => item.value && item.path.join('\n') === [client.key, ...path].join('\n'))?.value;
  const name = NAMES.find((one) => items.some(({ path }) => path[0] === client.key && path[1] === one));
  if (name === undefined) {
    if (valueAt()) throw new Failure(`its ${client.key} is an inline table`);
    const newline = text.includes('\r\n') ? '\r\n' : '\n';
    const gap = text === '' ? [] : text.endsWith('\n') ? [''] : ['', ''];
    return text + [...gap, ...tomlLines(client, entry), ''].join(newline);
  }

  const wanted = entry.env ?? {};
  const stale = PAIRING_VARIABLES.find((variable) => valueAt(name, 'env', variable) && !(variable in wanted));
  if (stale) throw new Failure(`its entry ${name} sets ${stale}, and this setup does not`);
  const values = [
    { path: ['command'], value: entry.command },
    { path: ['args'], value: entry.args },
    ...Object.entries(wanted).map(([variable, value]) => ({ path: ['env', variable], value })),
  ];
  const edits = values.map(({ path, value }) => {
    const place = valueAt(name, ...path);
    if (!place) throw new Failure(`its entry ${name} has no ${path.join('.')} to update`);
    return { ...place, value };
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((rest, { start, end, value }) => rest.slice(0, start) + JSON.stringify(value) + rest.slice(end), text);
}

/** The text of a client's file with our entry in it. Throws when it cannot be edited safely. */
export function withEntry(text: string, client: Client, entry: Entry): string {
  return (isToml(client) ? withTomlEntry : withJsonEntry)(text, client, entry);
}

/** Not beside the file: that may be in a repository, where a copy with other servers' keys could be committed. */
function keepBackup(home: string, { title, file }: Client, bytes: Buffer): string {
  const folder = join(home, 'backups', title.toLowerCase().replaceAll(' ', '-'));
  const backup = join(folder, `${basename(file)}.${new Date().toISOString().replace(/\D/g, '')}.bak`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(backup, bytes, { mode: 0o600, flag: 'wx' });
  } catch (error) {
    throw new Failure(`no backup can be kept in ${folder}: ${describeFileError(error)}`);
  }
  return backup;
}

/** `home` is `TMWD_HOME`. */
export async function writeEntry(client: Client, entry: Entry, home: string): Promise<WrittenEntry> {
  const file = resolve(client.file);
  try {
    const exists = existsSync(file);
    const bytes = exists ? readFileSync(file) : Buffer.alloc(0);
    const before = bytes.toString();
    if (!Buffer.from(before).equals(bytes)) throw new Failure('it is not UTF-8 text');
    const after = withEntry(before, client, entry);
    if (after === before) return { file, changed: false };
    const backup = exists ? keepBackup(home, client, bytes) : undefined;
    // These files are often links into a repository of dotfiles, and often hold keys.
    const output = await openOutput({ path: file, real: followLinks(file), overwrite: exists, mode: 0o600 });
    await output.write(after);
    await output.commit('text/plain');
    return { file, backup, changed: true };
  } catch (error) {
    const reason = describeFileError(error).replace(/\.$/, '');
    throw new Failure(`${file} was left as it is: ${reason}. Add the entry by hand; \`tmwd setup\` prints it.`);
  }
}
