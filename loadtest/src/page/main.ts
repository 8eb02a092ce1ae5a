import { printMachine, spawnMeasuredServer } from "@zmeika/testkit";
import { launchChromium, spawnStagedServer } from "@zmeika/testkit/browser";
import { reportContrast } from "./contrast.ts";
import { reportEditor } from "./editor.ts";
import { reportFrames } from "./frames.ts";
import { reportGrowth } from "./growth.ts";
import { reportDownload, reportTasks } from "./starting.ts";
import { reportWorkshop } from "./workshop.ts";
import { reportWorkshopCrowd } from "./workshop-crowd.ts";

const [zmeika, staged] = await Promise.all([spawnMeasuredServer(), spawnStagedServer()]);
const browser = await launchChromium();

const PARTS = {
  download: () => reportDownload(browser, zmeika.origin),
  tasks: () => reportTasks(zmeika.origin),
  frames: () => reportFrames(browser, staged.origin),
  contrast: () => reportContrast(browser, staged.origin),
  growth: () => reportGrowth(zmeika.origin),
  editor: () => reportEditor(browser, zmeika.origin),
  workshop: () => reportWorkshop(browser, zmeika.origin),
  pupils: () => reportWorkshopCrowd(browser),
};
const named = process.argv.slice(2);
printMachine();
if (named.some((name) => !Object.hasOwn(PARTS, name)))
  console.error(`The parts are ${Object.keys(PARTS).join(", ")}.`);
try {
  for (const [name, report] of Object.entries(PARTS))
    if (named.length === 0 || named.includes(name)) await report();
} finally {
  await Promise.all([browser.close(), zmeika.stop(), staged.stop()]);
}
