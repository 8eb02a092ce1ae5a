import { type Direction, DIRECTIONS } from "@zmeika/rules";
import { dominantDirection } from "./axes.ts";

const STICK_THRESHOLD = 0.55;
/** In the standard mapping. */
const PAD_BUTTONS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
/** Without it, Windows and macOS give the D-pad as this one axis: -1 is up, each 2/7 an eighth of a turn, and rest is over 1. */
const HAT_AXIS = 9;
/** Linux gives it as the last two axes, after those of the sticks. */
const STICK_AXES = 4;

type Pad = Pick<Gamepad, "mapping" | "axes"> & { readonly buttons: readonly { readonly pressed: boolean }[] };

/** Reads the directions that one gamepad holds. */
export function directionReader(): (pad: Pad) => Direction[] {
  // Triggers and unused axes rest at -1, so an axis counts as the D-pad only once it has been seen at its own rest.
  let layout: "hat" | "axes" | null = null;
  const onOtherPad = ({ axes }: Pad): Direction | null => {
    const [hat = 0, [x = 0, y = 0]] = [axes[HAT_AXIS], axes.slice(STICK_AXES).slice(-2)];
    if (hat > 1.1) layout = "hat";
    else if (x === 0 && y === 0) layout ??= "axes";
    if (layout !== "hat") return layout && dominantDirection(x, y, STICK_THRESHOLD);
    return DIRECTIONS[Math.round((hat + 1) * 3.5) / 2] ?? null;
  };
  return (pad) => {
    const [x = 0, y = 0] = pad.axes;
    const held = [
      dominantDirection(x, y, STICK_THRESHOLD),
      pad.mapping === "standard" ? null : onOtherPad(pad),
    ];
    return DIRECTIONS.filter(
      (direction) => held.includes(direction) || pad.buttons[PAD_BUTTONS[direction]]?.pressed,
    );
  };
}
