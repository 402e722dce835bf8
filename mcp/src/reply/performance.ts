// A page's speed as text.
import { type PerformanceReport, ratingOf } from '../../../assets/src/shared/performance.ts';
import { count, escapeControls } from '../../../assets/src/shared/text.ts';

const time = (ms: number): string => `${Math.round(ms)} ms`;
const at = (element: string | undefined): string => (element ? `: ${element}` : '');

export function formatPerformance(report: PerformanceReport): string {
  const { firstByte, load, lcp, cls, inp, wasHidden, longTasks, slowScripts, requests } = report;
  const noPaint = wasHidden
    ? 'the tab was hidden while the page loaded; browser_navigate reload measures it'
    : 'nothing has been painted';
  const loading = [firstByte && `first byte ${time(firstByte)}`, load ? `load ${time(load)}` : 'still loading'];
  const lines = [
    loading.filter(Boolean).join(', '),
    lcp ? `LCP ${time(lcp.ms)}, ${ratingOf('LCP', lcp.ms)}${at(lcp.element)}` : `LCP not measured: ${noPaint}`,
    `CLS ${Number(cls.score.toFixed(3))}, ${ratingOf('CLS', cls.score)}${at(cls.element)}`,
    inp
      ? `INP ${time(inp.ms)}, ${ratingOf('INP', inp.ms)}: ${inp.type}${inp.element ? ` on ${inp.element}` : ''}`
      : 'INP not measured: no click or key has been timed',
    longTasks.count > 0 ? `${count(longTasks.count, 'long tasks')}, ${time(longTasks.ms)} together` : 'no long tasks',
    ...slowScripts.map(({ ms, invoker, place }) => `- ${time(ms)} ${escapeControls(`${invoker} (${place})`)}`),
    ...(requests.length > 0 ? ['slowest requests:'] : []),
    ...requests.map(({ url, ms }) => `- ${time(ms)} ${escapeControls(url)}`),
  ];
  return lines.map((line) => line.replace(/\s*\n\s*/g, ' ')).join('\n');
}
