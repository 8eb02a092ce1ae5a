// This worker thread plays the league's matches. It is bundled first, so that the bots run as they do in the
// product.
import { workerData } from "node:worker_threads";
import * as current from "@zmeika/brains";
import { seededRandom } from "@zmeika/rules";
import { type Contender, type Game, play, type Played, playForReplay } from "./game.ts";
import { playLesson, type LessonResult, type TrainingGame } from "./learning/play-lesson.ts";
import { type Trial, tryAdvice } from "./review/advice.ts";

/** These are the URLs of folders that hold files named `NAME.mjs`. */
export interface Sources {
  readonly opponents: string;
  readonly revisions: string;
}

const { opponents, revisions } = workerData as Sources;
let loaded = 0;

/**
 * The name is a level, an example opponent, or the champion of a git revision, as in `@v1`. A budget may follow, as
 * in `champion:150`. With `~20` at the end, the bot misses one turn in 20.
 */
async function brainOf(name: string, seed: number): Promise<Contender> {
  const [careful = "", turns] = name.split("~");
  if (turns) {
    const think = await brainOf(careful, seed);
    return (view, memory) => {
      const direction = think(view, memory);
      const own = view.snakes.find(({ id }) => id === view.you);
      return own && Math.random() * Number(turns) < 1 ? own.heading : direction;
    };
  }
  const [brain = "", typedBudget] = name.split(":");
  const budget = typedBudget ? Number(typedBudget) : undefined;
  if (current.isLevel(brain)) return (view, memory) => current.BRAINS[brain](view, { memory, budget });
  if (brain.startsWith("@")) {
    const former = (await import(
      `${revisions}/${encodeURIComponent(encodeURIComponent(brain))}.mjs`
    )) as Pick<typeof current, "BRAINS"> & Partial<typeof current>;
    const memory = former.newMemory?.(seed);
    return (view) => former.BRAINS.champion(view, memory && { memory, budget });
  }
  // The module is loaded again for each match, because it may keep state.
  return ((await import(`${opponents}/${brain}.mjs?${loaded++}`)) as { default: Contender }).default;
}

function brainsFor({ names, seed }: Game): Promise<Contender[]> {
  const random = seededRandom(seed + 1);
  Math.random = () => random.below(2 ** 31) / 2 ** 31;
  return Promise.all(names.map((name, index) => brainOf(name, seed + index)));
}

export async function measure(game: Game): Promise<Played> {
  return play(game, await brainsFor(game));
}

export async function record(game: Game): Promise<string> {
  return playForReplay(game, await brainsFor(game));
}

export async function advise(game: Game): Promise<Trial[]> {
  return tryAdvice(await record(game), (seed) => brainsFor({ ...game, seed: game.seed ^ seed }));
}

export async function learn(game: TrainingGame): Promise<LessonResult> {
  return playLesson(game, await brainsFor(game));
}
