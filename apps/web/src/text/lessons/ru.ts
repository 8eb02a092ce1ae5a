import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, Record<"one" | "few" | "many", string>> = {
  comments: {
    move: "Игра вызывает move на каждом ходу. Верните направление.",
    axes: "x растёт вправо, y — вниз. Назад повернуть нельзя.",
    behind: "Яблоко позади: сворачиваем.",
  },
  field: { title: "Остаться на поле" },
  apple: { title: "Добраться до яблока" },
  body: { title: "Не врезаться в себя" },
  maze: { title: "Найти путь в лабиринте" },
  pockets: { title: "Не заползать в тупики" },
  hunter: { title: "Уйти от охотника" },
  race: { title: "Выиграть гонку" },
  normal: { title: "Победить Знатока" },
};
