import type { LobbyView } from "@zmeika/client";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { t } from "../../text/editor/index.ts";
import { GameList } from "../lobby/game-list.tsx";

interface Props {
  readonly id: string;
  readonly lobby: LobbyView | null;
  readonly navigation: Navigation;
}

/** Lists the public games on a map, so that people who have its link find each other. */
export function GamesOnMap({ id, lobby, navigation }: Props): VNode | null {
  if (lobby?.status !== "connected") return null;
  const games = lobby.games.filter(({ listing }) => listing.map === id);
  if (games.length === 0) return null;
  return (
    <>
      <h3 class="rubric">{t("editor.actions.games")}</h3>
      <GameList games={games} navigation={navigation} />
    </>
  );
}
