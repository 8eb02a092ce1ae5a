import type { Translation } from "../../text/languages.ts";
import { language, translator } from "../../text/translate.ts";

const en = {
  final: "Final",
  semiFinals: "Semi-finals",
  quarterFinals: "Quarter-finals",
  roundOf: "Round of {{entrants}}",
  round: "Round {{round}}",
  won: "won",
  meeting: "{{points}} of {{games}}: {{name}} against {{rival}}",
} as const;

const ru: Translation<typeof en> = {
  final: "Финал",
  semiFinals: "Полуфинал",
  quarterFinals: "Четвертьфинал",
  roundOf: "1/{{ties}} финала",
  round: "Тур {{round}}",
  won: "победа",
  meeting: "{{points}} из {{games}}: {{name}} против {{rival}}",
};

export const t = translator(en, ru);

export function pointsText(points: number): string {
  return points.toLocaleString(language.value, { maximumFractionDigits: 2 });
}
