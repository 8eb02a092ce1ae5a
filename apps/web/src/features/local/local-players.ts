import { type Appearance, lookOf } from "@zmeika/client";
import { ownName } from "../../app/joining.ts";
import { preferences } from "../../app/preferences.ts";
import { levelTitle, nameOf } from "../../text/format.ts";
import type { LocalSetup } from "./local-game.ts";

export function looksOf({ start, ownSeat }: LocalSetup): Appearance["looks"] {
  return start.snakes.map(({ seat }) => lookOf(seat, seat === ownSeat ? preferences.value : {}));
}

/** Without names of their own, the bots are named after their level. */
export function namesOf({ start: { snakes }, ownSeat, level, names }: LocalSetup): readonly string[] {
  const own = ownName().name ?? nameOf({ name: "Player", unnamed: true });
  const number = (seat: number): string => (snakes.length > 2 ? ` ${seat + Number(seat < ownSeat)}` : "");
  return names ?? snakes.map(({ seat }) => (seat === ownSeat ? own : levelTitle(level) + number(seat)));
}
