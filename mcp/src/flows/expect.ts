// The `expect` step, which exists only in batches and flows: it judges the step before it.
import type { CommandForm } from '../command/forms.ts';
import { receiptReply } from '../reply/receipt.ts';
import { tabId } from '../toolkit/common-arguments.ts';
import { defineTool, type Tool, UsageError } from '../toolkit/define.ts';

const KINDS = ['text', 'url', 'request'] as const;

/** The step whose effects are expected. */
export interface Cause {
  /** How the page was before it. Absent for a step that opened a page, all of which is its doing. */
  checkpoint?: string;
  tabId?: string;
  /** Its tab as the step named it. */
  givenTab?: string;
}

/** Throws if an `expect` names another tab than its cause's, since only that one has a checkpoint. */
export function checkTab(given: unknown, cause: Cause | undefined): void {
  if (given === undefined || !cause?.checkpoint || [cause.tabId, cause.givenTab].includes(String(given))) return;
  throw new UsageError(`expect judges the tab of the step before it, ${cause.tabId}. For another tab, use wait.`);
}

export const expectAfter = (cause?: Cause): Tool =>
  defineTool({
    name: 'expect',
    description: 'Fail unless the step before caused a text, an address or a successful request.',
    effect: 'read',
    showsChanges: true,
    defaultTimeoutMs: 20_000,
    args: {
      text: { type: 'string' },
      url: { type: 'string' },
      request: { type: 'string' },
      timeout: { type: 'integer', min: 1 },
      tabId,
    },
    async run(args, { ask }) {
      const [kind, other] = KINDS.filter((name) => args[name]?.trim());
      if (!kind || other)
        throw new UsageError(`expect takes exactly one of ${KINDS.join(', ')}, and it cannot be empty.`);
      if (!cause) throw new UsageError('expect needs an action before it.');
      const params = {
        kind,
        value: args[kind] as string,
        checkpoint: cause.checkpoint,
        waitsInFull: args.timeout !== undefined,
        tabId: cause.tabId ?? args.tabId,
      };
      return receiptReply(await ask('expect', params), { quiet: true });
    },
  });

export const EXPECT: Tool = expectAfter();

export const EXPECT_FORMS: CommandForm[] = KINDS.map((kind) => ({
  name: `expect ${kind}`,
  summary: EXPECT.description,
  tool: EXPECT,
  positionals: [kind],
  needs: [kind],
}));
