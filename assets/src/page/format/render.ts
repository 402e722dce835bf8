// Turns the walk's items into lines of text.
import { HAS_FOCUS, HAS_LINK, HAS_WIDGET, IN_VIEWPORT, type Line } from '../../shared/model.ts';
import { maskCardNumbers } from '../../shared/secrets.ts';
import { escapeControls, quote, shorten, squeeze, TOOL_WORDS } from '../../shared/text.ts';
import { focusedElement } from '../dom/tree.ts';
import { Block, Control, type Item, type Run } from '../model/items.ts';
import { knownId, markOf, register } from '../model/refs.ts';
import { FIELD_ROLES } from '../model/roles.ts';
import { optionsLeftOut, statesOf } from '../model/states.ts';

const MAX_LINE = 1500;
const MAX_LINKS_PER_LINE = 10;

export interface OwnedLine extends Line {
  /** The block that the line is part of: it tells a changed line from a new one. */
  owner: Element;
}

/** `[e12 button "Save"]`, with or without its states. */
export function wordControl({ id, role, name, shown, ticked, element }: Control, withStates: boolean): string {
  let text = `[${markOf(id)}${role === 'link' ? '' : ` ${role}`}`;
  if (name || role !== 'scrollable') text += ` ${quote(maskCardNumbers(withStates ? name : shorten(name, 80)))}`;
  if (!withStates) return `${text}]`;
  if (shown !== name && !FIELD_ROLES.has(role) && /[\p{L}\p{N}]/u.test(shown) && !name.includes(shown)) {
    text += ` text=${quote(maskCardNumbers(shown))}`;
  }
  const states = statesOf(element, role, shown);
  return `${text}${ticked && !/ (checked|selected)/.test(states) ? ' checked' : ''}${states}]`;
}

function runLabel({ element, noun }: Run): string {
  const known = knownId(element);
  if (known) return `${noun} ${markOf(known)}`;
  const control = new Control(element, 'group');
  register([control]);
  return `${noun} ${markOf(control.id)}`;
}

class Renderer {
  readonly lines: OwnedLine[] = [];
  private readonly focused = focusedElement();
  private readonly runLabels = new Map<Run, string>();
  private readonly prefixed = new Set<Block>();
  private text = '';
  private words = '';
  private flags = 0;
  private frames: number[] | undefined;
  private details: string[] | undefined;
  private hasWords = false;
  /** How many lone links the last line is made of. */
  private links = 0;

  constructor(private block: Block) {}

  add(item: Item): void {
    if (typeof item === 'string') this.words += item;
    else if (item instanceof Control) this.addControl(item);
    else if (item instanceof Block) {
      this.endLine();
      this.block = item;
    } else this.words += ' ';
  }

  private addControl(control: Control): void {
    this.takeWords();
    if (this.text.length > MAX_LINE) this.pushLine();
    if (this.text.endsWith(']') || this.text.endsWith('\\')) this.text += ' ';
    this.text += wordControl(control, true);
    this.flags |= control.role === 'link' ? HAS_LINK : HAS_WIDGET;
    if (control.element === this.focused) this.flags |= HAS_FOCUS;
    if (control.role === 'iframe') this.frames = [...(this.frames ?? []), control.id];
    const options = control.element instanceof HTMLSelectElement && optionsLeftOut(control.element);
    if (options) this.details = [...(this.details ?? []), `more options of ${markOf(control.id)}: ${options}`];
    if (control.wraps) this.words = ' ';
    // A frame's content follows its line.
    if (control.role === 'iframe') this.pushLine();
  }

  private takeWords(): void {
    const raw = this.words;
    if (!raw) return;
    this.words = '';
    let words = escapeControls(maskCardNumbers(squeeze(raw)));
    if (this.text && raw.trimStart() !== raw) this.text += ' ';
    if (!words) return;
    this.hasWords = true;
    for (; words.length > MAX_LINE; this.pushLine()) {
      const space = words.lastIndexOf(' ', MAX_LINE);
      const cut = space > MAX_LINE / 2 ? space : shorten(words, MAX_LINE).length - 1;
      this.text += words.slice(0, cut);
      words = words.slice(cut).trimStart();
    }
    this.text += raw.trimEnd() === raw ? words : `${words} `;
  }

  endLine(): void {
    this.takeWords();
    if (this.text) this.pushLine();
  }

  private pushLine(): void {
    const { block, frames, details } = this;
    let text = this.text.trimEnd();
    const flags = block.flags | this.flags;
    const loneLink = this.flags === HAS_LINK && !this.hasWords && block.prefix === '- ';
    if (block.live && !this.flags) text = `${block.live} ${quote(text)}`;
    else if (TOOL_WORDS.test(text)) text = `\\${text}`;
    if (block.prefix && !this.prefixed.has(block) && !(block.prefix === '- ' && text.startsWith('[§'))) {
      text = block.prefix + text;
      this.prefixed.add(block);
    }
    this.text = '';
    this.flags = 0;
    this.frames = undefined;
    this.details = undefined;
    this.hasWords = false;
    if (/^[| ]*$/.test(text)) return;

    const run = block.run && this.labelOf(block.run);
    const last = this.lines.at(-1);
    const sameList = last?.owner.parentNode === block.element.parentNode && !((last.flags ^ flags) & ~IN_VIEWPORT);
    if (
      last &&
      loneLink &&
      sameList &&
      this.links > 0 &&
      this.links < MAX_LINKS_PER_LINE &&
      !run?.startsWith('items')
    ) {
      last.text += ` ${text}`;
      this.links++;
    } else {
      this.lines.push({ text, flags, run, frames, details, owner: block.element });
      this.links = loneLink ? 1 : 0;
    }
  }

  private labelOf(run: Run): string {
    const label = this.runLabels.get(run) ?? runLabel(run);
    this.runLabels.set(run, label);
    return label;
  }
}

/** The controls among the items must have been registered. */
export function render(items: Item[]): OwnedLine[] {
  const renderer = new Renderer(items[0] as Block);
  for (const item of items) renderer.add(item);
  renderer.endLine();
  return renderer.lines;
}
