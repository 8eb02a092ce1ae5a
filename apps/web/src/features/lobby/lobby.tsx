import { useSignal } from "@preact/signals";
import type { Catalogue } from "@zmeika/rules";
import type { VNode } from "preact";
import { useId, useLayoutEffect } from "preact/hooks";
import { NameField, NameNews } from "../../app/name-field.tsx";
import type { Navigation } from "../../app/navigation.ts";
import { useOffered } from "../../app/needs.ts";
import { NoticeBar } from "../../app/notice-bar.tsx";
import { useOwnPlayer } from "../../app/own-player.ts";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useLobby } from "../../app/use-lobby.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { DailyCard } from "../daily/daily-card.tsx";
import { PlayRated } from "../ladder/play-rated.tsx";
import { MODES, quickMatch } from "../modes.ts";
import { WardrobeLink } from "../wardrobe/wardrobe-link.tsx";
import { CodeForm } from "./code-form.tsx";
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
  const offered = useOffered();
  const gamesId = useId();
  const openDialog = (): void => {
    navigation.attempts.tell(null);
    creating.value = catalogue;
  };

  return (
    <main class="screen lobby" tabIndex={-1} aria-busy={busy}>
      <header class="brand">
        <h1 class="logo">{t("title")}</h1>
        <p>{t("tagline")}</p>
      </header>
      <FieldWindow />
      <div class="shortcuts">
        {Object.values(MODES).map(
          ({ path, Shortcuts }) =>
            Shortcuts && (
              <Shortcuts key={path} catalogue={catalogue} isOffline={isDown} navigation={navigation} />
            ),
        )}
      </div>
      {offered("daily") && <DailyCard navigation={navigation} />}
      <section class="menu glass" aria-labelledby={gamesId}>
        <Scroller>
          {!creating.value && <NoticeBar navigation={navigation} />}
          <div class="menu-head">
            <h2 id={gamesId}>{t("lobby.games")}</h2>
            {offered("code") && <CodeForm navigation={navigation} />}
          </div>
          {isDown && !navigation.attempts.notice.value?.isUnanswered && (
            <p class={offered("games") ? "notice" : "no-games"} role="status">
              {offered("games") && `${t("lobby.unreachable")} `}
              {t(offered("games") ? "lobby.offline" : "lobby.static")}
            </p>
          )}
          {offered("games") && (
            <>
              {!isDown && <GameList games={lobby?.games ?? null} navigation={navigation} />}
              <div class="ways">
                <button type="button" disabled={busy} onClick={() => navigation.enter(quickMatch)}>
                  <Icon name="bolt" />
                  {t("match.shortcuts.quickMatch")}
                </button>
                <button type="button" disabled={busy || !catalogue} onClick={openDialog}>
                  <Icon name="plus" />
                  {t("lobby.create")}
                </button>
                {offered("rated") && <PlayRated class="" navigation={navigation} />}
              </div>
            </>
          )}
          <div class="identity">
            <NameField linked />
            <WardrobeLink />
          </div>
          <NameNews linked />
          <OtherServer />
        </Scroller>
      </section>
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
