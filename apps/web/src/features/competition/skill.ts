import type { Skill } from "@zmeika/competition";
import { figureText } from "../../text/format.ts";
import { t } from "../../text/contests/index.ts";
import type { Column } from "./standings-table.tsx";

/** Each figure is shown with this many decimals. */
const FIGURES = [
  ["applesPerMinute", 1],
  ["pathRatio", 2],
  ["crashes", 0],
] as const;

export function skillColumns(): Column<Skill>[] {
  return FIGURES.map(([key, digits]) => ({
    key,
    heading: t(`competition.skill.${key}`),
    cell: ({ [key]: figure }) => figure !== null && figureText(figure, digits),
  }));
}

/** Gives the figures in one line, for a table that has no room for their columns. */
export function skillText(skill: Skill): string {
  return FIGURES.flatMap(([key, digits]) => {
    const figure = skill[key];
    return figure === null ? [] : t(`competition.skillInLine.${key}`, { figure: figureText(figure, digits) });
  }).join(" · ");
}
