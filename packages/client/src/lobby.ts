import type { Room } from "@colyseus/sdk";
import type { Listing, LobbyNotices } from "@zmeika/protocol";
import type { SettingsOffer } from "@zmeika/rules";
import { hangUp } from "./joining.ts";
import { watchSilence } from "./silence.ts";

export interface ListedGame extends Listing {
  readonly id: string;
}

export type LobbyView =
  | { readonly status: "connected"; readonly offer: SettingsOffer; readonly games: readonly ListedGame[] }
  /** It keeps trying. */
  | { readonly status: "unreachable" };

const RETRY_MS = 1500;
const SILENCE_CHECK_MS = 1000;

/** Reports the list of games now and whenever it changes, through lost connections, until torn down. */
export function followLobby(enter: () => Promise<Room>, report: (view: LobbyView) => void): () => void {
  let stopped = false;
  let tearDown = (): void => undefined;

  const fail = (): void => {
    tearDown();
    if (stopped) return;
    const retry = setTimeout(connect, RETRY_MS);
    tearDown = () => clearTimeout(retry);
    report({ status: "unreachable" });
  };
  const connect = (): void => {
    enter().then((room) => {
      const silence = watchSilence(SILENCE_CHECK_MS, () => room.ping(silence.heard), fail);
      tearDown = () => {
        silence.stop();
        room.removeAllListeners();
        room.onMessage("*", () => undefined);
        hangUp(room);
      };
      room.reconnection.enabled = false;
      room.onLeave(fail);
      readLobby(room, report);
      if (stopped) tearDown();
    }, fail);
  };

  connect();
  return () => {
    stopped = true;
    tearDown();
  };
}

function readLobby(room: Room, report: (view: LobbyView) => void): void {
  const games = new Map<string, ListedGame>();
  let offer: SettingsOffer | undefined;
  const on = <Type extends keyof LobbyNotices>(
    type: Type,
    apply: (notice: LobbyNotices[Type]) => void,
  ): void => {
    room.onMessage(type, (notice: LobbyNotices[Type]) => {
      apply(notice);
      if (offer && type !== "offer") report({ status: "connected", offer, games: [...games.values()] });
    });
  };
  on("offer", (notice) => (offer = notice));
  on("rooms", (rooms) => {
    games.clear();
    for (const { roomId, metadata } of rooms) games.set(roomId, { ...metadata, id: roomId });
  });
  on("+", ([id, { metadata }]) => games.set(id, { ...metadata, id }));
  on("-", (id) => games.delete(id));
}
