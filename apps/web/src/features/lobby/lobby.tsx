import { useSignal } from "@preact/signals";
import type { LobbyView } from "@zmeika/client";
import { CHASE_MAP } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { NameField } from "../../app/name-field.tsx";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { preferences } from "../../app/preferences.ts";
import { SettingsButtons } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { LevelChoice } from "../match/level-choice.tsx";
import { OpenReplay } from "../replay/open-replay.tsx";
import { type Catalogue, CreateDialog } from "./create-dialog.tsx";
import { GameList } from "./game-list.tsx";
import { OtherServer } from "./other-server.tsx";

export function Lobby({ navigation }: { navigation: Navigation }): VNode {
  const lobby = useSignal<LobbyView | null>(null);
  // The open dialog keeps its own offer, so that a hiccup of the list does not close it.
  const creating = useSignal<Catalogue | null>(null);
  useLayoutEffect(() => navigation.server.followLobby((view) => (lobby.value = view)), [navigation, lobby]);

  const catalogue = lobby.value?.status === "connected" ? lobby.value : null;
  const offer = catalogue?.offer;
  const busy = navigation.entering.value;
  const playBots = (): void => {
    if (offer)
      navigation.create({ bots: preferences.value.level, private: true, players: offer.ranges.players.max });
  };
  const playChase = (): void =>
    navigation.create({ bots: preferences.value.level, private: true, map: CHASE_MAP });
  const openDialog = (): void => {
    navigation.dismissNotice();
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
        {!creating.value && <NoticeBar navigation={navigation} />}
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
          <button type="button" disabled={busy} onClick={() => navigation.quickMatch()}>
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
        <GameList lobby={lobby.value} navigation={navigation} />
        <OpenReplay navigation={navigation} />
        <OtherServer />
      </div>
      <div class="tools">
        <SettingsButtons />
      </div>
      {creating.value && (
        <CreateDialog
          catalogue={creating.value}
          navigation={navigation}
          onClose={() => (creating.value = null)}
        />
      )}
    </main>
  );
}
