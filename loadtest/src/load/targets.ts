// The server's targets. Name some of the parts to run only those.
import { reportAbuse } from "../abuse/trials.ts";
import { printMachine, printTable, verdict } from "../report.ts";
import { repeatOnBareServer } from "./bare-load.ts";
import { churn } from "./churn.ts";
import { watchLobby } from "./lobby-watcher.ts";
import type { Measures } from "./measure.ts";
import { startOwnServer } from "./own-server.ts";
import { PLAYERS_A_ROOM } from "./party.ts";
import { printLoad } from "./print-load.ts";
import { type LoadReport, runLoad } from "./run-load.ts";

const PARTS: Record<string, () => Promise<void>> = {
  rooms: reportRooms,
  crowd: reportCrowd,
  churn: reportChurn,
  abuse: reportAbuse,
};
/** Code is still being compiled after the warm-up. */
const HEAP_SLACK = 1.1;
/** Between 10 and 100, on a scale of powers. */
const NEARER_LINEAR_THAN_SQUARE = 31;

const cpuOf = ({ server }: Measures): number => server?.cpuPercent ?? NaN;

async function playRooms(
  rooms: number,
  seconds: number,
): Promise<LoadReport & { list: number; news: number }> {
  const server = await startOwnServer();
  const leaveLobby = await watchLobby(server.origin);
  let list = 0;
  const beforeLeaving = async (): Promise<void> => void (list = await (await watchLobby(server.origin))());
  const report = await runLoad({
    origin: server.origin,
    players: rooms * PLAYERS_A_ROOM,
    seconds,
    beforeLeaving,
  });
  const news = await leaveLobby();
  await server.stop();
  if (Object.keys(report.errors).length > 0) throw new Error(JSON.stringify(report.errors));
  return { ...report, list, news };
}

async function reportRooms(): Promise<void> {
  const few = await playRooms(25, 10);
  const many = await playRooms(250, 15);
  const bare = await repeatOnBareServer(many);
  const ratio = cpuOf(many) / cpuOf(bare);
  const row = (name: string, run: Measures): string[] => [
    name,
    ...[cpuOf(run), run.perSecond.messages, run.perSecond.bytes, run.perSecond.turns].map((value) =>
      value.toFixed(0),
    ),
  ];
  printTable(
    `250 rooms: ${ratio.toFixed(2)} × the bare server's CPU (≤ 1.8: ${verdict(ratio <= 1.8)})`,
    ["server", "% of a core", "messages sent a second", "bytes a second", "turns a second"],
    [row("Zmeika", many), row("bare ws", bare)],
  );

  const growth = (name: string, most: number, read: (run: typeof few) => number): string[] => {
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
