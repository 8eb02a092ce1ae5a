import { useSignal } from "@preact/signals";
import type { Catalogue } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { NameField, NameNews } from "../../app/name-field.tsx";
import type { Navigation } from "../../app/navigation.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../app/own-player.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useLobby } from "../../app/use-lobby.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { PlayRated } from "../ladder/play-rated.tsx";
import { MODES } from "../modes.ts";
import { OpenReplay } from "../replay/open-replay.tsx";
import { WardrobeLink } from "../wardrobe/wardrobe-link.tsx";
import { CreateDialog } from "./create-dialog.tsx";
import { GameList } from "./game-list.tsx";
import { OtherServer } from "./other-server.tsx";

export function Lobby({ navigation }: { navigation: Navigation }): VNode {
  const { lobby, catalogue } = useLobby(navigation.server);
  // The open dialog keeps its own copy of the offer, so that a short loss of the connection does not close it.
  const creating = useSignal<Catalogue | null>(null);
  const player = useOwnPlayer();
  const isConnected = catalogue !== null;
  useLayoutEffect(() => {
    if (isConnected) void player.refresh();
  }, [player, isConnected]);
  const isDown = lobby?.status === "unreachable";
  const busy = navigation.attempts.busy.value;
  const openDialog = (): void => {
    navigation.attempts.tell(null);
    creating.value = catalogue;
  };

  return (
    <main class="screen lobby" tabIndex={-1}>
      <header class="brand">
        <h1 class="logo">{t("title")}</h1>
        <p>{t("tagline")}</p>
      </header>
      <FieldWindow />
      <div class="menu" aria-busy={busy}>
        <Scroller>
          {!creating.value && <NoticeBar navigation={navigation} />}
          {isDown && !navigation.attempts.notice.value?.isUnanswered && (
            <p class="notice" role="status">
              {t("lobby.unreachable")}
            </p>
          )}
          <div class="shortcuts">
            {Object.values(MODES).map(
              ({ path, Shortcuts }) =>
                Shortcuts && <Shortcuts key={path} catalogue={catalogue} navigation={navigation} />,
            )}
            <button type="button" class="half" disabled={busy || !catalogue} onClick={openDialog}>
              <Icon name="plus" />
              {t("lobby.create")}
            </button>
          </div>
          {player.features.value?.database !== false && (
            <nav class="ladder-row" aria-label={t("lobby.ladder")}>
              <PlayRated class="half" navigation={navigation} />
              <a class="button" href="#/ladder">
                {t("lobby.ladder")}
              </a>
              <a
                class="button"
                href="#/me"
                data-icon="person"
                aria-label={t("name.mine")}
                title={t("name.mine")}
              >
                <Icon name="person" />
              </a>
            </nav>
          )}
          <div class="identity">
            <NameField linked />
            <WardrobeLink />
          </div>
          <NameNews linked />
          {!isDown && (
            <>
              <h2 class="rubric">{t("lobby.games")}</h2>
              <GameList games={lobby?.games ?? null} navigation={navigation} />
            </>
          )}
          <div class="actions">
            {player.features.value?.database !== false && (
              <a class="button quiet" href="#/tournaments">
                <Icon name="flag" />
                {t("tournaments.title")}
              </a>
            )}
            <a class="button quiet" href="#/watch">
              <Icon name="eye" />
              {t("lobby.best")}
            </a>
            <a class="button quiet" href="#/workshop">
              <Icon name="code" />
              {t("lobby.workshop")}
            </a>
            <a class="button quiet" href="#/editor">
              <Icon name="pen" />
              {t("lobby.editor")}
            </a>
            <OpenReplay navigation={navigation} />
          </div>
          <OtherServer />
        </Scroller>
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
