import { facing, type Replay, ReplayIndex, snakeIn, ticksIn } from "@zmeika/rules";
import { shippedModel } from "../champion/model.ts";
import { applesToCome, winChance } from "../champion/win-chance.ts";
import { normal } from "../normal.ts";
import { openingMoves, ownSnake, safeOptions } from "../survey.ts";
import { viewOf } from "../view.ts";
import type { Mistake, Review } from "./review.ts";

/** `onProgress` gets the share of the work that is done, from 0 to 1. A damaged replay throws a `ReplayError`. */
export function reviewReplay(replay: Replay, onProgress: (done: number) => void = () => undefined): Review {
  const index = new ReplayIndex(replay);
  const scores: number[][] = [];
  const chances: number[][] = [];
  for (let match = index.at(0); ; match = index.after(match)) {
    const now = match.snakes.map(({ score }) => score);
    const toCome = applesToCome(viewOf(match, 0));
    scores.push(now);
    chances.push(now.map((_, seat) => winChance(shippedModel().win.crowd, seat, now, toCome)));
    if (match.tick % 256 === 0) onProgress(match.tick / (index.lastTick + 1));
    if (match.outcome) break;
  }
  const unit = replay.players.length > 1 ? "chance" : "apples";
  const values = unit === "chance" ? chances : scores;
  const found = index.events.flatMap(({ type, seat, tick: crashedOn }): Mistake[] => {
    for (let tick = crashedOn - 1; type === "crash" && tick >= Math.max(0, crashedOn - 8); tick--) {
      const match = index.at(tick);
      const snake = snakeIn(match, seat);
      const view = viewOf(match, seat);
      const better = normal(view);
      const option = safeOptions(view, ownSnake(view), openingMoves(view)).find((o) => o.direction === better);
      if (!snake || !option || better === facing(snake, tick)) continue;
      const cost = (values[tick]?.[seat] ?? 0) - (values[crashedOn]?.[seat] ?? 0);
      const retryFrom = Math.max(0, tick - ticksIn(match.settings, 1.5));
      const reason = { code: "pocket", moves: crashedOn - tick } as const;
      return [{ seat, tick, played: facing(snake, tick), better, cost, reason, path: [option.cell], retryFrom }];
    }
    return [];
  });
  const sorted = found.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
  const mistakes = sorted.filter((each, at) => sorted.slice(0, at).filter(({ seat }) => seat === each.seat).length < 3);
  onProgress(1);
  return { unit, chances, scores, mistakes };
}
