import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  ladder: {
    kind: "Who",
    people: "People",
    bots: "Bots",
    period: "When",
    month: "This month",
    all: "All time",
    rank: "#",
    name: "Name",
    rating: "Rating",
    games: "Games",
    wins: "Wins",
    empty: "Nobody has played a rated match here yet.",
    provisional: "A rating with ? is provisional, and comes after the sure ones.",
    levels: "The server's bots have fixed ratings: {{levels}}.",
    own: "You: {{rating}}",
    ownRanked: "You: {{rating}}, rank {{rank}} of all time",
  },
  rated: {
    play: "Play rated",
    title: "Rated match",
    needsName: "A rating belongs to a name, so choose yours first.",
    searching: "Looking for a rival near {{rating}}…",
    waited: "{{seconds}} s. The longer you wait, the wider it looks. Leaving the match loses it.",
    offer: "Nobody near your rating is here. You can play the server's bot, or wait on.",
    accept: "Play {{level}} ({{rating}})",
    stop: "Stop looking",
    elsewhere: "You are looking for a rival in another tab.",
  },
} as const;

const ru: Translation<typeof en> = {
  ladder: {
    kind: "Кто",
    people: "Люди",
    bots: "Боты",
    period: "Когда",
    month: "Этот месяц",
    all: "Всё время",
    rank: "№",
    name: "Имя",
    rating: "Рейтинг",
    games: "Игры",
    wins: "Победы",
    empty: "Здесь ещё никто не играл на рейтинг.",
    provisional: "Рейтинг со знаком «?» предварительный и стоит после остальных.",
    levels: "У ботов сервера рейтинг постоянный: {{levels}}.",
    own: "Вы: {{rating}}",
    ownRanked: "Вы: {{rating}}, место {{rank}} за всё время",
  },
  rated: {
    play: "На рейтинг",
    title: "Матч на рейтинг",
    needsName: "Рейтинг привязан к имени, поэтому сначала выберите его.",
    searching: "Ищем соперника около {{rating}}…",
    waited: "{{seconds}} с. Чем дольше ожидание, тем шире поиск. Выход из матча — поражение.",
    offer: "Рядом с вашим рейтингом никого нет. Можно сыграть с ботом сервера или подождать.",
    accept: "Играть: {{level}} ({{rating}})",
    stop: "Прекратить поиск",
    elsewhere: "Вы ищете соперника в другой вкладке.",
  },
};

export const t = translator(en, ru);
