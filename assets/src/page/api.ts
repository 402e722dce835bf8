// Everything that the worker can ask of a page. Arguments and results travel as JSON.
import type { FrameView } from '../shared/lines.ts';
import { aim, aimThrough, pointAt } from './act/aim.ts';
import { copy, paste, selectText } from './act/editing.ts';
import { beginWrite, cellEditor, currentId, inspect } from './act/fields.ts';
import { claimFocus, currentFocus, focus, refocus, submitButton } from './act/focus.ts';
import { boxesThrough, boxOf, labels, reveal, scrollPageTo, viewport } from './act/geometry.ts';
import { arm, disarm } from './act/guard.ts';
import { assign, nativeChoice, select } from './act/native.ts';
import { beforeOpening, dismissPopup, findOption, isOpen, tickedOptions } from './act/options.ts';
import { blur, readAgain, readBack, sliderState } from './act/reading.ts';
import { isScrollable, scroll } from './act/scroll.ts';
import { assignFiles, dropFiles, routeFor, stage, trialMatches, unstage } from './act/upload.ts';
import { strayChip } from './act/widget.ts';
import { content } from './data/content.ts';
import { checkRequest, endTransfer, pullTransfer, startTransfer } from './data/transfer.ts';
import { isFrame, nextFrame, pageTimers, painted } from './dom.ts';
import { chooseList, readRows, scrollList } from './extract/list.ts';
import { findNext, sketchNext, stateOfNext } from './extract/next.ts';
import { findText, isShown } from './read/conditions.ts';
import { describe, elementOf } from './read/elements.ts';
import { find, frameIds, suggest } from './read/find.ts';
import { markOf } from './read/refs.ts';
import { surveyPart, toView } from './read/survey.ts';
import { changeCount } from './watch/mutations.ts';
import { begin, loaded, release, rememberView, rendered, settle, takeChanges } from './watch/settle.ts';

export const api = {
  // Reading
  view: (id?: number): FrameView => toView(id === undefined ? rememberView() : surveyPart(elementOf(id))),
  find,
  suggest,
  frameIds: (): number[] => frameIds(),
  identify: (id: number) => ({ label: describe(elementOf(id)), ref: markOf(id), isFrame: isFrame(elementOf(id)) }),
  findText,
  isShown,
  readyState: (): DocumentReadyState => document.readyState,

  // Data
  content,
  chooseList,
  readRows,
  scrollList,
  sketchNext,
  findNext,
  stateOfNext,
  checkRequest,
  startTransfer,
  pullTransfer,
  endTransfer,

  // Watching
  begin,
  settle,
  takeChanges,
  changeCount,
  loaded,
  rendered,
  nextFrame,
  painted,
  pageTimers,
  release,

  // Aiming
  aim,
  aimThrough,
  pointAt,
  arm,
  disarm,
  focus,
  refocus,
  claimFocus,
  currentFocus,
  submitButton,

  // Fields
  inspect,
  beginWrite,
  cellEditor,
  currentId,
  assign,
  select,
  nativeChoice,
  selectText,
  paste,
  copy,
  blur,
  readBack,
  readAgain,
  sliderState,
  beforeOpening,
  findOption,
  tickedOptions,
  isOpen,
  dismissPopup,
  strayChip,

  // Files
  stage,
  routeFor,
  trialMatches,
  assignFiles,
  dropFiles,
  unstage,

  // Geometry
  scroll,
  isScrollable,
  viewport,
  scrollPageTo,
  boxOf,
  reveal,
  boxesThrough,
  labels,
};

export type PageApi = typeof api;
