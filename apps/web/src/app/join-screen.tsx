import type { VNode } from "preact";
import { t } from "../text/translate.ts";
import { Panel } from "../ui/panel.tsx";
import { NameField } from "./name-field.tsx";
import type { Navigation } from "./navigation.ts";
import { NoticeBar } from "./notice-bar.tsx";
import type { RoomRoute } from "./route.ts";
import { SettingsButtons } from "./settings.tsx";
import { FieldWindow } from "./stage/field-window.tsx";

/** A game's address, seen from outside. It asks first, so that a link or "forward" never takes a seat. */
export function JoinScreen({ route, navigation }: { route: RoomRoute; navigation: Navigation }): VNode {
  const busy = navigation.entering.value;
  const gone = navigation.notice.value?.kind === "gone";
  return (
    <main class="screen join-screen">
      <h1 class="unseen">{t("title")}</h1>
      <Panel title={t(`join.${busy ? "entering" : gone ? "gone" : route.screen}`)}>
        <NoticeBar navigation={navigation} />
        {!gone && (
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              navigation.join(route);
            }}
          >
            <NameField />
            <div class="actions">
              <button type="submit" class="primary" disabled={busy}>
                {t("lobby.join")}
              </button>
              {route.screen === "game" && (
                <button type="button" disabled={busy} onClick={() => navigation.watch(route.id)}>
                  {t("lobby.watch")}
                </button>
              )}
            </div>
          </form>
        )}
        <button type="button" class={gone ? "primary" : "quiet"} onClick={() => navigation.toLobby()}>
          {t("lobby.toLobby")}
        </button>
      </Panel>
      <FieldWindow />
      <div class="tools">
        <SettingsButtons />
      </div>
    </main>
  );
}
