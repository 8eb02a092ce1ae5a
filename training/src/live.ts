import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { COMMAND, printTable, spawnMeasuredServer, verdict } from "@zmeika/testkit";

export async function reportLive(): Promise<void> {
  const rows = [await playLive("21x21"), await playLive("100x100")];
  printTable("Two champions live at 20 ticks a second", ["field", "moves in time"], rows);
}

async function playLive(size: string): Promise<string[]> {
  const server = await spawnMeasuredServer([
    "--size",
    size,
    "--speed",
    "20",
    "--duration",
    "60",
    "--players",
    "2",
  ]);
  const outputs = await Promise.all(
    [1, 2].map(() => promisify(execFile)(process.execPath, [COMMAND, "bot", "--server", server.origin])),
  );
  await server.stop();
  const counts = outputs.map(({ stdout }) => /(\d+) of (\d+) moves in time/.exec(stdout));
  const [inTime = NaN, all = NaN] = [1, 2].map((group) =>
    counts.reduce((sum, count) => sum + Number(count?.[group]), 0),
  );
  return [size, `${inTime} of ${all} (≥ 99.9 %: ${verdict(inTime / all >= 0.999)})`];
}
