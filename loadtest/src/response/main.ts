import { parseArgs } from "node:util";
import {
  type LinkQuality,
  percentiles,
  printMachine,
  printTable,
  quantile,
  spawnMeasuredServer,
  spawnScriptServer,
  spreadOf,
  startProxy,
  verdict,
} from "@zmeika/testkit";
import { launchChromium } from "@zmeika/testkit/browser";
import { measureAccuracy, naivePlayer, predictingPlayer } from "./accuracy.ts";
import { liveBytes, patchBytes } from "./payload.ts";
import { measureScreens } from "./screen-latency.ts";
import { measureTurns, type Pair, relayPair, tutorialPair, zmeikaPair } from "./state-latency.ts";

const LOOPBACK = { name: "loopback", roundTripMs: 0, jitterMs: 0 };
const SLOW = { name: "150 ± 20 ms", roundTripMs: 150, jitterMs: 20 };
const LINKS = [LOOPBACK, { name: "50 ± 20 ms", roundTripMs: 50, jitterMs: 20 }, SLOW];
/**
 * This many pairs of clients each turn about three times a second. That gives enough samples and leaves the CPU
 * mostly idle.
 */
const PAIRS = 8;

const seconds = Number(parseArgs({ options: { seconds: { type: "string", default: "20" } } }).values.seconds);
if (!(seconds > 0 && seconds <= 600))
  throw new Error("--seconds, the length of each measurement, is from 1 to 600");

async function through<Value>(
  link: LinkQuality,
  origin: string,
  use: (origin: string) => Promise<Value>,
): Promise<Value> {
  if (link === LOOPBACK) return use(origin);
  const proxy = await startProxy(origin, link);
  return use(proxy.origin).finally(() => proxy.close());
}

async function many<Sample>(measure: () => Promise<Sample[]>): Promise<Sample[]> {
  return (await Promise.all(Array.from({ length: PAIRS }, measure))).flat();
}

const [zmeika, relay, tutorial] = await Promise.all([
  spawnMeasuredServer(),
  spawnScriptServer(new URL("relay-server.ts", import.meta.url)),
  spawnScriptServer(new URL("tutorial-server.ts", import.meta.url)),
]);

async function reportState(): Promise<void> {
  const rows = [];
  for (const link of LINKS) {
    const measure = async (origin: string, connect: (origin: string) => Promise<Pair>): Promise<number[]> =>
      through(link, origin, (near) => many(async () => measureTurns(await connect(near), seconds)));
    const [floor, ours, baseline] = await Promise.all([
      measure(relay.origin, relayPair).then(spreadOf),
      measure(zmeika.origin, zmeikaPair).then(spreadOf),
      measure(tutorial.origin, tutorialPair).then(spreadOf),
    ]);
    const [overFloor, faster] = [ours.p50 / floor.p50, baseline.p50 / ours.p50];
    const target = link === LOOPBACK ? `, ${verdict(overFloor <= 3 && faster >= 40)}` : "";
    const ratios = `${overFloor.toFixed(1)} × relay, ${faster.toFixed(1)} × faster${target}`;
    rows.push([link.name, ...[floor, ours, baseline].map(percentiles), ratios, ours.count]);
  }
  const head = ["link", "relay", "Zmeika", "tutorial", "medians", "turns"];
  printTable("A sends a turn → B's state holds it (ms, p50 / p95 / p99)", head, rows);
}

async function reportScreens(): Promise<void> {
  const browser = await launchChromium();
  const rows = [];
  for (const link of LINKS) {
    const seen = await through(link, zmeika.origin, (near) =>
      measureScreens(browser, near, zmeika.origin, seconds),
    );
    const against = (samples: number[], limit: number): string =>
      `${percentiles(spreadOf(samples))} (≤ ${limit.toFixed(0)}: ${verdict(quantile(samples, 0.5) <= limit)})`;
    rows.push([
      link.name,
      seen.frameMs.toFixed(1),
      quantile(seen.ownFrames, 0.99),
      against(seen.swing, link.roundTripMs + seen.frameMs + 5),
      percentiles(spreadOf(seen.move)),
      against(seen.moveAfterTick, link.roundTripMs / 2 + seen.frameMs),
      seen.swing.length,
    ]);
  }
  await browser.close();
  const head = [
    "link",
    "frame",
    "own head, frames (p99)",
    "head turned",
    "moving",
    "moving, after the tick",
    "turns",
  ];
  printTable("Keydown in A's Chromium → B's frame (ms, p50 / p95 / p99)", head, rows);
}

async function reportAccuracy(): Promise<void> {
  const trials = [
    { link: SLOW, least: 99 },
    { link: { name: "300 ± 20 ms", roundTripMs: 300, jitterMs: 20 }, least: 97 },
    { link: { ...SLOW, name: `${SLOW.name}, 2 % stall 200 ms`, stalls: { percent: 2, ms: 200 } }, least: 97 },
    { link: SLOW, least: null },
  ];
  const rows = await Promise.all(
    trials.map(async ({ link, least }) => {
      const connect = least ? predictingPlayer : naivePlayer;
      const hits = await through(link, zmeika.origin, (near) =>
        many(async () => measureAccuracy(await connect(near), seconds * 2)),
      );
      const percent = (100 * hits.filter(Boolean).length) / hits.length;
      const target = least ? ` (≥ ${least}: ${verdict(percent >= least)})` : "";
      return [link.name, least ? "on" : "off", `${percent.toFixed(1)} %${target}`, hits.length];
    }),
  );
  printTable("Turns made on the cell that the player meant", ["link", "prediction", "share", "turns"], rows);
}

async function reportPayload(): Promise<void> {
  const rows = Object.entries({
    "patches at length 3": patchBytes(3, 120),
    "patches at length 200": patchBytes(200, 120),
    "live at length 3, with clock answers and WebSocket framing": await liveBytes(zmeika.origin, seconds / 2),
  }).map(([name, bytes]) => [name, `${bytes.toFixed(0)} (≤ 400: ${verdict(bytes <= 400)})`]);
  printTable("Bytes a second to each client, four snakes turning twice a second", ["what", "B/s"], rows);
}

printMachine();
await reportState();
await reportScreens();
await reportAccuracy();
await reportPayload();
await Promise.all([zmeika.stop(), relay.stop(), tutorial.stop()]);
