import { effect, signal } from "@preact/signals";
import * as engine from "../../engine/index.ts";
import { ContestRun, type ContestTerms, type KeptContest, type Publish } from "./contest-run.ts";
import { dropContest, keptContest, storeOf } from "./contest-store.ts";

/** A contest goes on while the teacher reads a bot or shows the code. The key is the class's id. */
export const runs = signal<ReadonlyMap<string, ContestRun>>(new Map());

// Leaving the page loses nothing, unless the browser has refused to store a game.
effect(() => {
  if ([...runs.value.values()].every(({ isKept }) => isKept.value)) return undefined;
  const ask = (event: Event): void => event.preventDefault();
  addEventListener("beforeunload", ask);
  return () => removeEventListener("beforeunload", ask);
});

export function beginContest(id: string, terms: ContestTerms, publish: Publish): void {
  void add(id, { head: { run: Math.random(), terms, problems: [] }, games: [] }, publish).go();
}

/** Finds the contest that an earlier page left unfinished. It waits for the teacher to continue it. */
export async function restoreContest(id: string, publish: Publish): Promise<void> {
  const kept = runs.peek().has(id) ? null : await keptContest(id).catch(() => null);
  if (kept && !runs.peek().has(id)) add(id, kept, publish);
}

export async function forgetContest(id: string): Promise<void> {
  runs.peek().get(id)?.stop();
  await dropContest(id).catch(() => undefined);
  runs.value = new Map([...runs.value].filter(([each]) => each !== id));
}

function add(id: string, kept: KeptContest, publish: Publish): ContestRun {
  const run = new ContestRun(kept, storeOf(id), engine, publish);
  runs.value = new Map(runs.value).set(id, run);
  return run;
}
