import type { ModeName } from "@zmeika/client";
import type { VNode } from "preact";
import type { PageMode } from "../features/mode.ts";
import { t } from "../text/translate.ts";
import { Panel } from "../ui/panel.tsx";
import { joining } from "./joining.ts";
import { NameField } from "./name-field.tsx";
import type { Navigation } from "./navigation.ts";
import { NoticeBar } from "./notice-bar.tsx";
import { SettingsButtons } from "./settings.tsx";
import { FieldWindow } from "./stage/field-window.tsx";

interface Props {
  readonly id: string;
  readonly mode: Pick<PageMode<ModeName>, "joinTitle" | "hasSpectators" | "explain">;
  readonly navigation: Navigation;
}

/** A game's address, seen from outside. It asks first, so that a link or "forward" never takes a new seat. */
export function JoinScreen({ id, mode, navigation }: Props): VNode {
  const busy = navigation.attempts.busy.value;
  const gone = navigation.attempts.notice.value?.isGone;
  const enter = (watch: boolean): void => navigation.enter(joining(id, watch), mode.explain);
  return (
    <main class="screen join-screen">
      <h1 class="unseen">{t("title")}</h1>
      <Panel title={busy ? t("join.entering") : gone ? t("join.gone") : mode.joinTitle()}>
        <NoticeBar navigation={navigation} />
        {!gone && (
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              enter(false);
            }}
          >
            <NameField />
            <div class="actions">
              <button type="submit" class="primary" disabled={busy}>
                {t("lobby.join")}
              </button>
              {mode.hasSpectators && (
                <button type="button" disabled={busy} onClick={() => enter(true)}>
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
