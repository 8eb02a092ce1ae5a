// This script is a thread that plays offline games, one after another.
import { parentPort, workerData } from "node:worker_threads";
import { createDriver } from "../drivers/create-driver.ts";
import { withBackoff } from "./backoff.ts";
import { type RunSettings, type LineUp, playGame } from "./play-game.ts";

const run = workerData as RunSettings;
const drivers = run.brains.map(({ source }) => source && withBackoff(createDriver(source)));

parentPort?.on("message", (lineUp: LineUp | null) => {
  if (!lineUp) parentPort?.close();
  else void playGame(drivers, run, lineUp).then((result) => parentPort?.postMessage(result));
});
