import { SequentialTest } from "@zmeika/bot/measuring";
import type { Game, Played } from "./game.ts";
import { gamesAt, TUNING } from "./league.ts";
import { runAll } from "./pool.ts";

const PAIRS_A_REPORT = 20;
const VERDICTS = {
  first: "The change is stronger: keep it.",
  second: "The change is weaker: drop it.",
  equal: "The change makes no clear difference: keep it only if it is simpler or faster.",
};

/**
 * Tests whether the current champion beats that of a git revision. In each pair, both play the same seat of the
 * same match.
 */
export async function tryChange(revision: string, mostATable: number, seed: number): Promise<void> {
  const former = `@${revision}`;
  const byTable = [...TUNING, { rivals: [former] }].map((table, index) =>
    gamesAt(table, "champion", mostATable, seed + index),
  );
  const games = Array.from({ length: mostATable }, (_, round) =>
    byTable.flatMap((ofTable) => ofTable[round] ?? []),
  )
    .flat()
    .flatMap((game): Game[] => [game, { ...game, names: game.names.with(0, former) }]);

  const test = new SequentialTest();
  let changed: number | null = null;
  for await (const { players } of runAll<Played>("measure", games)) {
    const points = players[0]?.points ?? 0;
    if (changed === null) {
      changed = points;
      continue;
    }
    test.add((1 + changed - points) / 2);
    changed = null;
    if (test.verdict) break;
    if (test.pairs % PAIRS_A_REPORT === 0) console.error(`${test.pairs} pairs…`);
  }
  const verdict = test.verdict ? VERDICTS[test.verdict] : "It is still open.";
  console.log(
    `${test.pairs} pairs: ${(200 * test.share - 100).toFixed(1)} more wins in 100 games than ${revision}. ${verdict}`,
  );
}
