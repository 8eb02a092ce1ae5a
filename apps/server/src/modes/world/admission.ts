import { matchMaker } from "@colyseus/core";
import { Refusal, WORLD_ROOM, type WorldListing, worldOptionsShape } from "@zmeika/protocol";
import { DEFAULT_WORLD_MAP, type GameMap, WORLD_CAPACITY, worldObstacle } from "@zmeika/rules";
import { distinctName } from "../../players/names.ts";
import { checkOptions, mapNamed } from "../../rooms/join-options.ts";

/** A client's join options once they are checked. Only these reach a room. */
export interface WorldAdmission {
  readonly name: string;
  /** The name and the map of a world that is created. */
  readonly world: string;
  readonly map: string;
  /** What a world that is looked for must be like. */
  readonly wanted: Partial<WorldListing>;
}

export function worldIsFull(): Refusal {
  return new Refusal("full", `This world is full: it holds ${WORLD_CAPACITY} players.`);
}

/** A name that is in use leads to its world, unless the method is `create`, which it refuses. */
export async function admitToWorld(
  method: string,
  options: unknown,
  maps: readonly GameMap[],
): Promise<WorldAdmission> {
  const { name = "", world = "", map } = checkOptions(worldOptionsShape, options);
  const worlds = (await matchMaker.query({ name: WORLD_ROOM })).map(
    ({ metadata }) => metadata as WorldListing,
  );
  const namesake = worlds.find((listed) => listed.world.toLowerCase() === world.toLowerCase());
  if (namesake && method === "create")
    throw new Refusal("taken", "A world has that name already. Join it, or choose another name.");
  if (namesake?.open === false) throw worldIsFull();
  if (namesake && map !== undefined && map !== namesake.map)
    throw new Refusal("taken", "A world has that name already, on another map.");
  const chosen = mapNamed(maps, map ?? namesake?.map ?? DEFAULT_WORLD_MAP);
  const obstacle = worldObstacle(chosen);
  if (obstacle)
    throw new Refusal("invalid", `The map ${chosen.name} is not for worlds: ${obstacle.problem}.`);
  const title =
    namesake?.world ??
    (world ||
      distinctName(
        "World",
        worlds.map((listed) => listed.world),
      ));
  const wanted = world ? { world: title } : { open: true, ...(map === undefined ? {} : { map }) };
  return { name, world: title, map: chosen.name, wanted };
}
