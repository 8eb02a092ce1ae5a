import {
  type Absence,
  clockText,
  type Correction,
  type FollowedTournament,
  hasExtraGames,
  isAtRest,
  isStillIn,
  MAX_NAME_LENGTH,
  newsValuesOf,
  type NewsValues,
  type OwnNews,
  ownNewsOf,
  roomsByWorth,
  type Tournament,
} from "@zmeika/client";
import { STATUS_TEXTS, tieBreakText } from "@zmeika/competition";
import { clip, untrusted, type Line, type Size, styled, wrap } from "../draw/lines.ts";
import { hints, type Page } from "../draw/page.ts";
import { commandOf, directionOf, type Key } from "../keys.ts";
import type { Scene } from "../screen.ts";
import { confirmation, textPrompt } from "./dialogs.ts";
import { highlighted, rankingRow } from "./ranking-row.ts";
import { noticeFor, type Shell } from "./shell.ts";

const CHECK_MS = 100;
const BELL = "\u0007";
/** These rows hold the title, the state, a blank, the headings, a notice and the footer. */
const OTHER_ROWS = 6;

const NEWS: Readonly<Record<OwnNews, (values: NewsValues) => string>> = {
  entered: () => "You have entered.",
  stay: () => "Stay on this screen, and each game will open by itself.",
  late: () => "This tournament has already started, so you cannot enter it.",
  mayEnterLate: () => "This tournament has started, but the organiser lets latecomers in.",
  mayWatch: () => "You can watch the games.",
  withdrew: () => "You have withdrawn from this tournament.",
  turnedAway: () => "The organiser removed you from this tournament. You cannot enter it again.",
  forfeited: ({ seconds }) =>
    `You forfeited a game: you did not take your seat within ${seconds} s, or you left the game.`,
  elsewhere: () =>
    "Your game is open in another window or on another device. Play it there, and keep only one of them open.",
  rank: ({ rank, all }) => `Your rank is ${rank} of ${all}.`,
  playing: ({ rivals }) => `Your game with ${rivals} has started.`,
  next: ({ rivals }) => `Next: ${rivals}.`,
  bye: () => "You skip this round (a bye).",
  done: () => "You have played all your games.",
  out: () => "You are knocked out.",
  waiting: () => "Waiting for the other games.",
};

/** A TournamentScene shows the standings. It takes an entrant to each of their games, and back afterwards. */
export class TournamentScene implements Scene {
  readonly #shell: Shell;
  readonly #id: string;
  readonly #followed: FollowedTournament;
  readonly #timer: NodeJS.Timeout;
  #first = 0;

  constructor(shell: Shell, id: string) {
    this.#shell = shell;
    this.#id = id;
    this.#followed = shell.server.followTournament(id);
    this.#timer = setInterval(() => this.#escort(), CHECK_MS);
  }

