// What a step has to cause again when it is replayed: its write and its message, without what will differ.
import type { DoneStep } from '../../../../assets/src/shared/done-step.ts';
import { foldCase, squeeze } from '../../../../assets/src/shared/text.ts';
import { isPassingNews, soundsLikeFailure, soundsLikeSuccess } from '../../../../assets/src/shared/tone.ts';
import { valuePattern } from './template.ts';

/** A number with the noun that it counts, any other word with a digit, an address, quoted words, or a control. */
const VARYING = String.raw`(?<!\S)\d+ (?!(?:was|is|has|will|\w+ed|\w+ly) )\p{Ll}+(?= \p{L})|[\w#$€£¥.,:/-]*\d[\w:/%-]*|\S+@\S+|"[^"]*"|“[^”]*”|「[^」]*」|•+|\n`;
/** A capital inside a sentence is mostly somebody's or something's name. */
const PROPER_NAME = /(?<=[\p{Ll},:] )\p{Lu}[\p{L}'-]*/gu;
const EDGES = /^[\s\p{P}\p{S}]+|[\s\p{P}\p{S}]+$/gu;
const NOT_A_WRITE =
  /[/._-](analytics|beacons?|collect|heartbeat|keep-?alive|logs?|metrics|ping|presence|rum|stats|telemetry|track(ing)?)([/._-]|$)/i;
const MAX_WORDS = 12;

export type Expectation = Partial<Record<'request' | 'text' | 'url', string>>;

/** What will be different in another run. */
export interface Data {
  /** The values of the placeholders. */
  params: string[];
  /** The texts of the rows that the steps were done in. */
  shown: string[];
}

const isOneWord = (text: string): boolean => /^[\p{sc=Latin}\p{sc=Cyrillic}]+$/u.test(text);

/** The telling words of a message that lie between its numbers and `values`. */
function steadyPart(message: string, values: string[]): string | undefined {
  const patterns = [...values].sort((a, b) => b.length - a.length).map(valuePattern);
  const parts = message
    .split(new RegExp([VARYING, ...patterns].join('|'), 'u'))
    .map((part) => squeeze(part).split(' ').slice(0, MAX_WORDS).join(' ').replace(EDGES, ''))
    .filter((part) => /\p{L}{2}/u.test(part))
    .sort((a, b) => b.length - a.length);
  return parts.find(soundsLikeSuccess) ?? parts[0];
}

/** "created" is also in "could not be created", so one word alone keeps the parameter that stands beside it. */
function textOf(message: string, { params, shown }: Data): string | undefined {
  const isPartOfParam = (text: string): boolean => params.some((value) => value.includes(text));
  const isTitleCase = !/(^| )\p{Ll}/u.test(message);
  const names = isTitleCase ? [] : (message.match(PROPER_NAME) ?? []);
  const others = [...shown, ...names].filter((text) => !soundsLikeSuccess(text) && !isPartOfParam(text));
  const steady = steadyPart(message, [...params, ...others]);
  return steady && isOneWord(steady) ? steadyPart(message, others) : steady;
}

function steadyPath(path: string, values: string[]): string {
  const slug = (text: string): string => foldCase(text).replace(/[^\p{L}\p{N}]+/gu, '-');
  const slugs = new Set(values.map(slug));
  const varies = (part: string): boolean => (/[\d%@]/.test(part) && !/^v\d$/.test(part)) || slugs.has(slug(part));
  return path.replace(/[?#].*/s, '').replace(/(?<=\/)[^/]+/g, (part) => (varies(part) ? '*' : part));
}

const sentencesOf = ({ said = [] }: DoneStep): string[] =>
  said.flatMap((message) => message.split(/(?<=[.!?]) |(?<=[。！])/));

export const isRefused = (step: DoneStep): boolean =>
  !sentencesOf(step).some(soundsLikeSuccess) && (step.isRefused === true || sentencesOf(step).some(soundsLikeFailure));

/** What a page does while a field is being filled, such as rating a password, depends on the value. */
export function maySubmit({ tool, args }: DoneStep): boolean {
  if (tool === 'fill') return args.submit === true;
  return tool === 'type' ? `${args.text}`.includes('\n') : /^(click|press|drag|upload|dialog|eval)$/.test(tool);
}

/** A text may still hold a parameter's value, for its placeholder. */
export function expectationsOf(step: DoneStep, data: Data): Expectation[] {
  if (!maySubmit(step)) return [];
  const values = [...data.params, ...data.shown];
  const write = step.writes?.find((one) => !NOT_A_WRITE.test(one.replace(/\?.*/s, '')));
  const said = isRefused(step) ? [] : sentencesOf(step).filter((one) => !soundsLikeFailure(one) && !isPassingNews(one));
  const message = said.find(soundsLikeSuccess) ?? said[0];
  const text = message && textOf(message, data);
  const landing = write && !text && step.redirectedTo && steadyPath(step.redirectedTo, values);
  return [
    ...(write ? [{ request: steadyPath(write, values) }] : []),
    ...(text ? [{ text }] : []),
    ...(landing && /\w/.test(landing) ? [{ url: landing }] : []),
  ];
}
