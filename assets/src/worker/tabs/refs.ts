// Each document counts its elements from 1. This maps those ids to refs, which are unique in the browser.
import { setNewest } from '../../shared/bounded.ts';
import { Counter, MAX_NUMBER, SessionMap, wrap } from '../platform/store.ts';

const MAX_DOCUMENTS = 400;
const MAX_RANGES = 1000;

/** Consecutive ids with consecutive serial numbers. A ref is a serial number, wrapped after MAX_NUMBER. */
type Range = [id: number, serial: number, length: number];

export interface DocumentPlace {
  tabId: number;
  /** The ids of the iframes that lead to it, from the top document down. */
  path: number[];
}

interface KnownDocument extends DocumentPlace {
  ranges: Range[];
}

// Both survive the worker's restart.
export const refCounter = new Counter('lastRef');
const documents = new SessionMap<string, KnownDocument>('documents');

function serialFor({ ranges }: KnownDocument, id: number): number {
  // This runs for every ref of a page, and destructuring each range would take most of its time.
  const range = ranges.findLast((one) => id >= one[0] && id < one[0] + one[2]);
  if (range && range[1] > refCounter.last - MAX_NUMBER) return range[1] + id - range[0];
  const serial = refCounter.next();
  const last = ranges.at(-1);
  if (last && last[0] + last[2] === id && last[1] + last[2] === serial) last[2]++;
  else if (ranges.push([id, serial, 1]) > MAX_RANGES) ranges.shift();
  documents.save();
  return serial;
}

/** Replaces the marks that a document's script wrote with refs. */
export function withRefs(text: string, key: string, place: DocumentPlace): string {
  if (!text.includes(`§${key}§`)) return text;
  const known = documents.get(key) ?? { ...place, ranges: [] };
  if (!documents.has(key)) setNewest(documents, key, known, MAX_DOCUMENTS);
  return text.replace(new RegExp(`§${key}§(\\d+)`, 'g'), (_, id) => `e${wrap(serialFor(known, Number(id)))}`);
}

export function lookUpRef(ref: number): (DocumentPlace & { key: string; id: number }) | undefined {
  const serial = refCounter.last - ((wrap(refCounter.last) - ref + MAX_NUMBER) % MAX_NUMBER);
  for (const [key, { tabId, path, ranges }] of documents) {
    const range = ranges.find(([, first, length]) => serial >= first && serial < first + length);
    if (range) return { tabId, path, key, id: range[0] + serial - range[1] };
  }
  return undefined;
}

/** The id that a ref such as `e12` has in the document with that key. Nothing for a ref of another. */
export function idInDocument(ref: string, key: string | undefined): number | undefined {
  const known = lookUpRef(Number(ref.slice(1)));
  return known?.key === key ? known?.id : undefined;
}

export function dropDocumentsOf(tabId: number): void {
  for (const [key, known] of documents) if (known.tabId === tabId) documents.delete(key);
}
