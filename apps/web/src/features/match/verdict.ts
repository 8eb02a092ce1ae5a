import type { Result } from "@zmeika/client";
import { listText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";

export interface Verdict {
  readonly who: string;
  readonly why: string;
}

/** Who won and why, as told to whoever played in `ownSeat`. */
export function verdict({ reason, standings }: Result, ownSeat: number | null): Verdict {
  const winners = standings.filter(({ won }) => won);
  const [winner] = winners;
  if (!winner) return { who: t("result.nobody"), why: t("result.abandoned") };

  const { name, score } = winner;
  if (standings.length === 1) return { who: t("result.practice"), why: t("result.solo", { score }) };
  if (winners.length > 1) {
    const names = listText(winners.map((standing) => standing.name));
    return { who: t("result.draw"), why: t("result.level", { names, score }) };
  }
  return {
    who: winner.seat === ownSeat ? t("result.youWin") : t("result.wins", { name }),
    why: reason === "time" ? t("result.highest", { name, score }) : t("result.lastStanding", { name }),
  };
}
