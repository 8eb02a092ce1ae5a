import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import type { ResultStore, StoredGame } from "@zmeika/runner";

/**
 * A Ledger stores each result of an unfinished tournament on one line, so that the tournament can resume after any
 * stop.
 */
export class Ledger implements ResultStore {
  readonly #file: string;
  readonly #results = new Map<number, StoredGame>();

  constructor(file: string) {
    this.#file = file;
    mkdirSync(dirname(file), { recursive: true });
    for (const line of existsSync(file) ? readFileSync(file, "utf8").split("\n") : []) {
      try {
        const result = JSON.parse(line) as StoredGame;
        this.#results.set(result.number, result);
      } catch {
        // The line is empty or incomplete, so its game is played again.
      }
    }
  }

  get(number: number, key: string): StoredGame | undefined {
    const result = this.#results.get(number);
    return result?.key === key ? result : undefined;
  }

  add(result: StoredGame): void {
    appendFileSync(this.#file, `\n${JSON.stringify(result)}`);
    this.#results.set(result.number, result);
  }

  /** Deletes the results, so that the next run starts from the first game. */
  remove(): void {
    rmSync(this.#file, { force: true });
    this.#results.clear();
  }
}
