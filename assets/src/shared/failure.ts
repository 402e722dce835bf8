/** An expected failure. Its message is the whole reply: the cause, then the next step. */
export class Failure extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
