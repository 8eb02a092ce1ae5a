import { type WorldView, worldViewOf } from "@zmeika/brains";
import { counted, plainText } from "@zmeika/client";
import { centreOf, newWorldSnake, shippedMaps } from "@zmeika/rules";
import { keepPlaying, Pilot, runUntilEnd } from "@zmeika/runner";
import { createDriver } from "../drivers/create-driver.ts";
import { faultReporter } from "../live/fault-reporter.ts";
import type { BotMode } from "../live/mode.ts";
import { echo } from "../records/echo.ts";
import { liveWorld } from "./live-world.ts";

export const worldMode: BotMode<"world"> = {
  path: "world",
  sampleView,

  /** A world has no end, so the bot plays until the stop signal or until the connection ends. */
  async play(session, { source, replays, print, warn, signal }) {
    const { name, you } = session.game;
    print(plainText(`Joined the world ${name} as player ${you.own.number}. Press Ctrl-C to leave.`));
    if (replays !== undefined) warn("A world has no replays, so none is saved.");
    const pilot = new Pilot(
      liveWorld(session, faultReporter(warn, "stood still")),
      createDriver(source),
      echo,
    );
    try {
      await runUntilEnd(session, signal, () => keepPlaying(session, pilot, warn));
    } finally {
      await pilot.stop();
    }
    const { level, deaths } = session.game.you.own;
    print(`Left at level ${level}, after ${counted(deaths, "death")}.`);
    return true;
  },

  reopen: async ({ game }, server, entry) =>
    server.joinOrCreate("world", {
      world: game.unnamed ? undefined : game.name,
      map: await server.api.mapOptionAgain(game.map),
      ...entry,
    }),
};

function sampleView(): WorldView {
  const map = shippedMaps().find(({ spawn }) => spawn);
  if (!map) throw new Error("No shipped map is for worlds");
  const head = map.spawn ?? centreOf(map);
  return worldViewOf(
    { tick: 0, map },
    { ...newWorldSnake(1, head), body: [head, head, head] },
    { glimpses: [], remains: [] },
  );
}
