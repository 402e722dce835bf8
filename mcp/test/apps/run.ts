// `npm run test:apps -- [NAME...] [--verbose]`: a task in each real application, in a real window.
import { startBrowser } from '../support/index.ts';
import { Agent } from './agent.ts';
import { keepRepository } from './gitea.ts';
import { runNotebook } from './jupyterlab.ts';
import { buildFlow } from './node-red.ts';
import { startGitea, startJupyterLab, startNodeRed, startStreamlit } from './servers.ts';
import { reviewSales } from './streamlit.ts';
import { addUsers } from './wordpress.ts';
import { publishPost } from './wordpress-post.ts';
import { startWordPress } from './wordpress-server.ts';

const TASKS = [
  { name: 'gitea', start: startGitea, perform: keepRepository, maxCalls: 24 },
  { name: 'node-red', start: startNodeRed, perform: buildFlow, maxCalls: 28 },
  { name: 'jupyterlab', start: startJupyterLab, perform: runNotebook, maxCalls: 11 },
  { name: 'streamlit', start: startStreamlit, perform: reviewSales, maxCalls: 18 },
  { name: 'wordpress-post', start: startWordPress, perform: publishPost, maxCalls: 12 },
  { name: 'wordpress', start: startWordPress, perform: addUsers, maxCalls: 14 },
];

const words = process.argv.slice(2);
const names = words.filter((word) => word !== '--verbose');
const unknown = names.find((word) => !TASKS.some(({ name }) => name === word));
if (unknown !== undefined) {
  console.error(`No task is named ${unknown}. There are: ${TASKS.map(({ name }) => name).join(', ')}`);
  process.exit(2);
}

for (const { name, start, perform, maxCalls } of TASKS.filter(({ name }) => !names.length || names.includes(name))) {
  const application = await start().catch((error: Error) => {
    console.error(error.message);
    process.exit(1);
  });
  const browser = await startBrowser({ headed: true });
  const agent = new Agent(browser, words.includes('--verbose'));
  let outcome = 'pass';
  try {
    await perform(agent, application);
    if (agent.calls > maxCalls) throw new Error(`${name} may take ${maxCalls} calls at most`);
  } catch (error) {
    console.error(error instanceof Error ? error.stack : error);
    outcome = 'FAIL';
    process.exitCode = 1;
  }
  await Promise.all([browser.close(), application.stop()]);
  console.log(`${outcome}  ${name.padEnd(14)}  ${agent.calls} calls  ${agent.bytes} reply bytes`);
}
