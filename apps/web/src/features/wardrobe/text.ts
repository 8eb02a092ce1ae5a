import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  wardrobe: {
    pattern: "Pattern",
    head: "Head",
    hint: "Everybody sees it from your next game. Your seat sets the colour.",
    toGame: "To the game",
    whose: "For two at one screen",
    own: "Mine",
    second: "The second player's",
    secondName: "Their name",
  },
  pattern: {
    diamonds: "Diamonds",
    bands: "Bands",
    stripe: "Stripe",
    spots: "Spots",
    zigzag: "Zigzag",
    chevrons: "Chevrons",
    stars: "Stars",
    hearts: "Hearts",
    tiger: "Tiger",
  },
  head: {
    round: "Round",
    cobra: "Cobra",
    dragon: "Dragon",
    horns: "Horns",
    cat: "Cat",
    unicorn: "Unicorn",
    wizard: "Wizard",
    pilot: "Pilot",
    flower: "Flower",
  },
} as const;

const ru: Translation<typeof en> = {
  wardrobe: {
    pattern: "Узор",
    head: "Голова",
    hint: "Все увидят её со следующей игры. Цвет зависит от вашего места.",
    toGame: "К игре",
    whose: "Для игры вдвоём за одним экраном",
    own: "Моя",
    second: "Второго игрока",
    secondName: "Его имя",
  },
  pattern: {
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
  head: {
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
};

export const t = translator(en, ru);
