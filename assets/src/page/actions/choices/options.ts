// Finds an option of a custom select by its label, in the whole list or under the branch that was last opened.

import { alikeLabel, type Path, sameLabel, splitsOf } from '../../../shared/choices.ts';
import { Failure } from '../../../shared/failure.ts';
import { FIELD_TIMES, PAGE_TIMES } from '../../../shared/timing.ts';
import { runningAnimations } from '../../dom/animations.ts';
import { room } from '../../dom/overflow.ts';
import { pageTimers, painted, until } from '../../dom/scheduling.ts';
import { closest, contains, lineage } from '../../dom/tree.ts';
import { appearanceOf } from '../../dom/visibility.ts';
import { idOf, lastElementOf } from '../../locate/elements.ts';
import { Control } from '../../model/items.ts';
import { register } from '../../model/refs.ts';
import { isDisabled } from '../../model/states.ts';
import { Branch } from './branches.ts';
import {
  aliasesOf,
  depthOf,
  isBranch,
  isDeeper,
  isInTree,
  isMarked,
  isTicked,
  labelOf,
  openerOf,
  pathOf,
  type Tick,
  targetOf,
  tickOf,
} from './option-parts.ts';
import { awaitClosed, noteClosed, notePopup, type Opening, optionsOf } from './popup.ts';
import { labelOfValue } from './replaced-select.ts';

const MAX_NAMES = 5000;
/** How many options are looked at for an example of a branch. */
const MAX_BRANCHES = 12;
const GROUPS = '[role=group],[role=menu],[role=menubar],fieldset';

export interface Option {
  id: number;
  /** What is clicked to choose it. */
  target: number;
  role: string;
  name: string;
  /** In a tree, with the branches above it. */
  path: Path;
  /** It is marked as selected, which in a list of one choice may mean no more than highlighted. */
  marked: boolean;
  /** It is surely chosen. Unless its tick is the only one, a click would take it out. */
  ticked: boolean;
  /** Absent if the list does not say what a tick means. */
  tick?: Tick;
  /** It shows that it has options under it. */
  opens: boolean;
  disabled: boolean;
}

/** An option whose label is the start of the value. */
export interface Step {
  option: Option;
  /** What is clicked to open it. */
  opener: number;
  rest: string;
}

export interface Offer {
  /** The option that was asked for, if it is there. */
  match?: Option;
  /** The paths of all that it may mean, if a tree shows several with its label. */
  twins?: Path[];
  step?: Step;
  names: string[];
  /** One of the options that has others under it. */
  branch?: string;
  /** The list goes on below what was looked at, or is still opening. */
  more: boolean;
  /** How long the search itself took. On a large page that is longer than the pause between two. */
  tookMs: number;
}

let branch: Branch | undefined;

const fieldOf = (id: number): Element => lastElementOf(id) ?? document.body;
const optionsNow = (field: Element, part?: Element): Control[] => branch?.children() ?? optionsOf(field, part);

/** Begins a search at the top of a field's list. A field that is named after what it shows may have a new id. */
export async function beforeOpening(id: number, wanted: string): Promise<{ opening: Opening; id: number }> {
  await awaitClosed(fieldOf(id));
  const field = lastElementOf(id);
  branch = undefined;
  return { opening: noteClosed(field ?? document.body, wanted), id: field ? idOf(field) : id };
}

/** Narrows the search to what is under an option, which is about to be opened. Returns whether it is a row of a tree. */
export function enterBranch(id: number, optionId: number): boolean {
  const field = fieldOf(id);
  const element = lastElementOf(optionId);
  const option = optionsNow(field).find((one) => one.element === element);
  if (!option) throw new Failure('The list changed while it was searched; fill the field again');
  option.id = optionId;
  branch = new Branch(field, option);
  return branch.isInTree;
}

/** For a branch whose opening changed nothing. */
export function assumeBranchOpen(): void {
  if (branch) branch.wasOpen = true;
}

function toOption(control: Control, options: Control[]): Option {
  const { element, role } = control;
  if (role !== 'row') register([control]);
  const opens = isBranch(control, options);
  return {
    id: idOf(element),
    target: idOf(targetOf(control, opens)),
    role,
    name: labelOf(control),
    path: pathOf(control, options),
    marked: isMarked(control),
    ticked: isTicked(control),
    tick: tickOf(control, opens),
    opens,
    disabled: isDisabled(element),
  };
}

/** The best matches of a label. In a tree, only those nearest to the top. */
function named(options: Control[], wanted: string): Control[] {
  const tests: ((option: Control) => boolean)[] = [
    (option) => option.name === wanted || labelOf(option) === wanted,
    (option) => sameLabel(option.name, wanted) || sameLabel(labelOf(option), wanted),
    (option) => alikeLabel(labelOf(option), wanted),
    (option) =>
      (option.role === 'row' || labelOf(option).length > wanted.length) &&
      aliasesOf(option).some((alias) => sameLabel(alias, wanted)),
  ];
  for (const test of tests) {
    const matches = options.filter(test);
    if (!matches[0]) continue;
    if (!isInTree(matches[0])) return matches;
    const top = Math.min(...matches.map(depthOf));
    return matches.filter((match) => !isDeeper(depthOf(match), top));
  }
  return [];
}

function stepAmong(options: Control[], wanted: string): Step | undefined {
  const steps = splitsOf(wanted).flatMap(([label, rest]) => {
    const [control] = named(options, label);
    return control ? { option: toOption(control, options), opener: idOf(openerOf(control)), rest } : [];
  });
  return steps.find(({ option }) => option.opens) ?? steps.find(({ option }) => option.role !== 'option');
}

