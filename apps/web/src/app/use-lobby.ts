import { useSignal } from "@preact/signals";
import type { GameServer, LobbyView } from "@zmeika/client";
import type { Catalogue } from "@zmeika/rules";
import { useLayoutEffect } from "preact/hooks";

/**
 * Returns the live list of games, and what the server lets players create. Both are null until the server has
 * answered.
 */
export function useLobby(server: GameServer): {
  readonly lobby: LobbyView | null;
  readonly catalogue: Catalogue | null;
} {
  const view = useSignal<LobbyView | null>(null);
  useLayoutEffect(() => server.followLobby((latest) => (view.value = latest)), [server, view]);
  const lobby = view.value;
  return { lobby, catalogue: lobby?.status === "connected" ? lobby : null };
}
