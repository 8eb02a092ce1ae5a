import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  mode: {
    title: "World",
    join: "Join this world",
    full: "This world is full",
  },
  form: {
    name: "World name",
    placeholder: "What will you call it?",
    hint: "An open arena with no clock. Up to nine players come and go, and hunt each other.",
  },
  world: {
    players: "Players and their levels",
    level: "Level {{level}}",
    safe: "Safe here: nobody strikes or is struck",
    dead: "You were struck. Back in",
    map: "Map. You are in column {{x}}, row {{y}}.",
    strike: "Strike",
    addBot: "Add a bot",
    removeBot: "Remove a bot",
    keys: "Hold an arrow key or WASD to move. Space strikes.",
    touch: "Swipe and hold to move",
    to: "To",
    everyone: "Everyone",
    joined: "{{from}} joined",
    left: "{{from}} left",
    killed: "{{from}} killed {{to}}",
  },
  refused: {
    full: "That world is full. Try again later, or pick another.",
    taken: "A world has that name already. Join it from the list, or choose another name.",
    botLimit: "No more bots can be added just now.",
    addresseeLeft: "That player has left, so nobody got your message.",
  },
} as const;

const ru: Translation<typeof en> = {
  mode: {
    title: "Мир",
    join: "Войти в мир",
    full: "В этом мире нет мест",
  },
  form: {
    name: "Название мира",
    placeholder: "Как его назвать?",
    hint: "Открытая арена без часов. До девяти игроков приходят, уходят и охотятся друг на друга.",
  },
  world: {
    players: "Игроки и их уровни",
    level: "Уровень {{level}}",
    safe: "Здесь безопасно: удары не действуют",
    dead: "Вас сразили. Возвращение через",
    map: "Карта. Вы в столбце {{x}}, строке {{y}}.",
    strike: "Удар",
    addBot: "Добавить бота",
    removeBot: "Убрать бота",
    keys: "Держите стрелку или WASD, чтобы ползти. Пробел — удар.",
    touch: "Проведите пальцем и держите, чтобы ползти",
    to: "Кому",
    everyone: "Всем",
    joined: "{{from}} входит в мир",
    left: "{{from}} покидает мир",
    killed: "{{from}} убивает игрока {{to}}",
  },
  refused: {
    full: "В этом мире нет мест. Зайдите позже или выберите другой.",
    taken: "Мир с таким названием уже есть. Войдите в него из списка или выберите другое название.",
    botLimit: "Больше ботов сейчас добавить нельзя.",
    addresseeLeft: "Этого игрока уже нет, и сообщение никому не отправлено.",
  },
};

export const t = translator(en, ru);
