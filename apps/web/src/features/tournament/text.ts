import { CAUSES, Refusal, type Tournament } from "@zmeika/client";
import { type Notice, noticeOf } from "../../app/notice.ts";
import { cardOf } from "../../scene/places/index.ts";
import { isolated, settingsText } from "../../text/format.ts";
import type { Translation } from "../../text/languages.ts";
import { language, translator } from "../../text/translate.ts";

const en = {
  heading: "Tournament",
  by: "by {{name}}",
  seats: "{{seats}} at a table",
  games_one: "{{count}} game a pairing",
  games_other: "{{count}} games a pairing",
  offline: "The connection is lost. This page keeps trying.",
  noDatabase: "This server keeps no database, so it holds no tournaments.",
  byes: "A bye: {{who}}",
  playing: "Being played: {{games}}",
  admits: { both: "Everybody", people: "People", bots: "Bots" },
  only: { people: "for people", bots: "for bots" },
  about: {
    "round-robin": "Everybody meets everybody.",
    swiss: "A few rounds, each between neighbours in the standings.",
    knockout: "The best of each table go on, until one is left.",
  },
  list: { code: "Entry code", go: "Open", empty: "No tournament is listed here yet." },
  form: {
    open: "Organise",
    title: "New tournament",
    name: "Name",
    format: "Format",
    seats: "Seats at a table",
    admits: "Who may enter",
    games: "Games a pairing",
    entrants: "Expected entrants",
    start: "Start by itself after so many minutes, if you like",
    listed: "Listed",
    listedHint: "Otherwise only its link or code leads to it and its games.",
    submit: "Create",
  },
  estimate: {
    rounds_one: "{{count}} round",
    rounds_other: "{{count}} rounds",
    minutes: "about {{minutes}} min",
    hours: "about {{hours}} h {{minutes}} min",
  },
  progress: {
    open: "Entry is open",
    started: "It has started",
    round: "Round {{round}} of {{rounds}}",
    paused: "paused",
    pausing: "a pause follows",
    next: "next games in {{seconds}}",
    finished: "Finished",
    endedEarly: "Ended early",
  },
  open: {
    enter: "Take part",
    withdraw: "Withdraw",
    invite: "Invite entrants",
    startsAt: "It starts by itself: {{time}}.",
  },
  own: {
    entered: "You are in, as {{name}}.",
    stay: "Keep this tab open, and you will be taken to each game.",
    place: "You are in place {{place}} of {{all}}.",
    playing: "Your game with {{rivals}} is on.",
    next: "Next you meet {{rivals}}.",
    bye: "You have a bye in this round.",
    waiting: "Waiting for the other games.",
    done: "You have played all your games.",
    out: "You are knocked out.",
    removed: "You are out of this tournament.",
    toSeat: "Go to your seat",
    withdrawWarning: "You forfeit your remaining games, and cannot come back.",
  },
  organiser: {
    start: "Start",
    pause: "Pause",
    resume: "Go on",
    pauseEnds: "The pause ends by itself after {{minutes}} minutes without a game.",
    finish: "End now",
    finishWarning: "The standings so far become final. Games that are being played will not count.",
    delete: "Delete",
    deleteWarning: "The tournament and its entries go, and its link stops working.",
    bots: "The server's bots",
    addBot: "Add a bot",
    remove: "Remove {{name}}",
    removeWarning: "They forfeit any remaining games, and cannot enter again.",
    repeat: "Play it again",
    repeatWarning: "{{game}}. This result goes, and they are called to a new game.",
  },
  columns: {
    entrants: "Entrants",
    standings: "Standings",
    entrant: "Entrant",
    points: "Points",
    games: "Games",
    wins: "Wins",
    removed: "out",
  },
  results: {
    title: "Games so far",
    crossTable: "Cross table",
    forfeit: "(forfeit)",
    round: "Round {{round}}",
  },
  screen: {
    open: "Big screen",
    scan: "Scan it, or open {{host}} → Tournaments, and type",
    next: "Next games",
    seating: "Taking their seats",
    counting: "All games are played",
    waiting: "Waiting for {{names}}",
    wins: "{{names}} wins",
    draw: "A draw: {{names}}",
    podium: "Podium",
    quiet: "No match is being played. The next one will show here.",
  },
  objection: {
    tournamentGone: CAUSES.tournamentGone[1],
    nameNeededToOrganise: CAUSES.nameNeededToOrganise[1],
    tournamentNameNotAllowed: CAUSES.tournamentNameNotAllowed[1],
    notOrganiser: CAUSES.notOrganiser[1],
    tooManyUnfinishedTournaments: CAUSES.tooManyUnfinishedTournaments[1],
    tournamentStarted: CAUSES.tournamentStarted[1],
    tournamentNotRunning: CAUSES.tournamentNotRunning[1],
    tournamentFinished: CAUSES.tournamentFinished[1],
    removedFromTournament: CAUSES.removedFromTournament[1],
    peopleOnly: CAUSES.peopleOnly[1],
    botsOnly: CAUSES.botsOnly[1],
    tournamentFull: CAUSES.tournamentFull[1],
    tournamentBotLimit: CAUSES.tournamentBotLimit[1],
    tooFewEntrants: CAUSES.tooFewEntrants[1],
    gameCannotBeRepeated: CAUSES.gameCannotBeRepeated[1],
  },
} as const;

