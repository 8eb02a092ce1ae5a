import { type Replay, ReplayIndex, ticksIn } from "@zmeika/rules";
import { chancesIn } from "./chances.ts";
import { crashesBetween } from "./crashes.ts";
import { Races } from "./races.ts";
import type { Mistake, Review } from "./review.ts";
import { type Position, positionsOf } from "./standing.ts";
import type { Suspect } from "./suspect.ts";

const MISTAKES_EACH = 3;
/** At most this many of a player's suspects are examined, so that this work does not grow with the match. */
const MOST_EXAMINED = 40;
/** Two findings that are at most this many ticks apart are one blunder. */
const SAME_BLUNDER = 4;
const RETRY_SECONDS = 1.5;
/** The progress reaches these shares when the replay is checked, and when the chances are known. */
const CHECKED = 0.25;
const CHARTED = 0.75;
const PROGRESS_TICKS = 32;

/** `onProgress` gets each new whole per cent of the work. A damaged replay throws a `ReplayError`. */
export function reviewReplay(
  replay: Replay,
  onProgress: (percent: number) => void = () => undefined,
): Review {
  let percent = -1;
  const report = (done: number): void => {
    if (Math.floor(100 * done) > percent) onProgress((percent = Math.floor(100 * done)));
  };
  const index = new ReplayIndex(replay, () => true);
  while (!index.isChecked) {
    report((CHECKED * index.checkedTicks) / index.lastTick);
    index.check(() => true);
  }

  const chances: number[][] = [];
  const scores: number[][] = [];
  const suspects: Suspect[] = [];
  const races = new Races();
  let before: Position | undefined;
  for (const position of positionsOf(index)) {
    const { tick, snakes } = position.match;
    chances.push(chancesBySeat(position));
    scores.push(snakes.map(({ score }) => score));
    if (before) suspects.push(...crashesBetween(before, position), ...races.between(before, position));
    before = position;
    if (tick % PROGRESS_TICKS === 0) report(CHECKED + ((CHARTED - CHECKED) * tick) / (index.lastTick + 1));
  }

  const { players, settings } = replay;
  const mistakes = players.flatMap((_, seat) => {
    const own = suspects.filter((suspect) => suspect.seat === seat);
    return costliest(index, own, ticksIn(settings, RETRY_SECONDS), (done) => {
      report(CHARTED + ((1 - CHARTED) * (seat + done)) / players.length);
    });
  });
  report(1);
  return { unit: players.length > 1 ? "chance" : "apples", chances, scores, mistakes: mistakes.sort(byCost) };
}

function chancesBySeat({ match: { snakes, outcome }, standing }: Position): number[] {
  if (outcome)
    return snakes.map(({ seat }) =>
      outcome.winners.includes(seat) ? rounded(1 / outcome.winners.length) : 0,
    );
  const chances = chancesIn(standing);
  return snakes.map(({ seat }) =>
    rounded(chances[standing.forms.findIndex((form) => form.seat === seat)] ?? 0),
  );
}

function costliest(
  index: ReplayIndex,
  suspects: Suspect[],
  retryTicks: number,
  report: (done: number) => void,
): Mistake[] {
  let found: Mistake[] = [];
  for (const [at, suspect] of suspects
    .sort((a, b) => b.atMost - a.atMost)
    .slice(0, MOST_EXAMINED)
    .entries()) {
    if (suspect.atMost <= (found[MISTAKES_EACH - 1]?.cost ?? 0)) break;
    report(at / MOST_EXAMINED);
    const finding = suspect.examine(index);
    if (!finding) continue;
    const { seat } = suspect;
    const { tick } = finding;
    // A retry must not begin in an earlier life, from which the moment would never come again.
    const born = index.at(tick).snakes[seat]?.lastCrash?.tick ?? 0;
    const mistake = {
      seat,
      ...finding,
      cost: rounded(finding.cost),
      retryFrom: Math.max(born, tick - retryTicks),
    };
    found = [...found, mistake]
      .sort(byCost)
      .filter(
        (each, rank, all) =>
          all.findIndex((other) => Math.abs(other.tick - each.tick) <= SAME_BLUNDER) === rank,
      );
  }
  return found.slice(0, MISTAKES_EACH);
}

function byCost(a: Mistake, b: Mistake): number {
  return b.cost - a.cost || a.tick - b.tick;
}

function rounded(value: number): number {
  return Math.round(1e4 * value) / 1e4;
}
