import { type Catalogue, type GameMap, parseMap, rangeObstacle } from "@zmeika/rules";
import { useMemo } from "preact/hooks";
import { useOwnPlayer } from "../../app/own-player.ts";
import { useLoaded } from "../../app/use-loaded.ts";

/** The `name` of such a map is its id. */
export interface TitledMap extends GameMap {
  readonly title: string;
}

const NONE: readonly TitledMap[] = [];

/** Returns the maps of a player with a claimed name. The list is empty while it loads, and if loading fails. */
export function useOwnMaps(): { readonly maps: readonly TitledMap[]; readonly reload: () => void } {
  const { me, features, server } = useOwnPlayer();
  const hasList = Boolean(me.value?.named) && features.value?.maps === true;
  const { value = NONE, reload } = useLoaded(async () => {
    if (!hasList) return NONE;
    return (await server.account.maps()).map(({ id, name, text }) => ({
      ...parseMap(text, id).map,
      title: name,
    }));
  }, [hasList]);
  return { maps: value, reload };
}

/** Adds to the catalogue the player's own maps that the server's ranges allow. */
export function useWithOwnMaps(catalogue: Catalogue): Catalogue {
  const own = useOwnMaps().maps;
  return useMemo(
    () => ({
      ...catalogue,
      maps: [...catalogue.maps, ...own.filter((map) => !rangeObstacle(map, catalogue.offer))],
    }),
    [catalogue, own],
  );
}
