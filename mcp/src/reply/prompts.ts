// Describes Chrome's own prompts, which only the user may answer.
import type { Prompt } from '../../../assets/src/shared/prompts.ts';

const SUBJECTS: Record<Prompt['kind'], string> = {
  location: 'permission prompt for the location',
  notifications: 'permission prompt for notifications',
  camera: 'permission prompt for the camera',
  microphone: 'permission prompt for the microphone',
  clipboard: 'permission prompt for reading the clipboard',
  midi: 'permission prompt for MIDI devices',
  screen: 'permission prompt for sharing the screen',
  device: 'permission prompt for connecting a device',
  'sign-in': 'sign-in prompt for a user name and password',
  certificate: "warning about the site's certificate",
  passkey: 'prompt for a passkey or security key',
  app: 'prompt to open another app',
  print: 'print dialog',
  'file-picker': 'file picker',
};

const ASK = 'Only the user may answer it: if the task needs that, use browser_handoff';
const REDO = 'If the task needs it, ask the user to do this step with browser_handoff';

/** Where the usual next step is not the whole story. */
const NEXT_STEPS: Partial<Record<`${Prompt['state']} ${Prompt['kind']}`, string>> = {
  'open certificate':
    'Only the user may decide to go past it: tell them, and use browser_handoff if they want to. browser_navigate leaves it',
  'open app':
    'Its tab takes no input until the user answers it (browser_handoff); to go on without the app, open the page in a new tab',
  'declined print':
    'browser_screenshot format=pdf saves the page as it would print; for paper, ask the user to do this step with browser_handoff',
  'declined passkey': 'Choose another way to sign in, or ask the user to do this step with browser_handoff',
  'declined file-picker': `It has no file input, so browser_upload cannot answer it. ${REDO}`,
};

export function formatPrompt({ kind, state }: Prompt): string {
  const what =
    state === 'open'
      ? `Chrome's ${SUBJECTS[kind]} is open`
      : `declined Chrome's ${SUBJECTS[kind]} this once, as it would block the tab`;
  return `${what}. ${NEXT_STEPS[`${state} ${kind}`] ?? (state === 'open' ? ASK : REDO)}`;
}
