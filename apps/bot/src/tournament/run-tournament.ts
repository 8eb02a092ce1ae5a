import { join } from "node:path";
import type { TournamentReport } from "@zmeika/competition";
import { OfflineTournament, type PlanChoice, planOf, type PlayedGame } from "@zmeika/runner";
import { describeTerms, type OfflineCommand, poolFor, termsOf } from "../offline/offline-command.ts";
import { asTheyFinish } from "../offline/pool.ts";
import type { RunSettings } from "../offline/run-settings.ts";
import { faultLines, slownessLines } from "../offline/fault-lines.ts";
import { prepareFolder, saveReplay } from "../records/replay-files.ts";
import { chooseSandbox, type SandboxChoice } from "../sandbox/choose-sandbox.ts";
import { chooseRun } from "./choose-run.ts";
import { Ledger } from "./ledger.ts";
import { listEntrants } from "./list-entrants.ts";
import { oldCodeStampOf } from "./old-code-stamp.ts";
import { Site } from "./site.ts";
import { standingsJson, standingsText } from "./standings-text.ts";
import { tryEntrants } from "./try-entrants.ts";

export interface TournamentCommand extends OfflineCommand, SandboxChoice, PlanChoice {
  readonly out?: string | undefined;
  readonly title?: string | undefined;
  /** If this is true, an unfinished run is forgotten, and the files of any other run are replaced. */
  readonly restart?: boolean | undefined;
}

export async function runTournament(command: TournamentCommand): Promise<void> {
  const { out, replays, map, seed, timeoutMs, signal, warn } = command;
  const {
    title,
    list: given,
    stamp,
  } = await listEntrants(
    command,
    [out, replays].filter((folder) => folder !== undefined),
  );
  const asked = planOf(command, given.length);
  const { firstView, settings: wanted } = termsOf(command, Math.min(asked.seats, asked.entrants));
  const isSandboxed = await chooseSandbox(given, command);
  const { plan, settings, list, id, formerIds, cached } = chooseRun(command, {
    plan: asked,
    settings: wanted,
    list: given,
    stamp,
  });
  const site = out === undefined ? null : new Site(out, id, command.restart ? "any" : formerIds);
  const ledgerFile = site?.ledgerFile ?? cached;
  const ledger = new Ledger(ledgerFile);
  if (command.restart) ledger.remove();

  const oldStamps = plan.edition === 1 ? list.map(({ brain }) => oldCodeStampOf(brain, ledgerFile)) : [];
  const tried = await tryEntrants(list, command, firstView, isSandboxed);
  const entrants = tried.map((each) => ({ ...each, codeStamp: stamp ?? each.codeStamp }));
  if (signal.aborted) {
    warn("Stopped before the first game.");
    return;
  }
  for (const { name, problem } of entrants) if (problem) warn(`${name} forfeits. ${problem}`);
  if (entrants.every(({ source }) => !source)) throw new Error("None of the entrants could be started.");

  const absent = entrants.flatMap(({ source }, entrant) => (source ? [] : entrant));
  const tournament = new OfflineTournament({ ...plan, absent }, entrants, seed, ledger, oldStamps);
  const keepsReplays = site !== null || replays !== undefined;
  await playOut(tournament, command, site, {
    brains: entrants,
    settings,
    map,
    timeoutMs,
    keepsReplays,
    echoes: false,
  });

  const { width, height, duration, speed } = settings;
  const terms = { width, height, duration, speed, map: map?.name ?? null, seed };
  const report: TournamentReport = { ...tournament.report(), title: command.title ?? title, terms };
  const text = [
    standingsText(report, describeTerms(settings, command)),
    ...slownessLines(report.entrants, settings),
  ];
  command.print(command.json ? standingsJson(report) : text.join("\n\n"));
  for (const { name, faultKinds } of report.entrants)
    for (const line of faultLines(name, faultKinds)) warn(line);
  if (site) warn(`The website is at ${await site.write(report, tournament, command.dist)}`);
  if (report.expectedGames === null) ledger.remove();
  else
    warn(
      `Stopped after ${report.games.length} of ${report.expectedGames} games. Run the same command again to continue.`,
    );
}

async function playOut(
  tournament: OfflineTournament,
  command: TournamentCommand,
  site: Site | null,
  run: RunSettings,
): Promise<void> {
  const { replays, signal, progress } = command;
  const { games, due } = tournament.progress();
  const resumed = games.filter((game) => tournament.resultOf(game)?.key).length;
  if (resumed > 0)
    command.warn(
      `Continuing an earlier run, of which ${resumed} ${resumed === 1 ? "game is" : "games are"} kept. To play them again, add --restart.`,
    );
  if (replays !== undefined)
    await prepareFolder(
      replays,
      resumed > 0 || command.restart ? [] : due.map((each) => `${tournament.fileOf(each)}.zmeika`),
    );

  await tournament.playOut({
    signal,
    play: (lineUps) => asTheyFinish<PlayedGame>(poolFor(command, run), lineUps),
    async save(fixture, texts) {
      const file = tournament.fileOf(fixture);
      await site?.saveGame(file, texts);
      if (replays !== undefined) await saveReplay(join(replays, `${file}.zmeika`), texts, "w");
    },
    show: (played, all) => progress.show(played, all),
  });
  progress.clear();
}
