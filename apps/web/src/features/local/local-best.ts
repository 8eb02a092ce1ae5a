import { isClassic } from "@zmeika/rules";
import { readStored, writeStored } from "../../app/storage.ts";
import type { LocalSetup } from "./local-game.ts";

const STORED_AS = "zmeika.classicBest";

/** A run that starts in the middle, from a review, has a score that the player did not make now. */
export function isWholeRun({ start }: LocalSetup): boolean {
  return isClassic(start.settings) && start.tick === 0;
}

/** Returns the best score of the classic runs that were played in this browser, without a server. */
export function localBest(): number | undefined {
  const { score } = readStored("localStorage", STORED_AS);
  return typeof score === "number" ? score : undefined;
}

export function keepLocalBest(score: number): void {
  if (score > (localBest() ?? 0)) writeStored("localStorage", STORED_AS, { score });
}
