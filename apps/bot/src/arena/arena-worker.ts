// A thread that plays the arena's games, one after another.
import { parentPort, workerData } from "node:worker_threads";
import { createMatch } from "@zmeika/rules";
import { createDriver } from "../drivers/create-driver.ts";
import { withBackoff } from "./backoff.ts";
import { type Contest, type Fixture, playGame } from "./play-game.ts";

const contest = workerData as Contest;
const { brains, settings, map } = contest;
const start = createMatch(settings, map);
const drivers = brains.map((brain) => withBackoff(createDriver(brain)));

parentPort?.on("message", (fixture: Fixture | null) => {
  if (!fixture) parentPort?.close();
  else void playGame(drivers, start, contest, fixture).then((result) => parentPort?.postMessage(result));
});
