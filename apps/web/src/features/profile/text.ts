import { Refusal } from "@zmeika/client";
import { isSanction, type Notice, noticeOf } from "../../app/notice.ts";
import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  claim: {
    keep: "Keep your name",
    title: "Keep your name",
    why: "Nobody else can then use it here. Your matches stay, and you can play rated. There is no sign-up.",
    submit: "Keep it",
    rename: "Rename",
  },
  refused: {
    taken: "That name, or one that looks like it, is taken. Choose another.",
    invalid: "That name is not allowed. It needs a letter or a digit, no rude word, and no ? at the end.",
    limit: "{{detail}} Try again later.",
    unavailable: "The server's database does not answer. Try again in a moment.",
    forbidden: "The server refused: {{detail}}",
    noDatabase: "This server keeps no names, history or ladder.",
    noPlayer: "Nobody has that name here. They may have changed it.",
    noMatch: "This match is not stored here. Guests' matches go after 30 days.",
    noGame: "They can no longer be reported from this game.",
  },
  profile: {
    rating: "Rating",
    rank: "Rank",
    games: "Rated games",
    wins: "Wins",
    provisional: "A rating with ? is provisional: it needs more games, against different rivals.",
    owner: "A bot of",
    bots: "Bots:",
    chart: "Rating over time",
    chartSummary: "From {{first}} on {{from}} to {{last}} on {{to}}; at best {{best}}.",
    best: "Best scores",
    rivals: "Rivals",
    rival: "Rival",
    draws: "Draws",
    losses: "Losses",
    matches: "Recent matches",
    manage: "Manage",
  },
  account: {
    guest: "You are a guest",
    guestWhy: "Your matches are kept for 30 days, and only this browser finds them.",
    profile: "Open my profile",
    onlyHere:
      "Your name lives in this browser. Keep the link below somewhere safe, or clearing the browser loses it.",
    device: "Another device",
    showLink: "Show my link",
    hideLink: "Hide my link",
    link: "Your secret link",
    linkWarning: "Whoever has this link is you. Open it on your other device, and show it to nobody.",
    linkLocal: "The server listens on this computer only, so the link works only here.",
    inTerminal: "In a terminal:",
    replace: "Replace the link",
    replaceWarning:
      "The old link stops working, and your other devices become guests. A match that you are playing anywhere is lost.",
    replaced: "The link is replaced.",
    blocks: "Blocked players",
    nameless: "A player who has gone",
    data: "Your data",
    export: "Download my data",
    delete: "Delete my data",
    deleteWarning:
      "Your name, rating, history and bots go for good. Others keep the matches that they played with you, without your name.",
  },
  bots: {
    title: "Your bots",
    name: "A new bot's name",
    add: "Register",
    noKey: "no key",
    renew: "New key",
    revoke: "Revoke",
    delete: "Delete",
    renewWarning: "The present key of {{name}} stops working, and a bot that plays with it is sent off.",
    revokeWarning: "{{name}} cannot play until you give it a new key. Its name and rating stay.",
    deleteWarning: "The name, rating and history of {{name}} go for good.",
    key: "The key of {{name}} is shown only now. Run:",
  },
  key: {
    title: "Play as yourself here",
    question: "This link makes this browser {{name}}. Go on only if it is your own.",
    loses: "This browser is {{name}} now. Without that player's own link, you cannot get back to them.",
    accept: "Become {{name}}",
    already: "This browser is {{name}} already.",
    stale: "This link is cut short, or has been replaced. Get it again on your other device.",
  },
  people: {
    title: "Block or report",
    hint: "You see no chat of those whom you block, and are not paired with them. A report goes to the operator with the recent chat.",
    nobody: "Nobody else is here.",
    block: "Block",
    unblock: "Unblock",
    report: "Report",
    reported: "Reported",
  },
} as const;

