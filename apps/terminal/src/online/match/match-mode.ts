import { clockText, DailyRun, isMapId } from "@zmeika/client";
import { isClassic, offersClassic } from "@zmeika/rules";
import type { TerminalMode } from "../mode.ts";
import type { Shell } from "../shell.ts";
import { dailyRunScene } from "./daily-run-scene.ts";
import { DailyScene } from "./daily-scene.ts";
import { matchScene } from "./match-scene.ts";
import { newMatchScene } from "./new-match.ts";
import { playRated } from "./rated-scene.ts";

export const matchMode: TerminalMode<"match"> = {
  title: "Match",
  hasSpectators: true,
  leavingWarning: "Leaving now loses the match.",
  commands: (catalogue, { player, identity }) => [
    { key: "m", hint: "quick match", run: quickMatch },
    {
      key: "n",
      hint: "new match",
      run: (shell) => shell.show(newMatchScene(shell, catalogue)),
    },
    ...(offersClassic(catalogue.offer) && !identity.watch
      ? [{ key: "c", hint: "classic", run: playClassic }]
      : []),
    ...(identity.watch ? [] : [{ key: "d", hint: "daily challenge", isAtTop: true, run: showDaily }]),
    ...(player.me && !identity.watch
      ? [{ key: "r", hint: "play rated", isAtTop: true, run: playRated }]
      : []),
  ],
  describe: (listing) => {
    const { phase, map, width, height, duration, speed } = listing;
    const field = (isMapId(map) ? "" : map) || `${width}x${height}`;
    return {
      closed: phase,
      about: isClassic(listing) ? "classic Snake" : `${field} ${clockText(duration)} speed ${speed}`,
    };
  },
  scene(shell, session) {
    const run = DailyRun.of(shell.server, session);
    return run ? dailyRunScene(shell, session, run) : matchScene(shell, session);
  },
};

export function quickMatch(shell: Shell): void {
  shell.enter(() => shell.server.joinOrCreate("match", { ...shell.identity, quick: true }));
}

export function showDaily(shell: Shell, date?: string): DailyScene {
  const scene = new DailyScene(shell, date);
  shell.stayAt(scene);
  return scene;
}

export function playClassic(shell: Shell): void {
  shell.enter(() => shell.server.create("match", { ...shell.identity, classic: true }));
}