const ru: Translation<typeof en> = {
  heading: "Турнир",
  by: "проводит {{name}}",
  seats: "по {{seats}} за столом",
  games_one: "{{count}} игра на встречу",
  games_few: "{{count}} игры на встречу",
  games_many: "{{count}} игр на встречу",
  games_other: "{{count}} игры на встречу",
  offline: "Связь потеряна. Страница пробует снова.",
  noDatabase: "У этого сервера нет базы данных, поэтому турниров на нём нет.",
  byes: "Проходят без игры: {{who}}",
  playing: "Сейчас идёт игр: {{games}}",
  admits: { both: "Все", people: "Люди", bots: "Боты" },
  only: { people: "для людей", bots: "для ботов" },
  about: {
    "round-robin": "Каждый играет с каждым.",
    swiss: "Несколько туров, в каждом играют соседи по таблице.",
    knockout: "Лучшие за каждым столом идут дальше, пока не останется один.",
  },
  list: { code: "Код турнира", go: "Открыть", empty: "В списке пока нет турниров." },
  form: {
    open: "Провести",
    title: "Новый турнир",
    name: "Название",
    format: "Система",
    seats: "Мест за столом",
    admits: "Кто участвует",
    games: "Игр на встречу",
    entrants: "Ждём участников",
    start: "Если хотите, начать самому через столько минут",
    listed: "Показывать в списке",
    listedHint: "Иначе к нему и его играм ведут только ссылка и код.",
    submit: "Создать",
  },
  estimate: {
    rounds_one: "{{count}} тур",
    rounds_few: "{{count}} тура",
    rounds_many: "{{count}} туров",
    rounds_other: "{{count}} тура",
    minutes: "около {{minutes}} мин",
    hours: "около {{hours}} ч {{minutes}} мин",
  },
  progress: {
    open: "Идёт запись",
    started: "Турнир начался",
    round: "Тур {{round}} из {{rounds}}",
    paused: "пауза",
    pausing: "затем пауза",
    next: "игры через {{seconds}}",
    finished: "Завершён",
    endedEarly: "Завершён досрочно",
  },
  open: {
    enter: "Участвовать",
    withdraw: "Сняться",
    invite: "Позвать участников",
    startsAt: "Начнётся сам: {{time}}.",
  },
  own: {
    entered: "Вы записаны как {{name}}.",
    stay: "Не закрывайте вкладку: она сама приведёт вас на каждую игру.",
    place: "Ваше место: {{place}} из {{all}}.",
    playing: "Ваша игра идёт. Против вас: {{rivals}}.",
    next: "Дальше против вас: {{rivals}}.",
    bye: "В этом туре вы проходите без игры.",
    waiting: "Ждём остальные игры.",
    done: "Вы сыграли все свои игры.",
    out: "Вы выбыли.",
    removed: "Вы больше не участвуете в этом турнире.",
    toSeat: "Занять своё место",
    withdrawWarning: "Оставшиеся игры засчитаются как неявки, и вернуться будет нельзя.",
  },
  organiser: {
    start: "Начать",
    pause: "Пауза",
    resume: "Продолжить",
    pauseEnds: "Пауза закончится сама через {{minutes}} минут без игр.",
    finish: "Завершить",
    finishWarning: "Нынешняя таблица станет итоговой. Идущие игры не засчитаются.",
    delete: "Удалить",
    deleteWarning: "Турнир и записи исчезнут, а ссылка перестанет работать.",
    bots: "Боты сервера",
    addBot: "Добавить бота",
    remove: "Снять: {{name}}",
    removeWarning: "Оставшиеся игры засчитаются как неявки, а записаться снова будет нельзя.",
    repeat: "Переиграть",
    repeatWarning: "{{game}}. Этот результат отменится, и участников позовут на новую игру.",
  },
  columns: {
    entrants: "Участники",
    standings: "Таблица",
    entrant: "Участник",
    points: "Очки",
    games: "Игры",
    wins: "Победы",
    removed: "снят",
  },
  results: {
    title: "Сыгранные игры",
    crossTable: "Личные встречи",
    forfeit: "(неявка)",
    round: "Тур {{round}}",
  },
  screen: {
    open: "На экран",
    scan: "Отсканируйте или откройте {{host}} → «Турниры» и введите",
    next: "Следующие игры",
    seating: "Занимают места",
    counting: "Все игры сыграны",
    waiting: "Ждём: {{names}}",
    wins: "Побеждает {{names}}",
    draw: "Ничья: {{names}}",
    podium: "Пьедестал",
    quiet: "Сейчас никто не играет. Следующий матч появится здесь.",
  },
  objection: {
    tournamentGone: "Такого турнира нет или уже нет.",
    nameNeededToOrganise: "Чтобы провести турнир, закрепите за собой имя.",
    tournamentNameNotAllowed: "Такое название на этом сервере запрещено.",
    notOrganiser: "Это может только организатор турнира.",
    tooManyUnfinishedTournaments:
      "У вас уже предельное число незавершённых турниров. Завершите или удалите один.",
    tournamentStarted: "Турнир уже начался. Его можно смотреть.",
    tournamentNotRunning: "Турнир сейчас не идёт.",
    tournamentFinished: "Турнир завершён.",
    removedFromTournament: "Вы больше не участвуете в этом турнире.",
    peopleOnly: "Этот турнир только для людей.",
    botsOnly: "Этот турнир только для ботов.",
    tournamentFull: "В турнире нет свободных мест.",
    tournamentBotLimit: "В турнире уже предельное число ботов сервера.",
    tooFewEntrants: "Нужно хотя бы два участника.",
    gameCannotBeRepeated: "Эту игру не переиграть: она не закончена, или по ней уже составлен следующий тур.",
  },
};

