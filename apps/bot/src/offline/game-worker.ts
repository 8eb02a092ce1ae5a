// This script is a thread that plays offline games, one after another.
import { parentPort, workerData } from "node:worker_threads";
import { type Contender, type LineUp, playGame, withBackoff } from "@zmeika/runner";
import { createDriver } from "../drivers/create-driver.ts";
import { echo } from "../records/echo.ts";
import { withoutFolder } from "../records/without-folder.ts";
import type { RunSettings } from "./run-settings.ts";

const run = workerData as RunSettings;
const brains = run.brains.map(
  ({ name, source }): Contender | null =>
    source && {
      name,
      driver: withBackoff(createDriver(source)),
      showsSeed: source.kind === "module",
      clean: withoutFolder(source),
      echo: run.echoes ? echo : undefined,
    },
);

parentPort?.on("message", (lineUp: LineUp | null) => {
  if (!lineUp) parentPort?.close();
  else void playGame(brains, run, lineUp).then((result) => parentPort?.postMessage(result));
});
