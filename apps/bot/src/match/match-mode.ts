import { join } from "node:path";
import { viewOf } from "@zmeika/brains";
import {
  DailyRun,
  failureText,
  type MatchSession,
  plainText,
  type Result,
  runEndText,
  type Standing,
  standingText,
} from "@zmeika/client";
import { createMatch, isClassic, STANDARD_OFFER, verdictOf } from "@zmeika/rules";
import { type Journal, notesText, playMatch, ratingAfter, reopenMatch } from "@zmeika/runner";
import { createDriver } from "../drivers/create-driver.ts";
import { faultReporter } from "../live/fault-reporter.ts";
import type { BotMode, Run } from "../live/mode.ts";
import { echo } from "../records/echo.ts";
import { saveReplay } from "../records/replay-files.ts";
import { withoutFolder } from "../records/without-folder.ts";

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

  reopen: reopenMatch,
};

async function playOne(session: MatchSession, run: Run): Promise<void> {
  const { source, signal, warn } = run;
  const daily = DailyRun.of(run.server, session);
  const played = await playMatch(
    session,
    { driver: createDriver(source), clean: withoutFolder(source), echo },
    { signal, warn, onFault: faultReporter(warn, "went straight on") },
  );
  if (!played) return;

  const { result, match, own, movesInTime, journal } = played;
  const rating = await ratingAfter(played, run.server);
  const rated = rating === null ? "" : plainText(`. Rating ${rating}`);
  const number = `${++run.played}${run.games === Infinity ? "" : ` of ${run.games}`}`;
  const saved =
    run.replays === undefined ? "" : await keep(session, result, journal, own.seat, run.replays, run);
  const ending = isClassic(match.settings)
    ? plainText(`${own.name} scored ${own.score}. ${runEndText(result.reason)}`)
    : `${describeResult(result, own)}.`;
  run.print(`Game ${number}: ${ending} ${movesInTime} of ${match.tick} moves in time${rated}${saved}`);
  await daily?.settled();
  if (!daily?.day) return;
  run.print(
    plainText(
      `${daily.isPractice ? "Practice" : "Daily challenge"} ${daily.date}. ${standingText(daily.day)}`,
    ),
  );
  run.print(plainText(daily.shareLine(own.score) ?? ""));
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
