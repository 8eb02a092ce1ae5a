import { matchMaker } from "@colyseus/core";
import {
  isSameName,
  type Named,
  Refusal,
  refusalFor,
  WORLD_ROOM,
  type WorldListing,
  type WorldOptions,
  worldOptionsShape,
} from "@zmeika/protocol";
import { type GameMap, worldMaps, worldObstacle } from "@zmeika/rules";
import { checkInput } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { distinctName } from "../../platform/players/names.ts";
import { pickPlace } from "../../platform/rooms/authority.ts";
import { withParts } from "../../platform/rooms/base-room.ts";
import { findOrCreate, joinRoom, type Reservation, type Search } from "../../platform/rooms/find-room.ts";
import { problemParams } from "../../platform/rooms/game-maps.ts";
import type { RoomType } from "../../platform/rooms/matchmaking.ts";
import { WorldRoom } from "./world-room.ts";

/** A search is tried several times, because others may take the last seat of an open world first. */
const TRIES = 5;
/** A world has nine seats, so it costs about twice as much as a match of four. */
const COST = 2;

interface ListedWorld extends WorldListing {
  readonly roomId: string;
}

type Parts = Pick<Platform, "identities" | "nameFilter" | "maps" | "cluster">;

export function create(platform: Platform): FeatureParts {
  const world: RoomType = {
    room: withParts(WorldRoom, platform),
    game: {
      monitorColumns: ["world", "map", "seats"],
      checkOptions: (options) => checkInput(worldOptionsShape, options),
    },
    enter: (search) => searchWorlds(search, platform),
  };
  return { rooms: { [WORLD_ROOM]: world } };
}

/** A name that is in use leads to that world. With the method `create`, such a name is refused. */
async function searchWorlds({ method, options, address }: Search, parts: Parts): Promise<Reservation> {
  const entrant = await parts.identities.admit(options, address);
  const wanted = checkInput(worldOptionsShape, options);
  if (!parts.nameFilter.allows(wanted.world ?? "")) throw refusalFor("nameNotAllowed");
  const map =
    wanted.map === undefined
      ? worldMaps(parts.maps.offered)[0]
      : checked(await parts.maps.forGame(wanted.map));
  for (let tried = 1; ; tried++) {
    const found = worldFor(method, wanted, await listedWorlds());
    if (!found && method === "join") throw refusalFor("noOpenGame");
    try {
      if (found) return await joinRoom(found.roomId, entrant);
      // The search is repeated under the lock, because another process may be creating a world of that name.
      const created = await parts.cluster.exclusively("world-names", async () => {
        const worlds = await listedWorlds();
        if (worldFor(method, wanted, worlds)) return null;
        const title = distinctName(wanted.world ?? "", { word: "World" }, worlds.map(titleOf));
        if (map === undefined) throw refusalFor("noWorldMap");
        const creation = {
          ...entrant,
          title,
          place: pickPlace(wanted.place),
          gameMap: () => map,
          cost: COST,
          wanted: {},
        };
        return findOrCreate("create", WORLD_ROOM, creation);
      });
      if (created) return created;
    } catch (error) {
      const mayTryAnother = !wanted.world && error instanceof Refusal && error.reason === "full";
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
  if (namesake && method === "create") throw refusalFor("worldNameTaken");
  if (namesake && !isOnMap(namesake)) throw refusalFor("worldOnAnotherMap");
  return namesake;
}

function titleOf({ world, unnamed }: WorldListing): Named {
  return { name: world, unnamed };
}

function checked(map: GameMap): GameMap {
  const obstacle = worldObstacle(map);
  if (obstacle) throw refusalFor("mapNotForWorlds", { ...problemParams(obstacle), map: map.name });
  return map;
}
