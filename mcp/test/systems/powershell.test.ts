// What `setup` prints and what the skill teaches, typed into PowerShell 7. Its `node` is Windows Node under Wine.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { COMMANDS } from '../../src/cli/commands.ts';
import { openShop } from '../../src/cli/demo/shop.ts';
import { type Env, ROOT, runCli, scratch, useBrowser } from '../support/index.ts';
import { powerShell } from './programs.ts';
import { NODE, startWindows } from './wine.ts';

const SKILL = readFileSync(join(ROOT, 'SKILL.md'), 'utf8');
const SKILL_FOLDER = 'C:\\我的 技能\\tmwd-browser';
const PROJECT = 'C:\\我的 项目';
const PRINT_WORDS = 'console.log(JSON.stringify(process.argv.slice(2)))';

const t = useBrowser();
const windows = await startWindows();
after(windows.close);
windows.install(SKILL_FOLDER);

/** Programs that only print their words: `words`, and `claude` both as a program and as npm's script for PowerShell. */
const printer = join(scratch(), 'print.cjs');
writeFileSync(printer, PRINT_WORDS);
for (const name of ['words', 'claude']) {
  writeFileSync(join(windows.bin, name), `#!/bin/sh\nexec '${process.execPath}' '${printer}' "$@"\n`, { mode: 0o755 });
}
const npmScript = join(scratch(), 'claude.ps1');
writeFileSync(npmScript, `& '${process.execPath}' '${printer}' $args`);

const linesOf = (output: string) => output.trimEnd().split('\n');
const pairing = (): Env => ({ TMWD_PORT: t.env.TMWD_PORT, TMWD_TOKEN: t.env.TMWD_TOKEN });

/** Writes `tmwd` out, as the skill tells an agent to. */
function spelledOut(script: string): string {
  const command = /`tmwd` stands for `(.*?)`/.exec(SKILL)[1].replace(/\$\{CLAUDE_SKILL_DIR\}/, SKILL_FOLDER);
  return script.replace(/\btmwd /g, `${command} `);
}

