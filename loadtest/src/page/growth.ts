import { GameServer } from "@zmeika/client";
import { printTable, verdict } from "@zmeika/testkit";
import {
  click,
  drawBlind,
  launchChromium,
  meteredPage,
  readMeter,
  seeFrames,
  seePlace,
} from "@zmeika/testkit/browser";
import type { CDPSession, Page } from "playwright-core";
import { when } from "../response/driving.ts";

const REMATCHES = 20;
/** After this many matches, everything that is created on first use exists. */
const WARM_UP = 3;
/** Without these flags, the heap would gain compiled code for as long as the page runs. */
const NO_COMPILERS = "--js-flags=--no-opt --no-maglev --no-sparkplug";
const COUNTED = ["geometry buffers", "textures", "shaders", "event listeners", "script heap, MB"];
/** This allows for code that first runs after the warm-up, such as a place that has not been picked yet. */
const LATE_CODE_MB = 0.5;

/** `nodes` is a flat table with `node_fields` as its columns. The first column is the type. */
interface HeapSnapshot {
  readonly snapshot: { readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] } };
  readonly nodes: number[];
}

/** This uses a snapshot, because the heap's own count includes the garbage of the latest frame. */
async function reachableBytes(tab: CDPSession): Promise<number> {
  const chunks: string[] = [];
  tab.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await tab.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(chunks.join("")) as HeapSnapshot;
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [size, native] = [fields.indexOf("self_size"), types[0].indexOf("native")];
  let bytes = 0;
  for (let row = 0; row < nodes.length; row += fields.length)
    if (nodes[row] !== native) bytes += nodes[row + size] ?? NaN;
  return bytes;
}

async function census(page: Page): Promise<number[]> {
  const tab = await page.context().newCDPSession(page);
  await page.evaluate("window.meter.frames = []");
  // The second collection frees what the first one only finalised.
  for (let sweep = 0; sweep < 2; sweep++) await tab.send("HeapProfiler.collectGarbage");
  const { jsEventListeners } = await tab.send("Memory.getDOMCounters");
  const bytes = await reachableBytes(tab);
  await tab.detach();
  const { buffers, textures, programs } = await readMeter(page);
  return [buffers, textures, programs, jsEventListeners, Number((bytes / 1e6).toFixed(2))];
}

/** Each rematch is in a different place, so a count is compared with the first count for the same place. */
export async function reportGrowth(origin: string): Promise<void> {
  const browser = await launchChromium([NO_COMPILERS]);
  const server = new GameServer(origin);
  // The match is small and fast, so that every second has crashes.
  const referee = await server.create("match", {
    width: 10,
    height: 10,
    speed: 30,
    respawnPause: 0,
    watch: true,
  });
  const page = await meteredPage(browser, "high", 400, 400);
  await page.goto(`${origin}/?trace#/game/${referee.id}`);
  await drawBlind(page, true);
  const counts = new Map<string, number[][]>();
  for (let round = 1; round <= WARM_UP + REMATCHES; round++) {
    const seated = when(referee, () => referee.game.round === round && referee.game.players.length === 1);
    await click(page, round === 1 ? "Join" : "Rematch");
    await seated;
    const rival = await server.join("match", referee.id);
    await when(referee, () => referee.game.match.tick >= 30);
    await rival.leave();
    await page.locator('[data-settled="true"]').getByRole("button", { name: "Rematch" }).waitFor();
    const { place } = referee.game;
    await seePlace(page, place);
    await seeFrames(page, 2);
    if (round >= WARM_UP) counts.set(place, [...(counts.get(place) ?? []), await census(page)]);
  }
  await Promise.all([browser.close(), referee.leave()]);
  const rows = [...counts].map(([place, visits]) => [
    place,
    visits.length,
    ...COUNTED.map((name, index) => {
      const [first = NaN, last = NaN] = [visits[0]?.[index], visits.at(-1)?.[index]];
      return `${first} → ${last} (${verdict(last <= first + (name.endsWith("MB") ? LATE_CODE_MB : 0))})`;
    }),
  ]);
  printTable(
    `What the page holds at high quality, on its first and last visit in ${REMATCHES} rematches`,
    ["place", "visits", ...COUNTED],
    rows,
  );
}
