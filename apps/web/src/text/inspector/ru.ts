import type { Translated } from "../translation.ts";
import type { en } from "./en.ts";

export const ru: Translated<typeof en, Record<"one" | "few" | "many", string>> = {
  inspector: {
    title: "Детали",
    more: "Ещё",
    tick: "Ход",
    nextCrash: "К аварии",
    nextFault: "К сбою",
    snakes: "Змейки на этом ходу",
    offBoard: "вне поля",
    apple: "Яблоко {{cell}}",
    answer: "Ответ: {{direction}}",
    time: "{{ms}} из {{limit}} мс",
    fault: "Сбой:",
    dropped: "Бот вывел слишком много текста, поэтому заметки этого хода не сохранились.",
    crash: {
      wall: "Сейчас врежется в стену в клетке {{cell}}",
      self: "Сейчас врежется в себя в клетке {{cell}}",
      body: "Сейчас врежется в соперника в клетке {{cell}}",
      "head-on": "Сейчас столкнётся лоб в лоб в клетке {{cell}}",
      hunter: "Сейчас попадётся охотнику в клетке {{cell}}",
    },
  },
};
