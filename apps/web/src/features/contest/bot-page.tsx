import { type TournamentReport, type ReportedGame, winnersIn } from "@zmeika/competition";
import { verdictOf } from "@zmeika/rules";
import type { ComponentChildren, VNode } from "preact";
import { isolated, percentText, pointsText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { skillText } from "../competition/skill.ts";
import { Faults } from "./entrant.tsx";
import { Page, Section } from "./page.tsx";
import { gameTitle } from "./game-title.ts";
import { useHrefOf, useSite } from "./site.ts";

interface Props {
  readonly report: TournamentReport;
  readonly entrant: number;
  /** If this is set, the page shows only the games against this rival. */
  readonly rival: number | undefined;
  readonly links: ComponentChildren;
}

export function BotPage({ report, entrant, rival, links }: Props): VNode {
  const hrefOf = useHrefOf();
  const { name = "", slow = 0, asked = 0 } = report.entrants[entrant] ?? {};
  const standing = report.standings.find((row) => row.entrant === entrant);
  const { place: rank, points = 0, wins = 0, draws = 0, faults = 0, games: played = 0 } = standing ?? {};
  const rivalName = rival === undefined ? undefined : report.entrants[rival]?.name;
  const games = report.games.filter(
    ({ entrants }) => entrants.includes(entrant) && entrants.includes(rival ?? entrant),
  );
  return (
    <Page title={name}>
      <header>
        {links}
        <h1>
          {rivalName === undefined
            ? name
            : t("contest.against", { name: isolated(name), rival: isolated(rivalName) })}
        </h1>
        {rivalName === undefined && (
          <p>
            {t("contest.record", { rank: rank ?? 0, points: pointsText(points), games: played, wins, draws })}
            {slow > 0 && ` · ${t("contest.slow", { percent: percentText(slow / asked, 1) })}`}
          </p>
        )}
        {rivalName === undefined && standing && <p>{skillText(standing)}</p>}
        <a href={hrefOf({ page: "standings" })}>{t("contest.toStandings")}</a>
      </header>
      {faults > 0 && rivalName === undefined && (
        <Section title={t("contest.columns.faults")}>
          <Faults report={report} entrant={entrant} />
        </Section>
      )}
      <Section title={t("contest.columns.games")}>
        <ul class="played">
          {games.map((game) => (
            <GameCard key={game.number} report={report} game={game} entrant={entrant} />
          ))}
        </ul>
      </Section>
    </Page>
  );
}

function GameCard({
  report,
  game,
  entrant,
}: {
  report: TournamentReport;
  game: ReportedGame;
  entrant: number;
}): VNode {
  const hrefOf = useHrefOf();
  const { number, entrants, scores, file } = game;
  const { mayWatch } = useSite();
  const opens = file !== null && mayWatch(game);
  const winners = winnersIn(scores);
  const verdict = verdictOf(entrants.indexOf(entrant), winners);
  const content = (
    <>
      <small>
        {opens && <Icon name="play" />} {gameTitle(game)} · {t(`contest.${verdict}`)}
      </small>
      {entrants.map((each, seat) => (
        <span key={each} data-won={winners.includes(seat)}>
          <bdi>{report.entrants[each]?.name}</bdi>
          <b>{scores[seat] === null ? t("contest.forfeit") : file && scores[seat]}</b>
        </span>
      ))}
    </>
  );
  return (
    <li data-verdict={verdict}>
      {opens ? <a href={hrefOf({ page: "game", number })}>{content}</a> : <div>{content}</div>}
    </li>
  );
}
