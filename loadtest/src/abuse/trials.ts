import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { DIRECTIONS, WORLD_SPEED } from "@zmeika/rules";
import { printTable, spawnMeasuredServer, verdict } from "@zmeika/testkit";
import type { BystanderReport } from "./bystander.ts";
import { Visitor } from "./visitor.ts";

const SECONDS = 15;
const COUNTDOWN_MS = 3500;
const MOST_LATE_MS = 15;
const HEAVY = { width: 100, height: 100, speed: 30, hunters: 4, duration: 600 };

/**
 * A trial sets up a load, and returns a function to run during the measurement. That function resolves with a
 * remark.
 */
type Trial = (visitor: () => Visitor) => Promise<() => Promise<string>>;

const TRIALS: Record<string, Trial> = {
  nothing: () => Promise.resolve(() => sleep(SECONDS * 1000, "")),
  "60 solo games at 100 × 100, speed 30, 4 hunters": games(60, { ...HEAVY, players: 1 }),
  "40 such games with three champions each": games(40, { ...HEAVY, players: 4, bots: "champion" }),
  "opens and leaves 59 games at once, with 500 people in the lobby": churnBeforeLobby,
  "12 players repeat a turn 82 times a second before 138 spectators": repeatTurns,
  "16 worlds of nine, who stay in sight of each other and turn on every tick": circleInWorlds,
};

/** Measures how one address that stays within a default server's limits affects an ordinary game on that server. */
export async function reportAbuse(): Promise<void> {
  const rows = [];
  for (const [name, trial] of Object.entries(TRIALS)) {
    const { p99LateMs, mostLateMs, turnsMade, turnsWanted, remark } = await run(trial);
    rows.push([
      name,
      `${p99LateMs.toFixed(0)} / ${mostLateMs.toFixed(0)} (${verdict(p99LateMs <= MOST_LATE_MS)})`,
      `${turnsMade} of ${turnsWanted} (${verdict(turnsMade >= turnsWanted * 0.99)})`,
      remark,
    ]);
  }
  printTable(
    `An ordinary game beside one address (p99 ≤ ${MOST_LATE_MS} ms; 99 % of turns)`,
    ["the address does", "ticks late, ms (p99 / most)", "its bots' turns made", "the load"],
    rows,
  );
}

async function run(trial: Trial): Promise<BystanderReport & { remark: string }> {
  const server = await spawnMeasuredServer(["--trust-proxy", "loopback"]);
  const bystander = fork(new URL("bystander.ts", import.meta.url), [server.origin]);
  const report = async (): Promise<BystanderReport> =>
    (await once(bystander, "message", { signal: AbortSignal.timeout(20_000) }))[0] as BystanderReport;
  const visitors: Visitor[] = [];
  const visitor = (): Visitor => {
    const added = new Visitor(server.origin, visitors.length + 1);
    visitors.push(added);
    return added;
  };
  try {
    const [act] = await Promise.all([trial(visitor), report()]);
    bystander.send("start");
    await report();
    const remark = await act();
    bystander.send("end");
    return { ...(await report()), remark };
  } finally {
    bystander.disconnect();
    await Promise.all(visitors.map((each) => each.leave()));
    await server.stop();
  }
}

function games(count: number, options: object): Trial {
  return async (visitor) => {
    const creator = visitor();
    await creator.enter(count, (client) => client.create("match", options));
    await sleep(COUNTDOWN_MS);
    return () => sleep(SECONDS * 1000, `${creator.refusals} of ${count} refused`);
  };
}

async function churnBeforeLobby(visitor: () => Visitor): ReturnType<Trial> {
  for (let address = 0; address < 10; address++)
    await visitor().enter(50, (client) => client.joinOrCreate("lobby"));
  const creator = visitor();
  return async () => {
    let rounds = 0;
    for (const end = performance.now() + SECONDS * 1000; performance.now() < end; rounds++) {
      await creator.enter(59, (client) => client.create("match"));
      await sleep(500);
      await creator.leave();
      await sleep(500);
    }
    return `${rounds} rounds, ${creator.refusals} games refused`;
  };
}

async function repeatTurns(visitor: () => Visitor): ReturnType<Trial> {
  const crowd = visitor();
  for (let game = 0; game < 3; game++) {
    await crowd.enter(1, (client) => client.create("match", { players: 4, duration: 600 }));
    const id = crowd.rooms.at(-1)?.roomId ?? "";
    await crowd.enter(3, (client) => client.joinById(id));
  }
  const players = [...crowd.rooms];
  for (const id of new Set(players.map(({ roomId }) => roomId)))
    await crowd.enter(46, (client) => client.joinById(id, { watch: true }));
  await sleep(COUNTDOWN_MS);
  return async () => {
    let serial = 0;
    crowd.messages = 0;
    const sending = setInterval(() => {
      serial++;
      for (const player of players) player.send("turn", { direction: "up", serial });
    }, 1000 / 82);
    await sleep(SECONDS * 1000);
    clearInterval(sending);
    return `${(crowd.messages / SECONDS).toFixed(0)} messages a second go out`;
  };
}

async function circleInWorlds(visitor: () => Visitor): ReturnType<Trial> {
  const crowd = visitor();
  for (let world = 0; world < 16; world++)
    await crowd.enter(9, (client) => client.joinOrCreate("world", { world: `Circle ${world}` }));
  return async () => {
    let turns = 0;
    crowd.messages = 0;
    const sending = setInterval(() => {
      const direction = DIRECTIONS[turns++ % DIRECTIONS.length];
      for (const player of crowd.rooms) player.send("move", { direction });
    }, 1000 / WORLD_SPEED);
    await sleep(SECONDS * 1000);
    clearInterval(sending);
    return `${(crowd.messages / SECONDS).toFixed(0)} messages a second go out`;
  };
}
