import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, Record<"one" | "few" | "many", string>> = {
  wardrobe: {
    pattern: "Узор",
    head: "Голова",
    hint: "Новый облик будет виден со следующей игры. Цвет змейки зависит от места в игре.",
    toGame: "К игре",
    whose: "Для игры вдвоём за одним экраном",
    own: "Моя",
    second: "Второго игрока",
    secondName: "Имя второго игрока",
    patterns: {
      diamonds: "Ромбы",
      bands: "Кольца",
      stripe: "Полоса",
      spots: "Пятна",
      zigzag: "Зигзаг",
      chevrons: "Ёлочка",
      stars: "Звёзды",
      hearts: "Сердечки",
      tiger: "Тигр",
    },
    heads: {
      round: "Круглая",
      cobra: "Кобра",
      dragon: "Дракон",
      horns: "Рога",
      cat: "Кошка",
      unicorn: "Единорог",
      wizard: "Чародей",
      pilot: "Лётчик",
      flower: "Цветок",
    },
  },
};
