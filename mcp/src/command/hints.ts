// Rewrites the hints in a reply, such as `browser_snapshot target=e7`, as command lines.
import { flagOf } from './parse.ts';

/** Page text that starts like this is escaped, so only the tool writes such lines. */
const OWN_LINE = /^(?:… | {2}… [\d,]+ more changed|note: |beforeunload asks |(?:alert|confirm|prompt) ").*/gm;
/** Quoted text comes from the page, and is matched only to be passed over. */
const QUOTED_OR_HINT = /"(?:[^"\\]|\\.)*"|(?<= )browser_([a-z]+)((?: \w+=[\w-]+)*)/g;

const flagsOf = (pairs: string): string => pairs.replace(/(\w+)=/g, (_, name: string) => `${flagOf(name)}=`);

export const hintsAsCommands = (text: string): string =>
  text.replace(OWN_LINE, (line) =>
    line.replace(QUOTED_OR_HINT, (all, tool?: string, pairs = '') => (tool ? `tmwd ${tool}${flagsOf(pairs)}` : all)),
  );
