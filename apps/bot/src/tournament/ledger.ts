import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { Performance } from "../offline/player.ts";

export type SeatResult = Pick<
  Performance,
  "score" | "apples" | "moves" | "crashes" | "faults" | "asked" | "slow"
>;

export interface GameResult {
  /** What it was played with. A result with another key is of other bots. */
  readonly key: string;
  readonly number: number;
  readonly leadChanges: number;
  /** By the fixture's seats. Null is a forfeit. */
  readonly seats: readonly (SeatResult | null)[];
}

/** The results of a tournament that is not over, a line for each, so that it can go on after any kind of stop. */
export class Ledger {
  readonly #file: string;
  readonly #results = new Map<number, GameResult>();

  constructor(file: string) {
    this.#file = file;
    mkdirSync(dirname(file), { recursive: true });
    for (const line of existsSync(file) ? readFileSync(file, "utf8").split("\n") : []) {
      try {
        const result = JSON.parse(line) as GameResult;
        this.#results.set(result.number, result);
      } catch {
        // It is empty or was cut short, and its game is played again.
      }
    }
  }

  get(number: number, key: string): GameResult | undefined {
    const result = this.#results.get(number);
    return result?.key === key ? result : undefined;
  }

  add(result: GameResult): void {
    appendFileSync(this.#file, `\n${JSON.stringify(result)}`);
    this.#results.set(result.number, result);
  }

  /** The next run starts from the first game. */
  remove(): void {
    rmSync(this.#file, { force: true });
    this.#results.clear();
  }
}