  page({ columns, rows }: Size, nowMs: number): Page {
    const { tournament, refusal, isConnected } = this.#followed;
    if (!tournament || refusal)
      return {
        main: [clip(untrusted(refusal ? noticeFor(refusal) : "Connecting..."), columns)],
        footer: hints("esc back", "q quit"),
      };
    const list = [...listOf(tournament), ...correctionsOf(tournament, columns)];
    const news = wrap(ownText(tournament, this.#followed.absence), columns, "bold");
    const room = Math.max(1, rows - OTHER_ROWS - news.length);
    this.#first = Math.max(0, Math.min(this.#first, list.length - room));
    const { phase, own } = tournament;
    const main = [
      untrusted(tournament.name, "bold", "green"),
      styled(isConnected ? stateText(tournament, this.#followed.secondsToNext(nowMs)) : "Reconnecting..."),
      ...news,
      [],
      phase === "open"
        ? rankingRow("#", "Name")
        : rankingRow("#", "Name", "Points", "Games", "Wins", "Ap./min", "Path", "Crashes"),
      ...list.slice(this.#first, this.#first + room),
    ];
    return {
      main: main.map((line) => clip(line, columns)),
      footer: hints(
        tournament.takesEntries && own === null && "enter join",
        phase === "open" && isStillIn(tournament) && "x withdraw",
        tournament.playing.length > 0 && "v watch a game",
        "esc back",
        "q quit",
      ),
    };
  }

  press(key: Key): void {
    const shell = this.#shell;
    const command = commandOf(key);
    const direction = directionOf(key);
    const { tournament } = this.#followed;
    const [room] = tournament ? roomsByWorth(tournament) : [];
    const hasEntered = typeof tournament?.own === "number";
    if (key === "ESCAPE" && tournament && isStillIn(tournament))
      shell.ask(
        confirmation("If you leave, you will miss your games in this tournament.", "Leave?", () =>
          shell.attend(null),
        ),
      );
    else if (key === "ESCAPE") shell.attend(null);
    else if (direction === "up" || direction === "down") this.#first += direction === "up" ? -1 : 1;
    else if (command === "v" && room !== undefined)
      shell.enter(() => shell.server.enter(room, { ...shell.identity, watch: true }));
    else if (command === "x" && hasEntered && tournament.phase === "open")
      this.#ask(shell.server.tournaments.withdraw(this.#id));
    else if (command === "ENTER" && !hasEntered && tournament?.takesEntries) this.#takePart();
  }

  close(): void {
    clearInterval(this.#timer);
    this.#followed.close();
  }

  #takePart(): void {
    const shell = this.#shell;
    const enter = (name: string | undefined): void =>
      this.#ask(shell.server.tournaments.enter(this.#id, { name }));
    if (shell.player.summary || shell.identity.name) enter(shell.identity.name);
    else shell.ask(textPrompt("Your name:", MAX_NAME_LENGTH, enter));
  }

  #ask(request: Promise<unknown>): void {
    request.catch((error: unknown) => this.#shell.tell(noticeFor(error)));
  }

  #escort(): void {
    const shell = this.#shell;
    const errand = shell.isJoining ? null : this.#followed.errandFrom(shell.session);
    if (errand === null) return;
    void shell.leave();
    if (errand !== "takeSeat") return;
    process.stdout.write(BELL);
    shell.enter(() => this.#followed.takeSeat());
  }
}

function stateText(tournament: Tournament, seconds: number | null): string {
  const { phase, round, rounds, paused, entrants } = tournament;
  const start = seconds ? ` It starts in ${clockText(seconds)}.` : "";
  if (phase === "open") return `Players can still join. Entrants so far: ${entrants.length}.${start}`;
  if (phase === "finished") return "The tournament is over.";
  return [
    round > 0 ? `Round ${round} of ${rounds}.` : "It has started.",
    hasExtraGames(tournament) && "Extra games.",
    seconds !== null && `Next games in ${seconds} s.`,
    paused && (isAtRest(tournament) ? "Paused." : "A pause follows this round."),
  ]
    .filter(Boolean)
    .join(" ");
}

function ownText(tournament: Tournament, absence: Absence | null): string {
  const values = newsValuesOf(tournament, (entrants) =>
    entrants.map((each) => tournament.entrants[each]?.name).join(", "),
  );
  return ownNewsOf(tournament, absence)
    .map((news) => NEWS[news](values))
    .join(" ");
}

function listOf({ phase, entrants, standings, own }: Tournament): Line[] {
  const marked = (entrant: number, line: Line): Line => (entrant === own ? highlighted(line) : line);
  if (phase === "open")
    return entrants.map(({ name }, entrant) => marked(entrant, rankingRow(entrant + 1, name)));
  return standings.flatMap(({ entrant, place, name, points, games, wins, status, tieBreaks, ...skill }) => {
    const figures = [skill.applesPerMinute?.toFixed(1), skill.pathRatio?.toFixed(2), skill.crashes];
    const remarks = [
      ...(status ? [STATUS_TEXTS[status]] : []),
      ...(phase === "finished" ? tieBreaks.map(tieBreakText) : []),
    ];
    return [
      marked(
        entrant,
        rankingRow(place ?? "-", name, points, games, wins, ...figures.map((each) => each ?? "-")),
      ),
      ...remarks.map((remark) => styled(`        ${remark}`, "dim")),
    ];
  });
}

function correctionsOf({ corrections, entrants }: Tournament, columns: number): Line[] {
  const text = (scores: Correction["scores"]): string =>
    scores.map((score) => score ?? "forfeit").join(" : ");
  return corrections.flatMap(({ entrants: seated, was, scores, reason }) => {
    const names = seated.map((entrant) => entrants[entrant]?.name).join(" - ");
    return [
      [],
      ...wrap(`Corrected: ${names}, from ${text(was)} to ${text(scores)}. Reason: ${reason}`, columns),
    ];
  });
}
