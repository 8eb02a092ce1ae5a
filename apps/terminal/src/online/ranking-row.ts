import { MAX_NAME_LENGTH } from "@zmeika/client";
import { fit, untrusted, type Line, styled } from "../draw/lines.ts";

export function rankingRow(rank: number | string, name: string, ...figures: (number | string)[]): Line {
  return [
    ...styled(`${String(rank).padStart(4)}  `),
    ...fit(untrusted(name), MAX_NAME_LENGTH + 1),
    ...figures.flatMap((figure) => fit(untrusted(String(figure)), 8)),
  ];
}

/** Highlights the player's own row. */
export function highlighted(line: Line): Line {
  return line.map(({ text }) => ({ text, styles: ["inverse"] }));
}
