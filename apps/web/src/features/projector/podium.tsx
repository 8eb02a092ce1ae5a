import type { Standing } from "@zmeika/competition";
import type { VNode } from "preact";
import { t } from "../../text/contests/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { tieBreakWords } from "../competition/standings-table.tsx";
import "./podium.css";

/** If still more entrants share a place, only their number is added. */
const MOST_ON_A_STEP = 8;

const MOST_EXPLAINED = 3;

interface Props {
  readonly results: {
    readonly standings: readonly Omit<Standing, "share">[];
    readonly podium: readonly number[];
  };
  readonly names: readonly string[];
}

export function Podium({ results: { standings, podium }, names }: Props): VNode {
  const rows = standings.filter(({ entrant }) => podium.includes(entrant));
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

/** Says where something other than points has decided a medal. The first entrant without a medal may have lost one so. */
export function PodiumTieBreaks({ results: { standings, podium }, names }: Props): VNode {
  const rows = standings
    .slice(0, podium.length && podium.length + 1)
    .filter(({ tieBreaks }) => tieBreaks.length > 0);
  return (
    <div class="podium-notes">
      {rows.slice(0, MOST_EXPLAINED).map(({ entrant, tieBreaks }) => (
        <small key={entrant}>
          <bdi>{names[entrant]}</bdi>. {[...new Set(tieBreaks.map(tieBreakWords))].join(". ")}.
        </small>
      ))}
    </div>
  );
}
