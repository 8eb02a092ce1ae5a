// Records docs/media/demo.mp4 and places.jpg. If scenes are named, only those are recorded, and the rest come from
// the cache.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchChromium, PLAIN_COMPOSITING } from "@zmeika/testkit/browser";
import { Camera } from "./camera.ts";
import { encode } from "./encode.ts";
import { CACHE, Footage, shotsOf } from "./footage.ts";
import { photographPlaces } from "./places-picture.ts";
import { end, title } from "./scenes/cards.ts";
import { champion } from "./scenes/champion.ts";
import { chase } from "./scenes/chase.ts";
import { daily } from "./scenes/daily.ts";
import { editor } from "./scenes/editor.ts";
import { ladder } from "./scenes/ladder.ts";
import { lobby } from "./scenes/lobby.ts";
import { match } from "./scenes/match.ts";
import { restart } from "./scenes/restart.ts";
import { review } from "./scenes/review.ts";
import { terminal } from "./scenes/terminal.ts";
import { tournament } from "./scenes/tournament.ts";
import { wardrobe } from "./scenes/wardrobe.ts";
import { workshop } from "./scenes/workshop.ts";
import { world } from "./scenes/world.ts";

const SCENES = {
  title,
  lobby,
  wardrobe,
  match,
  review,
  daily,
  champion,
  chase,
  world,
  editor,
  workshop,
  tournament,
  ladder,
  restart,
  terminal,
  end,
};
const VIDEO = fileURLToPath(new URL("../../docs/media/demo.mp4", import.meta.url));
const PICTURE = fileURLToPath(new URL("../../docs/media/places.jpg", import.meta.url));
const MOST_MEGABYTES = 8;

function need(program: string, versionFlag: string): void {
  if (spawnSync(program, [versionFlag]).error) throw new Error(`This needs ${program}. Install it.`);
}

async function record(wanted: readonly string[]): Promise<void> {
  const browser = await launchChromium(PLAIN_COMPOSITING);
  try {
    for (const [name, scene] of Object.entries(SCENES)) {
      if (!wanted.includes(name) && shotsOf(name).length > 0) continue;
      console.log(`Recording ${name} into ${CACHE}`);
      const footage = new Footage(name);
      await scene(await Camera.open(browser, footage));
      footage.keep();
    }
    if (wanted.includes("places")) await photographPlaces(browser, PICTURE);
  } finally {
    await browser.close();
  }
}

async function main(asked: readonly string[]): Promise<void> {
  const names = Object.keys(SCENES);
  const known = [...names, "places"];
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Error(`There is no scene "${unknown}". The scenes are ${known.join(", ")}.`);
  need("ffmpeg", "-version");
  need("tmux", "-V");

  await record(asked.length > 0 ? asked : known);
  const seconds = encode(names.flatMap(shotsOf), VIDEO, MOST_MEGABYTES);
  const megabytes = statSync(VIDEO).size / 1e6;
  console.log(`${VIDEO}: ${seconds.toFixed(1)} s, ${megabytes.toFixed(1)} MB`);
  if (megabytes > MOST_MEGABYTES) throw new Error(`That is over ${MOST_MEGABYTES} MB. Lower the bit rate.`);
}

await main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
