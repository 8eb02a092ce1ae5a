import { LEVELS } from "@zmeika/brains";
import { type MatchSession, ownRatingText, type Result } from "@zmeika/client";
import { changeSnake, type Match, snakeIn } from "@zmeika/rules";
import { commandOf, directionOf } from "../../keys.ts";
import { saveReplay } from "../../save-replay.ts";
import type { Scene } from "../../screen.ts";
import { chatPrompt } from "../chat-prompt.ts";
import { menu } from "../dialogs.ts";
import { followRecords } from "../records/record-news.ts";
import { noticeFor, type Shell } from "../shell.ts";
import { type Ghosts, matchPage } from "./match-page.ts";
import { playRated } from "./rated-scene.ts";

const SAVED_MS = 60_000;

export function matchScene(shell: Shell, session: MatchSession, ghostsAt?: (nowMs: number) => Ghosts): Scene {
  const { banner } = shell;
  const chat = chatPrompt(shell, session, "Say:", () => (line) => {
    session.say(line);
    return line;
  });
  let savedId = "";
  const save = ({ matchId }: Result): void => {
    if (matchId === savedId) return;
    savedId = matchId;
    shell.tell("Fetching the replay...");
    shell.server.api.replayOf(session.id, matchId).then(
      (text) => shell.tell(saveReplay(text)),
      (error: unknown) => {
        savedId = "";
        shell.tell(`The replay could not be fetched. ${noticeFor(error)}`);
      },
    );
  };
  let rating = { matchId: "", news: "" };
  const followRating = async ({ matchId }: Result): Promise<void> => {
    const text = ownRatingText(await shell.server.api.whenSaved(matchId, AbortSignal.timeout(SAVED_MS)));
    if (text !== null) rating = { matchId, news: `Your rating: ${text}` };
    await shell.player.refresh();
  };
  session.on("result", (result) => session.game.rated && void followRating(result));
  const recordNews = followRecords(shell, session);
  const mayQueueAgain = (): boolean =>
    session.game.arranged && session.game.rated && session.result !== null && !shell.identity.watch;
  return {
    page(size, nowMs) {
      const game = { ...session.game, match: withOwnSnakeAhead(session, nowMs) };
      const resultSeat = session.result?.standings.find((standing) => session.isOwn(standing))?.seat ?? null;
      return matchPage(
        {
          session,
          game,
          resultSeat,
          secondsToStart: session.secondsToStart(nowMs),
          secondsKept: session.secondsKept(nowMs),
          banner,
          recordNews: recordNews(),
          ghosts: ghostsAt?.(nowMs),
          mayQueueAgain: mayQueueAgain(),
          ratingNews: rating.matchId === session.result?.matchId ? rating.news : "",
        },
        size,
      );
    },
    press(key) {
      const command = commandOf(key);
      const direction = directionOf(key);
      if (direction) session.turn(direction);
      else if (command === "t") chat();
      else if (command === "f" && session.result) save(session.result);
      else if (command === "x") for (const seat of session.removableBots) session.removeBot(seat);
      else if (command === "r" && session.mayTakeSeat) session.rematch();
      else if (command === "r" && mayQueueAgain()) playRated(shell);
      else if (command === "v" && session.game.phase !== "finished") session.putResultAway();
      else if (command === "b" && session.mayFillWithBots)
        shell.ask(menu("Bots:", LEVELS, (level) => session.fillWithBots(level)));
    },
  };
}

/**
 * The player's snake is drawn where a turn would happen now. On a slow connection, that is ahead of the server's state.
 */
function withOwnSnakeAhead(session: MatchSession, nowMs: number): Match {
  const { seat, game } = session;
  if (seat === null || game.phase === "waiting" || game.phase === "finished") return game.match;
  const expected = snakeIn(session.forecast(Math.max(game.match.tick, session.landingTick(nowMs) - 1)), seat);
  // A crash shows only once the server has confirmed it.
  if (!expected?.body.length) return game.match;
  const { body, heading, turns } = expected;
  return changeSnake(game.match, seat, (snake) => ({ ...snake, body, heading, turns }));
}
