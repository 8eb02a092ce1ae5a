import { type TournamentReport, type Standing, wilson } from "@zmeika/competition";
import type { ComponentChildren, VNode } from "preact";
import { LanguageChoice } from "../../app/language-choice.tsx";
import { mapTitle, percentText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { Icon } from "../../ui/icon.tsx";
import { Bracket } from "../competition/bracket.tsx";
import { CrossTable } from "../competition/cross-table.tsx";
import { skillColumns } from "../competition/skill.ts";
import { StandingsTable } from "../competition/standings-table.tsx";
import { EntrantLink, Faults } from "./entrant.tsx";
import { Page, Section } from "./page.tsx";
import { useHrefOf } from "./site.ts";

const EXTRA_COLUMNS = ["games", "wins", "draws", "faults"] as const;

export interface Extras {
  /** These links stand under the heading. */
  readonly links?: ComponentChildren;
  /** These links or buttons save the results. */
  readonly files: ComponentChildren;
}

interface Props extends Extras {
  readonly report: TournamentReport;
  readonly hasShow: boolean;
}

export function StandingsPage({ report, hasShow, links, files }: Props): VNode {
  const hrefOf = useHrefOf();
  const { title, games, expectedGames, standings, entrants, ties } = report;
  const names = entrants.map(({ name }) => name);
  const faulty = standings.filter(({ faults }) => faults > 0);
  const startShow = (): void => {
    location.hash = hrefOf({ page: "show" });
  };
  return (
    <Page title={title || t("contest.title")}>
      <header>
        {links}
        <h1>{title || t("contest.title")}</h1>
        <p>{termsOf(report)}</p>
        {hasShow && (
          <button type="button" class="primary" onClick={startShow}>
            <Icon name="play" />
            {t("contest.show")}
          </button>
        )}
      </header>
      {expectedGames !== null && (
        <p class="notice">{t("contest.unfinished", { played: games.length, all: expectedGames })}</p>
      )}
      <Section
        title={t("contest.standings")}
        note={`${t(ties.length > 0 ? "contest.aboutPointsWithFinal" : "contest.aboutPoints")} ${t("competition.aboutPath")}`}
      >
        <StandingsTable
          class="contest-standings"
          label={t("contest.standings")}
          standings={standings}
          nameHeading={t("contest.bot")}
          nameOf={({ entrant, byes }) => (
            <>
              <EntrantLink report={report} entrant={entrant} />
              {entrants[entrant]?.problem && <small class="problem">{t("contest.didNotStart")}</small>}
              {byes > 0 && <small>{t("contest.byes", { byes })}</small>}
            </>
          )}
          columns={[
            { key: "points", heading: t("contest.points") },
            { key: "share", heading: t("contest.share"), cell: shareCell },
            ...EXTRA_COLUMNS.map((key) => ({ key, heading: t(`contest.columns.${key}`) })),
            ...skillColumns(),
          ]}
          podium={report.podium}
        />
      </Section>
      {ties.length > 0 && (
        <Section title={t("contest.knockout")}>
          <Bracket
            ties={ties}
            names={names}
            last={Math.ceil(Math.log2(report.plan.finalists))}
            hrefOf={({ entrants: [entrant = 0, rival] }) => hrefOf({ page: "bot", entrant, rival })}
          />
        </Section>
      )}
      <Section title={t("contest.crossTable")} note={t("contest.aboutCrossTable")}>
        <CrossTable
          names={names}
          standings={standings}
          games={games.filter(({ stage }) => stage === "league")}
          label={t("contest.crossTable")}
          heading={(entrant) => <EntrantLink report={report} entrant={entrant} />}
          hrefOf={(entrant, rival) => hrefOf({ page: "bot", entrant, rival })}
        />
      </Section>
      <Section title={t("contest.columns.faults")}>
        {faulty.length === 0 && <p>{t("contest.noFaults")}</p>}
        {faulty.map(({ entrant }) => (
          <div key={entrant}>
            <h3>
              <EntrantLink report={report} entrant={entrant} />
            </h3>
            <Faults report={report} entrant={entrant} />
          </div>
        ))}
      </Section>
      <footer>
        <p>{files}</p>
        <LanguageChoice />
      </footer>
    </Page>
  );
}

function termsOf({
  plan,
  games,
  terms: { width, height, duration, speed, map, seed },
}: TournamentReport): string {
  return [
    plan.format === "swiss" ? t("contest.swiss", { count: plan.rounds }) : t("contest.roundRobin"),
    t("contest.bots", { count: plan.entrants }),
    t("contest.games", { count: games.length }),
    map === null ? `${width}\u00a0×\u00a0${height}` : mapTitle(map),
    t("contest.terms", { duration, speed, seed }),
  ].join(" · ");
}

function shareCell({ share, games }: Standing): VNode {
  const [low, high] = wilson(share * games, games);
  return (
    <>
      <span class="interval" aria-hidden="true" style={{ "--low": low, "--high": high, "--share": share }} />
      {percentText(share)}{" "}
      <small>
        {percentText(low)}–{percentText(high)}
      </small>
    </>
  );
}
