import { useSignal } from "@preact/signals";
import type { GameServer, LobbyView } from "@zmeika/client";
import type { Catalogue } from "@zmeika/rules";
import { useLayoutEffect } from "preact/hooks";
import { IS_STATIC_SITE } from "./hosting.ts";
import { serverReturns } from "./updates.ts";

/**
 * Returns the live list of games, and what the server lets players create. Both are null until the server has
 * answered.
 */
export function useLobby(server: GameServer): {
  readonly lobby: LobbyView | null;
  readonly catalogue: Catalogue | null;
} {
  const view = useSignal<LobbyView | null>(IS_STATIC_SITE ? { status: "unreachable" } : null);
  useLayoutEffect(() => {
    if (IS_STATIC_SITE) return undefined;
    return server.followLobby((latest) => {
      if (view.value && view.value.status !== "connected" && latest.status === "connected")
        serverReturns.value++;
      view.value = latest;
    });
  }, [server, view]);
  const lobby = view.value;
  return { lobby, catalogue: lobby?.status === "connected" ? lobby : null };
}
