import { useSignal } from "@preact/signals";
import type { LobbyView } from "@zmeika/client";
import type { SettingsOffer } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CreateDialog } from "../components/create-dialog.tsx";
import { FieldWindow } from "../components/field-window.tsx";
import { GameList } from "../components/game-list.tsx";
import { NameField } from "../components/name-field.tsx";
import { NoticeBar } from "../components/notice-bar.tsx";
import { OtherServer } from "../components/other-server.tsx";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";

export function Lobby({ visit }: { visit: Visit }): VNode {
  const lobby = useSignal<LobbyView | null>(null);
  // The open dialog keeps its own offer, so that a hiccup of the list does not close it.
  const creating = useSignal<SettingsOffer | null>(null);
  useLayoutEffect(() => visit.server.followLobby((view) => (lobby.value = view)), [visit, lobby]);

  const offer = lobby.value?.status === "connected" ? lobby.value.offer : null;
  const busy = visit.entering.value;
  const openDialog = (): void => {
    visit.dismissNotice();
    creating.value = offer;
  };

  return (
    <main class="screen split lobby">
      <div class="panel glass">
        <header class="brand">
          <img src="/icon.svg" alt="" width={60} height={60} />
          <div>
            <h1>{t("title")}</h1>
            <p>{t("tagline")}</p>
          </div>
        </header>
        <NameField />
        <div class="actions">
          <button type="button" class="primary" disabled={busy} onClick={() => visit.quickMatch()}>
            {t("lobby.quickMatch")}
          </button>
          <button type="button" disabled={busy || !offer} onClick={openDialog}>
            {t("lobby.create")}
          </button>
        </div>
        {!creating.value && <NoticeBar visit={visit} />}
        <h2>{t("lobby.games")}</h2>
        <GameList lobby={lobby.value} visit={visit} />
        <OtherServer />
      </div>
      <FieldWindow />
      {creating.value && (
        <CreateDialog offer={creating.value} visit={visit} onClose={() => (creating.value = null)} />
      )}
    </main>
  );
}
