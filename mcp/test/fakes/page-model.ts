// Short ways to write the lines of a page model.
import './dom.ts';

export const control = (id, role, name, more = {}) => ({ ref: `e${id}`, role, name, ...more });
export const button = (id, name, ...states) => control(id, 'button', name, { states });
export const link = (id, name) => control(id, 'link', name);

/** Takes a line, its nodes, or its only node. */
export const line = (given, more = {}) => (given.nodes ? given : { nodes: [given].flat(), ...more });
export const record = (...cells) => ({ nodes: [], cells: cells.map((cell) => [cell].flat()) });
export const page = (lines, complete = true) => ({ lines: lines.map((one) => line(one)), complete });
export const numbered = (length, make) => Array.from({ length }, (_, at) => make(at));
