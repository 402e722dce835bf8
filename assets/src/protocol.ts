// What the server asks of the extension, and what comes back. The hub carries these inside its envelope, unread.

import type {
  ClickOptions,
  Destination,
  Direction,
  FetchRequest,
  FillField,
  LoadState,
  Offsets,
  OnOptionalTarget,
  OnTab,
  Paged,
  ReadFormat,
  Upload,
} from './protocol/params.ts';
import type {
  Capture,
  Cells,
  Cookie,
  Copied,
  Evaluated,
  Extracted,
  Fetched,
  ListedTab,
  PageState,
  Piece,
  Receipt,
  SessionInfo,
  TabEvent,
  TabInfo,
  View,
} from './protocol/results.ts';
import type { Clip } from './shared/clipboard.ts';
import type { DoneStep } from './shared/done-step.ts';
import type { Emulation, EmulationChange } from './shared/emulation.ts';
import type { Point } from './shared/geometry.ts';
import type { ConsoleEntry, LogMark, LogOptions, RequestDetail, RequestEntry } from './shared/logs.ts';
import type { ListedMock, Mock } from './shared/mocks.ts';
import type { PerformanceReport } from './shared/performance.ts';

export type * from './protocol/params.ts';
export type * from './protocol/results.ts';

/** Raised when a change here would make one half misread the other. */
export const PROTOCOL_VERSION = 1;

/** Who is calling. It travels with every call, so that no process has to register or stay alive. */
export interface Caller {
  session: string;
  /** Shown on the tab group and the cursor; may be empty. */
  label: string;
  window: 'shared' | 'own';
  /** A named session lasts until it is reset; any other ends 60 s after its process disconnects. */
  named: boolean;
  /** Sees and reaches only the tabs that it opened. */
  isolated?: boolean;
  /** The session that handed it its task. A pause of that one holds for this one too. */
  parent?: string;
  /** For the activity log: the flow, and the run of `browser_agent`, that the call is a part of. */
  flow?: string;
  task?: { id: string; prompt: string };
}

/** How much of a page, or of its changes, the caller wants in the reply. Messages, dialogs and failed requests always stay. */
export interface Shape {
  /** Only the lines that hold this text. */
  search?: string;
  /** 0 is no limit. */
  maxTokens?: number;
  /** A step of a batch that another follows. Its reply is whole, but is shown so only if the next step fails. */
  brief?: true;
}

/** A tool call as the agent gave it, for the session's trail. */
export type GivenStep = Pick<DoneStep, 'tool' | 'args' | 'as'>;

export interface Call<C extends CommandName = CommandName> {
  command: C;
  params: Params<C>;
  caller: Caller;
  timeoutMs: number;
  /** The time of the whole tool call, of which `timeoutMs` is what is left. A time-out names this one. */
  totalMs?: number;
  /** An older extension ignores it, and replies in full. */
  shape?: Shape;
  step?: GivenStep;
  /** A target's name, and the text that narrows it, must match whole. */
  wholeNames?: true;
  /** For a step of a batch, a flow or a run of rows: how long ago that began. The user's input since then stops it. */
  runMs?: number;
}

/** `earlier` is what happened in the tab between the last reply and this call. */
export type CallResult<Value = unknown> = ({ ok: true; result: Value } | CallFailure) & {
  earlier?: TabEvent[];
  /** The host of the page in the result, the first time that the session sees it. */
  newSite?: string;
};

export interface CallFailure {
  ok: false;
  error: string;
  /** What failed it: the user's rules, or the work. Absent if the extension was not reached, or its answer was lost. */
  by?: 'gate' | 'command';
  /** The rule Ask stopped it before it did anything. After `waiting` it is meant to be made again. */
  unbegun?: 'waiting' | 'refused';
}

