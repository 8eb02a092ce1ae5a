import { listText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import type { ShownResult } from "./match-display.ts";

export interface Verdict {
  readonly who: string;
  readonly why: string;
  /** This explains why a score is less than the apples eaten. It is null if no score is. */
  readonly reset: string | null;
}

/** Says who won and why. */
export function verdict(result: ShownResult): Verdict {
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
  return { ...outcomeText(result), reset: reset ?? null };
}

function outcomeText({ reason, standings }: ShownResult): Omit<Verdict, "reset"> {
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
