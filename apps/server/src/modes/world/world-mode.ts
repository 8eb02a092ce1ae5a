import { matchMaker } from "@colyseus/core";
import {
  isSameName,
  type Named,
  Refusal,
  WORLD_ROOM,
  type WorldListing,
  type WorldOptions,
  worldOptionsShape,
} from "@zmeika/protocol";
import { type GameMap, problemText, worldMaps, worldObstacle } from "@zmeika/rules";
import type { Context } from "../../context.ts";
import { distinctName } from "../../players/names.ts";
import { findOrCreate, joinRoom, type Reservation, type Search } from "../../rooms/find-room.ts";
import { checkOptions } from "../../rooms/join-options.ts";
import type { ServerMode } from "../../rooms/mode.ts";
import { pickPlace } from "../../rooms/pick-place.ts";
import { WorldRoom } from "./world-room.ts";

export const worldMode: ServerMode = {
  room: WorldRoom,
  monitorColumns: ["world", "map", "seats"],
  checkOptions: (options) => checkOptions(worldOptionsShape, options),
  search: searchWorlds,
};

/** Others may take the last place of an open world first. */
const TRIES = 5;
/** Nine seats, against the four of a match. */
const COST = 2;

interface ListedWorld extends WorldListing {
  readonly roomId: string;
}

/** A name that is in use leads to its world, unless the method is `create`, which it refuses. */
async function searchWorlds({ method, options, entrant }: Search, context: Context): Promise<Reservation> {
  const wish = checkOptions(worldOptionsShape, options);
  if (!context.nameFilter.allows(wish.world ?? ""))
    throw new Refusal("invalid", "That name is not allowed here.");
  const map =
    wish.map === undefined
      ? worldMaps(context.maps.offered)[0]
      : checked(await context.maps.forGame(wish.map));
  for (let tried = 1; ; tried++) {
    const found = worldFor(method, wish, await listedWorlds());
    if (!found && method === "join") throw new Refusal("gone", "No such game has an open seat.");
    try {
      if (found) return await joinRoom(found.roomId, entrant);
      // Looked for again under the lock, since another process may be making one of that name.
      const created = await context.cluster.exclusively("world-names", async () => {
        const worlds = await listedWorlds();
        if (worldFor(method, wish, worlds)) return null;
        const title = distinctName(wish.world ?? "", { word: "World" }, worlds.map(titleOf));
        if (map === undefined) throw new Refusal("invalid", "This server has no map for a world.");
        const creation = {
          ...entrant,
          title,
          place: pickPlace(wish.place),
          ground: () => map,
          cost: COST,
          wanted: {},
        };
        return findOrCreate("create", WORLD_ROOM, creation);
      });
      if (created) return created;
    } catch (error) {
      const mayTryAnother = !wish.world && error instanceof Refusal && error.reason === "full";
      if (!mayTryAnother || tried >= TRIES) throw error;
    }
  }
}

async function listedWorlds(): Promise<ListedWorld[]> {
  const rooms = await matchMaker.query({ name: WORLD_ROOM });
  return rooms.map(({ roomId, metadata }) => ({ ...(metadata as WorldListing), roomId }));
}

function worldFor(
  method: Search["method"],
  { world, map }: WorldOptions,
  worlds: readonly ListedWorld[],
): ListedWorld | undefined {
  const isOnMap = (listed: ListedWorld): boolean => map === undefined || map === listed.map;
  if (!world)
    return method === "create" ? undefined : worlds.find((listed) => listed.open && isOnMap(listed));
  const namesake = worlds.find((listed) => isSameName(titleOf(listed), { name: world, unnamed: false }));
  if (namesake && method === "create")
    throw new Refusal("taken", "A world has that name already. Join it, or choose another name.");
  if (namesake && !isOnMap(namesake))
    throw new Refusal("taken", "A world has that name already, on another map.");
  return namesake;
}

function titleOf({ world, unnamed }: WorldListing): Named {
  return { name: world, unnamed };
}

function checked(map: GameMap): GameMap {
  const obstacle = worldObstacle(map);
  if (obstacle)
    throw new Refusal("invalid", `The map ${map.name} is not for worlds: ${problemText(obstacle)}.`);
  return map;
}
