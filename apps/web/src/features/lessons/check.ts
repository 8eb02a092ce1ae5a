import { chooseSettings, type CrashCause, offerOnMap, parseReplay, ReplayIndex } from "@zmeika/rules";
import { type GameRules, type LineUp, type PlayedGame, scheduleOf } from "@zmeika/runner";
import type { Brain, GameSetup } from "../engine/brain.ts";
import { explain } from "../engine/explain.ts";
import { commented, STARTER } from "./first-code.ts";
import type { Goal, Lesson } from "./lessons.ts";

/** A Miss says why one game was not passed. */
export type Miss =
  | { readonly why: "fault"; readonly tick: number; readonly fault: string }
  | { readonly why: CrashCause; readonly tick: number }
  | { readonly why: "cells" | "apples"; readonly got: number; readonly wanted: number }
  | { readonly why: "lost" | "drew"; readonly own: number; readonly rival: number };

export interface Checked {
  readonly played: number;
  readonly passed: number;
  /** The misses are in the order of the lesson's seeds. */
  readonly misses: readonly (Miss & { readonly seed: number })[];
}

/** The pupil has the first seat. Both seats start equally far from the apple. */
export function setupOf(lesson: Lesson, own: Brain, rivalName: string, seed: number): GameSetup {
  const { map = null, rival } = lesson;
  const rivals = {
    normal: { level: "normal" },
    starter: { language: "javascript", code: commented(STARTER.javascript, () => "") },
  } as const;
  const brains = rival ? [own, { name: rivalName, ...rivals[rival] }] : [own];
  const [game] = scheduleOf({ brains: [own.name], against: [], games: 1, decide: false, seed });
  const settings = chooseSettings({ ...lesson.settings, players: brains.length }, offerOnMap(map));
  return { brains, settings, map, seed: game?.seed ?? seed };
}

type Play = (job: {
  brains: readonly Brain[];
  rules: Omit<GameRules, "timeoutMs">;
  lineUps: readonly LineUp[];
}) => AsyncIterable<[index: number, game: PlayedGame]>;

/**
 * Plays a lesson's games, and yields the count after each. It stops as soon as too many have been missed. The games
 * go one at a time, because starting more Pythons takes longer than playing them.
 */
export async function* check(lesson: Lesson, own: Brain, play: Play): AsyncGenerator<Checked> {
  const { seeds, needed, goal } = lesson;
  const playOne = async ({ brains, settings, map, seed }: GameSetup): Promise<PlayedGame | undefined> => {
    const lineUps = [{ brains: [...brains.keys()], seed }];
    for await (const [, game] of play({ brains, rules: { settings, map, keepsReplays: true }, lineUps }))
      return game;
    return undefined;
  };
  let misses: Checked["misses"] = [];
  for (const [index, seed] of seeds.entries()) {
    const setup = setupOf(lesson, own, "", seed);
    let game = await playOne(setup);
    if (game && mayBeUnlucky(game)) game = await playOne(setup);
    if (!game) return;
    const miss = missOf(goal, game);
    if (miss) misses = [...misses, { ...miss, seed }];
    yield { played: index + 1, passed: index + 1 - misses.length, misses };
    if (misses.length > seeds.length - needed) return;
  }
}

/** A busy PC can make any bot late, and that must not fail a right answer. A bot that is often late is to blame itself. */
function mayBeUnlucky({ performances: [own] }: PlayedGame): boolean {
  const faults = own?.faults ?? [];
  return faults[0] !== undefined && faults.length <= 3 && explain(faults[0].fault).cause === "slow";
}

function missOf(goal: Goal, { performances: [own, rival], texts }: PlayedGame): Miss | null {
  if (!own || !texts) throw new Error("A lesson's game has no replay");
  const [fault] = own.faults;
  if (fault) return { why: "fault", tick: fault.tick, fault: fault.fault };
  const replayed = (): ReplayIndex => new ReplayIndex(parseReplay(texts.replay));
  if (goal.noCrash && own.crashes.length > 0)
    for (const event of replayed().events)
      if (event.type === "crash" && event.seat === 0) return { why: event.cause, tick: event.tick };
  if (goal.cells) {
    const got = cellsVisited(replayed());
    if (got < goal.cells) return { why: "cells", got, wanted: goal.cells };
  }
  if (goal.apples && own.apples < goal.apples) return { why: "apples", got: own.apples, wanted: goal.apples };
  if (goal.win && own.verdict !== "won")
    return { why: own.verdict, own: own.score, rival: rival?.score ?? 0 };
  return null;
}

function cellsVisited(replay: ReplayIndex): number {
  const heads = Array.from({ length: replay.lastTick + 1 }, (_, tick) => replay.at(tick).snakes[0]?.body[0]);
  return new Set(heads.flatMap((head) => (head ? `${head.x} ${head.y}` : []))).size;
}
