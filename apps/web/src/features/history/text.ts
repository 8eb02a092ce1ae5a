import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  history: {
    none: "No matches yet.",
    won: "Won",
    drew: "Drew",
    lost: "Lost",
    left: "Left",
    solo: "Solo",
    cut: "Stopped",
    against: "against {{names}}",
    alone: "alone",
    rated: "rated",
    private: "private",
  },
  stored: {
    title: "Match",
    wins: "{{name}} wins",
    draw: "A draw",
    cut: "The server stopped this match",
    player: "Player",
    score: "Score",
    rating: "Rating",
    link: "Link to this match",
    expires: "It is kept until {{day}}.",
    isPrivate: "Only its players and whoever has this link can see it.",
    saving: "Saving the result…",
    saved: "Saved. Link to this match",
    yourRating: "Your rating",
  },
} as const;

const ru: Translation<typeof en> = {
  history: {
    none: "Матчей пока нет.",
    won: "Победа",
    drew: "Ничья",
    lost: "Проигрыш",
    left: "Выход",
    solo: "Соло",
    cut: "Прерван",
    against: "· {{names}}",
    alone: "без соперников",
    rated: "на рейтинг",
    private: "закрытый",
  },
  stored: {
    title: "Матч",
    wins: "Побеждает {{name}}",
    draw: "Ничья",
    cut: "Сервер прервал этот матч",
    player: "Игрок",
    score: "Счёт",
    rating: "Рейтинг",
    link: "Ссылка на этот матч",
    expires: "Он хранится до {{day}}",
    isPrivate: "Его видят только участники и те, у кого есть эта ссылка.",
    saving: "Сохраняем результат…",
    saved: "Сохранено. Ссылка на матч",
    yourRating: "Ваш рейтинг",
  },
};

export const t = translator(en, ru);
