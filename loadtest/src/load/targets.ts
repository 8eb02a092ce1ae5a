// Measures the server against its targets. Name some parts on the command line to run only those.
import { printMachine, printTable, quantile, verdict } from "@zmeika/testkit";
import { reportAbuse } from "../abuse/trials.ts";
import { reportLargeSite } from "../crowd/large-site.ts";
import { reportSeating } from "../crowd/seating.ts";
import { startPostgres } from "../crowd/site.ts";
import { reportResultRate } from "../database/result-rate.ts";
import { repeatOnBareServer } from "./bare-load.ts";
import { reportCheckpoints } from "./checkpoint-cost.ts";
import { churn } from "./churn.ts";
import { watchLobby } from "./lobby-watcher.ts";
import type { Measures } from "./measure.ts";
import { startOwnServer } from "./own-server.ts";
import { PLAYERS_A_ROOM } from "./party.ts";
import { printLoad } from "./print-load.ts";
import { type LoadReport, runLoad } from "./run-load.ts";
import { reportStoring } from "./storing.ts";

const PARTS: Record<string, () => Promise<void>> = {
  rooms: reportRooms,
  crowd: reportCrowd,
  seating: reportSeating,
  site: reportLargeSite,
  results: reportResults,
  churn: reportChurn,
  abuse: reportAbuse,
  storing: reportStoring,
  checkpoints: reportCheckpoints,
};
const ALTERNATIONS = 5;
const WARM_UP_SECONDS = 5;
/** The heap may grow by this factor, because code is still being compiled after the warm-up. */
const HEAP_SLACK = 1.1;
/** This is the geometric mean of 10 (linear growth) and 100 (quadratic growth). */
const NEARER_LINEAR_THAN_SQUARE = 31;

const cpuOf = ({ server }: Measures): number => server?.cpuPercent ?? NaN;

/** `list` is the bytes that the lobby sends on entry, and `news` the bytes that it sends to a client who stays. */
type RoomsReport = LoadReport & { readonly list: number; readonly news: number };

async function playRooms(rooms: number): Promise<RoomsReport> {
  const server = await startOwnServer();
  const leaveLobby = await watchLobby(server.origin);
  let list = 0;
  const beforeLeaving = async (): Promise<void> => void (list = await (await watchLobby(server.origin))());
  const report = await runLoad({
    origin: server.origin,
    players: rooms * PLAYERS_A_ROOM,
    seconds: 10,
    warmUpSeconds: WARM_UP_SECONDS,
    beforeLeaving,
  });
  const news = await leaveLobby();
  await server.stop();
  if (Object.keys(report.errors).length > 0) throw new Error(JSON.stringify(report.errors));
  return { ...report, list, news };
}

async function reportRooms(): Promise<void> {
  const runs: { own: Measures; bare: Measures }[] = [];
  let many: RoomsReport;
  do {
    many = await playRooms(250);
    runs.push({ own: many, bare: await repeatOnBareServer(many, WARM_UP_SECONDS) });
  } while (runs.length < ALTERNATIONS);
  const ratio = quantile(
    runs.map(({ own, bare }) => cpuOf(own) / cpuOf(bare)),
    0.5,
  );
  const bytes = quantile(
    runs.map(({ own }) => own.perSecond.bytes / many.players.joined),
    0.5,
  );
  printTable(
    `250 rooms, medians: ${ratio.toFixed(2)} × the bare server's CPU (≤ 1.8: ${verdict(ratio <= 1.8)}), ` +
      `${bytes.toFixed(0)} B/s to a player (≤ 250: ${verdict(bytes <= 250)})`,
    [
      "Zmeika, % of a core",
      "bare ws",
      "ratio",
      "messages a second",
      "from bare ws",
      "turns a second",
      "to bare ws",
    ],
    runs.map(({ own, bare }) => [
      cpuOf(own).toFixed(1),
      cpuOf(bare).toFixed(1),
      (cpuOf(own) / cpuOf(bare)).toFixed(2),
      ...(["messages", "turns"] as const).flatMap((kind) =>
        [own, bare].map(({ perSecond }) => perSecond[kind].toFixed(0)),
      ),
    ]),
  );

  const few = await playRooms(25);
  const growth = (name: string, most: number, read: (run: RoomsReport) => number): string[] => {
    const factor = read(many) / read(few);
    return [
      name,
      read(few).toFixed(0),
      read(many).toFixed(0),
      `${factor.toFixed(1)} × (≤ ${most}: ${verdict(factor <= most)})`,
    ];
  };
  printTable(
    "Ten times the rooms",
    ["what", "25 rooms", "250 rooms", "growth"],
    [
      growth("CPU, % of a core", 10, cpuOf),
      growth("bytes of the list on entering the lobby", NEARER_LINEAR_THAN_SQUARE, ({ list }) => list),
      growth("bytes to someone who stays in the lobby", NEARER_LINEAR_THAN_SQUARE, ({ news }) => news),
    ],
  );
}

async function reportCrowd(): Promise<void> {
  const own = await startOwnServer();
  const report = await runLoad({ origin: own.origin, players: 2000, seconds: 20 });
  await own.stop();
  printLoad(report);
  const { players, skippedTicks, server } = report;
  const target = (name: string, value: number | undefined, most: number): string[] => [
    name,
    `${value?.toFixed(0) ?? "?"} (≤ ${most}: ${verdict((value ?? NaN) <= most)})`,
  ];
  printTable(
    "Targets at 2,000 players",
    ["what", "value"],
    [
      target("lost clients", players.lost, 0),
      target("skipped or stalled ticks", skippedTicks + (server?.stalls ?? NaN), 0),
      target("p99 tick lateness, ms at most", server?.tickLatenessMs.p99, 25),
      target("memory, MB", server?.memoryMb, 300),
    ],
  );
}

async function reportResults(): Promise<void> {
  const postgres = await startPostgres();
  await reportResultRate(postgres.url).finally(postgres.stop);
}

async function reportChurn(): Promise<void> {
  const { before, after, errors } = await churn(5000);
  const row = (name: keyof typeof before, digits: number, slack = 1): string[] => [
    name,
    before[name].toFixed(digits),
    `${after[name].toFixed(digits)} (${verdict(after[name] <= before[name] * slack)})`,
  ];
  printTable(
    `5,000 games made and ended, with ${errors} errors`,
    ["what", "before", "after"],
    [row("rooms", 0), row("timers", 0), row("heapMb", 1, HEAP_SLACK)],
  );
}

const named = process.argv.slice(2);
if (named.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}
printMachine();
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name]?.();
