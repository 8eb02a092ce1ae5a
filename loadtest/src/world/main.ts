// Measures what a full world costs its server, and how much each player receives.
import { loadavg } from "node:os";
import { type Cell, WORLD_CAPACITY, WORLD_SPEED } from "@zmeika/rules";
import { printMachine, printTable } from "@zmeika/testkit";
import { type Crowd, measureWorld } from "./measure-world.ts";

const SECONDS = 20;

/** These posts on the default map avoid the safe areas, because nobody can strike there. */
const APART = [10, 25, 40].flatMap((x) => [2, 18, 44].map((y) => ({ x, y })));
const TOGETHER = Array<Cell>(WORLD_CAPACITY).fill({ x: 25, y: 18 });

const CROWDS: Record<string, Crowd> = {
  "spread out": { posts: APART, aims: false },
  crowded: { posts: TOGETHER, aims: false },
  "crowded, fighting": { posts: TOGETHER, aims: true },
};

printMachine();
console.log(`Load average before the run: ${loadavg()[0]?.toFixed(2) ?? "unknown"}`);
const rows = [];
for (const [name, crowd] of Object.entries(CROWDS)) {
  const { ticks, cpuMsATick, bytesASecond, ordersASecond, othersInSight, kills } = await measureWorld(
    crowd,
    SECONDS,
  );
  const mean = bytesASecond.reduce((sum, bytes) => sum + bytes) / bytesASecond.length;
  rows.push([
    name,
    ticks,
    othersInSight.toFixed(1),
    ordersASecond.toFixed(1),
    kills,
    cpuMsATick.toFixed(1),
    ((cpuMsATick * WORLD_SPEED) / 10).toFixed(1),
    `${mean.toFixed(0)} / ${Math.max(...bytesASecond).toFixed(0)}`,
  ]);
}
printTable(
  `${WORLD_CAPACITY} players in one world, for ${SECONDS} s:`,
  [
    "players",
    "ticks",
    "others in sight",
    "orders a second, each",
    "kills",
    "CPU a tick, ms",
    "% of a core",
    "bytes a second to each, mean / most",
  ],
  rows,
);