/** Sent while a call is still running. */
export type CallEvent =
  | { type: 'progress'; message: string }
  /** A `relay` call is ready for commands. */
  | { type: 'cdpOpen' }
  /** For the CDP client, once `download` has been copied. */
  | { type: 'cdp'; message: CdpMessage; download?: Download }
  /** Extracted rows, sent as they are found so that none is lost if the call is cut off. */
  | { type: 'rows'; rows: Cells[]; page: number }
  /** The call has come upon a file: address, and waits for a `fileVerdict`. */
  | { type: 'checkFile'; question: string; url: string; upload?: boolean }
  /** The field at this place in a `fillSecret` call may take its secret, and waits for a `secretValue`. */
  | { type: 'needSecret'; question: string; field: number };

export interface CdpCommand {
  id: number;
  method: string;
  params?: Record<string, unknown>;
  sessionId?: string;
}

/** An answer or an event. */
export interface CdpMessage {
  id?: number;
  sessionId?: string;
  method?: string;
  params?: object;
  result?: unknown;
  error?: { code: number; message: string };
}

export interface Download {
  from: string;
  to: string;
}

type Nothing = Record<string, never>;

/** Every command, as a function from its parameters to its result. */
export interface Commands {
  /** With `triesDebugger`, it fails if a policy forbids the debugger. An older extension ignores that. */
  sessions(params: { triesDebugger?: boolean }): SessionInfo[];
  /** Forgets the caller's names and current tab. `closeTabs` also closes the tabs that it opened. */
  reset(params: { closeTabs?: boolean }): null;
  /** The steps of the caller's latest calls, the oldest first. With `isCut`, earlier ones were dropped. */
  trail(params: Nothing): { calls: DoneStep[][]; isCut: boolean };

  listTabs(params: Nothing): ListedTab[];
  openTab(params: Destination & { name?: string; replace?: boolean }): Receipt;
  useTab(params: OnTab & { name?: string; replace?: boolean }): TabInfo;
  closeTab(params: OnTab & { force?: boolean }): Receipt;
  focusTab(params: OnTab): TabInfo;
  renameTab(params: OnTab & { name: string; replace?: boolean }): TabInfo;
  forgetName(params: { name: string }): TabInfo;
  tabInfo(params: OnTab): TabInfo;
  /** `force` lets a reload or a step in history send a form again. */
  navigate(params: OnTab & Destination & { force?: boolean }): Receipt;

  snapshot(params: OnOptionalTarget & Paged & { search?: string; interactive?: boolean }): View;
  read(params: OnOptionalTarget & Paged & { format: ReadFormat; search?: string }): View;
  /** The view's tab has no handle. With a `failure`, the view is the start of the page that came instead. */
  readUrl(
    params: Destination & { target?: string; format: ReadFormat; search?: string; maxTokens?: number },
  ): View & { failure?: string; isAtSignIn?: boolean };
  extract(params: OnOptionalTarget & { fields?: Record<string, string>; next?: string; maxRows: number }): Extracted;
  fetch(params: OnTab & FetchRequest): Fetched;
  fetchMore(params: NonNullable<Piece['more']> & { stop?: boolean }): Piece;
  screenshot(
    params: OnOptionalTarget & {
      fullPage?: boolean;
      labels?: boolean;
      format: 'png' | 'jpeg' | 'pdf';
      inline: boolean;
      /** How many characters of base64 an inline picture may have. */
      room?: number;
      /** It is shrunk just as the last one was, since pixels that were chosen without it will be read by its scale. */
      keepsSize?: boolean;
    },
  ): Capture;
  wait(
    params: OnOptionalTarget & { text?: string; textGone?: string; url?: string; load?: LoadState; fn?: string },
  ): Receipt;

  pageState(params: OnTab): PageState;
  /** Notes how the page is, for an `expect` after the next step. A ref as `target` names the tab. */
  checkpoint(params: OnOptionalTarget): { id: string; tab: string };
  /** Without `waitsInFull` it gives up once the page is at rest. Without `checkpoint` it judges the last `navigate`. */
  expect(
    params: OnTab & { kind: 'text' | 'url' | 'request'; value: string; checkpoint?: string; waitsInFull?: boolean },
  ): Receipt;

