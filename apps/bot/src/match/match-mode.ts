import { join } from "node:path";
import { viewOf } from "@zmeika/brains";
import {
  failureText,
  type MatchSession,
  ownRatingText,
  plainText,
  type Result,
  type Standing,
} from "@zmeika/client";
import { createMatch, type Match, STANDARD_OFFER, verdictOf } from "@zmeika/rules";
import { type Journal, keepPlaying, LiveMatch, notesText, Pilot, runUntilEnd } from "@zmeika/runner";
import { createDriver } from "../drivers/create-driver.ts";
import { faultReporter } from "../live/fault-reporter.ts";
import type { BotMode, Run } from "../live/mode.ts";
import { echo } from "../records/echo.ts";
import { saveReplay } from "../records/replay-files.ts";
import { withoutFolder } from "../records/without-folder.ts";

/** The bot waits this long for the server to store a result. */
const SAVED_MS = 2000;

interface Ending {
  readonly result: Result;
  readonly match: Match;
  readonly rated: boolean;
  /** This is undefined if the others played without the bot. */
  readonly own: Standing | undefined;
}

export const matchMode: BotMode<"match"> = {
  path: "game",
  sampleView: () => viewOf(createMatch(STANDARD_OFFER.defaults), 0),

  async play(session, run) {
    while (!run.signal.aborted) {
      await playOne(session, run);
      if (run.played >= run.games) return true;
      if (session.game.arranged && !run.isPaired) {
        run.print("The server arranged this match, so there is no rematch. The bot stops.");
        return true;
      }
      if (!run.stays) return false;
      session.rematch();
    }
    return true;
  },

  async reopen({ game }, server, entry) {
    const { settings, map } = game.match;
    return server.create("match", {
      ...settings,
      ...(map && { map: await server.api.mapOptionAgain(map) }),
      private: game.private,
      ...entry,
    });
  },
};

async function playOne(session: MatchSession, run: Run): Promise<void> {
  const live = new LiveMatch(session, faultReporter(run.warn, "went straight on"), withoutFolder(run.source));
  const pilot = new Pilot(live, createDriver(run.source), (text) => {
    echo(text);
    live.journal.print(text);
  });
  let ending: Ending | null = null;
  try {
    ending = await runUntilEnd<Ending>(session, run.signal, (finish) => {
      const teardowns = [
        keepPlaying(session, pilot, run.warn),
        session.on("result", (result) =>
          finish({
            result,
            match: session.game.match,
            rated: session.game.rated,
            own: result.standings.find((each) => session.isOwn(each)),
          }),
        ),
      ];
      return () => teardowns.forEach((teardown) => teardown());
    });
  } finally {
    await pilot.stop(ending?.own && viewOf(ending.match, ending.own.seat));
  }
  if (!ending?.own) return;

  const { result, match, rated, own } = ending;
  const rating = rated ? await ratingAfter(result, run) : "";
  const number = `${++run.played}${run.games === Infinity ? "" : ` of ${run.games}`}`;
  const saved =
    run.replays === undefined ? "" : await keep(session, result, live.journal, own.seat, run.replays, run);
  run.print(
    `Game ${number}: ${describeResult(result, own)}. ${live.movesInTime(match.tick)} of ${match.tick} moves in time${rating}${saved}`,
  );
}

async function ratingAfter({ matchId }: Result, { server }: Run): Promise<string> {
  const rating = ownRatingText(await server.api.whenSaved(matchId, AbortSignal.timeout(SAVED_MS)));
  return rating === null ? "" : plainText(`. Rating ${rating}`);
}

/**
 * Saves the replay, and returns the end of the line that is printed for the game. A missing replay does not stop the
 * run.
 */
async function keep(
  { id }: MatchSession,
  { matchId }: Result,
  journal: Journal,
  seat: number,
  folder: string,
  run: Run,
): Promise<string> {
  // The id comes from the server, so only its letters and digits go into a file name. The seat number keeps apart the
  // files of two bots that share a folder.
  const stamp = new Date().toISOString().slice(0, 19).replace(/\D/g, "-");
  const file = join(folder, `${stamp}-${matchId.replace(/\W/g, "").slice(0, 8)}-seat-${seat + 1}.zmeika`);
  try {
    const replay = await run.server.api.replayOf(id, matchId);
    await saveReplay(file, { replay, notes: notesText(replay, [journal.notesFor(seat)]) });
    return `. Saved as ${file}`;
  } catch (error) {
    run.warn(plainText(`The replay was not saved: ${failureText(error)}`));
    return "";
  }
}

/** Describes the result for the bot in one line, such as `Bob lost on points. Ann: 12, Bob: 7`. */
function describeResult({ reason, standings }: Result, own: Standing): string {
  const scores = standings.map(({ name, score, left }) => `${name}: ${left ? "left" : score}`).join(", ");
  const winners = standings.filter(({ won }) => won).map(({ seat }) => seat);
  let verdict = `${verdictOf(own.seat, winners)} on points`;
  if (standings.length === 1) verdict = "played alone";
  else if (own.awayAtEnd) verdict = "lost, because it was away when time ran out";
  else if (own.left) verdict = "lost, because it was away too long";
  else if (reason === "last-standing") verdict = "won, because the others left";
  return plainText(`${own.name} ${verdict}. ${scores}`);
}
