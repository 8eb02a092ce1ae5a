import { MAX_NAME_LENGTH } from "@zmeika/client";
import { fit, foreign, type Line, styled } from "../draw/lines.ts";

export function rankingRow(rank: number | string, name: string, ...figures: (number | string)[]): Line {
  return [
    ...styled(`${String(rank).padStart(4)}  `),
    ...fit(foreign(name), MAX_NAME_LENGTH + 1),
    ...figures.flatMap((figure) => fit(foreign(String(figure)), 8)),
  ];
}

/** For the player's own row. */
export function highlighted(line: Line): Line {
  return line.map(({ text }) => ({ text, styles: ["inverse"] }));
}
