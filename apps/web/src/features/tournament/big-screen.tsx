import { listedByWorth, roomsByWorth, type Tournament } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import { noticeOf } from "../../app/notice.ts";
import type { PageProps } from "../../app/page-screen.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useLobby } from "../../app/use-lobby.ts";
import { t } from "../../text/contests/index.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { Bracket } from "../competition/bracket.tsx";
import { EntryCode } from "../projector/entry-code.tsx";
import { Podium, PodiumTieBreaks } from "../projector/podium.tsx";
import { Interlude, Projector } from "../projector/projector.tsx";
import { Ranking, ROWS, SidePanel } from "../projector/ranking.tsx";
import { usePage } from "../projector/use-page.ts";
import { tournamentLink } from "./attended.ts";
import { LatestCorrection } from "./corrections.tsx";
import { LiveGame } from "./live-game.tsx";
import { Byes } from "./standings.tsx";
import { namesIn, progressText, useTournament } from "./use-tournament.ts";

const NEXT_ENTRANTS = 12;

/** The big screen shows a tournament to an audience. Nobody has to operate it. */
export function BigScreen({ id, navigation }: PageProps): VNode {
  const followed = useTournament(id);
  const { tournament, refusal, isConnected } = followed;
  if (!tournament || refusal)
    return (
      <Frame
        title={t("tournament.heading")}
        news={refusal ? noticeOf(refusal).text() : t("loading")}
        navigation={navigation}
      />
    );
  const { name, phase, playing } = tournament;
  const names = namesIn(tournament);
  const seatedIn = (room: string): string[] | undefined =>
    playing.find((game) => game.room === room)?.entrants.map((entrant) => names[entrant] ?? "");
  return (
    <Frame
      title={name}
      news={isConnected ? progressText(followed) : t("tournament.offline")}
      navigation={navigation}
    >
      {phase === "running" ? (
        <LiveGame rooms={roomsByWorth(tournament)} seatedIn={seatedIn}>
          <NextGames tournament={tournament} />
        </LiveGame>
      ) : (
        <FieldWindow>
          <Interlude>
            {phase === "open" ? (
              <EntryCode
                id={tournament.id}
                link={tournamentLink(tournament.id)}
                label={t("lobby.code")}
                directions={(host) => t("tournament.screen.scan", { host })}
              />
            ) : (
              <>
                <Podium results={tournament} names={names} />
                <PodiumTieBreaks results={tournament} names={names} />
                <LatestCorrection tournament={tournament} />
              </>
            )}
          </Interlude>
        </FieldWindow>
      )}
      <SidePanel>
        <Table tournament={tournament} />
      </SidePanel>
    </Frame>
  );
}

/** This page is a big screen for all the public matches of a server. */
export function BestGamePage({ navigation }: PageProps): VNode {
  const { lobby } = useLobby(navigation.server);
  const games = lobby?.status === "connected" ? lobby.games : [];
  return (
    <Frame title={t("lobby.best")} news="" navigation={navigation}>
      <LiveGame rooms={listedByWorth(games.filter((game) => game.kind === "match"))}>
        <p>{t(lobby?.status === "unreachable" ? "lobby.unreachable" : "tournament.screen.quiet")}</p>
      </LiveGame>
    </Frame>
  );
}

function Frame({
  navigation,
  ...shown
}: {
  title: string;
  news: string;
  navigation: Navigation;
  children?: ComponentChildren;
}): VNode {
  const leave = <IconButton icon="leave" label={t("nav.back")} onClick={() => navigation.toHome()} />;
  return <Projector {...shown} tools={leave} />;
}

function NextGames({ tournament }: { tournament: Tournament }): VNode {
  const { playing, next, seats } = tournament;
  const names = namesIn(tournament);
  const games = playing.length > 0 ? playing : next.filter(({ round }) => round === next[0]?.round);
  const page = usePage(games, NEXT_ENTRANTS / seats);
  return (
    <>
      <h2>
        {t(
          playing.length > 0
            ? "tournament.screen.seating"
            : games.length > 0
              ? "tournament.screen.next"
              : "tournament.screen.counting",
        )}
      </h2>
      <ul>
        {page.map(({ id, entrants }) => (
          <li key={id}>
            {entrants.map((entrant, seat) => [seat > 0 && " – ", <bdi key={entrant}>{names[entrant]}</bdi>])}
          </li>
        ))}
      </ul>
      <LatestCorrection tournament={tournament} />
    </>
  );
}

function Table({ tournament }: { tournament: Tournament }): VNode {
  const { phase, format, entrants, standings, ties, seats, rounds } = tournament;
  const names = namesIn(tournament);
  // The bracket shows the latest round, and the earlier rounds that fit beside it.
  const lines = (round: number): number =>
    ties.filter((tie) => tie.round >= round).flatMap((tie) => [...tie.entrants, 0]).length;
  const recent = ties.filter(({ round }) => round === ties.at(-1)?.round || lines(round) < ROWS);
  const shownTies = usePage(recent, Math.floor((ROWS + 2) / (seats + 1)));
  if (phase === "running" && ties.length > 0)
    return (
      <>
        <Bracket ties={shownTies} names={names} last={rounds} isOfDuels={seats === 2} />
        <Byes tournament={tournament} most={shownTies.length < 3 ? 6 : 0} />
      </>
    );
  // The latest entrants come first, so that each sees that they are in.
  const entered = [...entrants.keys()].filter((entrant) => !entrants[entrant]?.removed);
  const rows =
    phase === "open" ? entered.map((entrant, index) => ({ entrant, place: index + 1 })).reverse() : standings;
  return <Ranking key={phase} rows={rows} names={names} showsPoints={format !== "knockout"} />;
}
