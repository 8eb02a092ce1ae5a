// Breaks a site again and again while clients play on it, and then checks its records.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { printMachine, printTable, quantile } from "@zmeika/testkit";
import { Command, Option } from "commander";
import { type ChaosReport, type Outcome, runChaos } from "./run-chaos.ts";
import { type Engine, ENGINES } from "./site.ts";

const { faults, seed, minutes, engine } = new Command("npm run chaos --")
  .option("--faults <n>", "the number of faults on each site", Number, 20)
  .option("--seed <n>", "decides the faults and their moments", Number, 1)
  .option("--minutes <n>", "start no fault after this time", Number)
  .addOption(new Option("--engine <name>", "run only this site, instead of both").choices(ENGINES))
  .parse()
  .opts<{ faults: number; seed: number; minutes?: number; engine?: Engine }>();

const seconds = (ms: number | undefined): string => (ms === undefined ? "-" : (ms / 1000).toFixed(1));

function medianAndMost(times: readonly (number | undefined)[]): string {
  const known = times.filter((time) => time !== undefined);
  return known.length > 0 ? `${seconds(quantile(known, 0.5))} / ${seconds(Math.max(...known))}` : "-";
}

function print(name: string, { outcomes, findings, problems, mostLostMs, log }: ChaosReport): void {
  const { matches, tournamentGames } = findings;
  printTable(
    `${name}: ${matches.length} matches (${matches.filter(({ record }) => record?.rated).length} rated, ` +
      `${tournamentGames.length} in the tournament, ${matches.filter(({ record }) => !record).length} without a record), ` +
      `at most ${seconds(mostLostMs)} s of play lost, ${problems.length} problems`,
    ["fault", "count", "clients back, s (median / most)", "play goes on, s (median / most)"],
    [...new Set(outcomes.map(({ fault }) => fault))].sort().map((fault) => {
      const own = outcomes.filter((outcome) => outcome.fault === fault);
      return [
        fault,
        own.length,
        medianAndMost(own.map(({ returnedMs }) => returnedMs)),
        medianAndMost(own.map(({ resumedMs }) => resumedMs)),
      ];
    }),
  );
  if (problems.length === 0) return;
  const file = join(mkdtempSync(join(tmpdir(), "zmeika-chaos-")), "servers.log");
  writeFileSync(file, log);
  console.log(`\n${problems.join("\n")}\nThe servers' log is in ${file}`);
  process.exitCode = 1;
}

const signal = minutes === undefined ? undefined : AbortSignal.timeout(Math.round(minutes * 60_000));
printMachine();
await Promise.all(
  (engine ? [engine] : ENGINES).map(async (engine) => {
    const name = `${engine}, seed ${seed}`;
    const onFault = ({ fault, returnedMs, resumedMs }: Outcome): void =>
      console.log(
        `${new Date().toISOString()} ${name}: ${fault}, back ${seconds(returnedMs)}, play ${seconds(resumedMs)}`,
      );
    print(name, await runChaos({ engine, seed, faults, signal, onFault }));
  }),
);
// After a problem, some clients may still be trying to return.
process.exit();
