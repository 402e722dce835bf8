import type { TabEvent } from '../../../assets/src/protocol.ts';

export function wordEarlier(events: TabEvent[]): string {
  return ['since the last reply:', ...events.map((event) => Object.values(event).join(' '))].join('\n');
}
