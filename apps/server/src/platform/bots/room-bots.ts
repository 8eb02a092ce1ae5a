import type { Refusal } from "@zmeika/protocol";
import type { BotPool } from "./bot-pool.ts";

/** Counts one room's bots in the pool, and asks each bot once about every new board. */
export class RoomBots<Answer> {
  protected readonly pool: BotPool;
  protected readonly creator: string;
  readonly #act: (occupant: string, answer: Answer) => void;
  readonly #thinking = new Set<string>();
  #count = 0;
  /** Identifies the board that the bots were last asked about. It is empty while there is no board. */
  #boardId = "";

  constructor(pool: BotPool, creator: string, act: (occupant: string, answer: Answer) => void) {
    this.pool = pool;
    this.creator = creator;
    this.#act = act;
  }

  /** Returns why the room cannot have that many more bots, or null if it can. */
  refusalOf(count: number): Refusal | null {
    return this.pool.refusalOf(count, this.creator);
  }

  close(): void {
    this.seat(0);
    this.rest();
  }

  protected seat(count: number): void {
    this.pool.count(count - this.#count, this.creator);
    this.#count = count;
  }

  /** Answers that are still to come are dropped. */
  protected rest(): void {
    this.#boardId = "";
  }

  protected ask<Bot extends { occupant: string }>(
    bots: readonly Bot[],
    boardId: string,
    think: (bot: Bot) => Promise<Answer | null>,
  ): void {
    if (boardId === this.#boardId) return;
    this.#boardId = boardId;
    for (const bot of bots) {
      // A bot gets one question at a time, so that a busy thread does not fall further and further behind.
      if (this.#thinking.has(bot.occupant)) continue;
      this.#thinking.add(bot.occupant);
      void think(bot).then((answer) => {
        this.#thinking.delete(bot.occupant);
        if (answer && boardId === this.#boardId) this.#act(bot.occupant, answer);
      });
    }
  }
}
