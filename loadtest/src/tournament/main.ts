// Measures how long a club's tournament takes. It has twelve starter bots, half of them in Python, the default
// settings and a site.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, printMachine, printTable, verdict } from "@zmeika/testkit";

const LANGUAGES = ["python", "javascript", "python", "typescript"];
const ENTRANTS = 12;
const MOST_SECONDS = 180;

const cwd = mkdtempSync(join(tmpdir(), "zmeika-"));
process.once("exit", () => rmSync(cwd, { recursive: true }));
const zmeika = (...args: string[]): string =>
  execFileSync(process.execPath, [COMMAND, ...args], { cwd, encoding: "utf8" });

printMachine();
for (let entrant = 0; entrant < ENTRANTS; entrant++)
  zmeika("new", `club/bot-${entrant}`, "--language", LANGUAGES[entrant % LANGUAGES.length] ?? "");
const began = performance.now();
const { standings } = JSON.parse(zmeika("tournament", "club", "--out", "site", "--json")) as {
  standings: { games: number; faults: number }[];
};
const seconds = (performance.now() - began) / 1000;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const sizes = readdirSync(join(cwd, "site"), { recursive: true, encoding: "utf8" }).map(
  (name) => statSync(join(cwd, "site", name)).size,
);
printTable(
  `A round robin of ${ENTRANTS} starters (≤ ${MOST_SECONDS} s: ${verdict(seconds <= MOST_SECONDS)})`,
  ["games", "faults", "seconds", "the site, MB"],
  [
    [
      sum(standings.map(({ games }) => games)) / 2,
      sum(standings.map(({ faults }) => faults)),
      seconds.toFixed(0),
      (sum(sizes) / 1e6).toFixed(1),
    ],
  ],
);
