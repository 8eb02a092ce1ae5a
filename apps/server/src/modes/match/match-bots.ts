import { type Direction, type Level, type Memory, newMemory, viewOf } from "@zmeika/brains";
import { isServerBot, type MatchSnapshot, type Play, type SeatedPlayer } from "@zmeika/protocol";
import { tickMs } from "@zmeika/rules";
import { RoomBots } from "../../platform/bots/room-bots.ts";

/** Steers the bots of a match. Their turns enter the same queue as people's. */
export class MatchBots extends RoomBots<Direction> {
  #bots: readonly SeatedPlayer[] = [];

  /** Holds each bot's memory of the current match, by seat. */
  #memories: Memory[] = [];

  follow(game: MatchSnapshot): void {
    if (game.phase !== "running") this.#memories = [];
    this.#bots = game.players.filter(isServerBot);
    this.seat(this.#bots.length);
    if (game.phase === "running" || game.phase === "countdown") this.followTick(game);
    else this.rest();
  }

  followTick({ match, startsAt }: Play): void {
    if (this.#bots.length === 0) return;
    this.ask(this.#bots, `${startsAt} ${match.tick}`, ({ seat, bot }) =>
      this.pool.ask<Level>({
        owner: this.creator,
        brain: bot as Level,
        quickBrain: "easy",
        memory: (this.#memories[seat] ??= newMemory()),
        view: viewOf(match, seat),
        withinMs: tickMs(match.settings),
      }),
    );
  }
}
