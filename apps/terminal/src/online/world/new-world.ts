import { MAX_NAME_LENGTH } from "@zmeika/client";
import { type GameMap, worldObstacle } from "@zmeika/rules";
import type { Scene } from "../../screen.ts";
import { textPrompt } from "../dialogs.ts";
import { formScene, oneOf } from "../form.ts";
import type { Shell } from "../shell.ts";

export function newWorldScene(shell: Shell, maps: readonly GameMap[]): Scene {
  const fitMaps = [null, ...maps.filter((each) => !worldObstacle(each))];
  let map = null as GameMap | null;
  const create = (world: string): void =>
    shell.enter(() =>
      shell.server.create("world", { ...shell.identity, world, ...(map && { map: map.name }) }),
    );
  return formScene({
    title: "New world",
    fields: () => [
      oneOf(
        "Map",
        fitMaps,
        map,
        (each) => each?.name ?? "the usual",
        (each) => (map = each),
      ),
    ],
    submit: () => shell.ask(textPrompt("The world's name:", MAX_NAME_LENGTH, create)),
    cancel: () => shell.show(),
  });
}