// Legacy is how Windows PowerShell 5.1 hands words to a program.
for (const passing of ['Standard', 'Legacy']) {
  describe(`${passing} argument passing`, () => {
    before(() => t.ready());

    function run(script: string, more: Env = pairing()) {
      const file = join(scratch(), 'script.ps1');
      const settings = [
        `$PSNativeCommandArgumentPassing = '${passing}'`,
        '$PSNativeCommandUseErrorActionPreference = $true',
        "$ErrorActionPreference = 'Stop'",
      ];
      writeFileSync(file, [...settings, script].join('\n'));
      const env = { ...windows.env, POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off', ...more };
      const command = [powerShell(), '-NoProfile', '-NonInteractive', '-File'];
      return runCli([file], { command, env, cwd: windows.makeFolder(PROJECT) });
    }

    async function ok(script: string, more?: Env): Promise<string> {
      const { code, stdout, stderr } = await run(script, more);
      assert.equal(code, 0, `${script}\n${stdout}${stderr}`);
      return stdout;
    }

    test('the mode is in force', async () => {
      assert.deepEqual(JSON.parse(await ok(`words 'a"b"'`)), [passing === 'Legacy' ? 'ab' : 'a"b"']);
    });

    test('each line that setup prints does what it says', async () => {
      for (const folder of ['C:\\我的 工具 (x86)', "C:\\it's $5,“茶”&`;@"]) {
        const server = windows.install(folder);
        const home = `${folder} 设置`;
        const { stdout, stderr, code } = await windows.node([server, 'setup', '--json'], PROJECT, {
          ...pairing(),
          TMWD_HOME: home,
        });
        assert.equal(code, 0, stdout + stderr);
        const { text, value } = JSON.parse(stdout);
        // The rest is the extension's folder, and JSON or TOML for a client's file.
        const isCommand = (line: string): boolean => line !== value.extension && !/^([{[]|\w+ = )/.test(line);
        const [add, doctor, ...unknown] = text.match(/(?<=^ {5})\S.*/gm).filter(isCommand);
        assert.deepEqual(unknown, []);

        const variables = [`TMWD_HOME=${home}`, `TMWD_PORT=${t.env.TMWD_PORT}`].flatMap((one) => ['--env', one]);
        const expected = ['mcp', 'add', '--scope', 'user', 'tmwd-browser', ...variables, '--', NODE, server];
        const received = linesOf(await ok(`${add}\nSet-Alias claude '${npmScript}'\n${add}`));
        assert.deepEqual(received.map(JSON.parse), [expected, expected]);

        // The popup shows this command to a user whose server is not running.
        const { command } = JSON.parse(readFileSync(windows.pathOf(`${value.extension}\\config.json`), 'utf8'));
        const checked = await ok(`${doctor}\n${command} status`, value.entry.env);
        assert.match(checked, /^ok +browser/m);
      }
    });

    test("the skill's examples order tea for a Chinese name", async (context) => {
      const shop = await openShop();
      context.after(shop.close);
      const examples = [...SKILL.matchAll(/```sh\n(.*?)```/gs)]
        .map(([, block]) => block)
        .join('')
        .replaceAll('https://shop.example', shop.url)
        .replaceAll('Sencha', 'Longjing 龙井')
        .replaceAll('Ada Lovelace', '李 小明')
        .replaceAll('receipt', `收据${passing}`);
      assert.match(await ok(spelledOut(examples)), /In your basket: Longjing 龙井/);
      assert.deepEqual(shop.orders, [
        { items: ['Longjing 龙井'], name: '李 小明', email: 'ada@example.com', delivery: 'Express' },
      ]);
      const receipt = readFileSync(windows.pathOf(`${PROJECT}\\收据${passing}.png`));
      assert.equal(receipt.toString('latin1', 1, 4), 'PNG');
    });

    test("the skill's inline examples give a program the same words as in sh", async () => {
      const starts = ['tmwd', 'run', ...COMMANDS.map(({ name }) => name.split(' ')[0])];
      const examples = [...SKILL.replace(/```.*?```/gs, '').matchAll(/`([^`]+)`/g)]
        .map(([, span]) => span.replace(/\s+/g, ' '))
        .filter((span) => /^("[^"]+"|--)/.test(span) || starts.includes(span.split(' ')[0]))
        // A synopsis gives its optional parts and its first choice. A placeholder becomes Chinese text.
        .map((span) => span.replace(/[[\]]|\\\|\w+|\.{3}/g, '').replace(/\b[A-Z]{3,}\b/g, '龙井'));
      assert.ok(examples.length > 50, examples.join('\n'));
      const script = examples.map((example) => `words ${example} 茶`).join('\n');
      const inSh = await runCli([script], { command: ['sh', '-ec'], env: windows.env });
      assert.equal(linesOf(inSh.stdout).length, examples.length, inSh.stderr);
      assert.deepEqual(linesOf(await ok(script)), linesOf(inSh.stdout));
    });

    test('text that the shell would change arrives whole from a file, and is refused from an ASCII pipe', async () => {
      const url = t.site.page('<textarea aria-label="留言"></textarea>');
      const text = '他说“你好” "$5"';
      writeFileSync(join(windows.makeFolder(PROJECT), '留言.txt'), text);
      const fill = `tmwd fill "textbox '留言'"`;
      const get = 'tmwd get value textarea';
      const filled = await ok(spelledOut(`tmwd open ${url}\n${fill} --file 留言.txt\n${get}`));
      assert.equal(linesOf(filled).at(-1), text);
      // This is the default of Windows PowerShell 5.1.
      const piped = await run(spelledOut(`$OutputEncoding = [Text.Encoding]::ASCII\n'你好' | ${fill} --stdin`));
      assert.match(piped.stderr, /Nothing was done.*--file/);
      assert.equal(await ok(spelledOut(get)), `${text}\n`);
    });

    test('a quoted value keeps each character of which the skill does not warn', async () => {
      const warning = /For code, JSON, or text with (.*?) write/s.exec(SKILL)[1];
      const warned = [...warning.matchAll(/`(.+?)`/g)].flatMap(([, marks]) => [...marks]);
      if (warning.includes('backtick')) warned.push('`');
      const marks = [...'!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~ ，。！？：；、“”‘’（）《》【】—…￥\u3000'];
      const values = marks.filter((mark) => !warned.includes(mark)).map((mark) => `茶${mark}n 1,000`);
      const received = await ok(`words ${values.map((value) => `"${value}"`).join(' ')}`);
      assert.deepEqual(JSON.parse(received), values);
    });

    test("the skill's ways to give two dashes and an empty value reach the field", async () => {
      const dashes = /Put `(.*?)` before text that starts with two dashes/.exec(SKILL)[1];
      const empty = /an empty `""` \(use `(.*?)`\)/.exec(SKILL)[1];
      const steps = [`${dashes} --茶`, empty].map((words) => `tmwd fill input ${words}\ntmwd eval "[box.value]"`);
      // A function gets its words as npm's script for an installed `tmwd` does, which loses a bare `--`.
      const script = [`function tmwd { ${spelledOut('tmwd $args')} }`, `tmwd open ${t.site.page('<input id="box">')}`];
      const output = await ok([...script, ...steps].join('\n'));
      assert.deepEqual(output.match(/^\[".*"\]$/gm), ['["--茶"]', '[""]']);
    });
  });
}
