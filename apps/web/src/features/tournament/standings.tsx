import { knockoutByes, type Tournament } from "@zmeika/client";
import type { VNode } from "preact";
import { useOwnPlayer } from "../../app/own-player.ts";
import { isolated, levelTitle, listText, nameOf } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { skillText } from "../competition/skill.ts";
import { StandingsTable } from "../competition/standings-table.tsx";
import { ProfileLink } from "../profile/profile-link.tsx";
import { Corrections } from "./corrections.tsx";
import type { Ask } from "./organiser-tools.tsx";
import { namesIn } from "./use-tournament.ts";

const FIGURES = ["points", "games", "wins"] as const;

interface Props {
  readonly tournament: Tournament;
  readonly ask: Ask;
}

export function Entrants({ tournament, ask }: Props): VNode {
  const names = namesIn(tournament);
  return (
    <ul class="rows entrants" aria-label={t("tournament.columns.entrants")}>
      {tournament.entrants.map(({ id }, entrant) => (
        <li key={id}>
          <span class="grows">
            <EntrantName tournament={tournament} names={names} entrant={entrant} />
          </span>
          <Remove tournament={tournament} ask={ask} entrant={entrant} />
        </li>
      ))}
    </ul>
  );
}

export function Standings({ tournament, ask }: Props): VNode {
  const names = namesIn(tournament);
  const mayRemove = tournament.isOrganiser && tournament.phase === "running";
  // Points do not explain the ranks of a knockout.
  const figures = FIGURES.filter((key) => key !== "points" || tournament.format !== "knockout").map(
    (key) => ({ key, heading: t(`tournament.columns.${key}`) }),
  );
  const removal = {
    key: "remove",
    cell: ({ entrant }: { entrant: number }) => (
      <Remove tournament={tournament} ask={ask} entrant={entrant} />
    ),
  };
  return (
    <>
      <StandingsTable
        class="listing entrants"
        label={t("tournament.columns.standings")}
        standings={tournament.standings}
        nameHeading={t("tournament.columns.entrant")}
        nameOf={(row) => (
          <>
            <EntrantName tournament={tournament} names={names} entrant={row.entrant} />
            <small class="remark">{remarksOn(row, tournament)}</small>
          </>
        )}
        columns={mayRemove ? [...figures, removal] : figures}
        own={tournament.own}
      />
      {tournament.standings.some(({ pathRatio }) => pathRatio !== null) && (
        <small>{t("competition.aboutPath")}</small>
      )}
      <Corrections tournament={tournament} />
    </>
  );
}

function remarksOn(row: Tournament["standings"][number], { entrants }: Tournament): string {
  const { entrant, status, byes } = row;
  const joinedAfter = entrants[entrant]?.joinedAfter;
  return [
    skillText(row),
    (status === "forfeited" || status === "noGame") && t(`competition.status.${status}`),
    joinedAfter && t("tournament.columns.joined", { round: joinedAfter + 1 }),
    byes > 0 && t("tournament.columns.byes", { byes }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** If more than `most` entrants have a bye, only their number is shown. */
export function Byes({
  tournament,
  most = Infinity,
}: {
  tournament: Tournament;
  most?: number;
}): VNode | null {
  const byes = knockoutByes(tournament);
  const names = namesIn(tournament);
  if (byes.length === 0) return null;
  const who =
    byes.length > most
      ? t("tournaments.entrants", { count: byes.length })
      : listText(byes.map((each) => isolated(names[each] ?? "")));
  return <p class="byes">{t("tournament.byes", { who })}</p>;
}

function EntrantName({
  tournament,
  names,
  entrant,
}: {
  tournament: Tournament;
  names: readonly string[];
  entrant: number;
}): VNode | null {
  const shown = tournament.entrants[entrant];
  if (!shown) return null;
  const { claimed, name, bot, level, removed, withdrew } = shown;
  return (
    <>
      {claimed ? <ProfileLink name={name} /> : <bdi>{names[entrant]}</bdi>}{" "}
      {removed ? (
        <span class="badge warning">
          {t(withdrew ? "competition.status.withdrew" : "competition.status.removed")}
        </span>
      ) : (
        bot && <span class="badge bot">{level === null ? t("hud.bot") : levelTitle(level)}</span>
      )}
    </>
  );
}

function Remove({ tournament, entrant, ask }: Props & { entrant: number }): VNode | null {
  const { tournaments } = useOwnPlayer().server;
  const shown = tournament.entrants[entrant];
  if (!tournament.isOrganiser || !shown || (shown.removed && !shown.withdrew) || entrant === tournament.own)
    return null;
  return (
    <ConfirmButton
      word={t("remove")}
      label={t("tournament.organiser.remove", { name: isolated(nameOf(shown)) })}
      warning={t("tournament.organiser.removeWarning")}
      onConfirm={() => ask(() => tournaments.remove(tournament.id, shown.id))}
    />
  );
}
