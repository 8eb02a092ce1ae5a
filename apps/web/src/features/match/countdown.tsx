import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import type { VNode } from "preact";
import { PlayerTag } from "../../ui/player-tag.tsx";
import type { MatchDisplay } from "./match-display.ts";
import { t } from "./text.ts";

export function Countdown({ view }: { view: MatchDisplay }): VNode {
  const own = view.players.find((player) => player.own);
  // The estimate of the server's clock may be a little behind at first.
  const seconds = Math.min(view.secondsToStart, COUNTDOWN_SECONDS);
  return (
    <div class="countdown">
      <div role="status">
        <b key={seconds}>{seconds}</b>
      </div>
      {own && (
        <p class="glass">
          <PlayerTag {...own} />
          <small class="for-keys">{t("play.steer")}</small>
          <small class="for-touch">{t("play.swipe")}</small>
        </p>
      )}
    </div>
  );
}
