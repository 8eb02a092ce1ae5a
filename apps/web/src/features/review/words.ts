import type { Mistake, Review } from "@zmeika/brains/review";
import { clockText } from "@zmeika/client";
import { isolated, percentText, pointsText } from "../../text/format.ts";
import { t } from "../../text/review/index.ts";
import { playersOf } from "../replay/players.ts";
import type { Viewer } from "../replay/viewer.ts";

/** A big mistake and an ordinary one cost at least this much. */
const GRADES = { chance: [0.25, 0.1], apples: [5, 2] } as const;

export function timeText({ replay }: Viewer, tick: number): string {
  return clockText(Math.floor(tick / replay.at(0).settings.speed));
}

export function chanceText(chance: number): string {
  return t("review.percent", { percent: percentText(chance) });
}

export function costText({ cost }: Mistake, unit: Review["unit"]): string {
  if (unit === "apples") return `−${pointsText(Math.max(0.1, Number(cost.toFixed(1))))}`;
  return cost < 0.01 ? `<${chanceText(0.01)}` : `−${chanceText(cost)}`;
}

/** A lone player's crash is never a small mistake, because it may end the run. */
export function gradeOf({ cost, reason }: Mistake, unit: Review["unit"]): "big" | "usual" | "small" {
  const [big, usual] = GRADES[unit];
  if (cost >= big) return "big";
  return cost >= usual || (unit === "apples" && reason.code !== "detour") ? "usual" : "small";
}

export function reasonText(viewer: Viewer, { reason }: Mistake): string {
  const rival = "rival" in reason ? isolated(playersOf(viewer)[reason.rival]?.name ?? "") : "";
  if (reason.code === "headOn") {
    const standing = reason.lead > 0 ? "ahead" : "notAhead";
    return t(`review.reason.headOn.${standing}`, { rival, count: reason.lead });
  }
  const count = "moves" in reason ? reason.moves : "extra" in reason ? reason.extra : 0;
  return t(`review.reason.${reason.code}`, { rival, count });
}
