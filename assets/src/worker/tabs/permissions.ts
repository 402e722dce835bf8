import { browser } from '../platform/platform.ts';
import { sessions } from './sessions.ts';

/** Chrome can only clear all of an extension's content settings, so the live sessions' are set again. */
export async function applyPermissions(): Promise<void> {
  await Promise.all([browser.contentSettings.automaticDownloads.clear({}), browser.contentSettings.popups.clear({})]);
  const grants = [...sessions.values()].flatMap((session) => session.grants);
  await Promise.all(
    grants.map(({ permission, pattern }) =>
      browser.contentSettings[permission].set({ primaryPattern: pattern, setting: 'allow' }),
    ),
  );
}
