import {
  type Absence,
  ownRankIn,
  prospectOf,
  type Tournament,
  TOURNAMENT_KEEP_SECONDS,
} from "@zmeika/client";
import { isolated, listText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { namesIn } from "./use-tournament.ts";

/** Tells a visitor what has happened to them, and what comes next. The list is empty if there is nothing to tell. */
export function ownNews(tournament: Tournament, absence: Absence | null): string[] {
  const { phase, own, entrants, isOrganiser } = tournament;
  const prospect = prospectOf(tournament);
  if (!prospect)
    return phase === "running" && !isOrganiser
      ? [t("tournament.own.late"), t("tournament.own.mayWatch")]
      : [];
  if (prospect.kind === "removed")
    return [
      t(phase === "open" ? "tournament.own.turnedAway" : "refusal.removedFromTournament"),
      ...(phase === "finished" ? [] : [t("tournament.own.mayWatch")]),
    ];
  const names = namesIn(tournament);
  const nameOf = (entrant: number): string => isolated(names[entrant] ?? "");
  const entered = t("tournament.own.entered", { name: nameOf(own ?? -1) });
  if (phase === "open") return [entered, t("tournament.own.stay")];
  const rank = ownRankIn(tournament);
  const rivals = "rivals" in prospect ? listText(prospect.rivals.map(nameOf)) : "";
  const isRunning = phase === "running";
  return [
    absence && t(`tournament.own.${absence}`, { seconds: TOURNAMENT_KEEP_SECONDS }),
    rank === null
      ? isRunning && !absence && entered
      : t("tournament.own.rank", { rank, all: entrants.length }),
    isRunning &&
      (absence === "forfeited" && prospect.kind === "playing"
        ? t("tournament.own.waiting")
        : absence !== "elsewhere" && t(`tournament.own.${prospect.kind}`, { rivals })),
  ].filter((sentence) => typeof sentence === "string");
}
