import { useSignal } from "@preact/signals";
import { CRASH_CAUSES, type Settings } from "@zmeika/rules";
import { ARENA_ROWS, type ArenaRow, arenaRowsFor, BrainTotals, SHORT_LENGTH } from "@zmeika/runner";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useStage } from "../../app/stage/stage-context.ts";
import { figureText } from "../../text/format.ts";
import { t } from "../../text/workshop/index.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Scroller } from "../../ui/scroller.tsx";
import { MOVE_TIMEOUT_MS, playGames } from "../engine/index.ts";
import type { RunSetup } from "./run/run.ts";
import { lineUpsOf, setupOf, type Terms } from "./terms.tsx";

export const ARENA_GAMES = 100;
/** Without a graphics card, drawing the table after each game would slow the games. */
const REDRAW_MS = 1500;
const MOST_LOSSES_SHOWN = 8;
const DETAIL_ROWS: readonly ArenaRow[] = [...CRASH_CAUSES, "interval", "shortPath", "slowestMs", "slow"];

interface Props {
  readonly terms: Terms;
  readonly onWatch: (setup: RunSetup) => void;
  readonly onClose: () => void;
}

/** Plays many games while it is open, and shows the table of `zmeika arena`. */
export function ArenaDialog({ terms, onWatch, onClose }: Props): VNode {
  const arena = useMemo(
    () => ({
      lineUps: lineUpsOf(terms, ARENA_GAMES),
      totals: terms.brains.map(({ name }) => new BrainTotals(name)),
      losses: [] as number[],
      stopping: new AbortController(),
    }),
    [terms],
  );
  const { lineUps, totals, losses, stopping } = arena;
  const played = useSignal(0);
  const isPlaying = useSignal(true);
  const status = useRef<HTMLSpanElement>(null);
  const { isStill } = useStage();
  useLayoutEffect(() => {
    isStill.value = isPlaying.value;
    return () => void (isStill.value = false);
  }, [isStill, isPlaying.value]);
  useLayoutEffect(() => {
    const { brains, settings, map } = terms;
    const rules = { settings, map, timeoutMs: MOVE_TIMEOUT_MS, keepsReplays: false };
    const play = async (): Promise<void> => {
      let count = 0;
      let shownAt = -Infinity;
      for await (const [index, { performances }] of playGames({
        brains,
        rules,
        lineUps,
        signal: stopping.signal,
      })) {
        for (const [seat, performance] of performances.entries()) {
          const brain = lineUps[index]?.brains[seat] ?? 0;
          totals[brain]?.add(performance);
          if (brain === 0 && performance.verdict === "lost") losses.push(index);
        }
        count++;
        if (performance.now() < shownAt + REDRAW_MS) continue;
        shownAt = performance.now();
        played.value = count;
      }
      played.value = count;
    };
    void play().finally(() => {
      // Stop goes away now, and must not take the keyboard's place with it.
      if (status.current?.parentElement?.matches(":focus-within")) status.current.focus();
      isPlaying.value = false;
    });
    return () => stopping.abort();
  }, [arena]);

  return (
    <Dialog title={t("arena.title", { games: ARENA_GAMES })} onClose={onClose}>
      <div class="arena-progress">
        <span ref={status} tabIndex={-1} role="status" aria-busy={isPlaying.value}>
          {t("arena.played", { played: played.value, games: ARENA_GAMES })}
        </span>
        <progress max={ARENA_GAMES} value={played.value} aria-label={t("arena.progress")} />
        {isPlaying.value && (
          <button type="button" autofocus onClick={() => stopping.abort()}>
            {t("arena.stop")}
          </button>
        )}
      </div>
      <Scroller>
        {played.value > 0 ? (
          <Table totals={totals} settings={terms.settings} played={played.value} />
        ) : (
          <small>{t("arena.noneYet")}</small>
        )}
        {!isPlaying.value && losses.length > 0 && (
          <div class="arena-losses" role="group" aria-label={t("arena.losses")}>
            <small>{t("arena.losses")}</small>
            {losses
              .toSorted((a, b) => a - b)
              .slice(0, MOST_LOSSES_SHOWN)
              .map((index) => (
                <button
                  key={index}
                  type="button"
                  aria-label={t("arena.watch", { game: index + 1 })}
                  onClick={() => lineUps[index] && onWatch(setupOf(terms, lineUps[index]))}
                >
                  {index + 1}
                </button>
              ))}
          </div>
        )}
      </Scroller>
    </Dialog>
  );
}

/** The totals change in place, so `played` is what draws the table again. */
function Table(props: { totals: readonly BrainTotals[]; settings: Settings; played: number }): VNode {
  const { totals, settings } = props;
  const point = figureText(0.5).charAt(1);
  return (
    <table class="arena-table" tabIndex={0}>
      <thead>
        <tr>
          <td />
          {totals.map(({ name }, index) => (
            <th key={index} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {arenaRowsFor(settings).map((row) => (
          <tr key={row} data-detail={DETAIL_ROWS.includes(row)}>
            <th scope="row">{t(`arena.rows.${row}`, { length: SHORT_LENGTH })}</th>
            {totals.map((each, index) => (
              <td key={index}>{String(ARENA_ROWS[row](each, t("arena.of"))).replaceAll(".", point)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
