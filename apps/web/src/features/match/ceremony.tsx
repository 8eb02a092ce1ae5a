import { useSignal } from "@preact/signals";
import { type Highlight, lastStill, playHighlight, podiumFrame } from "@zmeika/client";
import { isClassic } from "@zmeika/rules";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useFrameSource, useStage } from "../../app/stage/stage-context.ts";
import { followKeyDown, isKeptBy } from "../../input/keys.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { MatchSource, ShownResult } from "./match-display.ts";
import "./ceremony.css";

/** Shows the deciding moment and then the podium on the field, beside a result. */
export function Ceremony({ session, result }: { session: MatchSource; result: ShownResult }): VNode | null {
  const { appearance = session.appearance, highlight = null } = session.finale ?? {};
  const isStill = useStage().reducedMotion.peek();
  const isReplaying = useSignal(highlight !== null && !isStill);
  const skip = (): void => void (isReplaying.value = false);
  const replayed = isReplaying.value ? highlight : null;

  useFrameSource(() => {
    const { settings } = session.game.match;
    // Only a perfect run of classic Snake earns the podium. Any other shows how far the snake got.
    const still =
      isClassic(settings) && result.reason !== "filled"
        ? lastStill(session.game.match, highlight, appearance)
        : podiumFrame(settings, result.standings, appearance);
    if (!replayed) return { frameAt: () => still };
    let play: ReturnType<typeof playHighlight> | undefined;
    return {
      shot: { kind: "above", seat: replayed.event.seat, also: replayed.event.cell },
      frameAt(nowMs) {
        const frame = (play ??= playHighlight(replayed, appearance, nowMs))(nowMs);
        if (!frame) skip();
        return frame ?? still;
      },
    };
  }, [session, replayed]);
  useLayoutEffect(
    () =>
      followKeyDown((event) => {
        if (event.key === "Escape" && !isKeptBy(event, "dialog, .chat")) isReplaying.value = false;
      }),
    [isReplaying],
  );

  if (!highlight) return null;
  const action = t(replayed ? "match.highlight.skip" : "match.highlight.title");
  const isNearTop = highlight.event.cell.y < session.game.match.settings.height / 2;
  // One button serves both actions, so that it keeps the focus.
  return (
    <div class="highlight" data-replaying={isReplaying.value} data-near-top={isNearTop}>
      {replayed && (
        <p class="glass" role="status">
          <small>{t("match.highlight.title")}</small>
          {captionOf(replayed, result)}
        </p>
      )}
      <button type="button" onClick={() => (isReplaying.value = !isReplaying.value)}>
        <Icon name={replayed ? "stepOn" : "again"} />
        {action}
      </button>
    </div>
  );
}

function captionOf({ event, lost }: Highlight, { reason, standings }: ShownResult): string {
  const name = isolated(standings.find(({ seat }) => seat === event.seat)?.name ?? "");
  if (event.type === "crash" && reason === "crashed")
    return t(`match.feed.${event.cause}`, { name, other: "" });
  if (event.type === "crash") return t("match.highlight.crash", { name, count: lost });
  if (standings.length === 1) return t("match.highlight.last");
  return t(standings.filter(({ won }) => won).length > 1 ? "match.highlight.level" : "match.feed.lead", {
    name,
  });
}
