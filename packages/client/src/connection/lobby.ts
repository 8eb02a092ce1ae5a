import type { Room } from "@colyseus/sdk";
import type { ListedRoom, LobbyNotices } from "@zmeika/protocol";
import { type Catalogue, type GameMap, parseMap, STANDARD_OFFER } from "@zmeika/rules";
import { type ListedGame, listedGameOf } from "../modes.ts";
import { followRoom } from "./follow-room.ts";

export type LobbyView =
  | (Catalogue & { readonly status: "connected"; readonly games: readonly ListedGame[] })
  /** The client keeps trying to connect. */
  | { readonly status: "unreachable" };

const RETRY_MS = 1500;

/** Reports the list of games whenever it changes, and reconnects if necessary. It returns a function that stops it. */
export function followLobby(enter: () => Promise<Room>, report: (view: LobbyView) => void): () => void {
  return followRoom({
    enter,
    read: (room) => readLobby(room, report),
    onLost: () => report({ status: "unreachable" }),
    retryMs: RETRY_MS,
  });
}

function readLobby(room: Room, report: (view: LobbyView) => void): void {
  let rooms = new Map<string, ListedRoom>();
  let offer = STANDARD_OFFER;
  let mostBots = 0;
  let maps: GameMap[] = [];
  const on = <Type extends keyof LobbyNotices>(
    type: Type,
    apply: (notice: LobbyNotices[Type]) => void,
  ): void => {
    room.onMessage(type, (notice: LobbyNotices[Type]) => {
      apply(notice);
      // The offer and the maps arrive before the first list of games.
      if (type === "offer" || type === "maps") return;
      const games = [...rooms.values()].flatMap((listed) => listedGameOf(listed) ?? []);
      report({ status: "connected", offer, maps, mostBots, games });
    });
  };
  on("offer", (notice) => ({ mostBots, ...offer } = notice));
  on("maps", (notice) => (maps = notice.map(({ name, text }) => parseMap(text, name).map)));
  on("rooms", (list) => (rooms = new Map(list.map((each) => [each.roomId, each]))));
  on("+", ([id, listed]) => rooms.set(id, listed));
  on("-", (id) => rooms.delete(id));
}
