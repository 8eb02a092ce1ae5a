import { useSignal } from "@preact/signals";
import type { MatchSession } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { closeAllOverlays } from "../../app/overlay.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { useDisplay } from "../room/use-display.ts";
import { type MatchDisplay, matchDisplayOf } from "./match-display.ts";
import { RematchNews, SeatKept } from "./rematch-news.tsx";

const displayOf = (session: MatchSession): MatchDisplay => matchDisplayOf(session, null);

/** Offers the rematch over a replay or a review, and goes back to the game when the player's next match begins. */
export function CoveredMatch({ session }: { session: MatchSession }): VNode {
  const view = useDisplay(session, displayOf).value;
  const isCalled = view.playing && view.seated;
  useLayoutEffect(() => (isCalled ? closeAllOverlays() : undefined), [isCalled]);
  const isDismissed = useSignal(false);
  const isOffered = !isDismissed.value && view.mayTakeSeat && view.eager.length + view.newcomers.length > 0;
  const accept = (): void => {
    session.rematch();
    closeAllOverlays();
  };
  return (
    <aside class="rematch-offer glass" aria-label={t("match.result.rematch")} hidden={!isOffered}>
      <div>
        <RematchNews eager={view.eager} newcomers={view.newcomers} gone={[]} />
        {view.kept.some(({ own }) => own) && <SeatKept view={view} />}
      </div>
      <button type="button" class="primary" onClick={accept}>
        {t(view.result?.standings.some(({ own }) => own) ? "match.result.rematch" : "match.result.playNext")}
      </button>
      <IconButton
        icon="close"
        class="quiet"
        label={t("notice.dismiss")}
        caption={null}
        onClick={() => (isDismissed.value = true)}
      />
    </aside>
  );
}
