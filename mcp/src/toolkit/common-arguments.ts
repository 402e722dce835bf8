// Arguments that many tools share. The server's instructions explain them once, so their schemas do not.

export const tabId = {
  type: 'string',
  help: "A handle (t3), a name, Chrome's id, or text in one tab's title or URL. Default: the current tab.",
} as const;

export const target = {
  type: 'string',
  help: 'A ref (e12), a role and name (button "Save"), text=Save, or a CSS selector. Add in "TEXT" for the one in the row or section with that text.',
} as const;

export const requiredTarget = { ...target, required: true } as const;

export const pixel = {
  x: { type: 'number', min: 0, help: 'From the left of the last screenshot.' },
  y: { type: 'number', min: 0, help: 'From its top.' },
} as const;

/** Whether exactly one of a target and a whole pixel is given. */
export const namesOnePlace = (given: string | undefined, { x, y }: { x?: number; y?: number }): boolean =>
  [x, y].every((value) => (value === undefined) === (given !== undefined));

export const frame = { type: 'string', help: "A target that names an iframe, or text in one frame's URL." } as const;

export const paging = {
  maxTokens: { type: 'integer', min: 0, help: 'The size of the reply. Default 4000; 0 is no limit.' },
  cursor: { type: 'string', help: 'Continues a reply that was cut.' },
} as const;

/** Every tool that `showsChanges` takes these. */
export const shaping = {
  search: {
    type: 'string',
    unlisted: true,
    help: 'Shows only the lines of the page that hold this text; a|b finds either.',
  },
  maxTokens: { type: 'integer', min: 0, unlisted: true, help: 'The size of the reply; 0 is no limit.' },
} as const;

export const saving = {
  saveTo: { type: 'string', help: 'Writes the whole result to this file.' },
  overwrite: { type: 'boolean', help: 'Lets saveTo replace a file.' },
} as const;

/** Every tool takes this, declared or not. */
export const timeout = {
  type: 'number',
  min: 1,
  max: 86_400_000,
  help: 'How long the call may take, in ms.',
} as const;
