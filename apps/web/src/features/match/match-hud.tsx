import { clockText, LAST_SECONDS } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { MatchDisplay, PlayDisplay } from "./match-display.ts";

export function Clock({ view }: { view: PlayDisplay }): VNode {
  const { phase, secondsLeft, settings } = view;
  const isHurried = phase === "running" && secondsLeft <= LAST_SECONDS;
  return (
    <div class="clock glass" role="timer" aria-label={t("match.play.timeLeft")} data-hurry={isHurried}>
      {/* The key replays the beat for each of the last seconds. */}
      <b key={isHurried && secondsLeft}>{clockText(secondsLeft)}</b>
      <span style={{ scale: `${secondsLeft / settings.duration} 1` }} />
    </div>
  );
}

export function RatedPill({ view }: { view: MatchDisplay }): VNode | null {
  return view.rated && view.playing ? <small>{t("match.play.rated")}</small> : null;
}

/** Shows in one badge that the player is a spectator, and how many spectators there are. */
export function Audience({ view: { phase, seated, spectators } }: { view: MatchDisplay }): VNode | null {
  const watching = phase === "running" && !seated;
  if (!watching && spectators === 0) return null;
  return (
    <small>
      <Icon name="eye" />
      {watching ? <b>{t("match.play.watching")}</b> : t("match.spectators", { count: spectators })}
      {watching && spectators > 1 && `+${spectators - 1}`}
    </small>
  );
}
