import type { Refusal } from "@zmeika/protocol";
import type { BotPool } from "./bot-pool.ts";

/** The bots of one room: it keeps their count in the pool, and asks each once about every new board. */
export class RoomBots<Answer> {
  protected readonly pool: BotPool;
  protected readonly creator: string;
  readonly #act: (occupant: string, answer: Answer) => void;
  readonly #thinking = new Set<string>();
  #count = 0;
  /** Identifies the board that the bots were last asked about; empty while there is none. */
  #moment = "";

  constructor(pool: BotPool, creator: string, act: (occupant: string, answer: Answer) => void) {
    this.pool = pool;
    this.creator = creator;
    this.#act = act;
  }

  /** Why the room cannot have that many more, if it cannot. */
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
    this.#moment = "";
  }

  protected ask<Bot extends { occupant: string }>(
    bots: readonly Bot[],
    moment: string,
    think: (bot: Bot) => Promise<Answer | null>,
  ): void {
    if (moment === this.#moment) return;
    this.#moment = moment;
    for (const bot of bots) {
      // One question at a time, so that a busy thread never falls further and further behind.
      if (this.#thinking.has(bot.occupant)) continue;
      this.#thinking.add(bot.occupant);
      void think(bot).then((answer) => {
        this.#thinking.delete(bot.occupant);
        if (answer && moment === this.#moment) this.#act(bot.occupant, answer);
      });
    }
  }
}
