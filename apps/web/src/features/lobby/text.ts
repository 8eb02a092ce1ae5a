import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  setting: {
    width: "Width, cells",
    height: "Height, cells",
    players: "Players",
    duration: "Duration, seconds",
    speed: "Speed, cells a second",
    respawnPause: "Respawn pause, seconds",
    hunters: "Hunters",
    headStart: "Head start, seconds",
    stallLimit: "Stall limit, moves",
  },
  hint: {
    stallLimit:
      "An apple that is kept from the others moves after the stall limit. One that nobody goes for waits six times as long. With 0 it never moves.",
  },
  place: { title: "Place", chance: "By chance" },
  range: "{{min}} to {{max}}",
  fixed: "fixed here",
} as const;

const ru: Translation<typeof en> = {
  setting: {
    width: "Ширина, клеток",
    height: "Высота, клеток",
    players: "Игроков",
    duration: "Длительность, с",
    speed: "Скорость, клеток/с",
    respawnPause: "Пауза после аварии, с",
    hunters: "Охотников",
    headStart: "Фора от охотников, с",
    stallLimit: "Яблоко ждёт, ходов",
  },
  hint: {
    stallLimit:
      "Если яблоко столько ходов не дают съесть, оно перемещается. Если к нему никто не идёт, оно ждёт в шесть раз дольше. При 0 оно остаётся на месте.",
  },
  place: { title: "Место", chance: "Наугад" },
  range: "{{min}}–{{max}}",
  fixed: "не меняется",
};

type HintedSetting = keyof typeof en.hint;
export const HINTED_SETTINGS = Object.keys(en.hint) as readonly HintedSetting[];

export const t = translator(en, ru);
