import { useSignal } from "@preact/signals";
import { type GameInfo, type GameServer, type Listings, type ModeName, Refusal } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { PageMode } from "../features/mode.ts";
import { WardrobeLink } from "../features/wardrobe/wardrobe-link.tsx";
import { t } from "../text/translate.ts";
import { Panel } from "../ui/panel.tsx";
import type { Attempts } from "./attempts.ts";
import { backLabel } from "./back-button.tsx";
import { joining } from "./joining.ts";
import { NameField } from "./name-field.tsx";
import type { Navigation } from "./navigation.ts";
import { NoticeBar } from "./notice-bar.tsx";
import { FieldWindow } from "./stage/field-window.tsx";

const LOOK_AGAIN_MS = 2000;

interface Props<Mode extends ModeName> {
  readonly id: string;
  readonly mode: PageMode<Mode>;
  readonly navigation: Navigation;
}

/** A game's link opens this screen. It asks first, so that a link or the Forward button never takes a new seat. */
export function JoinScreen<Mode extends ModeName>({ id, mode, navigation }: Props<Mode>): VNode {
  const { attempts, server } = navigation;
  const game = useGameInfo(server, id, attempts);
  const busy = attempts.busy.value;
  const gone = game === "gone" || attempts.notice.value?.isGone;
  const isDown = game === "down" && !gone && !busy;
  const info = typeof game === "object" ? game : null;
  const closed = info && !info.seatWaits ? mode.whyClosed(info.metadata as Listings[Mode]) : null;
  const enter = (watch: boolean): void => navigation.enter(joining(id, watch));
  return (
    <main class="screen join-screen" tabIndex={-1}>
      <h1 class="unseen">{t("title")}</h1>
      <Panel
        title={
          busy
            ? t("join.entering")
            : gone
              ? t("join.gone")
              : isDown
                ? t("join.down")
                : (closed ?? mode.joinTitle())
        }
      >
        <NoticeBar navigation={navigation} />
        {gone && !attempts.notice.value && <p role="status">{t("refusal.gameGone")}</p>}
        {isDown && !attempts.notice.value?.isUnanswered && <p role="status">{t("join.waiting")}</p>}
        {!gone && !isDown && (!closed || mode.hasSpectators) && (
          <form
            class="stack"
            onSubmit={(event) => {
              event.preventDefault();
              enter(closed !== null);
            }}
          >
            <div class="identity">
              <NameField />
              <WardrobeLink game={`${mode.path}/${id}`} />
            </div>
            <div class="actions">
              <button key={closed} type="submit" class="primary" disabled={busy}>
                {closed ? t("lobby.watch") : t("lobby.join")}
              </button>
              {!closed && mode.hasSpectators && (
                <button type="button" disabled={busy} onClick={() => enter(true)}>
                  {t("lobby.watch")}
                </button>
              )}
            </div>
          </form>
        )}
        <button type="button" class={gone ? "primary" : "quiet"} onClick={() => navigation.toHome()}>
          {backLabel(navigation)}
        </button>
      </Panel>
      <FieldWindow />
    </main>
  );
}

/**
 * Polls the game, because seats change while the visitor types a name. Returns undefined until the server has
 * answered.
 */
function useGameInfo(
  server: GameServer,
  id: string,
  attempts: Attempts,
): GameInfo | "gone" | "down" | undefined {
  const game = useSignal<GameInfo | "gone" | "down" | undefined>(undefined);
  useLayoutEffect(() => {
    const onAnswer = (answer: GameInfo | "gone" | undefined): void => {
      game.value = answer;
      if (attempts.notice.peek()?.isUnanswered) attempts.tell(null);
    };
    const look = (): void => {
      if (game.peek() === "gone" || document.hidden) return;
      server.api.game(id).then(onAnswer, (error: unknown) => {
        if (!(error instanceof Refusal)) game.value = "down";
        else if (error.reason === "gone") onAnswer("gone");
        else if (game.peek() === "down") onAnswer(undefined);
      });
    };
    // A player who is entering asks the server already, and both together could use up a class's requests.
    const timer = setInterval(() => attempts.busy.peek() || look(), LOOK_AGAIN_MS);
    look();
    return () => clearInterval(timer);
  }, [server, id, game, attempts]);
  return game.value;
}
