import type { Fixture } from "@zmeika/competition";
import type { Translation } from "../../text/languages.ts";
import { language, translator } from "../../text/translate.ts";

const en = {
  contest: {
    title: "Tournament",
    roundRobin: "Round robin",
    swiss_one: "{{count}} Swiss round",
    swiss_other: "{{count}} Swiss rounds",
    bots_one: "{{count}} bot",
    bots_other: "{{count}} bots",
    games_one: "{{count}} game",
    games_other: "{{count}} games",
    terms: "{{duration}} s at speed {{speed}} · seed {{seed}}",
    unfinished: "The tournament is not over: {{played}} of {{all}} games have been played.",
    show: "Play the best games",
    nextGame: "Next game",
    standings: "Standings",
    aboutPoints:
      "A game gives up to one point: the share of its rivals that a bot beat. The bar is the 95 % interval of its share of the points.",
    aboutPointsWithFinal:
      "The knockout sets the top places, and the figures are from the games before it. The bar is the 95 % interval of a bot's share of the points.",
    bot: "Bot",
    points: "Points",
    share: "Share, %",
    columns: { games: "Games", wins: "Wins", draws: "Draws", faults: "Faults" },
    didNotStart: "Did not start",
    byes: "Byes: {{byes}}",
    knockout: "Knockout",
    crossTable: "Cross table",
    aboutCrossTable: "The points that each row took from each column. A cell opens those games.",
    noFaults: "Every bot gave a direction on every tick.",
    firstFault: "First in game {{game}}, tick {{tick}}",
    against: "{{name}} against {{rival}}",
    record: "Place: {{place}} · points: {{points}} · games: {{games}} · wins: {{wins}} · draws: {{draws}}",
    slow: "too slow for live play: {{percent}} % of moves",
    toStandings: "Back to the standings",
    game: "Game {{number}}",
    knockoutGame: "Knockout, game {{number}}",
    won: "won",
    drew: "drew",
    lost: "lost",
    forfeit: "forfeit",
    back: "Back",
    loading: "Loading the game…",
    missing: "This game's file is missing or damaged. Copy the whole folder, with its games.",
  },
} as const;

const ru: Translation<typeof en> = {
  contest: {
    title: "Турнир",
    roundRobin: "Круговая система",
    swiss_one: "Швейцарская система, {{count}} тур",
    swiss_few: "Швейцарская система, {{count}} тура",
    swiss_many: "Швейцарская система, {{count}} туров",
    swiss_other: "Швейцарская система, {{count}} тура",
    bots_one: "{{count}} бот",
    bots_few: "{{count}} бота",
    bots_many: "{{count}} ботов",
    bots_other: "{{count}} бота",
    games_one: "{{count}} игра",
    games_few: "{{count}} игры",
    games_many: "{{count}} игр",
    games_other: "{{count}} игры",
    terms: "{{duration}} с на скорости {{speed}} · зерно {{seed}}",
    unfinished: "Турнир не закончен: сыграно игр — {{played}} из {{all}}.",
    show: "Показать лучшие игры",
    nextGame: "Следующая игра",
    standings: "Таблица",
    aboutPoints:
      "Игра даёт до одного очка: долю соперников, которых бот обошёл. Полоса — 95-процентный интервал его доли очков.",
    aboutPointsWithFinal:
      "Верхние места решает плей-офф, а числа взяты из игр до него. Полоса — 95-процентный интервал доли очков.",
    bot: "Бот",
    points: "Очки",
    share: "Доля, %",
    columns: { games: "Игры", wins: "Победы", draws: "Ничьи", faults: "Сбои" },
    didNotStart: "Не запустился",
    byes: "Туров без пары: {{byes}}",
    knockout: "Плей-офф",
    crossTable: "Личные встречи",
    aboutCrossTable: "Сколько очков строка взяла у столбца. Ячейка открывает эти игры.",
    noFaults: "Все боты отвечали на каждом шаге.",
    firstFault: "Впервые в игре {{game}}, шаг {{tick}}",
    against: "{{name}} против {{rival}}",
    record: "Место: {{place}} · очки: {{points}} · игры: {{games}} · победы: {{wins}} · ничьи: {{draws}}",
    slow: "не успел бы в живой игре: {{percent}} % ходов",
    toStandings: "К таблице",
    game: "Игра {{number}}",
    knockoutGame: "Плей-офф, игра {{number}}",
    won: "победа",
    drew: "ничья",
    lost: "поражение",
    forfeit: "неявка",
    back: "Назад",
    loading: "Загружаем игру…",
    missing: "Файла этой игры нет, или он повреждён. Скопируйте папку целиком, вместе с games.",
  },
};

export const t = translator(en, ru);

export function gameTitle({ stage, number }: Fixture): string {
  return t(stage === "final" ? "contest.knockoutGame" : "contest.game", { number });
}

export function percentText(share: number, digits = 0): string {
  return (100 * share).toLocaleString(language.value, { maximumFractionDigits: digits });
}
