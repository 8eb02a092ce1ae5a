import { crossTable, type Report } from "@zmeika/competition";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { hrefOf } from "./address.ts";
import { EntrantLink } from "./entrant.tsx";
import { pointsText, t } from "./text.ts";

export function CrossTable({ report }: { report: Report }): VNode {
  const { standings, entrants, games } = report;
  const meetings = useMemo(
    () =>
      crossTable(
        entrants.length,
        games.filter(({ stage }) => stage === "league"),
      ),
    [entrants, games],
  );
  const nameOf = (entrant: number): string => entrants[entrant]?.name ?? "";
  return (
    <div class="wide">
      <table class="cross">
        <thead>
          <tr>
            <td />
            {standings.map(({ entrant }, column) => (
              <th key={entrant} scope="col" title={nameOf(entrant)}>
                {column + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.map(({ entrant }, row) => (
            <tr key={entrant}>
              <th scope="row" class="name">
                <small>{row + 1}</small> <EntrantLink report={report} entrant={entrant} />
              </th>
              {standings.map(({ entrant: rival }) => {
                const { points = 0, games: count = 0 } = meetings[entrant]?.[rival] ?? {};
                const about = t("contest.meeting", {
                  name: nameOf(entrant),
                  rival: nameOf(rival),
                  points: pointsText(points),
                  games: count,
                });
                return (
                  <td key={rival} data-own={rival === entrant}>
                    {count > 0 && (
                      <a
                        href={hrefOf({ page: "bot", entrant, rival })}
                        title={about}
                        aria-label={about}
                        style={{ "--share": points / count }}
                      >
                        {pointsText(points)}
                      </a>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
