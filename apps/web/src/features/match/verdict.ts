import { AWAY_LIMIT_SECONDS } from "@zmeika/rules";
import { listText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import type { ShownResult } from "./match-display.ts";

export interface Verdict {
  readonly who: string;
  readonly why: string;
  /** This names those who lost by being away. It is null if nobody did. */
  readonly absence: string | null;
  /** This explains why a score is less than the apples eaten. It is null if no score is. */
  readonly reset: string | null;
}

/** Says who won and why. For a run of classic Snake, it gives the score and says why the run ended. */
export function verdict(result: ShownResult, isRun = false): Verdict {
  const { reason, standings } = result;
  const isEndOfRun = reason === "crashed" || reason === "filled" || reason === "starved";
  if (isRun || isEndOfRun) {
    const who = t("classic.score", { score: standings[0]?.score ?? 0 });
    return { who, why: t(`classic.${isEndOfRun ? reason : "stopped"}`), absence: null, reset: null };
  }
  // The reader's own loss comes first, and then the largest.
  const [loser] = result.standings
    .filter(({ apples, score }) => apples > score)
    .sort((a, b) => Number(b.own) - Number(a.own) || b.apples - b.score - (a.apples - a.score));
  const reset =
    loser &&
    t(loser.own && !loser.keys ? "match.result.ownReset" : "match.result.reset", {
      name: loser.name,
      count: loser.apples,
      score: loser.score,
    });
  return { ...outcomeText(result), absence: absenceText(result), reset: reset ?? null };
}

/** A player who counts as having left, but still reads their own result, was away. */
function absenceText({ standings }: ShownResult): string | null {
  const own = standings.find(({ own, keys, left }) => own && !keys && left);
  if (own?.awayAtEnd) return t("match.result.ownAwayAtEnd");
  if (own) return t("match.result.ownAwayTooLong", { seconds: AWAY_LIMIT_SECONDS });
  const names = standings.filter(({ awayAtEnd }) => awayAtEnd).map(({ name }) => name);
  return names.length > 0 ? t("match.result.awayAtEnd", { names: listText(names) }) : null;
}

function outcomeText({ reason, standings }: ShownResult): Pick<Verdict, "who" | "why"> {
  const winners = standings.filter(({ won }) => won);
  const [winner] = winners;
  if (!winner) return { who: t("match.result.nobody"), why: t("match.result.abandoned") };

  const { name, score } = winner;
  if (standings.length === 1)
    return { who: t("match.result.practice"), why: t("match.result.solo", { score }) };
  if (winners.length > 1) {
    const names = listText(winners.map((standing) => standing.name));
    return { who: t("match.result.draw"), why: t("match.result.level", { names, score }) };
  }
  return {
    who: winner.own && !winner.keys ? t("match.result.youWin") : t("match.result.wins", { name }),
    why:
      reason === "time"
        ? t("match.result.highest", { name, score })
        : t("match.result.lastStanding", { name }),
  };
}
