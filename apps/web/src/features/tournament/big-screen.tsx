import { useSignal } from "@preact/signals";
import { listedByWorth, roomsByWorth, type Tournament } from "@zmeika/client";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Navigation } from "../../app/navigation.ts";
import { noticeOf } from "../../app/notice.ts";
import type { PageProps } from "../../app/page-screen.tsx";
import { SettingsButtons } from "../../app/settings.tsx";
import { FieldWindow } from "../../app/stage/field-window.tsx";
import { useLobby } from "../../app/use-lobby.ts";
import { isolated, pointsText } from "../../text/format.ts";
import { t } from "../../text/translate.ts";
import { IconButton } from "../../ui/icon-button.tsx";
import { QrCode } from "../../ui/qr-code.tsx";
import { Bracket } from "../competition/bracket.tsx";
import { useShareable } from "../history/use-shareable.ts";
import { tournamentLink } from "./attended.ts";
import { LiveGame } from "./live-game.tsx";
import { Podium } from "./podium.tsx";
import { Byes } from "./standings.tsx";
import { namesIn, progressText, useTournament } from "./use-tournament.ts";
import "./big-screen.css";

const ROWS = 10;
const NEXT_GAMES = 6;
const PAGE_MS = 7000;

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
  const { name, phase } = tournament;
  const news = isConnected ? progressText(tournament, followed.secondsToNext()) : t("tournament.offline");
  return (
    <Frame title={name} news={news} navigation={navigation}>
      {phase === "running" ? (
        <LiveGame rooms={roomsByWorth(tournament)}>
          <NextGames tournament={tournament} />
        </LiveGame>
      ) : (
        <FieldWindow>
          <div class="interlude glass">
            {phase === "open" ? <EntryCode id={tournament.id} /> : <Podium tournament={tournament} />}
          </div>
        </FieldWindow>
      )}
      <aside class="glass" aria-label={t("tournament.columns.standings")}>
        <Table tournament={tournament} />
      </aside>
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
  title,
  news,
  navigation,
  children,
}: {
  title: string;
  news: string;
  navigation: Navigation;
  children?: ComponentChildren;
}): VNode {
  useLayoutEffect(keepAwake, []);
  return (
    <main class="screen big-screen" tabIndex={-1}>
      <header>
        <h1>{title}</h1>
        <p role="timer">{news}</p>
      </header>
      {children}
      <div class="tools">
        <SettingsButtons />
        <IconButton icon="leave" label={t("lobby.toLobby")} onClick={() => navigation.toLobby()} />
      </div>
    </main>
  );
}

/**
 * Keeps the screen on, and returns a clean-up function. Only a secure page may do so, and the browser releases the lock
 * whenever the page is hidden.
 */
function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  const ask = (): void => {
    if ("wakeLock" in navigator && !document.hidden) lock = navigator.wakeLock.request().catch(() => null);
  };
  document.addEventListener("visibilitychange", ask);
  ask();
  return () => {
    document.removeEventListener("visibilitychange", ask);
    void lock.then((held) => held?.release());
  };
}

function EntryCode({ id }: { id: string }): VNode {
  const url = useShareable(tournamentLink(id));
  return (
    <div class="entry-code">
      <QrCode text={url} label={t("invite.qr")} />
      <p>
        {t("tournament.screen.scan", { host: new URL(url).host })}
        <b>{`${id.slice(0, 4)} ${id.slice(4)}`}</b>
      </p>
    </div>
  );
}

function NextGames({ tournament }: { tournament: Tournament }): VNode {
  const { playing, next } = tournament;
  const names = namesIn(tournament);
  const games = playing.length > 0 ? playing : next.filter(({ round }) => round === next[0]?.round);
  const page = usePage(games, NEXT_GAMES);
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
          <li key={id}>{entrants.map((entrant) => isolated(names[entrant] ?? "")).join(" – ")}</li>
        ))}
      </ul>
    </>
  );
}

function Table({ tournament }: { tournament: Tournament }): VNode {
  const { phase, standings, ties, seats, rounds } = tournament;
  const names = namesIn(tournament);
  const rows = usePage<{ entrant: number; place: number; points?: number }>(
    phase === "open" ? names.map((_, entrant) => ({ entrant, place: entrant + 1 })).reverse() : standings,
    ROWS,
  );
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
  return (
    <ol>
      {rows.map(({ entrant, place, points }) => (
        <li key={entrant}>
          <span>{place}</span>
          <bdi>{names[entrant]}</bdi>
          {points !== undefined && tournament.format !== "knockout" && <b>{pointsText(points)}</b>}
        </li>
      ))}
    </ol>
  );
}

/** A long list turns its pages by itself. */
function usePage<Item>(items: readonly Item[], size: number): readonly Item[] {
  const turns = useSignal(0);
  useLayoutEffect(() => {
    const timer = setInterval(() => turns.value++, PAGE_MS);
    return () => clearInterval(timer);
  }, [turns]);
  const first = size * (turns.value % Math.max(1, Math.ceil(items.length / size)));
  return items.slice(first, first + size);
}
