// The activity log's database. It belongs to the extension's origin, which the worker and the activity page share.
import type { Entry } from './activity.ts';

const DATABASE = 'activity';
const ENTRIES = 'entries';
const BY_OUTCOME = 'outcome';
/** A reading is made in parts of this many entries, so that it holds up nothing for long. */
const PART = 1000;

/** Between the worker and each open activity page. */
export const NEWS_CHANNEL = 'activity';
export type News = { written: Entry[] } | { removed: number[] } | { clearedUpTo: number };

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let opening: Promise<IDBDatabase> | undefined;

/** It asks for no version, and so also opens what a later release has upgraded. */
function open(): Promise<IDBDatabase> {
  const forget = (): void => {
    opening = undefined;
  };
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = () =>
    request.result.createObjectStore(ENTRIES, { keyPath: 'id' }).createIndex(BY_OUTCOME, 'outcome');
  const opened = resultOf(request);
  opened.then((database) => database.addEventListener('close', forget), forget);
  return opened;
}

async function storeFor(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  opening ??= open();
  return (await opening).transaction(ENTRIES, mode).objectStore(ENTRIES);
}

async function change(work: (store: IDBObjectStore) => unknown): Promise<void> {
  const store = await storeFor('readwrite');
  const { transaction } = store;
  work(store);
  transaction.commit();
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

export const putEntries = (entries: Entry[]): Promise<void> => change((store) => entries.map((one) => store.put(one)));

export const removeEntries = (ids: number[]): Promise<void> => change((store) => ids.map((id) => store.delete(id)));

export const removeUpTo = (id: number): Promise<void> => change((store) => store.delete(IDBKeyRange.upperBound(id)));

export const countEntries = async (): Promise<number> => resultOf((await storeFor('readonly')).count());

export const runningEntries = async (): Promise<Entry[]> =>
  resultOf((await storeFor('readonly')).index(BY_OUTCOME).getAll('running'));

/** The entries after an id, the oldest first. */
export async function* entriesAfter(id: number): AsyncGenerator<Entry[]> {
  for (let last: number | undefined = id; last !== undefined; ) {
    const range = IDBKeyRange.lowerBound(last, true);
    const part: Entry[] = await resultOf((await storeFor('readonly')).getAll(range, PART));
    yield part;
    last = part[PART - 1]?.id;
  }
}
