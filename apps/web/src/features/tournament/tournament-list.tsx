import type { ListedTournament } from "@zmeika/client";
import type { VNode } from "preact";
import { dayText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { tournamentLink } from "./attended.ts";

export function TournamentList({ tournaments }: { tournaments: readonly ListedTournament[] }): VNode {
  return (
    <ul class="rows cards" aria-label={t("tournaments.title")}>
      {tournaments.map(({ id, name, phase, format, entrantCount, createdAt, place: rank }) => (
        <li key={id}>
          <a class="grows" href={tournamentLink(id)}>
            <bdi>{name}</bdi>
          </a>
          <b>
            {rank === null
              ? t(`tournaments.phase.${phase}`)
              : t("tournaments.rank", { rank, all: entrantCount })}
          </b>
          <small class="whole">
            {[
              t(`tournaments.format.${format}`),
              t("tournaments.entrants", { count: entrantCount }),
              dayText(createdAt),
            ].join(" · ")}
          </small>
        </li>
      ))}
    </ul>
  );
}
