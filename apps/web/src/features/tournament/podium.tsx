import type { Tournament } from "@zmeika/client";
import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { namesIn } from "./use-tournament.ts";

const MOST_ON_A_STEP = 3;

export function Podium({ tournament }: { tournament: Tournament }): VNode {
  const names = namesIn(tournament);
  const staying = tournament.standings.filter(
    ({ entrant, games }) => games > 0 && !tournament.entrants[entrant]?.removed,
  );
  return (
    <ol class="podium" aria-label={t("tournament.screen.podium")}>
      {[1, 2, 3].map((rank) => {
        const sharing = staying.filter((each) => each.place === rank);
        if (sharing.length === 0) return null;
        return (
          <li key={rank} data-rank={rank}>
            {rank === 1 && <Icon name="crown" />}
            {sharing.slice(0, MOST_ON_A_STEP).map(({ entrant }) => (
              <bdi key={entrant}>{names[entrant]}</bdi>
            ))}
            {sharing.length > MOST_ON_A_STEP && <span>+{sharing.length - MOST_ON_A_STEP}</span>}
            <b>{rank}</b>
          </li>
        );
      })}
    </ol>
  );
}
