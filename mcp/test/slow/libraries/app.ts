import { before } from 'node:test';
import { type Form, openForm } from '../../browser/fields/form.ts';
import { useBrowser } from '../../support/index.ts';
import { bundled, pageOf } from './bundle.ts';

/** A browser that shows one file of apps/, for all the tests of a file. The form's members are there once a test runs. */
export function useApp(file: string, libraries?: Record<string, string>, options?: Parameters<typeof useBrowser>[0]) {
  const app = bundled(new URL(`apps/${file}`, import.meta.url), libraries);
  const t = useBrowser(options);
  const form = {} as Form;
  before(async () => {
    await t.ready();
    Object.assign(form, await openForm(t, pageOf(t.site, app)));
  });
  return { t, form };
}
