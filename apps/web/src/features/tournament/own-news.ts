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
  const { phase, own, entrants, isOrganiser, takesEntries } = tournament;
  const prospect = prospectOf(tournament);
  if (!prospect)
    return phase !== "running" || isOrganiser
      ? []
      : takesEntries
        ? [t("tournament.own.mayEnterLate")]
        : [t("tournament.own.late"), t("tournament.own.mayWatch")];
  const rank = ownRankIn(tournament);
  const ownRank = rank !== null && t("tournament.own.rank", { rank, all: entrants.length });
  if (prospect.kind === "removed")
    return [
      t(entrants[own ?? -1]?.withdrew ? "tournament.own.withdrew" : "tournament.own.turnedAway"),
      ...(ownRank ? [ownRank] : []),
      ...(phase === "finished" ? [] : [t("tournament.own.mayWatch")]),
    ];
  const names = namesIn(tournament);
  const nameOf = (entrant: number): string => isolated(names[entrant] ?? "");
  const entered = t("tournament.own.entered", { name: nameOf(own ?? -1) });
  if (phase === "open") return [entered, t("tournament.own.stay")];
  const rivals = "rivals" in prospect ? listText(prospect.rivals.map(nameOf)) : "";
  const isRunning = phase === "running";
  return [
    absence && t(`tournament.own.${absence}`, { seconds: TOURNAMENT_KEEP_SECONDS }),
    ownRank || (isRunning && !absence && entered),
    isRunning &&
      (absence === "forfeited" && prospect.kind === "playing"
        ? t("tournament.own.waiting")
        : absence !== "elsewhere" && t(`tournament.own.${prospect.kind}`, { rivals })),
  ].filter((sentence) => typeof sentence === "string");
}
