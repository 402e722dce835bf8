// The error messages for calls that cannot be routed to a browser.
import type { BrowserInfo, BrowserMark, Problem } from '../../../assets/src/envelope.ts';
import type { AuthResult } from './handshake.ts';

export const AUTO_WARNING =
  "Warning: this ran in the managed browser, without the user's logins: theirs is not connected.";

const FROM_STORE = 'One from a store shows a `tmwd pair` command there, for the user to run.';
const CHOOSE = 'TMWD_PROFILE or --profile';
const names = (browsers: BrowserMark[]): string => browsers.map(({ name }) => JSON.stringify(name)).join(', ');
const aboutBrowser = (text: string): Problem => ({ link: 'browser', text });

export function outcomeUnknown(cause: string): string {
  return `${cause}, so its outcome is unknown. Look at the page before you repeat it.`;
}

export function noBrowser(port: number, extensionFolder: string): Problem {
  return {
    link: 'extension',
    text: [
      `No browser is connected to port ${port}. Ask the user to:`,
      '1. Open Chrome or Edge.',
      `2. If the extension is not there yet: open chrome://extensions, turn on Developer mode, press "Load unpacked" and choose ${extensionFolder} (or the folder that \`tmwd setup\` names). In the chooser, Ctrl+L or Cmd+Shift+G takes a pasted path.`,
      `3. If it is: check that it is switched on, and that its popup shows port ${port}. ${FROM_STORE}`,
      '4. Edge offers every two weeks to turn off extensions in developer mode. If that was accepted, switch it on again at edge://extensions.',
      'Or set TMWD_BACKEND=managed for a separate browser, without their logins.',
    ].join('\n'),
  };
}

export function extensionRefused(auth: AuthResult): Problem {
  const fault = auth === 'no-token' ? 'has no token' : 'holds a different token than this server';
  return {
    link: 'token',
    text: `invalid-mcp-token: the browser's extension ${fault}. Ask the user to run \`tmwd setup\`, or to put the same token into the extension's popup and TMWD_TOKEN. ${FROM_STORE}`,
  };
}

export function severalBrowsers(connected: BrowserMark[]): Problem {
  return aboutBrowser(`Several browsers are connected: ${names(connected)}. Choose one with ${CHOOSE}.`);
}

export function sameName(name: string): Problem {
  return aboutBrowser(
    `Several connected browsers are named ${JSON.stringify(name)}. Rename one in its extension's popup.`,
  );
}

export function noSuchBrowser(name: string, connected: BrowserMark[]): Problem {
  return aboutBrowser(
    `The browser ${JSON.stringify(name)} is not connected. Connected: ${names(connected)}. Open it, or choose another with ${CHOOSE}.`,
  );
}

export function browserChanged(last: BrowserMark, next: BrowserMark): Problem {
  return aboutBrowser(
    `Nothing was done: this session was working in ${names([last])}, and its calls now go to ${names([next])}, where its tabs and refs mean nothing. Call again to go on there.`,
  );
}

export const managedNotConnected: Problem = aboutBrowser(
  'The managed browser did not connect, so nothing was done. Call again, or run `tmwd doctor`.',
);

export function versionSkew(browser: BrowserInfo, protocol: number, fromStore: boolean): Problem {
  const extension = `the extension in ${names([browser])} (version ${browser.version}, protocol ${browser.protocol})`;
  const server = `this server (protocol ${protocol})`;
  if (browser.managed)
    return {
      link: 'version',
      text: `The managed browser does not match ${server}. Run \`tmwd stop\`, then call again.`,
    };
  const update = fromStore
    ? 'Turn on Developer mode on chrome://extensions and press Update. If its store has no newer version yet, use an older tmwd until it does.'
    : 'Update its folder (git pull, or `tmwd setup`), then press Reload on chrome://extensions.';
  return {
    link: 'version',
    text:
      browser.protocol < protocol
        ? `Update the extension: ${extension} is older than ${server}. ${update}`
        : `Update the server: ${extension} is newer than ${server}. Update tmwd (git pull, npm, or its plugin or bundle), then restart the MCP client.`,
  };
}

export const stillConnecting: Problem = aboutBrowser(
  'The hub has just started and browsers are still connecting, so nothing was done. Call again.',
);
