import type { VNode } from "preact";
import { t } from "../../text/translate.ts";
import { Icon } from "../../ui/icon.tsx";
import { PlayerTag } from "../../ui/player-tag.tsx";
import { Swatch } from "../../ui/swatch.tsx";
import type { ShownResult } from "./match-display.ts";

const COLUMNS = ["player", "score", "apples", "crashes"] as const;

export function StandingsTable({ result }: { result: ShownResult }): VNode {
  return (
    <table class="standings">
      <thead>
        <tr>
          {COLUMNS.map((column) => (
            <th key={column} scope="col">
              {t(`match.result.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {result.standings.map((standing) => (
          <tr key={standing.seat} data-won={standing.won}>
            <th scope="row">
              <PlayerTag {...standing} />
            </th>
            <td>{standing.score}</td>
            <td>{standing.apples}</td>
            <td>{standing.crashes}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A run of classic Snake gets a crown only if it filled the field. */
export function Winners({ result, isRun }: { result: ShownResult; isRun: boolean }): VNode | null {
  if (isRun && result.reason !== "filled") return null;
  const winners = result.standings.filter(({ won }) => won);
  return (
    <div class="medals">
      {winners.map(({ seat }) => (
        <div key={seat}>
          <Icon name="crown" />
          <Swatch seat={seat} />
        </div>
      ))}
    </div>
  );
}
