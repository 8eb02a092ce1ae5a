import { join } from "node:path";
import { counted } from "@zmeika/client";
import { type ArenaPlan, BrainTotals, type PlayedGame, scheduleOf, seatsOf } from "@zmeika/runner";
import { findBrain } from "../brains/find-brain.ts";
import { nameBrains, splitName } from "../brains/names.ts";
import { tryBrain } from "../brains/try-brain.ts";
import { prepareFolder, saveReplay } from "../records/replay-files.ts";
import { Comparison } from "./comparison.ts";
import { faultLines, slownessLines } from "../offline/fault-lines.ts";
import { describeTerms, type OfflineCommand, poolFor, termsOf } from "../offline/offline-command.ts";
import { inOrder } from "../offline/pool.ts";
import { jsonOf, tableOf } from "./report.ts";

export interface ArenaCommand extends OfflineCommand, ArenaPlan {}

export async function runArena(command: ArenaCommand): Promise<void> {
  const games = scheduleOf(command);
  const { replays, signal, against } = command;
  const typed = [...command.brains, ...against];
  const { settings, firstView } = termsOf(command, seatsOf(command));
  const brains = await Promise.all(
    nameBrains(typed).map(async ({ brain, name }) => ({
      name,
      source: await tryBrain(brain, await findBrain(brain, command), firstView),
    })),
  );
  if (replays !== undefined)
    await prepareFolder(
      replays,
      games.map(({ file }) => file),
    );

  const { map, timeoutMs } = command;
  const pool = poolFor(command, {
    brains,
    settings,
    map,
    timeoutMs,
    keepsReplays: replays !== undefined,
    echoes: true,
  });
  const names = brains.map(({ name }) => name);
  const tallies = names.map((name) => new BrainTotals(name));
  const comparison =
    command.decide && command.game === undefined ? new Comparison(names, against.length > 0) : null;
  let played = 0;
  command.progress.show(0, games.length);
  for await (const { performances, texts } of inOrder<PlayedGame>(pool, games)) {
    const { file = "", brains: seated = [] } = games[played] ?? {};
    if (texts && replays !== undefined) await saveReplay(join(replays, file), texts);
    performances.forEach((performance, seat) => tallies[seated[seat] ?? 0]?.add(performance));
    command.progress.show(++played, games.length);
    comparison?.add(seated, performances);
    if (comparison?.verdict) break;
  }
  command.progress.clear();

  const finished = command.isAlone ? (tallies.at(-1)?.games ?? 0) : played;
  const count = command.game === undefined ? counted(finished, "game") : `Game ${command.game}`;
  const parts = [
    `${count} of ${describeTerms(settings, command)}`,
    ...(played > 0
      ? [tableOf(tallies, settings, against.length > 0), ...slownessLines(tallies, settings)]
      : []),
    ...(comparison ? [comparison.describe(signal.aborted)] : []),
  ];
  const typedNames = typed.map(splitName).map(({ name, brain }) => name ?? brain);
  command.print(
    command.json ? jsonOf(finished, typedNames, tallies, comparison?.verdict) : parts.join("\n\n"),
  );
  for (const { name, faults } of tallies)
    for (const line of faultLines(name, faults.kinds)) command.warn(line);
  if (signal.aborted) command.warn(`Stopped after ${played} of ${games.length} games.`);
}
