import { sessions } from '../state/sessions.ts';

/** Chrome can only clear all of an extension's content settings, so the live sessions' are set again. */
export async function applyGrants(): Promise<void> {
  await Promise.all([chrome.contentSettings.automaticDownloads.clear({}), chrome.contentSettings.popups.clear({})]);
  const grants = [...sessions.values()].flatMap((session) => session.grants);
  await Promise.all(
    grants.map(({ permission, pattern }) =>
      chrome.contentSettings[permission].set({ primaryPattern: pattern, setting: 'allow' }),
    ),
  );
}
