import type { Standing } from "@zmeika/competition";
import type { ComponentChildren, VNode } from "preact";
import { pointsText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { usePage } from "./use-page.ts";

export const ROWS = 10;

export interface Ranked {
  readonly entrant: number;
  readonly place: number | null;
  readonly points?: number;
  readonly status?: Standing["status"];
}

/** The SidePanel stands beside the field. */
export function SidePanel({ children }: { children: ComponentChildren }): VNode {
  return (
    <aside class="glass" aria-label={t("tournament.columns.standings")} data-fit>
      {children}
    </aside>
  );
}

interface Props {
  readonly rows: readonly Ranked[];
  readonly names: readonly string[];
  /** Points do not explain the places that a knockout decides. */
  readonly showsPoints: boolean;
}

export function Ranking({ rows, names, showsPoints }: Props): VNode {
  return (
    <ol>
      {usePage(rows, ROWS).map(({ entrant, place, points, status }) => (
        <li key={entrant}>
          <span>{place ?? "–"}</span>
          <bdi>{names[entrant]}</bdi>
          {status && <small>{t(`competition.status.${status}`)}</small>}
          {showsPoints && points !== undefined && <b>{pointsText(points)}</b>}
        </li>
      ))}
    </ol>
  );
}
