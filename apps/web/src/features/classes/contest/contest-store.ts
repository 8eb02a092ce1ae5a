import { CONTEST_DATABASE } from "../../../app/storage.ts";
import type { ContestHead, ContestStore, KeptContest, KeptGame } from "./contest-run.ts";

const ROWS = "rows";

/**
 * Keeps a class's unfinished contest in IndexedDB, since its games would not fit `localStorage`. The head's key is the
 * class's id. A game's key also holds the run's id, because another tab may still be playing a discarded contest.
 */
export function storeOf(id: string): ContestStore {
  return {
    putHead: (head) => withRows((rows) => rows.put(head, [id])),
    putGame: (run, game) => withRows((rows) => rows.put(game, [id, run, game.result.number])),
  };
}

export async function keptContest(id: string): Promise<KeptContest | null> {
  const head = await withRows((rows) => rows.get([id]) as IDBRequest<ContestHead | undefined>);
  if (!head) return null;
  return {
    head,
    games: await withRows((rows) => rows.getAll(under(id, head.run)) as IDBRequest<KeptGame[]>),
  };
}

export function dropContest(id: string): Promise<unknown> {
  return withRows((rows) => rows.delete(under(id)));
}

/** A list sorts after every text and number. */
function under(...start: (string | number)[]): IDBKeyRange {
  return IDBKeyRange.bound(start, [...start, []]);
}

/** No connection stays open, so signing out can always delete the database. */
async function withRows<Value>(ask: (rows: IDBObjectStore) => IDBRequest<Value>): Promise<Value> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(CONTEST_DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(ROWS);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(new Error("The storage is blocked", { cause: opening.error }));
  });
  return new Promise<Value>((resolve, reject) => {
    const transaction = database.transaction(ROWS, "readwrite", { durability: "relaxed" });
    const request = ask(transaction.objectStore(ROWS));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(new Error("The storage is full", { cause: transaction.error }));
  }).finally(() => database.close());
}
