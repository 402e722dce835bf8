import { runCli } from './cli/cli.ts';
import { exit } from './cli/terminal.ts';

// A reader that stops early, such as `head`, is no error.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});

await exit(await runCli(process.argv.slice(2)));
