// A thread that plays the league's games. It is bundled first, so that the brains run as they do in the product.
import { parentPort, workerData } from "node:worker_threads";
import { BRAINS, type Direction, isLevel, type Thinking, type View } from "@zmeika/brains";
import { seededRandom } from "@zmeika/rules";
import { type Contender, type Game, play } from "./game.ts";

/** The addresses of folders, which hold `NAME.mjs`. */
export interface Sources {
  readonly opponents: string;
  readonly revisions: string;
}

const { opponents, revisions } = workerData as Sources;
let loaded = 0;

/** A level, perhaps with a budget as in `champion:150`; the champion of a revision, as in `@v1`; or an opponent. */
async function brainOf(name: string): Promise<Contender> {
  const [level = "", budget] = name.split(":");
  if (isLevel(level))
    return (view, memory) => BRAINS[level](view, { memory, budget: budget ? Number(budget) : undefined });
  if (name.startsWith("@")) {
    const former = (await import(`${revisions}/${encodeURIComponent(encodeURIComponent(name))}.mjs`)) as {
      BRAINS: { champion: (view: View, thinking?: Thinking) => Direction };
      newMemory?: unknown;
    };
    return (view, memory) => former.BRAINS.champion(view, former.newMemory ? { memory } : undefined);
  }
  // Afresh, since a module may remember.
  return ((await import(`${opponents}/${name}.mjs?${loaded++}`)) as { default: Contender }).default;
}

async function answer(game: Game): Promise<void> {
  const random = seededRandom(game.seed + 1);
  Math.random = () => random.below(2 ** 31) / 2 ** 31;
  parentPort?.postMessage(play(game, await Promise.all(game.names.map(brainOf))));
}

parentPort?.on("message", (game: Game | null) => {
  if (game) void answer(game);
  else parentPort?.close();
});
