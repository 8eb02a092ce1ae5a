import type { Mistake, Reason, Review } from "@zmeika/brains/review";
import { clockText, counted } from "@zmeika/client";
import type { Replay } from "@zmeika/rules";

const BARS = "▁▂▃▄▅▆▇█";
const CHART_WIDTH = 60;
/** The figures under a chart are this many columns apart. */
const FIGURE_WIDTH = 12;

/** Returns a chart and the costliest moments for each player. */
export function reviewText(
  { players, settings }: Replay,
  { unit, chances, scores, mistakes }: Review,
): string {
  const names = players.map(({ name }, seat) => name || `Player ${seat + 1}`);
  const isSolo = unit === "apples";
  const values = isSolo ? scores : chances;
  const top = isSolo ? scores.reduce((most, [score = 0]) => Math.max(most, score), 1) : 1;
  const ticks = Array.from({ length: CHART_WIDTH + 1 }, (_, column) =>
    Math.round((column * (values.length - 1)) / CHART_WIDTH),
  );
  const figures = (textAt: (tick: number) => string): string =>
    ticks
      .map((tick, column) => (column % FIGURE_WIDTH === 0 ? textAt(tick).padEnd(FIGURE_WIDTH) : ""))
      .join("")
      .trimEnd();
  const timeAt = (tick: number): string => clockText(Math.floor(tick / settings.speed));

  const moment = ({ tick, played, better, cost, reason }: Mistake, rank: number): string[] => [
    `${rank + 1}. At ${timeAt(tick)} (tick ${tick}), went ${played}; ${better} was better. Cost: ${costText(cost, isSolo)}.`,
    `   ${reasonText(reason, names)}`,
  ];
  const parts = names.map((name, seat) => {
    const valueAt = (tick: number): number => values[tick]?.[seat] ?? 0;
    const own = mistakes.filter((mistake) => mistake.seat === seat);
    const lines = [
      isSolo ? "Score over time" : "Chance of winning",
      ticks.map((tick) => BARS[Math.round(((BARS.length - 1) * valueAt(tick)) / top)]).join(""),
      figures((tick) => (isSolo ? String(valueAt(tick)) : `${Math.round(100 * valueAt(tick))} %`)),
      figures(timeAt),
      "",
      ...(own.length > 0
        ? own.flatMap(moment)
        : ["No costly mistakes. A crash that no single move caused is not listed."]),
    ];
    const title = `${name}, seat ${seat + 1}, score ${players[seat]?.score ?? 0}`;
    return [title, ...lines.map((line) => line && `  ${line}`)].join("\n");
  });
  const [worst] = mistakes;
  if (worst) parts.push(`To watch a moment, run zmeika replay with its tick, such as --tick ${worst.tick}.`);
  return parts.join("\n\n");
}

function costText(cost: number, isSolo: boolean): string {
  if (isSolo) return cost < 1 ? "under 1 apple" : counted(Math.round(cost), "apple");
  return cost < 0.01 ? "under 1 %" : `${Math.round(100 * cost)} %`;
}

function reasonText(reason: Reason, names: readonly string[]): string {
  const rival = "rival" in reason ? `${names[reason.rival] ?? ""} (seat ${reason.rival + 1})` : "";
  switch (reason.code) {
    case "wall":
      return "Ran into a wall.";
    case "self":
      return "Ran into its own body.";
    case "body":
      return `Ran into the body of ${rival}.`;
    case "pocket":
      return `Entered a dead end, and crashed ${counted(reason.moves, "move")} later.`;
    case "cutOff":
      return `Let ${rival} close the way out.`;
    case "headOn":
      return `Risked a head-on crash with ${rival}${reason.lead > 0 ? `, while ${counted(reason.lead, "apple")} ahead` : ""}.`;
    case "hunter":
      return "Left no way to escape a hunter.";
    case "race":
      return `Could reach the apple first, in ${counted(reason.moves, "move")}, but turned away, and ${rival} ate it.`;
    case "detour":
      return `Took ${counted(reason.extra, "move")} more than needed to reach the apple.`;
  }
}
