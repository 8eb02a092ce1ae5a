import { useSignal } from "@preact/signals";
import type { LobbyView } from "@zmeika/client";
import { CHASE_MAP } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Catalogue, CreateDialog } from "../components/create-dialog.tsx";
import { FieldWindow } from "../components/field-window.tsx";
import { GameList } from "../components/game-list.tsx";
import { Icon } from "../components/icon.tsx";
import { LevelChoice } from "../components/level-choice.tsx";
import { NameField } from "../components/name-field.tsx";
import { NoticeBar } from "../components/notice-bar.tsx";
import { OpenReplay } from "../components/open-replay.tsx";
import { OtherServer } from "../components/other-server.tsx";
import { SettingsButtons } from "../components/settings.tsx";
import { preferences } from "../state/preferences.ts";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";

export function Lobby({ visit }: { visit: Visit }): VNode {
  const lobby = useSignal<LobbyView | null>(null);
  // The open dialog keeps its own offer, so that a hiccup of the list does not close it.
  const creating = useSignal<Catalogue | null>(null);
  useLayoutEffect(() => visit.server.followLobby((view) => (lobby.value = view)), [visit, lobby]);

  const catalogue = lobby.value?.status === "connected" ? lobby.value : null;
  const offer = catalogue?.offer;
  const busy = visit.entering.value;
  const playBots = (): void => {
    if (offer)
      visit.create({ bots: preferences.value.level, private: true, players: offer.ranges.players.max });
  };
  const playChase = (): void =>
    visit.create({ bots: preferences.value.level, private: true, map: CHASE_MAP });
  const openDialog = (): void => {
    visit.dismissNotice();
    creating.value = catalogue;
  };

  return (
    <main class="screen lobby">
      <header class="brand">
        <h1>{t("title")}</h1>
        <p>{t("tagline")}</p>
      </header>
      <FieldWindow />
      <div class="menu stack" aria-busy={busy}>
        {!creating.value && <NoticeBar visit={visit} />}
        <div class="bots">
          <button type="button" class="primary hero" disabled={busy || !offer} onClick={playBots}>
            <Icon name="play" />
            {t("lobby.playBots")}
          </button>
          <LevelChoice />
        </div>
        <button type="button" class="chase" disabled={busy || !offer} onClick={playChase}>
          <Icon name="ghost" />
          {t("lobby.chase")}
          <small>{t("lobby.chaseHint")}</small>
        </button>
        <div class="actions">
          <button type="button" disabled={busy} onClick={() => visit.quickMatch()}>
            <Icon name="bolt" />
            {t("lobby.quickMatch")}
          </button>
          <button type="button" disabled={busy || !offer} onClick={openDialog}>
            <Icon name="plus" />
            {t("lobby.create")}
          </button>
        </div>
        <NameField />
        <h2 class="rubric">{t("lobby.games")}</h2>
        <GameList lobby={lobby.value} visit={visit} />
        <OpenReplay visit={visit} />
        <OtherServer />
      </div>
      <div class="tools">
        <SettingsButtons />
      </div>
      {creating.value && (
        <CreateDialog catalogue={creating.value} visit={visit} onClose={() => (creating.value = null)} />
      )}
    </main>
  );
}
