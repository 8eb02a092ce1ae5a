import {
  type Absence,
  type FollowedTournament,
  hasExtraGames,
  isAtRest,
  isStillIn,
  MAX_NAME_LENGTH,
  ownRankIn,
  prospectOf,
  refusalFor,
  roomsByWorth,
  type Tournament,
  TOURNAMENT_KEEP_SECONDS,
} from "@zmeika/client";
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

const PROSPECTS = {
  bye: "You skip this round (a bye).",
  done: "You have played all your games.",
  out: "You are knocked out.",
  waiting: "Waiting for the other games.",
};

const ABSENCES: Readonly<Record<Absence, string>> = {
  forfeited: `You forfeited a game: you did not take your seat within ${TOURNAMENT_KEEP_SECONDS} s, or you left the game.`,
  elsewhere:
    "Your game is open in another window or on another device. Play it there, and keep only one of them open.",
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
    const list = listOf(tournament);
    const news = wrap(ownText(tournament, this.#followed.absence), columns, "bold");
    const room = Math.max(1, rows - OTHER_ROWS - news.length);
    this.#first = Math.max(0, Math.min(this.#first, list.length - room));
    const { phase, own } = tournament;
    const main = [
      untrusted(tournament.name, "bold", "green"),
      styled(isConnected ? stateText(tournament, this.#followed.secondsToNext(nowMs)) : "Reconnecting..."),
      ...news,
      [],
      phase === "open" ? rankingRow("#", "Name") : rankingRow("#", "Name", "Points", "Games", "Wins"),
      ...list.slice(this.#first, this.#first + room),
    ];
    return {
      main: main.map((line) => clip(line, columns)),
      footer: hints(
        phase === "open" && own === null && "enter join",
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
    else if (tournament?.phase !== "open") return;
    else if (command === "x" && hasEntered) this.#ask(shell.server.tournaments.withdraw(this.#id));
    else if (command === "ENTER" && !hasEntered) this.#takePart();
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
  if (phase === "open") return `Players can still join. Entrants so far: ${entrants.length}.`;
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
  const { phase, entrants, isOrganiser } = tournament;
  const prospect = prospectOf(tournament);
  const rank = ownRankIn(tournament);
  if (!prospect)
    return phase === "running" && !isOrganiser
      ? "This tournament has already started, so you cannot enter it. You can watch the games."
      : "";
  if (prospect.kind === "removed")
    return phase === "open"
      ? "The organiser removed you from this tournament. You cannot enter it again."
      : noticeFor(refusalFor("removedFromTournament"));
  if (phase === "open") return "You have entered. Stay on this screen, and each game will open by itself.";
  const next =
    "rivals" in prospect
      ? `Next: ${prospect.rivals.map((rival) => entrants[rival]?.name).join(", ")}.`
      : PROSPECTS[prospect.kind];
  return [
    absence && ABSENCES[absence],
    rank !== null && `Your rank is ${rank} of ${entrants.length}.`,
    phase === "running" && !(absence && prospect.kind === "playing") && next,
  ]
    .filter(Boolean)
    .join(" ");
}

function listOf({ phase, entrants, standings, own }: Tournament): Line[] {
  const marked = (entrant: number, line: Line): Line => (entrant === own ? highlighted(line) : line);
  return phase === "open"
    ? entrants.map(({ name }, entrant) => marked(entrant, rankingRow(entrant + 1, name)))
    : standings.map(({ entrant, place, name, points, games, wins }) =>
        marked(entrant, rankingRow(place ?? "-", name, points, games, wins)),
      );
}
