import { isLevel, viewOf } from "@zmeika/brains";
import type { Game } from "@zmeika/protocol";
import { tickMs, type TurnRequest } from "@zmeika/rules";
import type { BotPool } from "./bot-pool.ts";

/** Of a tick. The rest is for the bots whose questions wait behind this one. */
const THINKING_SHARE = 0.25;

/** Steers the bots of one room. Their turns enter the same queue as people's. */
export class MatchBots {
  readonly #pool: BotPool;
  readonly #turn: (occupant: string, request: TurnRequest) => void;
  readonly #thinking = new Set<string>();
  #count = 0;
  /** Identifies the board that the bots were last asked about. */
  #moment = "";

  constructor(pool: BotPool, turn: (occupant: string, request: TurnRequest) => void) {
    this.#pool = pool;
    this.#turn = turn;
  }

  follow({ phase, players, match, startsAt }: Game): void {
    this.#recount(players.filter(({ bot }) => bot !== "").length);
    const moment =
      this.#count > 0 && (phase === "running" || phase === "countdown") ? `${startsAt} ${match.tick}` : "";
    if (moment === this.#moment) return;
    this.#moment = moment;
    for (const { seat, occupant, bot } of players) {
      // One question at a time, so that a busy thread never falls further and further behind.
      if (moment === "" || !isLevel(bot) || this.#thinking.has(occupant)) continue;
      this.#thinking.add(occupant);
      void this.#pool
        .think(bot, viewOf(match, seat), tickMs(match.settings) * THINKING_SHARE)
        .then((direction) => {
          this.#thinking.delete(occupant);
          if (direction && moment === this.#moment) this.#turn(occupant, { direction });
        });
    }
  }

  close(): void {
    this.#moment = "";
    this.#recount(0);
  }

  #recount(count: number): void {
    this.#pool.count(count - this.#count);
    this.#count = count;
  }
}