function offerOf(options: Control[], wanted: string): Pick<Offer, 'match' | 'twins' | 'step'> {
  const matches = named(options, wanted);
  const [first] = matches;
  if (!first) return { step: stepAmong(options, wanted) };
  const hasTwins = matches.length > 1 && (isInTree(first) || first.role === 'row');
  const placeOf = (twin: Control): Path => (twin.role === 'row' ? aliasesOf(twin).slice(-1) : pathOf(twin, options));
  return { match: toOption(first, options), twins: hasTwins ? matches.map(placeOf) : undefined };
}

/** Virtual lists often hide their overflow and draw a scrollbar of their own. */
function scrollerOf(option: Element, field: Element): Element | undefined {
  return [...lineage(option)].find(
    (box) =>
      (box === field || !contains(box, field)) &&
      box.scrollHeight > box.clientHeight + 4 &&
      box.clientHeight > 30 &&
      getComputedStyle(box).overflowY !== 'visible',
  );
}

/** Whether its options leave no room for another at either end. */
function isFilled(scroller: Element, field: Element): boolean {
  const options = optionsOf(field, scroller);
  const [first, last] = [options[0], options.at(-1)].map((option) => option?.element.getBoundingClientRect());
  const { top, bottom } = scroller.getBoundingClientRect();
  return !!first && !!last && first.top - top < first.height && bottom - last.bottom < last.height;
}

/** A popup is laid out unseen to be measured. Its arrows and ticks cannot be read then, and it may go again before it fades in. */
const isInTransparentBox = ({ element }: Control): boolean => appearanceOf(element).parent?.hidden === 'transparent';

/** Looks for an option among those shown and then, for up to `scanMs`, by scrolling the list. */
export async function findOption(id: number, value: string, scanMs: number, fromTop: boolean): Promise<Offer> {
  const start = performance.now();
  const field = fieldOf(id);
  const wanted = labelOfValue(field, value);
  const options = optionsNow(field);
  const last = options.at(-1)?.element;
  if (last && !branch) notePopup(field, last);
  if (last && options.every(isInTransparentBox)) return { names: [], more: false, tookMs: performance.now() - start };
  const names = new Set(options.map(labelOf));
  let found = offerOf(options, wanted);
  const isFound = (): boolean => !!(found.match ?? found.step?.option.opens);
  const opener = isFound() ? undefined : options.slice(0, MAX_BRANCHES).find((option) => isBranch(option, []));
  const offer = (more: boolean): Offer => ({
    ...found,
    names: [...names],
    branch: opener && labelOf(opener),
    more: more && !isFound(),
    tookMs: performance.now() - start,
  });
  const scroller = last && scrollerOf(last, field);
  const opening = last ? runningAnimations().some(({ target }) => contains(target, last)) : !!branch?.isOpening;
  if (isFound() || !scroller || scanMs === 0 || opening) return offer(opening);

  const deadline = performance.now() + scanMs;
  let more = true;
  // In a tree, the search stays at the open branch, which scrolling to the top would leave.
  let top = fromTop && !branch?.isInTree ? 0 : scroller.scrollTop;
  while (more && !isFound() && performance.now() < deadline) {
    const [height, timers] = [scroller.scrollHeight, pageTimers()];
    scroller.scrollTo({ top, behavior: 'instant' });
    await painted();
    await until(() => isFilled(scroller, field), PAGE_TIMES.rows);
    const shown = optionsNow(field, scroller);
    for (const option of shown) if (names.size < MAX_NAMES) names.add(labelOf(option));
    found = offerOf(shown, wanted);
    const end = shown.at(-1)?.element.getBoundingClientRect();
    const frame = scroller.getBoundingClientRect();
    const hasLeftBranch = !!branch?.isInTree && (!end || end.bottom + end.height < frame.bottom);
    const goesOn = (): boolean => scroller.scrollTop < room(scroller, false) - 2;
    // A timer that scrolling has set may be the debounce before the list loads more.
    const mayLoad = !isFound() && pageTimers() > timers;
    more = !hasLeftBranch && (await until(goesOn, mayLoad ? FIELD_TIMES.options : 0));
    // An IntersectionObserver at the list's end reports again only after a frame in which that end was out of view.
    if (!isFound() && scroller.scrollHeight !== height) await painted();
    top = scroller.scrollTop + Math.max((end?.top ?? frame.top) - frame.top, scroller.clientHeight * 0.8);
  }
  return offer(more);
}

/** The options that are ticked or marked. With `besideId`, the settings in other groups than that option's are left out. */
export function chosenOptions(id: number, besideId?: number): Option[] {
  const field = fieldOf(id);
  const options = branch?.isInTree ? optionsOf(field) : optionsNow(field);
  const beside = besideId === undefined ? undefined : lastElementOf(besideId);
  const groupOf = (element: Element): Element | undefined => closest(element.parentElement, GROUPS);
  return options
    .filter((option) => isMarked(option) || isTicked(option))
    .map((control) => ({ control, option: toOption(control, options) }))
    .filter(
      ({ control, option }) => option.tick !== 'setting' || !beside || groupOf(control.element) === groupOf(beside),
    )
    .map(({ option }) => option);
}

/** Whether an option is ticked, also once its list is hidden. False if it has left the page. */
export function isStillTicked(id: number, role: string): boolean {
  const element = lastElementOf(id);
  return !!element && isTicked(new Control(element, role));
}
