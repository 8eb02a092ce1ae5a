import {
  type Absence,
  type FollowedTournament,
  LATE_START_SECONDS,
  prospectOf,
  type Tournament,
} from "@zmeika/client";
import type { VNode } from "preact";
import { joining, ownName } from "../../app/joining.ts";
import { NameField } from "../../app/name-field.tsx";
import type { Navigation } from "../../app/navigation.ts";
import { noticeOf } from "../../app/notice.ts";
import { type PageProps, PageScreen } from "../../app/page-screen.tsx";
import { isolated, momentText, settingsText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Bracket } from "../competition/bracket.tsx";
import { Podium } from "../projector/podium.tsx";
import { Invite } from "../room/invite.tsx";
import { BIG_SCREEN, TOURNAMENT_SCREEN } from "./attended.ts";
import { Estimate } from "./estimate.tsx";
import { OrganiserTools } from "./organiser-tools.tsx";
import { ownNews } from "./own-news.ts";
import { Results } from "./results.tsx";
import { Byes, Entrants, Standings } from "./standings.tsx";
import { namesIn, progressText, useTournament } from "./use-tournament.ts";

export function TournamentPage({ id, navigation }: PageProps): VNode {
  const followed = useTournament(id);
  const { tournament, refusal } = followed;
  return (
    <PageScreen
      title={tournament?.name ?? t("tournament.heading")}
      navigation={navigation}
      actions={
        tournament && !refusal ? (
          <a class="button" href={`#/${BIG_SCREEN}/${tournament.id}`} target="_blank" rel="noopener">
            {t("tournament.screen.open")}
          </a>
        ) : (
          <a class="button" href="#/tournaments">
            {t("tournaments.title")}
          </a>
        )
      }
    >
      {refusal && (
        <p class="notice" role="alert">
          {noticeOf(refusal).text()}
        </p>
      )}
      {!refusal && !followed.isConnected && (
        <small role="status">{t(tournament ? "tournament.offline" : "loading")}</small>
      )}
      {tournament && !refusal && (
        <Sections
          tournament={tournament}
          followed={followed}
          progress={progressText(followed)}
          absence={followed.absence}
          navigation={navigation}
        />
      )}
    </PageScreen>
  );
}

interface Props {
  readonly tournament: Tournament;
  readonly followed: FollowedTournament;
  /** These two change while the tournament does not, and only a changed prop draws a component again. */
  readonly progress: string;
  readonly absence: Absence | null;
  readonly navigation: Navigation;
}

function Sections(props: Props): VNode {
  const { tournament, followed, progress, navigation } = props;
  const { id, phase, entrants, ties, startsAt } = tournament;
  const { server, attempts } = navigation;
  const ask = (request: () => Promise<unknown>): void => attempts.run(() => request().then(() => undefined));
  const isIn = prospectOf(tournament)?.kind !== "removed" && tournament.own !== null;
  return (
    <>
      <div class="columns aside">
        <div class="stack">
          <small>{termsText(tournament)}</small>
          <p class="progress" role="timer">
            {progress}
          </p>
          {startsAt !== null && (
            <small>
              {entrants.length < 2 && followed.secondsToNext() === 0
                ? t("tournament.open.overdue", { seconds: LATE_START_SECONDS })
                : t("tournament.open.startsAt", { time: momentText(startsAt) })}
            </small>
          )}
          {phase === "finished" && <Podium results={tournament} names={namesIn(tournament)} />}
          <OwnNews {...props} />
          {tournament.takesEntries && tournament.own === null && tournament.admits !== "bots" && (
            <form
              class="stack"
              onSubmit={(event) => {
                event.preventDefault();
                ask(() => server.tournaments.enter(id, ownName()));
              }}
            >
              <NameField />
              <button type="submit" class="primary">
                {t("tournament.open.enter")}
              </button>
            </form>
          )}
          {tournament.isOrganiser && (
            <OrganiserTools tournament={tournament} ask={ask} navigation={navigation} />
          )}
          {phase === "open" ? (
            entrants.length > 1 && <Estimate terms={tournament} entrants={entrants.length} />
          ) : (
            <Playing {...props} />
          )}
          {isIn && phase === "open" && (
            <button type="button" class="quiet" onClick={() => ask(() => server.tournaments.withdraw(id))}>
              {t("tournament.open.withdraw")}
            </button>
          )}
          {isIn && phase === "running" && !["out", "done"].includes(prospectOf(tournament)?.kind ?? "") && (
            <ConfirmButton
              label={t("tournament.open.withdraw")}
              warning={t("tournament.own.withdrawWarning")}
              onConfirm={() => ask(() => server.tournaments.withdraw(id))}
            />
          )}
        </div>
        {phase === "open" ? (
          <div class="columns">
            <div class="stack">
              <Entrants tournament={tournament} ask={ask} />
            </div>
            <div class="stack">
              <h3 class="rubric">{t("tournament.open.invite")}</h3>
              <Invite route={{ screen: TOURNAMENT_SCREEN, id }} server={server} flag="--tournament" />
            </div>
          </div>
        ) : (
          <div class="stack">
            {ties.length > 0 && (
              <Bracket
                ties={ties}
                isWhole
                names={namesIn(tournament)}
                last={tournament.rounds}
                isOfDuels={tournament.seats === 2}
              />
            )}
            <Byes tournament={tournament} />
            <Standings tournament={tournament} ask={ask} />
          </div>
        )}
      </div>
      {phase !== "open" && <Results tournament={tournament} ask={ask} />}
    </>
  );
}

function OwnNews({ tournament, followed, absence, navigation }: Props): VNode | null {
  const [headline, ...rest] = ownNews(tournament, absence);
  if (headline === undefined) return null;
  const kind = prospectOf(tournament)?.kind;
  return (
    <div class="own-news" data-warns={absence !== null || !kind || kind === "removed"}>
      <p role="status">
        <b>{headline}</b> {rest.join(" ")}
      </p>
      {kind === "playing" && absence !== "forfeited" && (
        <button type="button" class="primary" onClick={() => navigation.enter(() => followed.takeSeat())}>
          {t("tournament.own.toSeat")}
        </button>
      )}
    </div>
  );
}

function Playing({ tournament, navigation }: Props): VNode | null {
  const names = namesIn(tournament);
  if (tournament.playing.length === 0) return null;
  return (
    <details open={tournament.playing.length <= 4}>
      <summary>{t("tournament.playing", { games: tournament.playing.length })}</summary>
      <ul class="rows">
        {tournament.playing.map(({ id, entrants, room }) => {
          const title = entrants.map((entrant) => isolated(names[entrant] ?? "")).join(" – ");
          return (
            <li key={id}>
              <span class="grows">{title}</span>
              <button
                type="button"
                aria-label={`${t("lobby.watch")}: ${title}`}
                onClick={() => navigation.enter(joining(room, true))}
              >
                <Icon name="eye" />
                {t("lobby.watch")}
              </button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

function termsText(tournament: Tournament): string {
  const { format, seats, games, admits, settings, map, place, organiser } = tournament;
  return [
    t(`tournaments.format.${format}`),
    seats > 2 && t("tournament.seats", { seats }),
    games > 1 && t("tournament.games", { count: games }),
    tournament.thirdPlace && t("tournament.withThirdPlace"),
    admits !== "both" && t(`tournament.only.${admits}`),
    settingsText({ ...settings, players: seats }, map),
    place && t(`places.${place}`),
    organiser !== null && t("tournament.by", { name: isolated(organiser) }),
  ]
    .filter(Boolean)
    .join(" · ");
}
