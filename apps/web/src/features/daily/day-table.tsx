import type { Daily, DailyRow } from "@zmeika/client";
import type { VNode } from "preact";
import { matchLink } from "../../app/route.ts";
import { t } from "../../text/daily/index.ts";
import { nameOf } from "../../text/format.ts";
import { ProfileLink } from "../profile/profile-link.tsx";

const COLUMNS = ["rank", "name", "score", "replay"] as const;

/** The player's own row follows the leaders if it is not among them. */
export function DayTable({ day, kind }: { day: Daily; kind: "people" | "bots" }): VNode {
  const isOwnListed = day.leaders.some(({ own }) => own);
  const rows = [...day.leaders, ...(day.own && !isOwnListed ? [day.own] : [])].filter(
    ({ bot }) => bot === (kind === "bots"),
  );
  const isOpen = day.secondsLeft > 0;
  return (
    <section>
      <h3>
        {t(`daily.table.${kind}`)} {rows.length > 0 && <small>{day.entrants[kind]}</small>}
      </h3>
      {rows.length === 0 ? (
        <p class="faint">{t(`daily.table.${kind === "bots" ? "noBots" : isOpen ? "empty" : "nobody"}`)}</p>
      ) : (
        <table class="listing" aria-label={t(`daily.table.${kind}`)}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col" class={column === "name" ? column : undefined}>
                  {t(`daily.table.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <Row key={index} row={row} par={day.par} />
            ))}
          </tbody>
        </table>
      )}
      {kind === "bots" && isOpen && (
        <small>
          {t("daily.table.botHint")} <code>{`zmeika bot --server ${location.origin} --daily`}</code>
        </small>
      )}
    </section>
  );
}

function Row({ row, par }: { row: DailyRow; par: number }): VNode {
  const name = nameOf(row);
  return (
    <tr data-marked={row.own}>
      <td class="rank">{row.rank}</td>
      <th scope="row" class="name">
        {row.claimed ? <ProfileLink name={row.name} /> : <bdi>{name}</bdi>}
        {row.own && <span class="badge">{t("hud.you")}</span>}
      </th>
      <td class="score" data-at-par={row.score >= par}>
        {row.score}
      </td>
      <td class="watch">
        {row.match && (
          <a href={matchLink(row.match)} aria-label={t("daily.table.watch", { name })}>
            {t("lobby.watch")}
          </a>
        )}
      </td>
    </tr>
  );
}
