import { useSignal } from "@preact/signals";
import { LeadWatch } from "@zmeika/client";
import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { ShownPlayer } from "../../ui/player-tag.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import type { MatchSource } from "./match-display.ts";

const SHOWN_MS = 2500;

/** Names whoever has just taken the lead, at the edge of the field. */
export function LeadNews({
  session,
  players,
}: {
  session: MatchSource;
  players: readonly ShownPlayer[];
}): VNode {
  const leader = useSignal<number | null>(null);
  useLayoutEffect(() => {
    const watch = new LeadWatch();
    let timer: ReturnType<typeof setTimeout> | undefined;
    watch.take(session.game.match);
    const stop = session.on("change", ({ match }) => {
      const seat = watch.take(match);
      if (seat === null) return;
      leader.value = seat;
      clearTimeout(timer);
      timer = setTimeout(() => (leader.value = null), SHOWN_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [session, leader]);
  const player = players.find(({ seat }) => seat === leader.value);
  return (
    <div role="status">
      {player && (
        <p key={player.seat} class="lead-news glass">
          <Icon name="crown" />
          <Swatch seat={player.seat} />
          {player.own && !player.keys
            ? t("match.feed.ownLead")
            : t("match.feed.lead", { name: isolated(player.name) })}
        </p>
      )}
    </div>
  );
}
