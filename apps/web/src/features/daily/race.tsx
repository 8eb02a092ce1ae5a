import type { DailyRun, GhostRun, MatchSession } from "@zmeika/client";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { t } from "../../text/daily/index.ts";
import { nameOf } from "../../text/format.ts";
import { GHOST_COLOURS } from "../../ui/palette.ts";
import { useDisplay } from "../room/use-display.ts";

interface Props extends Pick<DailyRun, "day" | "ghosts"> {
  readonly session: MatchSession;
}

function ghostName(run: GhostRun): string {
  return run.kind === "above" ? nameOf(run) : t(run.kind === "own" ? "daily.best" : "level.champion");
}

/** Shows the score that each ghost had at the tick of the player's own score, and the par. */
export function Race({ day, ghosts, session }: Props): VNode | null {
  const scores = useDisplay(
    session,
    useCallback(
      ({ game }: MatchSession) => ghosts.map((ghost) => ghost.snakeAt(game.match.tick)?.score ?? 0),
      [ghosts],
    ),
  ).value;
  if (!day) return null;
  return (
    <div class="race">
      <ul aria-label={t("daily.run.race")}>
        {ghosts.map(({ run, seat }, index) => (
          <li key={seat} class="glass">
            <i style={{ color: GHOST_COLOURS[seat]?.light }} />
            <bdi>{ghostName(run)}</bdi>
            <b>{scores[index]}</b>
          </li>
        ))}
        <li class="glass par">
          <span>{t("daily.par")}</span>
          <b>{day.par}</b>
        </li>
      </ul>
      {ghosts.length > 0 && !day.own && <small class="glass">{t("daily.run.harmless")}</small>}
    </div>
  );
}
