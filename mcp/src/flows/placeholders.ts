// `{{NAME}}` in the arguments of a step. A value is put in after the line is parsed, and stays text wherever it goes.

import { Failure } from '../../../assets/src/shared/failure.ts';
import { formatTarget, parseTarget } from '../../../assets/src/shared/locator.ts';
import { foldCase } from '../../../assets/src/shared/text.ts';
import { isRecord, parseIfJson, preview, type Values, wellFormed } from '../base/values.ts';
import type { Tool } from '../toolkit/define.ts';

/** Four braces stand for two. */
const PLACEHOLDER = /\{\{\{\{|\{\{([^{}\n]+)\}\}/g;
const JSON_STRING = /"(?:[^"\\]|\\.)*"/g;
const JSON_LITERAL = /^(-?(0|[1-9]\d*)(\.\d+)?|true|false)$/;
/** Windows takes these for devices, whatever their ending. */
const DEVICE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;
const MAX_FILE_NAME = 80;

/** Gives the value of a name. */
export type Lookup = (name: string) => string;

/** Names match in any case, and with any spaces around them. */
export const keyOf = foldCase;

const substitute = (template: string, lookup: Lookup): string =>
  template.replace(PLACEHOLDER, (_, name?: string) => (name === undefined ? '{{' : lookup(name.trim())));

const namesIn = (template: string): string[] =>
  [...template.matchAll(PLACEHOLDER)].flatMap(([, name]) => name?.trim() ?? []);

const isWhole = (template: string): boolean => /^\{\{[^{}\n]+\}\}$/.test(template.trim());

type Filler = (template: string, lookup: Lookup) => string;

const refusing =
  (where: string): Filler =>
  (template, lookup) => {
    const [name] = namesIn(template);
    if (name !== undefined) throw new Failure(`{{${name}}} cannot stand in ${where}.`);
    return substitute(template, lookup);
  };

const inCode = refusing('code, since a value is only text. For two plain braces, write {{{{');
const inSelector = refusing('a CSS selector. Name the element, as in button "Edit" in "{{name}}"');
const inStructure = refusing('this JSON without quotes around it');
const inChoice = refusing('an argument that decides what a command does');

function notEmpty(lookup: Lookup, where: string): Lookup {
  return (name) => {
    if (lookup(name).trim() === '') throw new Failure(`{{${name}}} is empty, and ${where} needs it.`);
    return lookup(name);
  };
}

const inTarget: Filler = (template, lookup) => {
  const { ref, css, role, name, within } = parseTarget(template);
  const fill = (text: string): string => substitute(text, notEmpty(lookup, 'a target'));
  return formatTarget({
    ref,
    role,
    css: css && inSelector(css, lookup),
    name: name && fill(name),
    within: within?.map(fill),
  });
};

const inAddress: Filler = (template, lookup) => {
  if (isWhole(template)) {
    const address = substitute(template, notEmpty(lookup, 'an address')).trim();
    // Such an address is code, and such a word is a command of `navigate`.
    if (/^(javascript|data|vbscript):|^(back|forward|reload)$/i.test(address.replace(/[\0- ]/g, '')))
      throw new Failure(`${template} is ${preview(address)}, which is not the address of a page.`);
    return address;
  }
  if (/^\s*(javascript|data):/i.test(template)) return inCode(template, lookup);
  const pathNames = namesIn(template.replace(/\?.*/s, ''));
  return substitute(template, (name) => {
    const value = pathNames.includes(name) ? notEmpty(lookup, 'an address')(name) : lookup(name);
    // Chrome takes these for steps in the path, also when they are encoded.
    if (pathNames.includes(name) && /^\.\.?$/.test(value))
      throw new Failure(`{{${name}}} is ${preview(value)}, which cannot be a part of an address.`);
    return encodeURIComponent(wellFormed(value));
  });
};

function fileName(value: string): string {
  const plain = value.trim().replace(/[\p{Cc}\\/:*?"<>|]|^[.~]|\.$/gu, '_');
  return [...plain.replace(DEVICE_NAME, '_$&')].slice(0, MAX_FILE_NAME).join('');
}

const inSavePath: Filler = (template, lookup) =>
  substitute(template, (name) => fileName(notEmpty(lookup, 'a file name')(name)));

const inUploadPath: Filler = (template, lookup) =>
  substitute(template, (name) => {
    if (!isWhole(template) && lookup(name).split(/[\\/]/).includes('..'))
      throw new Failure(`{{${name}}} is ${preview(lookup(name))}, which leaves the folder that the step names.`);
    // Without its name, the path would be the whole folder.
    return notEmpty(lookup, 'a path')(name);
  });

const inJson: Filler = (template, lookup) => {
  const strings = template.match(JSON_STRING) ?? [];
  const escaped: Lookup = (name) => JSON.stringify(lookup(name)).slice(1, -1);
  const bare: Lookup = (name) => (JSON_LITERAL.test(lookup(name)) ? lookup(name) : JSON.stringify(lookup(name)));
  return template
    .split(JSON_STRING)
    .map((part, at) => substitute(part, bare) + substitute(strings[at] ?? '', escaped))
    .join('');
};

/** A JSON array of labels, as `fill` takes for a list of several, is escaped. */
const inText: Filler = (template, lookup) =>
  typeof parseIfJson(template) === 'object' ? inJson(template, lookup) : substitute(template, lookup);

const inBody: Filler = (template, lookup) => {
  if (typeof parseIfJson(substitute(template, () => '0')) === 'object') return inJson(template, lookup);
  const isForm = /^[^\s=&{}]+=[^\s&]*(&[^\s=&]+=[^\s&]*)*$/.test(substitute(template, () => '0'));
  return substitute(template, isForm ? (name) => encodeURIComponent(lookup(name)) : lookup);
};

const inRequest: Filler = (template, lookup) =>
  template.replace(/(?<=^(?:[A-Za-z]+ +)?)(?![A-Za-z]+ )\S.*/s, (url) => inAddress(url, lookup));

/** By the name of the argument. Any other takes a value as plain text. */
const FILLERS: Record<string, Filler> = {
  target: inTarget,
  from: inTarget,
  to: inTarget,
  frame: inTarget,
  next: inTarget,
  url: inAddress,
  request: inRequest,
  body: inBody,
  saveTo: inSavePath,
  outputDir: inSavePath,
  paths: inUploadPath,
  code: inCode,
  fn: inCode,
  script: inCode,
  method: inChoice,
  secret: inChoice,
  each: inChoice,
};

/** The filler for every text inside an argument, if the names of its parts do not decide that. */
function fillerOfWhole(tool: Tool, argument: string, given: unknown): Filler | undefined {
  const { type, enum: choices } = tool.args[argument] ?? {};
  if (tool.name === 'cdp') return inCode;
  if (tool.name === 'extract' && argument === 'fields') return inSelector;
  // Such a text is parsed only after the value is in it.
  const isUnparsed = typeof given === 'string' && typeof parseIfJson(substitute(given, () => '0')) === 'object';
  if (isUnparsed && (type === 'object' || type === 'array')) return inStructure;
  if (argument === 'headers' || argument === 'params') return substitute;
  return choices || type === 'boolean' ? inChoice : undefined;
}

export interface Filled {
  args: Values;
  /** A value went into a target. */
  namesTarget: boolean;
}

/** `otherwise` gets each text that holds no placeholder. Throws a `Failure` for a value that cannot stand in its place. */
export function fillPlaceholders(
  tool: Tool,
  given: Values,
  lookup: Lookup,
  otherwise: (text: string) => unknown,
): Filled {
  let namesTarget = false;
  const fill = (part: unknown, name: string, whole: Filler | undefined): unknown => {
    if (Array.isArray(part)) return part.map((item) => fill(item, name, whole));
    if (isRecord(part))
      return Object.fromEntries(
        Object.entries(part).map(([key, item]) => [
          refusing('the name of a field')(key, lookup),
          fill(item, key, whole),
        ]),
      );
    if (typeof part !== 'string') return part;
    if (part.search(PLACEHOLDER) < 0) return otherwise(part);
    const filler = whole ?? (Object.hasOwn(FILLERS, name) ? FILLERS[name] : undefined) ?? inText;
    namesTarget ||= filler === inTarget;
    return filler(part.replace(/^\$\$/, '$'), lookup);
  };
  const entries = Object.entries(given).map(([name, part]) => [
    name,
    fill(part, name, fillerOfWhole(tool, name, part)),
  ]);
  return { args: Object.fromEntries(entries), namesTarget };
}
