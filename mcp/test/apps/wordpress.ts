// A user is added by hand and saved as a flow, which then adds fifty. Ten detail pages go into one file.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { imported } from '../support/index.ts';
import { type Agent, ref } from './agent.ts';
import type { Application } from './servers.ts';
import { ADMIN, query } from './wordpress-server.ts';

const ROWS = 50;
const DETAIL_PAGES = 10;
const MAX_ROWS_REPLY_TOKENS = 300;

const { countTokens } = await imported('gpt-tokenizer', '4.1.2', '/encoding/o200k_base');

const person = (number: number) => ({
  login: `taster${number}`,
  email: `taster${number}@example.com`,
  first: `Zoë ${number}`,
});

/** Each user's login, address, first name and role, as the database has them. */
function usersIn(folder: string): string[][] {
  const meta = (key: string): string =>
    `(SELECT meta_value FROM blog.wp_usermeta WHERE user_id = ID AND meta_key = '${key}')`;
  const columns = `user_login, user_email, ${meta('first_name')}, ${meta('wp_capabilities')}`;
  const rows = query(folder, `SELECT ${columns} FROM blog.wp_users WHERE ID > 1 ORDER BY ID`);
  return rows.map(([login = '', email = '', first = '', roles = '']) => [
    login,
    email,
    first,
    /"(.*)"/.exec(roles)?.[1] ?? '',
  ]);
}

export async function logIn(agent: Agent, url: string): Promise<void> {
  const form = await agent.open(`${url}/wp-login.php`);
  const values = { [ref(form, 'textbox "Username')]: ADMIN.name, [ref(form, 'textbox "Password')]: ADMIN.password };
  await agent.fill(values, { submit: true });
}

/** Gives the tokens of the replies. */
async function addByHand(agent: Agent, url: string): Promise<number> {
  const { login, email, first } = person(0);
  const form = await agent.call('navigate', { url: `${url}/wp-admin/user-new.php` });
  const filled = await agent.fill({
    [ref(form, 'textbox "Username')]: login,
    [ref(form, 'textbox "Email')]: email,
    [ref(form, 'textbox "First Name')]: first,
    [ref(form, 'combobox "Role')]: 'Author',
  });
  return countTokens(form + filled + (await agent.click(ref(form, 'button "Add New User"'))));
}

async function addFromFile(agent: Agent, folder: string): Promise<void> {
  const people = Array.from({ length: ROWS }, (_, at) => person(at === 20 ? 0 : at + 2));
  const lines = ['Login;Email;First', ...people.map((one) => Object.values(one).join(';'))];
  writeFileSync(join(agent.browser.folder, 'users.csv'), `\ufeff${lines.join('\r\n')}\r\n`);
  const args = {
    action: 'run',
    name: 'add-user',
    each: 'users.csv',
    keepGoing: true,
    saveTo: 'added.json',
    timeout: 900_000,
  };
  const start = Date.now();
  const reply = await agent.call('flow', args, false);
  console.log(`${ROWS} rows: ${countTokens(reply)} tokens, ${Math.round((Date.now() - start) / 1000)} s`);
  assert.match(reply, /already registered/);
  assert.ok(countTokens(reply) < MAX_ROWS_REPLY_TOKENS, reply);
  const results = JSON.parse(readFileSync(join(agent.browser.folder, 'added.json'), 'utf8'));
  assert.deepEqual(
    results.map(({ status }: { status: string }) => status),
    people.map((_, at) => (at === 20 ? 'failed' : 'ok')),
  );
  const expected = [person(0), person(1), ...people.filter((_, at) => at !== 20)];
  assert.deepEqual(
    usersIn(folder),
    expected.map((one) => [...Object.values(one), 'author']),
  );
}

async function collectDetails(agent: Agent, { url, folder }: Application): Promise<void> {
  await agent.call('navigate', { url: `${url}/wp-admin/users.php?role=author` });
  const fields = { page: 'td.username strong a@href' };
  await agent.call('extract', { target: '#the-list tr', fields, maxRows: DETAIL_PAGES, saveTo: 'pages.csv' });
  const script = `navigate {{page}}
login = get value 'textbox "Username"'
first = get value 'textbox "First Name"'`;
  await agent.call('batch', { script, each: 'pages.csv', saveTo: 'details.csv', timeout: 300_000 });
  const rows = readFileSync(join(agent.browser.folder, 'details.csv'), 'utf8').trim().split(/\r?\n/).slice(1);
  const known = new Map(usersIn(folder).map(([login, , first]) => [login, first]));
  const found = new Map(rows.map((row) => row.split(',').slice(1, 3) as [string, string]));
  assert.equal(found.size, DETAIL_PAGES);
  for (const [login, first] of found) assert.equal(first, known.get(login), login);
}

export async function addUsers(agent: Agent, application: Application): Promise<void> {
  await logIn(agent, application.url);
  const byHand = await addByHand(agent, application.url);
  await agent.call('flow', { action: 'save', name: 'add-user', params: person(0) });
  const replayed = countTokens(await agent.call('flow', { action: 'run', name: 'add-user', params: person(1) }));
  console.log(`one user: ${byHand} tokens by hand, ${replayed} by the flow`);
  assert.ok(replayed * 20 <= byHand);
  await addFromFile(agent, application.folder);
  await collectDetails(agent, application);
}
