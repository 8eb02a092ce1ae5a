import { type Direction, DIRECTIONS } from "@zmeika/rules";
import { dominantDirection } from "./axes.ts";

const STICK_THRESHOLD = 0.55;
/** These are the D-pad's buttons in the standard mapping. */
const PAD_BUTTONS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
/**
 * Without the standard mapping, Windows and macOS report the D-pad on this axis. Up is -1, each 2/7 is an eighth of a
 * turn, and rest is above 1.
 */
const HAT_AXIS = 9;
/** Linux reports the D-pad as the last two axes, after the axes of the sticks. */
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