  click(params: OnOptionalTarget & Partial<Point> & Offsets & ClickOptions): Receipt;
  hover(params: OnOptionalTarget & Partial<Point>): Receipt;
  fill(params: OnTab & { fields: { target: string; value: string }[]; submit?: boolean }): Receipt;
  /** A command of its own, so that an older extension refuses it. */
  fillSecret(params: OnTab & { fields: FillField[]; submit?: boolean }): Receipt;
  /** The answer to a `needSecret` event. */
  secretValue(params: { question: string } & ({ value: string } | { error: string })): null;
  /** Masks the typed secrets in a text that the server has made of bytes. */
  maskSecrets(params: { text: string }): string;
  type(params: OnOptionalTarget & { text: string }): Receipt;
  press(params: OnOptionalTarget & { key: string }): Receipt;
  /** `occurrence` chooses among several matches, from 1. */
  selectText(params: OnOptionalTarget & { text: string; caret?: 'before' | 'after'; occurrence?: number }): Receipt;
  clipboardCopy(params: OnOptionalTarget): Copied;
  clipboardPaste(params: OnOptionalTarget & Partial<Clip>): Receipt;
  scroll(params: OnOptionalTarget & { direction?: Direction; pages?: number }): Receipt;
  /** It starts at `from`, or else at `x` and `y`. `path` is the points after the start. */
  drag(params: OnTab & Partial<Point> & Offsets & { from?: string; to?: string; path?: Point[] }): Receipt;
  upload(params: OnOptionalTarget & Upload): Receipt;
  dialog(params: OnTab & { accept: boolean; text?: string }): Receipt;

  eval(params: OnOptionalTarget & { code: string; frame?: string }): Evaluated;
  cdp(params: OnTab & { method: string; params?: object; frame?: string }): Evaluated;
  consoleLog(params: OnTab & LogOptions): (ConsoleEntry | LogMark)[];
  /** Without `withMessages`, a connection comes with only its last few. */
  networkLog(params: OnTab & LogOptions & { withMessages?: boolean }): (RequestEntry | LogMark)[];
  performance(params: OnTab & Pick<LogOptions, 'watch'>): PerformanceReport;
  requestDetail(params: OnTab & { request: string }): RequestDetail;
  cookies(params: OnTab & { url?: string; reveal?: boolean }): Cookie[];
  /** A CDP client's connection. Everything for the client comes as its events, which keeps the order. */
  relay(params: { client: string }): null;
  relaySend(params: { client: string; command: CdpCommand }): null;
  /** A tab by both of its names. The session's clients see it from then on. */
  relayTab(params: OnTab & { targetId?: string }): { tab: string; targetId: string };
  handoff(params: OnTab & { message?: string; pick?: boolean }): Receipt & { waiting?: boolean; hasPicked?: boolean };
  /** Goes on with the recording of that name, if there is one. That is kept after its end, until it is dropped. */
  record(
    params: OnTab & { name: string; message: string },
  ): { waiting: string } | { steps: DoneStep[]; notes: string[] };
  dropRecording(params: { name: string }): null;
  /** The file guard's answer to a `checkFile` event. */
  fileVerdict(params: { question: string; objection?: string }): null;
  /** Tells the activity log of a file that the server has written. */
  fileSaved(params: { path: string }): null;
  allow(params: OnTab & { permission: 'automaticDownloads' | 'popups' }): TabInfo;
  /** `inForce` is the tab's settings in words. */
  emulate(params: OnTab & { change: EmulationChange; reset?: boolean }): {
    tab: TabInfo;
    values: Emulation;
    inForce: string;
    notes: string[];
  };
  /** `remove` with no `url` is for every mock. */
  mock(params: OnTab & { add?: Mock; remove?: { url?: string; method?: string } }): {
    tab: TabInfo;
    mocks: ListedMock[];
    removed: ListedMock[];
    notes: string[];
  };
}

export type CommandName = keyof Commands;
export type Params<C extends CommandName> = Parameters<Commands[C]>[0];
export type Result<C extends CommandName> = ReturnType<Commands[C]>;
