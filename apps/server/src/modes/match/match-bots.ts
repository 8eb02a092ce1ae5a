import { type Direction, isLevel, type Level, viewOf } from "@zmeika/brains";
import type { MatchSnapshot } from "@zmeika/protocol";
import { tickMs } from "@zmeika/rules";
import { RoomBots } from "../../bots/room-bots.ts";

/** Of a tick. The rest is for the bots whose questions wait behind this one. */
const THINKING_SHARE = 0.25;

/** Steers the bots of a match. Their turns enter the same queue as people's. */
export class MatchBots extends RoomBots<Direction> {
  follow({ phase, players, match, startsAt }: MatchSnapshot): void {
    const bots = players.filter(({ bot }) => isLevel(bot));
    const isPlaying = bots.length > 0 && (phase === "running" || phase === "countdown");
    this.ask(bots, isPlaying ? `${startsAt} ${match.tick}` : "", ({ seat, bot }) =>
      this.pool.ask(bot as Level, viewOf(match, seat), tickMs(match.settings) * THINKING_SHARE),
    );
  }
}
