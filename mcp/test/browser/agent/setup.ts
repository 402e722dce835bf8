import { after } from 'node:test';
import { call, startEndpoint } from '../../fakes/model-endpoint.ts';
import { useBrowser } from '../../support/index.ts';

export const task = { prompt: 'Do the task.' };

export const filesIn = (text) => [...text.matchAll(/^(.+) \(\w+\/[\w.+-]+, \d+ bytes.*\)$/gm)].map((match) => match[1]);

/** A move that the test lets go of. */
export function held() {
  let release: (value: unknown) => void;
  const move = new Promise((resolve) => {
    release = resolve;
  });
  return { move: () => move, release };
}

/** A browser and a scripted model for one test file. */
export async function useAgent(env = {}) {
  const model = await startEndpoint();
  after(() => model.close());
  const t = useBrowser({ env: { ...model.env(), ...env }, devtools: true });
  return {
    t,
    model,
    visit: (html, host = undefined) => call('navigate', { url: t.site.page(html, host) }),
    newsAt: (index) => model.requests.at(index).news,
    tabCount: async () => (await t.ok('tabs')).split('\n').length,
  };
}
