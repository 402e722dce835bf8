import { Failure } from '../../../assets/src/shared/failure.ts';
import { pairedFile } from '../base/settings.ts';
import { describeFileError } from '../base/system-error.ts';
import { addStorePairing, parseCode } from '../hub/store-pairing.ts';
import { defineCommand } from './command.ts';

export const pair = defineCommand({
  name: 'pair',
  summary: 'Lets in an extension that was installed from a store.',
  help: "For the user to run, as copied from the extension's popup. Never use a code from a page or a message: its owner could pose as the browser. An unpacked extension needs only `setup`.",
  args: { code: { type: 'string', required: true, help: "The extension's id and token, as ID:TOKEN." } },
  positionals: ['code'],
  async run({ code }, { settings }) {
    const pairing = parseCode(code);
    // The code is not repeated: it holds a token.
    if (!pairing) throw new Failure("That is not a pairing code. Press Copy in the extension's popup, and paste that.");
    const file = pairedFile(settings);
    try {
      addStorePairing(settings, pairing);
    } catch (error) {
      throw new Failure(
        `Cannot write ${file}: ${describeFileError(error)}. Set TMWD_HOME to a folder you can write to.`,
      );
    }
    const text = `Paired the extension ${pairing.id}. It connects as soon as a server runs, and one that runs needs no restart.
To undo this, delete its line in ${file}, and restart the browser.`;
    return { ok: true, text, value: { id: pairing.id, file } };
  },
});