export const t = translator(en, ru);

export function explain(error: unknown): Notice {
  const objection =
    error instanceof Refusal && error.why in en.objection && (error.why as keyof typeof en.objection);
  if (objection) return { text: () => t(`objection.${objection}`), isGone: objection === "tournamentGone" };
  const hasNoDatabase = error instanceof Refusal && error.reason === "gone";
  return hasNoDatabase ? { text: () => t("noDatabase"), isGone: true } : noticeOf(error);
}

export function termsText(tournament: Tournament): string {
  const { format, seats, games, admits, settings, map, place, organiser } = tournament;
  return [
    t(`tournaments.format.${format}`),
    seats > 2 && t("seats", { seats }),
    games > 1 && t("games", { count: games }),
    admits !== "both" && t(`only.${admits}`),
    settingsText({ ...settings, players: seats }, map),
    place && cardOf(place).title[language.value],
    organiser !== null && t("by", { name: isolated(organiser) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

export function progressText(
  { phase, round, rounds, paused, playing, next, endedEarly, entrants }: Tournament,
  seconds: number | null,
): string {
  if (phase === "open")
    return `${t("progress.open")} · ${t("tournaments.entrants", { count: entrants.length })}`;
  if (phase === "finished") return t(endedEarly ? "progress.endedEarly" : "progress.finished");
  return [
    round > 0 ? t("progress.round", { round, rounds }) : t("progress.started"),
    paused && t(playing.length > 0 ? "progress.pausing" : "progress.paused"),
    seconds !== null && next.length > 0 && t("progress.next", { seconds }),
  ]
    .filter(Boolean)
    .join(" · ");
}
