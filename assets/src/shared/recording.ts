// What a page tells the worker while the user shows a task in it.
import type { DoneStep } from './done-step.ts';
import type { Changes, Line } from './model.ts';

export interface ShownStep extends DoneStep {
  /** A later step with the same id replaces it, as each key replaces the `fill` of its field. */
  id: string;
  at: number;
  /** It is kept only if the page answers it, as for a click on plain text. */
  isTentative?: boolean;
}

export type Report =
  | { kind: 'step'; step: ShownStep }
  | { kind: 'withdrawn'; ids: string[] }
  | { kind: 'changes'; changes: Changes }
  /** The text of a document that has loaded. */
  | { kind: 'page'; lines: Line[] }
  /** The page's own script reloads it, or moves in its history. */
  | { kind: 'moves' };

/** `ancestors` are the origins of the frames around it. The answer says whether the recording goes on. */
export interface ReportRequest {
  type: 'report';
  report: Report;
  ancestors: string[];
}
