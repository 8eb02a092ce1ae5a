import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import type { Ranked } from "./ranking.tsx";
import "./podium.css";

/** If still more entrants share a place, only their number is added. */
const MOST_ON_A_STEP = 8;

/** Draws a step for each place among these rows. */
export function Podium({ rows, names }: { rows: readonly Ranked[]; names: readonly string[] }): VNode {
  const places = [...new Set(rows.flatMap(({ place }) => place ?? []))];
  if (places.length === 0) return <p>{t("tournament.screen.noPodium")}</p>;
  return (
    <ol class="podium" aria-label={t("tournament.screen.podium")}>
      {places.map((place) => {
        const sharing = rows.filter((each) => each.place === place);
        return (
          <li key={place} data-rank={place}>
            {place === 1 && <Icon name="crown" />}
            {sharing.slice(0, MOST_ON_A_STEP).map(({ entrant }) => (
              <bdi key={entrant}>{names[entrant]}</bdi>
            ))}
            {sharing.length > MOST_ON_A_STEP && <span>+{sharing.length - MOST_ON_A_STEP}</span>}
            <b>{place}</b>
          </li>
        );
      })}
    </ol>
  );
}
