import type { DailyRun, MatchSession } from "@zmeika/client";
import { hints } from "../../draw/page.ts";
import type { Scene } from "../../screen.ts";
import type { Shell } from "../shell.ts";
import { drawDaily, drawGhostScores } from "./daily-page.ts";
import { dailyLink } from "./daily-scene.ts";
import { matchScene } from "./match-scene.ts";

/** A run is shown as a match with ghosts. After it, the day's table takes the place of the field. */
export function dailyRunScene(shell: Shell, session: MatchSession, run: DailyRun): Scene {
  const match = matchScene(shell, session, (nowMs) => {
    const time = session.ownTime(nowMs);
    return {
      snakes: run.ghosts.map((ghost) => ({ seat: ghost.seat, body: ghost.snakeAt(time)?.body ?? [] })),
      scores: drawGhostScores(run.ghosts, time),
    };
  });
  return {
    ...match,
    page(size, nowMs) {
      const { result } = session;
      const own = result?.standings.find((each) => session.isOwn(each));
      if (!own || !run.day || run.settledMatch !== result?.matchId) return match.page(size, nowMs);
      const news = own.left ? "You were away, so this run does not count." : `This run: ${own.score}.`;
      const share = run.shareLine(own.score, dailyLink(shell));
      return {
        main: drawDaily({ day: run.day, showsBots: false, news, share }, size),
        footer: hints(session.mayTakeSeat && "r run again", "f save", "esc back", "q quit"),
      };
    },
  };
}
