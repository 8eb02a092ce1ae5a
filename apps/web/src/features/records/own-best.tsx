import type { VNode } from "preact";
import { t } from "../../text/records/index.ts";
import { Gauge } from "../../ui/gauge.tsx";
import "./records.css";

/** The bar is shown even without a best score, because on a phone a late one would move the field. */
export function BestBar({ score, best }: { score: number; best: number | undefined }): VNode {
  const isAhead = best !== undefined && score > best;
  return (
    <p class="own-best glass" data-ahead={isAhead}>
      {t(isAhead ? "records.ahead" : "records.yourBest")} <b>{isAhead ? score : (best ?? "—")}</b>
      <Gauge share={best ? score / best : 0} />
    </p>
  );
}

interface NewsProps {
  readonly best: number;
  /** The game that has just ended made the best score. */
  readonly isNew: boolean;
  readonly previous: number | undefined;
}

export function BestNews({ best, isNew, previous = 0 }: NewsProps): VNode {
  if (!isNew) return <small>{t("records.stillBest", { score: best })}</small>;
  return (
    <p class="new-best">
      <b>{t("records.newBest", { score: best })}</b>
      <small>{t(previous ? "records.wasBest" : "records.firstBest", { score: previous })}</small>
    </p>
  );
}
