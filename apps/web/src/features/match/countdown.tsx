import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import type { VNode } from "preact";
import { preferences } from "../../app/preferences.ts";
import { t } from "../../text/translate.ts";
import { PlayerTag } from "../../ui/player-tag.tsx";
import type { MatchDisplay } from "./match-display.ts";

/** A field with fewer rows than this, or a flat field, has room for only one card between the start cells. */
const ROOMY_HEIGHT = 18;

export function Countdown({ view }: { view: MatchDisplay }): VNode {
  const own = view.players.filter((player) => player.own);
  const isNew = own.length > 0 && !preferences.value.taught;
  const isCramped = view.settings.height < Math.max(ROOMY_HEIGHT, 0.8 * view.settings.width);
  // The estimate of the server's clock may be a little behind at first.
  const seconds = Math.min(view.secondsToStart, COUNTDOWN_SECONDS);
  return (
    <div class="countdown" data-teaches={isNew} data-cramped={isCramped}>
      <div role="status">
        <b key={seconds}>{seconds}</b>
      </div>
      {isNew && <Rules />}
      {own.length > 0 && !(isNew && isCramped) && (
        <p class="glass">
          {own.map((player) => (
            <PlayerTag key={player.seat} {...player} />
          ))}
          {own.length === 1 && (
            <>
              <small class="for-keys">{t("match.play.steer")}</small>
              <small class="for-touch">{t("match.play.swipe")}</small>
            </>
          )}
        </p>
      )}
    </div>
  );
}

export function Rules(): VNode {
  return (
    <ol class="rules glass">
      {(["apple", "crash", "time"] as const).map((rule) => (
        <li key={rule}>{t(`match.rules.${rule}`)}</li>
      ))}
    </ol>
  );
}
