import { TOURNAMENT_BREAK_SECONDS, type TournamentTerms } from "@zmeika/client";
import { expectedRounds, livePlan } from "@zmeika/competition";
import { COUNTDOWN_SECONDS } from "@zmeika/rules";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../text/contests/index.ts";

/** Entrants need about this long to take their seats. */
const SEATING_SECONDS = 2;

/** Shows how long the tournament takes if everybody comes and no tie needs extra games. */
export function Estimate({ terms, entrants }: { terms: TournamentTerms; entrants: number }): VNode {
  const { format, seats, games, settings } = terms;
  const rounds = useMemo(() => expectedRounds(livePlan(terms, entrants)), [format, seats, entrants]);
  const seconds = settings.duration + COUNTDOWN_SECONDS + SEATING_SECONDS + TOURNAMENT_BREAK_SECONDS;
  const all = Math.ceil((rounds * games * seconds) / 60);
  const time =
    all < 60
      ? t("tournament.estimate.minutes", { minutes: all })
      : t("tournament.estimate.hours", { hours: Math.floor(all / 60), minutes: all % 60 });
  return (
    <small role="status">
      {`${t("tournaments.entrants", { count: entrants })}: ${t("tournament.estimate.rounds", { count: rounds })}, ${time}`}
    </small>
  );
}
