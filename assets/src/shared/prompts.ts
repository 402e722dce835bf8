// Chrome's own prompts: what it asks the user outside the page.

/** Those that only the wrapper in the page can tell of. A page can make it say these words and no others. */
export const WRAPPED_PROMPTS = [
  'location',
  'notifications',
  'camera',
  'microphone',
  'clipboard',
  'midi',
  'screen',
  'device',
  'passkey',
  'app',
  'print',
] as const;

export type WrappedPrompt = (typeof WRAPPED_PROMPTS)[number];

export interface Prompt {
  kind: WrappedPrompt | 'sign-in' | 'certificate' | 'file-picker';
  /** One that is `open` waits for the user. */
  state: 'open' | 'declined';
}

/** What the wrapper says. `asked` and `judged` enclose the time that it needs to find out whether a prompt shows. */
export type PromptMessage = `${Prompt['state']} ${WrappedPrompt}` | 'asked' | 'judged';

/** The debugger binding that carries those messages. */
export const PROMPT_BINDING = 'tmwdPrompt';

/** Addresses that the browser deals with itself. Any other goes to an app. */
export const BROWSER_SCHEMES =
  /^(https?|wss?|file|filesystem|data|blob|about|javascript|view-source|devtools|edge|brave|chrome(-[a-z]+)*):/i;
