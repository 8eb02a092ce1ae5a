import { MAX_NAME_LENGTH, type PlaceName } from "@zmeika/client";
import { type Catalogue, worldMaps } from "@zmeika/rules";
import type { Scene } from "../../screen.ts";
import { textPrompt } from "../dialogs.ts";
import { formScene, oneOf, placeField } from "../form.ts";
import type { Shell } from "../shell.ts";

export function newWorldScene(shell: Shell, { maps }: Catalogue): Scene {
  const fit = worldMaps(maps);
  let [map] = fit;
  let place: PlaceName | undefined;
  const create = (world: string): void =>
    shell.enter(() => shell.server.create("world", { ...shell.identity, world, map: map?.name, place }));
  return formScene({
    title: "New world",
    fields: () => [
      oneOf(
        "Map",
        fit,
        map,
        (each) => each?.name ?? "",
        (each) => (map = each),
      ),
      placeField(place, (each) => (place = each)),
    ],
    submit: () => shell.ask(textPrompt("The world's name:", MAX_NAME_LENGTH, create)),
    cancel: () => shell.show(),
  });
}
