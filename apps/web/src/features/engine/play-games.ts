import type { GameRules, LineUp, PlayedGame } from "@zmeika/runner";
import type { Brain } from "./brain.ts";
import { Lane } from "./lane.ts";
import { MOST_SANDBOXES } from "./sandboxes.ts";

const MOST_LANES = 4;

interface Job {
  readonly brains: readonly Brain[];
  readonly rules: GameRules;
  readonly lineUps: readonly LineUp[];
  readonly signal: AbortSignal;
}

/** Plays the games on several threads, and yields each when it ends. After the signal, it just ends. */
export async function* playGames(job: Job): AsyncGenerator<[index: number, game: PlayedGame]> {
  const { brains, rules, lineUps, signal } = job;
  if (signal.aborted) return;
  const lanes = Array.from({ length: laneCount(job) }, () => new Lane(brains, rules));
  const queue = lineUps.entries();
  const playing = new Map<Lane, Promise<[Lane, number, PlayedGame]>>();
  const feed = (lane: Lane): void => {
    const { done, value } = queue.next();
    if (done) return void playing.delete(lane);
    const game = lane.play(value[1]).then((played): [Lane, number, PlayedGame] => [lane, value[0], played]);
    playing.set(lane, game);
  };
  let wake: ((nothing: null) => void) | undefined;
  const stop = (): void => {
    for (const lane of lanes) lane.close();
    wake?.(null);
  };
  signal.addEventListener("abort", stop);
  try {
    lanes.forEach(feed);
    while (playing.size > 0 && !job.signal.aborted) {
      const ended = await Promise.race([
        new Promise<null>((resolve) => (wake = resolve)),
        ...playing.values(),
      ]);
      if (!ended) return;
      const [lane, index, game] = ended;
      feed(lane);
      yield [index, game];
    }
  } finally {
    signal.removeEventListener("abort", stop);
    stop();
  }
}

function laneCount({ brains, lineUps }: Job): number {
  const isCode = brains.map((brain) => "code" in brain);
  const bots = lineUps.reduce(
    (most, game) => Math.max(most, game.brains.filter((at) => isCode[at]).length),
    1,
  );
  return Math.min(
    lineUps.length,
    navigator.hardwareConcurrency,
    MOST_LANES,
    Math.floor(MOST_SANDBOXES / bots),
  );
}
