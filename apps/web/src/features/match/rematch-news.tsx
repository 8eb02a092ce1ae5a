import type { VNode } from "preact";
import { listText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import type { MatchDisplay } from "./match-display.ts";

/** Says who wants a rematch, who else waits to play, and who has left. */
export function RematchNews({
  eager = [],
  newcomers = [],
  gone,
}: Pick<MatchDisplay, "gone"> & Partial<Pick<MatchDisplay, "eager" | "newcomers">>): VNode {
  const told = (names: readonly string[]): { names: string; count: number } => ({
    names: listText(names),
    count: names.length,
  });
  return (
    <div class="rematch-news" role="status">
      {eager.length > 0 && <p class="eager">{t("match.rematch.wants", told(eager))}</p>}
      {newcomers.length > 0 && <p class="eager">{t("match.rematch.waits", told(newcomers))}</p>}
      {gone.length > 0 && <p>{t("match.rematch.left", told(gone))}</p>}
    </div>
  );
}

/** Tells the reader of a result how long their seat waits for them. */
export function SeatKept({ view: { kept, secondsKept } }: { view: MatchDisplay }): VNode | null {
  const isKept = kept.some(({ own }) => own);
  if (isKept && secondsKept === null) return null;
  return (
    <p class="seat-kept" role={isKept ? "timer" : "status"}>
      {isKept ? t("match.result.seatKept", { seconds: secondsKept ?? 0 }) : t("match.result.seatFreed")}
    </p>
  );
}
