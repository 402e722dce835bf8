import type { TabInfo, View } from '../../../assets/src/protocol.ts';
import { quote } from '../../../assets/src/shared/text.ts';

export const formatTab = ({ tab, title, url }: TabInfo): string => `${tab} ${quote(title)} ${url}`.trimStart();

export const formatNotes = (notes: string[]): string[] => notes.map((note) => `note: ${note}`);

/** `tool` is the one that takes the cursor. */
export function formatView({ tab, setup, text, rest, caveats }: View, tool = 'snapshot'): string {
  const more =
    rest && `… about ${rest.tokens.toLocaleString('en-US')} more tokens: browser_${tool} cursor=${rest.cursor}`;
  const lines = [formatTab(tab), setup && `(${setup})`, text.replace(/\n$/, ''), more, ...formatNotes(caveats)];
  return lines.filter(Boolean).join('\n');
}
