import { applesToCome, curveFor, Network, NETWORK_SHAPE, type WinModel } from "@zmeika/brains/fitting";
import { type MatchEvent, seededRandom } from "@zmeika/rules";
import { type Contender, type Game, pointsIn, startGame } from "../game.ts";
import type { ScoreSample } from "./fit-win-model.ts";
import { Lesson } from "./lesson.ts";

/** The model in training plays every seat that has this name. */
export const LEARNER = "champion";
/** Neighbouring ticks have almost the same scores, so only one tick in this many is kept. */
const TICKS_A_SAMPLE = 37;

export interface TrainingGame extends Game {
  readonly win: WinModel;
  readonly weights: Float32Array;
  readonly budget: number;
}

export interface LessonResult {
  readonly examples: Float32Array;
  readonly samples: readonly ScoreSample[];
  /** The points of the first bot. */
  readonly points: number;
}

export function playLesson(job: TrainingGame, brains: readonly Contender[]): LessonResult {
  const model = { win: job.win, network: new Network(NETWORK_SHAPE, job.weights) };
  const random = seededRandom(job.seed + 2);
  const { game, memories, nameIndexOf } = startGame(job);
  const lessons = memories.map((_, seat) =>
    job.names[nameIndexOf(seat)] === LEARNER ? new Lesson(seat, model, job.budget, random) : null,
  );
  const moments: (Omit<ScoreSample, "points"> & { seat: number })[] = [];
  let events: readonly MatchEvent[] = [];
  while (!game.match.outcome) {
    const { match } = game;
    ({ events } = game.stepWith((view, seat) => {
      const memory = memories[seat];
      const lesson = lessons[seat];
      if (!memory) return null;
      if (!lesson) return brains[nameIndexOf(seat)]?.(view, memory) ?? null;
      if ((match.tick + job.seed) % TICKS_A_SAMPLE === 0) {
        const scores = match.snakes.map(({ score }) => score);
        moments.push({
          seat,
          curve: curveFor(view),
          scores: [...scores.splice(seat, 1), ...scores],
          toCome: applesToCome(view),
        });
      }
      return lesson.move(match, events, view, memory);
    }));
  }
  const { match } = game;
  return {
    examples: new Float32Array(
      lessons.reduce<number[]>((all, lesson) => all.concat(lesson?.finish(match.tick, events) ?? []), []),
    ),
    samples: moments.map(({ seat, ...moment }) => ({ ...moment, points: pointsIn(match, seat) })),
    points: pointsIn(match, job.seat),
  };
}
