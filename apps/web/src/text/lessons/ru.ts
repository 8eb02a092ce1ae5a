import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, Record<"one" | "few" | "many", string>> = {
  comments: {
    move: "Игра вызывает move на каждом ходу. Верни направление.",
    axes: "x растёт вправо, y — вниз. Назад повернуть нельзя.",
    behind: "Яблоко позади: сворачиваем.",
  },
  field: { title: "Останься на поле" },
  apple: { title: "Доберись до яблока" },
  body: { title: "Не врежься в себя" },
  maze: { title: "Найди путь в лабиринте" },
  pockets: { title: "Не заползай в тупики" },
  hunter: { title: "Уйди от охотника" },
  race: { title: "Выиграй гонку" },
  normal: { title: "Победи Обычного" },
};
