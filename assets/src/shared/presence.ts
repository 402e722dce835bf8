// What the worker tells the popup and the overlay, and what they may ask of it.
import type { Kind, Outcome } from './activity.ts';
import type { Language } from './display.ts';
import type { Point } from './geometry.ts';
import type { Answer, Question, SiteAnswer } from './questions.ts';

/** The one element that the extension puts in a page. Everything that shows is in its closed shadow root. */
export const OVERLAY_TAG = 'tmwd-overlay';

export const FIRST_RUN_PAGE = 'first-run.html';

/** The manifest's name for the keyboard shortcut that pauses all agents. */
export const PAUSE_COMMAND = 'pause-all';

/** `reconnecting` is the short while after a start or a loss in which the hub is expected. */
export type Status = 'connected' | 'reconnecting' | 'disconnected';

/** `not-paired` is the only fault of pairing that an extension from a store has. */
export type ConnectionProblem =
  'no-hub' | 'not-paired' | 'foreign-program' | 'no-token' | 'wrong-token' | 'damaged-config';

export interface ConnectionState {
  status: Status;
  problem?: ConnectionProblem;
  port?: number;
  /** The name that TMWD_PROFILE chooses this browser by. */
  name?: string;
  /** What runs the server from any folder, if `setup` has said. */
  command?: string;
}

export const STATUS_COLORS: Record<Status, string> = {
  connected: '#1fa855',
  reconnecting: '#f59e0b',
  disconnected: '#e5484d',
};

/** Of a handoff in which the user is asked to show a task. */
export type RecordingStage = 'offered' | 'on';

/** The agent that is working in a page, or has just read it. */
export interface Visitor {
  label: string;
  kind: 'working' | 'read';
}

export interface OverlayView {
  language: Language;
  badge?: { status: Status; paused: boolean; visitor?: Visitor };
  /** An agent waits for the user: in this tab, with its message, or in another. */
  handoff?: { label: string; message?: string; recording?: RecordingStage; picks?: boolean; isResized?: boolean };
  /** An agent waits for an answer in the popup. */
  question?: { label: string };
}

export interface Pointer {
  x: number;
  y: number;
  label: string;
}

export interface OverlayApi {
  show(view: OverlayView): void;
  point(pointer: Pointer): void;
  /** For as long as a picture is being taken. */
  conceal(concealed: boolean): void;
  /** What the user last pointed at. There is no point if they chose it by keyboard. */
  picked(): { element: Element; point?: Point } | undefined;
}

/** An entry of the activity log in the popup's list: what was done and where, and no values. */
export interface Activity {
  kind: Kind;
  /** The name of the control. */
  name?: string;
  host: string;
  outcome: Outcome;
  at: number;
  times: number;
}

export interface AgentView {
  session: string;
  label: string;
  tabs: { id: number; title: string; host: string }[];
  /** The latest first. */
  activity: Activity[];
}

export interface Overview {
  connection: ConnectionState;
  agents: AgentView[];
  handoffs: { tabId: number; label: string; message: string; recording?: RecordingStage }[];
  questions: Question[];
  grants: { session: string; site: string; answer: SiteAnswer }[];
}

/** Only the popup is answered for `overview`, may name a tab, or may give or take back an answer. */
export type Request =
  | { type: 'answer'; id: string; answer: Answer }
  | { type: 'revoke'; session: string; site: string }
  | { type: 'overview' }
  | { type: 'handBack' | 'declineHandoff' | 'pick' | 'showTab' | 'startRecording' | 'cancelRecording'; tabId?: number };
