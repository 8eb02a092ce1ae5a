import { clockText, LAST_SECONDS } from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import type { VNode } from "preact";
import { tournamentText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Gauge } from "../../ui/gauge.tsx";
import { Icon } from "../../ui/icon.tsx";
import type { MatchDisplay, PlayDisplay } from "./match-display.ts";

export function Clock({ view }: { view: PlayDisplay }): VNode | null {
  const { phase, secondsLeft, settings } = view;
  const isHurried = phase === "running" && secondsLeft <= LAST_SECONDS;
  if (isClassic(settings) && !isHurried)
    return view.secondsPlayed === undefined ? null : (
      <div class="clock glass" role="timer" aria-label={t("classic.time")}>
        <b>{clockText(view.secondsPlayed)}</b>
      </div>
    );
  return (
    <div class="clock glass" role="timer" aria-label={t("match.play.timeLeft")} data-hurry={isHurried}>
      {/* The key replays the beat for each of the last seconds. */}
      <b key={isHurried && secondsLeft}>{clockText(secondsLeft)}</b>
      <Gauge share={secondsLeft / (settings.duration || LAST_SECONDS)} />
    </div>
  );
}

/** Explains why a game without a clock is counting down. */
export function Hunger({ view: { settings, secondsLeft } }: { view: PlayDisplay }): VNode | null {
  if (!isClassic(settings) || secondsLeft > LAST_SECONDS) return null;
  return (
    <p class="own-crash glass" role="status">
      {t("classic.hungry")}
    </p>
  );
}

export function RatedPill({ view }: { view: MatchDisplay }): VNode | null {
  return view.rated && view.playing ? <small>{t("match.play.rated")}</small> : null;
}

export function TournamentPill({ view: { tournament } }: { view: MatchDisplay }): VNode | null {
  if (!tournament) return null;
  return (
    <small class="tournament-name" title={tournamentText(tournament)}>
      <Icon name="cup" />
      <bdi>{tournament}</bdi>
    </small>
  );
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
