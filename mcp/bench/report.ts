// The figures as a Markdown table, with this project's ratio to its peers.
import type { Figures } from './measure.ts';

export const OWN = 'tmwd';

interface Line {
  key: keyof Figures;
  label: string;
  /** What the ratio is to: the lowest peer, or one by name. Absent where a ratio says nothing. */
  against?: string;
  decimals?: number;
}

const BEST = 'the best peer';
const LINES: Line[] = [
  { key: 'toolListTokens', label: 'Tool list, tokens', against: BEST },
  { key: 'pagesTokens', label: 'Pages whole, tokens', against: BEST },
  { key: 'wordsKept', label: 'Pages whole, % of visible words kept', decimals: 1 },
  { key: 'linksKept', label: 'Pages whole, % of links kept', decimals: 1 },
  { key: 'pagesMs', label: 'Pages whole, ms', against: BEST },
  { key: 'smallTableMs', label: 'Snapshot of 2,000 elements, ms', against: BEST },
  { key: 'largeTableMs', label: 'Snapshot of 20,000 elements, ms', against: BEST },
  { key: 'tableGrowth', label: '20,000 elements over 2,000, time', decimals: 1 },
  { key: 'smallClickMs', label: 'Click and see, small page, ms', against: BEST },
  { key: 'articleClickMs', label: 'Click and see, long article, ms', against: BEST },
  { key: 'articleClickTokens', label: 'Click and see, long article, tokens', against: BEST },
  // agent-browser is a native program in front of a daemon, so these two compare Node with Node.
  { key: 'startMs', label: 'Start to tool list, ms', against: 'playwright-mcp' },
  { key: 'memoryMb', label: 'Memory of the MCP process, MB', against: 'playwright-mcp' },
  { key: 'commandMs', label: 'A CLI command over `node -e 0`, ms' },
];

function ratioOf({ key, against }: Line, results: Record<string, Figures>): string {
  const own = results[OWN]?.[key];
  const peers = Object.entries(results).flatMap(([name, figures]) =>
    name !== OWN && (against === BEST || against === name) ? (figures[key] ?? []) : [],
  );
  if (own === undefined || peers.length === 0) return '';
  return (own / Math.min(...peers)).toPrecision(2) + (against === BEST ? '' : ` of ${against}`);
}

export function markdownTable(results: Record<string, Figures>): string {
  const names = Object.keys(results);
  const rows = LINES.map((line) => {
    const digits = { minimumFractionDigits: line.decimals ?? 0, maximumFractionDigits: line.decimals ?? 0 };
    const cells = names.map((name) => results[name]?.[line.key]?.toLocaleString('en-US', digits) ?? '');
    return [line.label, ...cells, ratioOf(line, results)];
  });
  const head = ['Figure', ...names, `${OWN} over ${BEST}`];
  const rule = head.map((_, at) => (at === 0 ? '---' : '---:'));
  return [head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
