import { type GameMap, parseMap } from "@zmeika/rules";
import { useOwnPlayer } from "../../app/own-player.ts";
import { useLoaded } from "../../app/use-loaded.ts";

/** Its `name` is its id. */
export interface TitledMap extends GameMap {
  readonly title: string;
}

const NONE: readonly TitledMap[] = [];

/** A named player's list. It is empty until it has come, and if it does not. */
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
