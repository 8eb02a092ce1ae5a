import type { Appearance, Placing } from "@zmeika/protocol";
import { byFinish, type Field, rankOf } from "@zmeika/rules";
import type { Frame, SnakeFrame } from "../prediction/frame.ts";

/** In cells. */
const SPACING = 2;
/** From the left, as positions in the standings. */
const ORDER = [1, 0, 2, 3];

/** A match that is over, with those who stayed coiled up on steps in the middle of its field. */
export function podiumFrame(field: Field, standings: readonly Placing[], appearance: Appearance): Frame {
  const ranked = standings.filter(({ left }) => !left).sort(byFinish);
  const row = ORDER.flatMap((position) => ranked[position] ?? []);
  const podium = row.map((placing, index) => ({
    seat: placing.seat,
    rank: rankOf(placing, ranked),
    at: {
      x: (field.width - 1) / 2 + SPACING * (index - (row.length - 1) / 2),
      y: (field.height - 1) / 2,
    },
  }));
  return {
    field,
    appearance,
    // Its walls would stand in the steps.
    map: null,
    sight: null,
    hunters: [],
    snakes: podium.map(({ seat, at }): SnakeFrame => ({
      seat,
      own: false,
      coils: true,
      path: [at],
      facing: "down",
      state: "moving",
      life: -1,
    })),
    apple: null,
    cues: [],
    winners: ranked.filter(({ won }) => won).map(({ seat }) => seat),
    leader: null,
    lastSeconds: null,
    podium,
  };
}
