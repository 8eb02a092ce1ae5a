import type { Appearance, Placing } from "@zmeika/protocol";
import { byFinish, type Field, rankOf } from "@zmeika/rules";
import type { Frame, SnakeFrame } from "../prediction/frame.ts";

/** The steps are this many cells apart. */
const SPACING = 2;
/** These are the indexes in the standings for the steps, from left to right. */
const ORDER = [1, 0, 2, 3];

/** Returns the frame after a match: the snakes that stayed are coiled on a podium in the middle of the field. */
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
    // The map is left out, because its walls could overlap the podium.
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
