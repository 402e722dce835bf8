import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Agent, ref } from './agent.ts';
import type { Application } from './servers.ts';

const PASSWORD = 'green-tea-42';
const README = '# Tea\n\n- Sencha (green)\n  - 70 °C\n';
const ATTACHMENT = 'Steeped for nine minutes.\n';
/** Gitea shows twenty a page. */
const ISSUES = 50;

/** Gitea's own record, read past the browser. A `body` makes it a POST. */
async function api(url: string, path: string, body?: object): Promise<Response> {
  const headers = { authorization: `Basic ${btoa(`ada:${PASSWORD}`)}`, 'content-type': 'application/json' };
  const request = { headers, method: body ? 'POST' : 'GET', body: JSON.stringify(body) };
  const response = await fetch(`${url}/api/v1/repos/ada/tea/${path}`, request);
  assert.ok(response.ok, `${path}: ${response.status}`);
  return response;
}

async function signUp(agent: Agent, url: string): Promise<string> {
  const passwords = (form: string, password: string): Record<string, string> => ({
    [ref(form, 'textbox "Password"')]: password,
    [ref(form, 'textbox "Confirm Password"')]: password,
  });
  const form = await agent.click(ref(await agent.open(url), '"Register"'));
  const person = { [ref(form, 'textbox "Username"')]: 'ada', [ref(form, 'textbox "Email')]: 'ada@example.com' };
  const refused = await agent.fill({ ...person, ...passwords(form, 'tea') }, { submit: true });
  assert.match(refused, /Password length cannot be less than 8/);
  assert.equal((await fetch(`${url}/api/v1/users/ada`)).status, 404);
  return agent.fill(passwords(refused, PASSWORD), { submit: true });
}

async function makeRepository(agent: Agent, dashboard: string): Promise<string> {
  const form = await agent.click(ref(dashboard, '"New Repository"'));
  await agent.fill({
    [ref(form, 'textbox "Repository Name"')]: 'tea',
    [ref(form, 'combobox "Issue Labels"')]: 'Default',
    [ref(form, 'checkbox "Initialize Repository')]: true,
  });
  return agent.click(ref(form, 'button "Create Repository"'));
}

async function commitFile(agent: Agent, url: string, repository: string): Promise<string> {
  const editor = await agent.seeing(await agent.click(ref(repository, '"Edit File"')), 'Editor content');
  await agent.fill({ [ref(editor, 'textbox "Editor content')]: README });
  const file = await agent.click(ref(editor, 'button "Commit Changes"'));
  assert.equal(await (await api(url, 'raw/README.md')).text(), README);
  return file;
}

async function openIssue(agent: Agent, url: string, file: string): Promise<string> {
  const list = await agent.click(ref(file, '"Issues"', '"Code"'));
  const form = await agent.click(ref(list, '"New Issue"'));
  await agent.fill({
    [ref(form, 'textbox "Title"')]: 'Too bitter',
    [ref(form, /^combobox .*"Labels"/)]: ['bug', 'help wanted'],
  });
  writeFileSync(join(agent.browser.folder, 'brew.txt'), ATTACHMENT);
  await agent.call('upload', { target: ref(form, 'button "Drop files'), paths: ['brew.txt'] });
  const page = await agent.click(ref(form, 'button "Create Issue"'));

  const { title, labels, assets } = JSON.parse(await (await api(url, 'issues/1')).text());
  assert.equal(title, 'Too bitter');
  assert.deepEqual(labels.map(({ name }: { name: string }) => name).sort(), ['bug', 'help wanted']);
  assert.equal(assets.length, 1);
  assert.equal(await (await fetch(assets[0].browser_download_url)).text(), ATTACHMENT);
  return page;
}

async function extractIssues(agent: Agent, url: string, issue: string): Promise<void> {
  const titles = ['Too bitter'];
  while (titles.length < ISSUES) {
    titles.unshift(`Tasting note ${titles.length + 1}`);
    await api(url, 'issues', { title: titles[0] });
  }
  const list = await agent.click(ref(issue, '"Issues', '"Code"'));
  assert.match(await agent.call('extract', { next: ref(list, '"Next"'), saveTo: 'issues.csv' }), /from 3 pages/);
  const rows = readFileSync(join(agent.browser.folder, 'issues.csv'), 'utf8').trim().split('\n').slice(1);
  assert.deepEqual(rows.map((row) => /Too bitter|Tasting note \d+/.exec(row)?.[0]).sort(), titles.sort());
}

async function downloadArchive(agent: Agent, url: string): Promise<void> {
  // Paging ended the refs, but the link's name is known from every page so far.
  const repository = await agent.click('link "Code"');
  const menu = await agent.click(ref(repository, 'button "Code"'));
  const reply = await agent.click(ref(menu, '"Download ZIP"'));
  const path = /downloaded (.+\.zip)/.exec(reply)?.[1];
  assert.ok(path, reply);
  assert.deepEqual(readFileSync(path), Buffer.from(await (await api(url, 'archive/main.zip')).arrayBuffer()));
}

export async function keepRepository(agent: Agent, { url }: Application): Promise<void> {
  const repository = await makeRepository(agent, await signUp(agent, url));
  const issue = await openIssue(agent, url, await commitFile(agent, url, repository));
  await extractIssues(agent, url, issue);
  await downloadArchive(agent, url);
}
