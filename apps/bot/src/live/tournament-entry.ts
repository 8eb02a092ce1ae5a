import {
  type Absence,
  type FollowedTournament,
  plainText,
  refusalFor,
  type Tournament,
  TOURNAMENT_KEEP_SECONDS,
} from "@zmeika/client";
import { Disconnected } from "@zmeika/runner";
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
    while (await playNext(followed, run));
    if (!signal.aborted && followed.tournament) print(plainText(rankText(followed.tournament)));
  } finally {
    followed.close();
  }
}

/** Plays the next game, and returns whether there may be another. An error in one game does not end the run. */
async function playNext(followed: FollowedTournament, run: Run): Promise<boolean> {
  try {
    const session = await followed.nextSeat(run.signal);
    if (!session) return false;
    await modeOf("match")
      .play(session, run)
      .finally(() => session.leave());
  } catch (error) {
    if (!(error instanceof Disconnected) || error.isFinal) throw error;
    run.warn(`${error.message} The bot waits for its next game.`);
  }
  return true;
}

function rankText({ own, entrants, standings, phase, name }: Tournament): string {
  const standing = standings.find(({ entrant }) => entrant === own);
  if (!standing || phase !== "finished" || entrants[standing.entrant]?.removed)
    throw refusalFor("removedFromTournament");
  const { place, points, games } = standing;
  const rank = place === null ? "without a rank" : `with rank ${place} of ${entrants.length}`;
  return `${standing.name} finished ${name} ${rank}. Points: ${points}, games: ${games}.`;
}
