// Stands where an agent would: it knows only what the replies said, and counts what that cost.
import assert from 'node:assert/strict';
import type { TestBrowser } from '../support/index.ts';

const CONTROL = /(?<!\\)\[(e\d+) ((?:"(?:[^"\\]|\\.)*"|[^"\]])*)\]/g;

/** The ref of the first control that reads like `button "Save"`, optionally the first after some text. */
export function ref(reply: string, control: string | RegExp, after = ''): string {
  // What a reply says before a new page is of the old one.
  const start = reply.indexOf(after, reply.search(/^navigated to t\d/m));
  const found = [...reply.slice(start).matchAll(CONTROL)].find(([, , said = '']) =>
    typeof control === 'string' ? said.startsWith(control) : control.test(said),
  );
  assert.ok(start >= 0 && found?.[1], `No ${control}${after && ` after ${after}`} in:\n${reply}`);
  return found[1];
}

export class Agent {
  calls = 0;
  bytes = 0;

  constructor(
    readonly browser: TestBrowser,
    private readonly verbose: boolean,
  ) {}

  /** One tool call, which must end as expected. */
  async call(tool: string, args: object = {}, succeeds = true): Promise<string> {
    const start = Date.now();
    const { ok, text } = await this.browser.call(tool, args);
    const bytes = Buffer.byteLength(text);
    this.calls++;
    this.bytes += bytes;
    if (this.verbose)
      console.log(`> ${tool} ${JSON.stringify(args)} (${bytes} bytes, ${Date.now() - start} ms)\n${text}\n`);
    assert.equal(ok, succeeds, `${tool}: ${text}`);
    return text;
  }

  open(url: string): Promise<string> {
    return this.call('tabs', { action: 'open', url });
  }

  click(target: string, more?: object): Promise<string> {
    return this.call('click', { target, ...more });
  }

  /** Several fields of one form, by ref. */
  fill(values: Record<string, unknown>, more?: object): Promise<string> {
    return this.call('fill', { fields: Object.entries(values).map(([target, value]) => ({ target, value })), ...more });
  }

  /** The reply if it shows the text. Otherwise the page was slower than the reply, which costs one more call. */
  async seeing(reply: string, text: string): Promise<string> {
    return reply.includes(text) ? reply : `${reply}\n${await this.call('wait', { text, timeout: 30_000 })}`;
  }
}
