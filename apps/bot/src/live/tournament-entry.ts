import {
  type Absence,
  plainText,
  refusalFor,
  type Tournament,
  TOURNAMENT_KEEP_SECONDS,
} from "@zmeika/client";
import { playRounds } from "@zmeika/runner";
import { modeOf } from "../modes.ts";
import type { Run } from "./mode.ts";

const ABSENCES: Readonly<Record<Absence, string>> = {
  forfeited: `The bot forfeited a game: it did not take its seat within ${TOURNAMENT_KEEP_SECONDS} s, or it left the game.`,
  elsewhere:
    "Another program with this name or key has the seat, and plays this game. Stop one of the two programs.",
};

/** Enters a live tournament, plays the bot's games, and prints the bot's result. */
export async function playTournament(id: string, name: string | undefined, run: Run): Promise<void> {
  const { server, signal, print } = run;
  const entered = await server.tournaments.enter(id, { name, bot: true });
  print(
    plainText(
      `Entered ${entered.name} at ${server.origin} as ${entered.entrants[entered.own ?? -1]?.name ?? ""}.`,
    ),
  );
  const followed = server.followTournament(id);
  let told: Absence | null = null;
  followed.onChange(() => {
    const { absence } = followed;
    if (absence && absence !== told) run.warn(ABSENCES[absence]);
    told = absence;
  });
  try {
    await playRounds(
      followed,
      signal,
      (session) => modeOf("match").play(session, run),
      ({ message }) => run.warn(`${message} The bot waits for its next game.`),
    );
    if (!signal.aborted && followed.tournament) print(plainText(rankText(followed.tournament)));
  } finally {
    followed.close();
  }
}

function rankText({ own, entrants, standings, phase, name }: Tournament): string {
  const standing = standings.find(({ entrant }) => entrant === own);
  if (!standing || phase !== "finished" || entrants[standing.entrant]?.removed)
    throw refusalFor("removedFromTournament");
  const { place, points, games } = standing;
  const rank = place === null ? "without a rank" : `with rank ${place} of ${entrants.length}`;
  return `${standing.name} finished ${name} ${rank}. Points: ${points}, games: ${games}.`;
}
