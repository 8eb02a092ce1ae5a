import { gzipSync } from "node:zlib";
import { GameServer } from "@zmeika/client";
import type { Page } from "playwright-core";
import { startBaseline, startZmeika } from "../child-server.ts";
import { launchChromium } from "../chromium.ts";
import { percentiles, printMachine, printTable, verdict } from "../report.ts";
import { when } from "../response/driving.ts";
import { spreadOf } from "../statistics.ts";
import { reportEditor } from "./editor.ts";
import { click, meteredPage, readMeter } from "./meter.ts";

const REMATCHES = 20;
const WARM_UP_FRAMES = 40;

const [zmeika, staged] = await Promise.all([
  startZmeika(),
  startBaseline(new URL("staged-server.ts", import.meta.url)),
]);
const browser = await launchChromium();

async function reportDownload(): Promise<void> {
  const page = await meteredPage(browser, "low", 640, 480);
  const scripts: Promise<Buffer>[] = [];
  page.on("response", (response) => {
    if (response.request().resourceType() === "script") scripts.push(response.body());
  });
  await page.goto(zmeika.origin);
  await page.getByRole("button", { name: "Play against bots" }).click();
  await page.getByRole("timer").first().waitFor();
  const kilobytes =
    (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
  await page.close();
  printTable(
    "Gzipped JavaScript before the first match",
    ["KB"],
    [[`${kilobytes.toFixed(0)} (≤ 350: ${verdict(kilobytes <= 350)})`]],
  );
}

async function reportFrames(): Promise<void> {
  const rows = [];
  for (const [quality, count] of [
    ["low", 400],
    ["medium", 100],
    ["high", 100],
  ] as const) {
    const page = await meteredPage(browser, quality, 640, 480);
    await page.goto(`${staged.origin}/#/game/staged`);
    await click(page, "Watch");
    await page.getByText("Snake 4").first().waitFor();
    const first = (await readMeter(page)).frames.length + WARM_UP_FRAMES;
    await page.waitForFunction(`window.meter.frames.length > ${first + count}`, null, {
      polling: 500,
      timeout: 300_000,
    });
    const frames = (await readMeter(page)).frames.slice(first);
    await page.close();

    const script = spreadOf(frames.map(({ scriptMs }) => scriptMs));
    const drawCalls = Math.max(...frames.map((frame) => frame.drawCalls));
    const rate = (1000 * (frames.length - 1)) / ((frames.at(-1)?.at ?? NaN) - (frames[0]?.at ?? NaN));
    rows.push([
      quality,
      `${drawCalls} (≤ 60: ${verdict(drawCalls <= 60)})`,
      `${percentiles(script)} (< 2: ${verdict(script.p50 < 2)})`,
      `${rate.toFixed(1)}${quality === "low" ? ` (≥ 30: ${verdict(rate >= 30)})` : ""}`,
    ]);
  }
  const head = ["quality", "draw calls", "script, ms (p50 / p95 / p99)", "frames a second"];
  printTable("Four snakes of 100 cells at 640 × 480", head, rows);
}

async function census(page: Page): Promise<number[]> {
  const tab = await page.context().newCDPSession(page);
  await tab.send("HeapProfiler.collectGarbage");
  const { jsEventListeners } = await tab.send("Memory.getDOMCounters");
  await tab.detach();
  const { buffers, textures } = await readMeter(page);
  return [buffers, textures, jsEventListeners];
}

async function reportGrowth(): Promise<void> {
  const server = new GameServer(zmeika.origin);
  // Small and fast, so that each second of play has its crashes.
  const referee = await server.create("match", {
    width: 10,
    height: 10,
    speed: 30,
    respawnPause: 0,
    watch: true,
  });
  const page = await meteredPage(browser, "high", 400, 400);
  await page.goto(`${zmeika.origin}/#/game/${referee.id}`);
  const counts: number[][] = [];
  for (let round = 1; round <= REMATCHES + 1; round++) {
    const seated = when(referee, () => referee.game.round === round && referee.game.players.length === 1);
    await click(page, round === 1 ? "Join" : "Rematch");
    await seated;
    const rival = await server.join("match", referee.id);
    await when(referee, () => referee.game.match.tick >= 30);
    await rival.leave();
    await page.getByRole("button", { name: "Rematch" }).waitFor();
    if (round === 1 || round === REMATCHES + 1) counts.push(await census(page));
  }
  await Promise.all([page.close(), referee.leave()]);
  const rows = ["geometry buffers", "textures", "event listeners"].map((name, index) => {
    const [before = NaN, after = NaN] = counts.map((each) => each[index]);
    return [name, before, `${after} (no growth: ${verdict(after <= before)})`];
  });
  printTable(
    "What the page holds, at high quality",
    ["what", "after one match", `after ${REMATCHES} rematches`],
    rows,
  );
}

const PARTS = {
  download: reportDownload,
  frames: reportFrames,
  growth: reportGrowth,
  editor: () => reportEditor(browser, zmeika.origin),
};
const named = process.argv.slice(2);
printMachine();
if (named.some((name) => !Object.hasOwn(PARTS, name)))
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
for (const [name, report] of Object.entries(PARTS))
  if (named.length === 0 || named.includes(name)) await report();
await Promise.all([browser.close(), zmeika.stop(), staged.stop()]);
