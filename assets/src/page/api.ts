// Everything that the worker can ask of a page. Arguments and results travel as JSON.

import { aim, aimThrough, pointAt } from './actions/aim.ts';
import { drawnArea } from './actions/canvas.ts';
import { boxesThrough, boxOf, labels, reveal, scrollPageTo, viewport } from './actions/capture/geometry.ts';
import { panes, placePane } from './actions/capture/panes.ts';
import {
  assumeBranchOpen,
  beforeOpening,
  chosenOptions,
  enterBranch,
  findOption,
  isStillTicked,
} from './actions/choices/options.ts';
import { dismissPopup, hasClosedList, isOpen, labelsAt } from './actions/choices/popup.ts';
import { strayChip } from './actions/choices/shown-choices.ts';
import {
  aimCopy,
  aimPaste,
  beforePaste,
  mayPasteSecret,
  readAsCopy,
  sendCopy,
  sendPaste,
} from './actions/clipboard/copy-paste.ts';
import { clipboardState, closeClipboard, openClipboard } from './actions/clipboard/private-clipboard.ts';
import { dragState, planDrag, rowNamed, rowPlace } from './actions/drag.ts';
import { drawnCell, focusGridOf } from './actions/drawn-grid.ts';
import { copy, paste, selectText } from './actions/editing.ts';
import { blur } from './actions/fill/blur.ts';
import { aimAtField, cellEditor, currentId, expectSuggestions, inspect } from './actions/fill/fields.ts';
import { breakNextInput, wasBroken } from './actions/fill/line-breaks.ts';
import { assign, select } from './actions/fill/native.ts';
import { commit, readAgain, readBack } from './actions/fill/read-back.ts';
import { checkSecretField, insertSecret } from './actions/fill/secret.ts';
import { segmentsOf } from './actions/fill/segments.ts';
import {
  approachRange,
  inspectSlider,
  releaseSlider,
  setRange,
  sliderState,
  sliderTrack,
} from './actions/fill/slider.ts';
import { claimFocus, currentFocus, focus, refocus, submitButton } from './actions/focus.ts';
import { scrollBackFromFrame, showFrame } from './actions/frame-view.ts';
import { arm, disarm } from './actions/guard.ts';
import { takingInput } from './actions/paint-hold.ts';
import {
  choosePassage,
  findPassages,
  focusPassage,
  holdsPassage,
  passageEdge,
  selectPassage,
} from './actions/passage.ts';
import { content } from './actions/read/content.ts';
import { checkRequest, endTransfer, keepTransfer, pullTransfer, startTransfer } from './actions/read/fetch.ts';
import { receiverAt, takeScriptedInput, watchScriptedInput } from './actions/receivers.ts';
import { isScrollable, scroll } from './actions/scroll.ts';
import {
  announceFiles,
  assignFiles,
  dropFiles,
  hasTakenFiles,
  routeFor,
  stage,
  trialMatches,
  unstage,
} from './actions/upload.ts';
import { lastEffect } from './dom/mutations.ts';
import { nextFrame, painted, timersRun } from './dom/scheduling.ts';
import { isFrame } from './dom/tree.ts';
import { chooseList } from './extract/choose.ts';
import { listEdge, readRows, scrollList, scrollListBy } from './extract/list.ts';
import { findNext, locatorOfNext, pagingState, stateOfNext } from './extract/next.ts';
import { picked } from './inspect/picked.ts';
import { boxLines, styleFaults } from './inspect/style.ts';
import { vitals } from './inspect/vitals.ts';
import { describe, elementOf, lastElementOf } from './locate/elements.ts';
import { checkWithin, find, frameIds, suggest } from './locate/find.ts';
import { isLoading } from './model/busy.ts';
import { withoutOwner } from './model/lines.ts';
import { adoptPlace, markOf } from './model/refs.ts';
import { snapshotOf } from './model/snapshot.ts';
import { findText, isShown, shownTexts } from './observe/conditions.ts';
import { begin, beginUnlessAdded, look, release, takeChanges, tellSnapshot } from './observe/effects.ts';
import { conditions } from './observe/emulated.ts';
import { withNotices } from './observe/notices.ts';
import { loaded, rendered } from './observe/quiet.ts';
import { describeSelection } from './observe/selection.ts';
import { signInForm } from './observe/sign-in.ts';