const ru: Translation<typeof en> = {
  claim: {
    keep: "Закрепить имя",
    title: "Закрепите имя",
    why: "Здесь его больше никто не возьмёт. Ваши матчи сохранятся, и можно будет играть на рейтинг. Регистрация не нужна.",
    submit: "Закрепить",
    rename: "Сменить",
  },
  refused: {
    taken: "Это имя или похожее на него занято. Выберите другое.",
    invalid: "Такое имя нельзя. Нужна буква или цифра, без грубых слов и без «?» в конце.",
    limit: "Достигнут предел, попробуйте позже. {{detail}}",
    unavailable: "База данных сервера не отвечает. Попробуйте чуть позже.",
    forbidden: "Сервер отказал: {{detail}}",
    noDatabase: "На этом сервере нет имён, истории и рейтинга.",
    noPlayer: "Игрока с таким именем здесь нет. Возможно, он его сменил.",
    noMatch: "Этого матча здесь нет. Матчи гостей хранятся 30 дней.",
    noGame: "Из этой игры на этого игрока уже не пожаловаться.",
  },
  profile: {
    rating: "Рейтинг",
    rank: "Место",
    games: "Игр на рейтинг",
    wins: "Победы",
    provisional: "Рейтинг со знаком «?» предварительный: нужно больше игр с разными соперниками.",
    owner: "Владелец бота:",
    bots: "Боты:",
    chart: "Рейтинг со временем",
    chartSummary: "От {{first}} ({{from}}) до {{last}} ({{to}}); лучший — {{best}}.",
    best: "Лучший счёт",
    rivals: "Соперники",
    rival: "Соперник",
    draws: "Ничьи",
    losses: "Пораж.",
    matches: "Последние матчи",
    manage: "Управление",
  },
  account: {
    guest: "Вы гость",
    guestWhy: "Ваши матчи хранятся 30 дней, и найти их можно только из этого браузера.",
    profile: "Открыть мой профиль",
    onlyHere:
      "Имя хранится в этом браузере. Сберегите ссылку ниже, иначе после очистки браузера оно пропадёт.",
    device: "Другое устройство",
    showLink: "Показать мою ссылку",
    hideLink: "Скрыть мою ссылку",
    link: "Ваша секретная ссылка",
    linkWarning: "У кого эта ссылка, тот и вы. Откройте её на другом устройстве и никому не показывайте.",
    linkLocal: "Сервер доступен только с этого компьютера, поэтому ссылка работает только здесь.",
    inTerminal: "В терминале:",
    replace: "Заменить ссылку",
    replaceWarning:
      "Старая ссылка перестанет работать, а на других устройствах вы станете гостем. Матч, который вы где-то играете, будет проигран.",
    replaced: "Ссылка заменена.",
    blocks: "Заблокированные",
    nameless: "Ушедший игрок",
    data: "Ваши данные",
    export: "Скачать мои данные",
    delete: "Удалить мои данные",
    deleteWarning:
      "Имя, рейтинг, история и боты исчезнут навсегда. У соперников останутся матчи с вами, но без вашего имени.",
  },
  bots: {
    title: "Ваши боты",
    name: "Имя нового бота",
    add: "Добавить",
    noKey: "без ключа",
    renew: "Новый ключ",
    revoke: "Отозвать",
    delete: "Удалить",
    renewWarning: "Нынешний ключ бота {{name}} перестанет работать, и играющий с ним бот будет отключён.",
    revokeWarning: "{{name}} не сможет играть, пока вы не дадите новый ключ. Имя и рейтинг сохранятся.",
    deleteWarning: "Имя, рейтинг и история бота {{name}} исчезнут навсегда.",
    key: "Ключ бота {{name}} виден только сейчас. Запустите:",
  },
  key: {
    title: "Играть здесь под своим именем",
    question:
      "По этой ссылке в этом браузере вы станете игроком {{name}}. Продолжайте, только если она ваша.",
    loses: "Сейчас в этом браузере вы {{name}}. Без ссылки этого игрока вернуться к нему не получится.",
    accept: "Стать {{name}}",
    already: "В этом браузере вы уже {{name}}.",
    stale: "Ссылка обрезана или заменена. Получите её заново на другом устройстве.",
  },
  people: {
    title: "Блокировка и жалобы",
    hint: "Вы не видите сообщений заблокированных и не попадаете с ними в пару. Жалоба уходит администратору вместе с недавним чатом.",
    nobody: "Больше здесь никого нет.",
    block: "Блокировать",
    unblock: "Разблокировать",
    report: "Пожаловаться",
    reported: "Отправлено",
  },
};

export const t = translator(en, ru);

/** Words a failed request to the database. `missing` is what it did not find. */
export function explainer(
  missing: "noDatabase" | "noPlayer" | "noMatch" | "noGame",
): (error: unknown) => Notice {
  return (error) => {
    if (!(error instanceof Refusal) || isSanction(error)) return noticeOf(error);
    const { reason, message: detail } = error;
    if (reason === "full" || reason === "started") return noticeOf(error);
    if (reason === "gone") return { text: () => t(`refused.${missing}`), isGone: true };
    return { text: () => t(`refused.${reason}`, { detail }) };
  };
}

export const explain = explainer("noDatabase");
