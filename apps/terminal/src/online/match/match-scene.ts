import { LEVELS } from "@zmeika/brains";
import { type MatchSession, MAX_CHAT_LENGTH } from "@zmeika/client";
import { changeSnake, type Match, snakeIn } from "@zmeika/rules";
import { commandOf, directionOf } from "../../keys.ts";
import type { Scene } from "../../screen.ts";
import { menu, textPrompt } from "../dialogs.ts";
import type { Shell } from "../shell.ts";
import { matchPage } from "./match-page.ts";

export function matchScene(shell: Shell, session: MatchSession): Scene {
  const { banner } = shell;
  const say = (text: string): void => {
    if (text !== "") session.say(text);
  };
  return {
    page(size, nowMs) {
      const {
        id,
        seat,
        isHost,
        connection,
        pingMs,
        openSeats,
        mayTakeSeat,
        result,
        wantRematch,
        rivalsGone,
      } = session;
      const resultSeat = result?.standings.find((standing) => session.isOwn(standing))?.seat ?? null;
      const game = { ...session.game, match: withOwnSnakeAhead(session, nowMs) };
      const secondsToStart = session.secondsToStart(nowMs);
      return matchPage(
        {
          id,
          game,
          seat,
          isHost,
          connection,
          pingMs,
          mayTakeSeat,
          result,
          resultSeat,
          wantRematch,
          rivalsGone,
          secondsToStart,
          banner,
        },
        size,
      );
    },
    press(key) {
      const [command, direction] = [commandOf(key), directionOf(key)];
      if (direction) session.turn(direction);
      else if (command === "t") shell.ask(textPrompt("Say:", MAX_CHAT_LENGTH, say));
      else if (command === "r" && session.mayTakeSeat) session.rematch();
      else if (command === "v" && session.game.phase !== "finished") session.putResultAway();
      else if (command === "b" && session.game.phase === "waiting")
        shell.ask(menu("Bots:", LEVELS, (level) => session.fillWithBots(level)));
    },
  };
}

/** The own snake is drawn on the cell where a turn would be made, which on a slow line is ahead of the news. */
function withOwnSnakeAhead(session: MatchSession, nowMs: number): Match {
  const { seat, game } = session;
  if (seat === null || game.phase === "waiting" || game.phase === "finished") return game.match;
  const expected = snakeIn(session.forecast(Math.max(game.match.tick, session.landingTick(nowMs) - 1)), seat);
  // A crash shows only once the server has confirmed it.
  if (!expected?.body.length) return game.match;
  const { body, heading, turns } = expected;
  return changeSnake(game.match, seat, (snake) => ({ ...snake, body, heading, turns }));
}
