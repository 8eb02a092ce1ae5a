import type { VNode } from "preact";
import { FieldWindow } from "../components/field-window.tsx";
import { NameField } from "../components/name-field.tsx";
import { NoticeBar } from "../components/notice-bar.tsx";
import { Panel } from "../components/panel.tsx";
import { SettingsButtons } from "../components/settings.tsx";
import type { Door } from "../state/route.ts";
import type { Visit } from "../state/visit.ts";
import { t } from "../text/translate.ts";

/** A game's address, seen from outside. It asks first, so that a link or "forward" never takes a seat. */
export function Doorstep({ door, visit }: { door: Door; visit: Visit }): VNode {
  const busy = visit.entering.value;
  const gone = visit.notice.value?.kind === "gone";
  return (
    <main class="screen doorstep">
      <h1 class="unseen">{t("title")}</h1>
      <Panel title={t(`doorstep.${busy ? "entering" : gone ? "gone" : door.screen}`)}>
        <NoticeBar visit={visit} />
        {!gone && (
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              visit.join(door);
            }}
          >
            <NameField />
            <div class="actions">
              <button type="submit" class="primary" disabled={busy}>
                {t("lobby.join")}
              </button>
              {door.screen === "game" && (
                <button type="button" disabled={busy} onClick={() => visit.watch(door.id)}>
                  {t("lobby.watch")}
                </button>
              )}
            </div>
          </form>
        )}
        <button type="button" class={gone ? "primary" : "quiet"} onClick={() => visit.toLobby()}>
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
