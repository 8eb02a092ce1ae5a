import { type Tournament, TOURNAMENT_KEEP_SECONDS } from "@zmeika/protocol";
import type { Absence } from "./followed-tournament.ts";
import { ownRankIn, type Prospect, prospectOf } from "./prospects.ts";

export type OwnNews =
  | Absence
  | Exclude<Prospect["kind"], "removed">
  | ("late" | "mayEnterLate" | "mayWatch" | "withdrew" | "turnedAway" | "entered" | "stay" | "rank");

/** The sentences are filled in with these values. */
export type NewsValues = Readonly<
  Record<"name" | "rivals", string> & Record<"rank" | "all" | "seconds", number>
>;

/** Lists what a visitor is told about themselves: what has happened, and what comes next. */
export function ownNewsOf(tournament: Tournament, absence: Absence | null): OwnNews[] {
  const { phase, own, entrants, isOrganiser, takesEntries } = tournament;
  const prospect = prospectOf(tournament);
  const isRunning = phase === "running";
  if (!prospect)
    return !isRunning || isOrganiser ? [] : takesEntries ? ["mayEnterLate"] : ["late", "mayWatch"];
  const rank = ownRankIn(tournament) !== null && "rank";
  let news: (OwnNews | false | null)[] = ["entered", "stay"];
  if (prospect.kind === "removed")
    news = [
      entrants[own ?? -1]?.withdrew ? "withdrew" : "turnedAway",
      rank,
      phase !== "finished" && "mayWatch",
    ];
  else if (phase !== "open") {
    const next = absence === "forfeited" && prospect.kind === "playing" ? "waiting" : prospect.kind;
    news = [
      absence,
      rank || (isRunning && !absence && "entered"),
      isRunning && absence !== "elsewhere" && next,
    ];
  }
  return news.filter((each) => typeof each === "string");
}

/** `listNames` puts the names of some entrants into words. */
export function newsValuesOf(
  tournament: Tournament,
  listNames: (entrants: readonly number[]) => string,
): NewsValues {
  const prospect = prospectOf(tournament);
  return {
    name: listNames(tournament.own === null ? [] : [tournament.own]),
    rivals: listNames(prospect && "rivals" in prospect ? prospect.rivals : []),
    rank: ownRankIn(tournament) ?? 0,
    all: tournament.entrants.length,
    seconds: TOURNAMENT_KEEP_SECONDS,
  };
}
