import { randomInt } from "node:crypto";
import { type Named, refusalFor, WORLD_ROOM, worldOptionsShape } from "@zmeika/protocol";
import { type GameMap, WORLD_CAPACITY, worldMaps, worldObstacle } from "@zmeika/rules";
import type { Listings } from "../../platform/directory/listings.ts";
import { checkInput } from "../../platform/net/check-input.ts";
import type { FeatureParts, Platform } from "../../platform/platform.ts";
import { numberedName } from "../../platform/players/names.ts";
import { pickPlace } from "../../platform/rooms/authority.ts";
import { withParts } from "../../platform/rooms/base-room.ts";
import type { Reservation, Search } from "../../platform/rooms/find-room.ts";
import { problemParams } from "../../platform/rooms/game-maps.ts";
import type { RoomType } from "../../platform/rooms/matchmaking.ts";
import { namesOf, type WorldEntrant, WorldRoom, worldTag } from "./world-room.ts";

/** The first default names count up. Later numbers are random, so that finding a free one takes only a few tries. */
const COUNTED_NAMES = 9;

/** A world has nine seats, so it costs about twice as much as a match of four. */
const COST = 2;

type Parts = Pick<Platform, "identities" | "nameFilter" | "maps" | "finder" | "listings">;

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
  const newcomer: WorldEntrant = { ...entrant, map: wanted.map };
  const title = wanted.world ? { name: wanted.world, unnamed: false } : undefined;
  const charge = { address, cost: COST };
  const plan = map && {
    mode: WORLD_ROOM,
    charge,
    offer: { seats: WORLD_CAPACITY - 1, tags: [worldTag(), worldTag(map.name)], order: Date.now() },
    options: async (roomId: string) => ({
      ...charge,
      title: title ?? (await claimDefaultName(parts.listings, roomId)),
      place: pickPlace(wanted.place),
      gameMap: () => map,
    }),
  };
  const { finder } = parts;
  const ifNone = method === "join" ? null : plan;
  if (ifNone === undefined) throw refusalFor("noWorldMap");
  if (title)
    return finder.named(
      namesOf(title),
      ifNone,
      newcomer,
      method === "create" ? refusalFor("worldNameTaken") : null,
    );
  if (method === "create" && ifNone) return finder.create(ifNone, newcomer);
  return finder.search({ tags: [worldTag(wanted.map)], seats: 1 }, ifNone, newcomer);
}

async function claimDefaultName(listings: Listings, roomId: string): Promise<Named> {
  for (let tried = 1; ; tried++) {
    const number = tried <= COUNTED_NAMES ? tried : randomInt(tried, 4 ** (tried - COUNTED_NAMES + 2));
    const title = { name: number === 1 ? "World" : numberedName("World", number), unnamed: true };
    if (!(await listings.claimNames(namesOf(title), roomId))) return title;
  }
}

function checked(map: GameMap): GameMap {
  const obstacle = worldObstacle(map);
  if (obstacle) throw refusalFor("mapNotForWorlds", { ...problemParams(obstacle), map: map.name });
  return map;
}