export const api = {
  // Reading
  /** With `adoptsPlace`, the refs of the controls that are there now hold at the page's present address. */
  async view(id?: number, adoptsPlace = false) {
    if (adoptsPlace) adoptPlace();
    const snapshot = await (id === undefined ? tellSnapshot() : snapshotOf(elementOf(id)));
    return {
      lines: withNotices(snapshot.lines).map(withoutOwner),
      complete: snapshot.complete,
      loading: isLoading(snapshot),
      selection: describeSelection(snapshot),
      drawn: drawnArea(snapshot.controls.flatMap(({ role, element }) => (role === 'canvas' ? element : []))),
    };
  },
  find,
  checkWithin,
  suggest,
  frameIds,
  identify: (id: number) => ({ label: describe(elementOf(id)), ref: markOf(id), isFrame: isFrame(elementOf(id)) }),
  findText,
  shownTexts,
  signInForm,
  isShown,
  describeShown: (ids: number[]) => ids.filter(isShown).map((id) => describe(lastElementOf(id) as Element, true)),
  readyState: (): DocumentReadyState => document.readyState,

  // Data
  content,
  chooseList,
  readRows,
  scrollList,
  scrollListBy,
  listEdge,
  showFrame,
  scrollBackFromFrame,
  locatorOfNext,
  findNext,
  stateOfNext,
  pagingState,
  checkRequest,
  startTransfer,
  pullTransfer,
  keepTransfer,
  endTransfer,

  // Inspecting
  boxLines,
  styleFaults,
  vitals,
  picked,

  // Watching
  begin,
  beginUnlessAdded,
  look,
  takeChanges,
  lastEffect,
  loaded,
  rendered,
  nextFrame,
  timersRun,
  painted,
  release,

  // Aiming
  aim,
  aimThrough,
  pointAt,
  arm: (...target: Parameters<typeof arm>) => takingInput().then(() => arm(...target)),
  disarm,
  focus,
  refocus,
  claimFocus,
  currentFocus,
  submitButton,

  // The activity log
  receiverAt,
  watchScriptedInput,
  takeScriptedInput,

  // Dragging
  planDrag,
  rowPlace,
  rowNamed,
  dragState,

  // Fields
  inspect,
  aimAtField,
  cellEditor,
  drawnCell,
  focusGridOf,
  expectSuggestions,
  currentId,
  assign,
  select,
  selectText,
  checkSecretField,
  insertSecret,
  paste,
  copy,
  blur,
  commit,
  readBack,
  readAgain,
  breakNextInput,
  wasBroken,
  segmentsOf,
  inspectSlider,
  sliderState,
  sliderTrack,
  approachRange,
  setRange,
  releaseSlider,
  beforeOpening,
  findOption,
  enterBranch,
  assumeBranchOpen,
  chosenOptions,
  isStillTicked,
  hasClosedList,
  isOpen,
  dismissPopup,
  labelsAt,
  strayChip,

  // Passages and the clipboard
  findPassages,
  choosePassage,
  focusPassage,
  selectPassage,
  passageEdge,
  holdsPassage,
  openClipboard,
  closeClipboard,
  clipboardState,
  aimCopy,
  readAsCopy,
  sendCopy,
  aimPaste,
  mayPasteSecret,
  beforePaste,
  sendPaste,

  // Files
  stage,
  routeFor,
  trialMatches,
  assignFiles,
  announceFiles,
  hasTakenFiles,
  dropFiles,
  unstage,

  // Geometry
  scroll,
  isScrollable,
  viewport,
  conditions,
  scrollPageTo,
  boxOf,
  reveal,
  boxesThrough,
  labels,
  panes,
  placePane,
};

export type PageApi = typeof api;
