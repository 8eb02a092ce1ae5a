import { Refusal } from "@zmeika/client";
import { MAP_PROBLEMS, type MapProblem } from "@zmeika/rules";
import { type Notice, noticeOf } from "../../app/notice.ts";
import type { Translation } from "../../text/languages.ts";
import { translator } from "../../text/translate.ts";

const en = {
  about: "About this map",
  editCopy: "Edit a copy",
  missing: "This server does not have that map, or no longer. Ask its author for the file.",
  tools: {
    brush: "What to draw",
    shape: "How to draw",
    undo: "Undo",
    redo: "Redo",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
  },
  brush: {
    wall: "Wall",
    floor: "Erase",
    hunter: "Hunter's start",
    spawn: "A world's spawn",
    safe: "Safe area",
  },
  cell: { wall: "wall", floor: "floor", hunter: "hunter's start", spawn: "spawn", safe: "safe area" },
  shape: { pen: "Pen", line: "Line", frame: "Rectangle", block: "Filled rectangle", hand: "Scroll by touch" },
  mirror: { label: "Mirror, for a fair start", off: "Off", two: "For two", four: "For four" },
  size: { width: "Width", height: "Height", name: "Name" },
  board: {
    label: "The drawing",
    place: "row {{row}}, column {{column}}",
    help: "Keys",
    keys: "Arrows move, with Shift by five. Hold Space to draw with the pen; for a shape, press it at each end. Escape drops a stroke. 1 to 5 choose what to draw, Q to T how. Ctrl+Z undoes, Ctrl+Y redoes. The right button erases.",
  },
  verdict: {
    match_one: "Matches for {{count}}",
    match_other: "Matches for up to {{count}}",
    noMatch: "No matches",
    world: "Worlds",
    noWorld: "No worlds",
    needsSpawn: "For a world, place its spawn with the flag.",
    problems: "Problems",
    deadEnds: "Yellow dots are dead ends, in which a snake cannot turn round.",
  },
  mend: {
    unfair: "Mirror it",
    plusWalls: "Make them walls",
    outerWall: "Drop the outer wall",
    outOfRange: "Resize it",
  },
  actions: {
    try: "Try with bots",
    game: "Open a game",
    world: "Open a world",
    link: "Copy a link",
    save: "Save the file",
    linkTitle: "Link to this map",
    lasts: "The link always leads to this very drawing. A change makes a new one.",
    fleeting:
      "This server cannot store it, so the link lasts only until a restart, or until newer maps take its room. Save the file too.",
    listed: "It is in your list of maps.",
    listFull: "Your list of maps is full, so it is not in that.",
    notListed: "With a claimed name, you would have a list of your maps.",
    off: "This server takes no maps from players. You can draw one, and save its file.",
    removed: "The server's operator has removed this map.",
  },
  start: {
    title: "Start from",
    blank: "Nothing",
    maze: "A new maze",
    file: "A file",
    offered: "The server's maps",
    own: "Your maps",
    unlist: "Take {{name}} off your list",
    paste: "Or paste a map's text",
    read: "Read the text",
    place: "Line {{line}}, column {{column}}.",
  },
  problem: MAP_PROBLEMS,
} as const;

const ru: Translation<typeof en> = {
  about: "Об этой карте",
  editCopy: "Править копию",
  missing: "На сервере нет такой карты или её уже нет. Попросите у автора файл.",
  tools: {
    brush: "Что рисовать",
    shape: "Как рисовать",
    undo: "Отменить",
    redo: "Вернуть",
    zoomIn: "Приблизить",
    zoomOut: "Отдалить",
  },
  brush: {
    wall: "Стена",
    floor: "Ластик",
    hunter: "Старт охотника",
    spawn: "Вход в мир",
    safe: "Безопасная зона",
  },
  cell: { wall: "стена", floor: "пол", hunter: "старт охотника", spawn: "вход", safe: "безопасная зона" },
  shape: {
    pen: "Перо",
    line: "Линия",
    frame: "Прямоугольник",
    block: "Залитый прямоугольник",
    hand: "Прокрутка пальцем",
  },
  mirror: { label: "Зеркало для честного старта", off: "Нет", two: "На двоих", four: "На четверых" },
  size: { width: "Ширина", height: "Высота", name: "Название" },
  board: {
    label: "Рисунок",
    place: "ряд {{row}}, столбец {{column}}",
    help: "Клавиши",
    keys: "Стрелки двигают курсор, с Shift — на пять клеток. Перо рисует, пока нажат пробел; для фигуры нажмите его в начале и в конце. Escape отменяет штрих. 1–5 выбирают, что рисовать, Q–T — как. Ctrl+Z отменяет, Ctrl+Y возвращает. Правая кнопка стирает.",
  },
  verdict: {
    match_one: "Матчи: {{count}} игрок",
    match_few: "Матчи: до {{count}} игроков",
    match_many: "Матчи: до {{count}} игроков",
    match_other: "Матчи: до {{count}} игроков",
    noMatch: "Не для матчей",
    world: "Миры",
    noWorld: "Не для миров",
    needsSpawn: "Для мира поставьте флажком вход.",
    problems: "Проблемы",
    deadEnds: "Жёлтые точки — тупики: змейке там не развернуться.",
  },
  mend: {
    unfair: "Отразить",
    plusWalls: "Сделать стенами",
    outerWall: "Убрать внешнюю стену",
    outOfRange: "Изменить размер",
  },
  actions: {
    try: "Проба с ботами",
    game: "Открыть игру",
    world: "Открыть мир",
    link: "Ссылка",
    save: "В файл",
    linkTitle: "Ссылка на эту карту",
    lasts: "Ссылка всегда ведёт именно на этот рисунок. После правки будет новая.",
    fleeting:
      "Сервер не может её сохранить, поэтому ссылка живёт до перезапуска или пока её не вытеснят новые карты. Сохраните и файл.",
    listed: "Она есть в вашем списке карт.",
    listFull: "Ваш список карт полон, поэтому в него она не попала.",
    notListed: "С закреплённым именем у вас был бы список своих карт.",
    off: "Этот сервер не принимает карты от игроков. Её можно нарисовать и сохранить в файл.",
    removed: "Администратор сервера удалил эту карту.",
  },
  start: {
    title: "Начать с",
    blank: "Пустого поля",
    maze: "Нового лабиринта",
    file: "Файла",
    offered: "Карты сервера",
    own: "Ваши карты",
    unlist: "Убрать из списка: {{name}}",
    paste: "Или вставьте текст карты",
    read: "Прочитать текст",
    place: "Строка {{line}}, столбец {{column}}.",
  },
  problem: {
    notText: "это не простой текст. Сохраните файл в UTF-8",
    empty: "здесь пусто",
    tooLarge: "карта не может быть больше {{most}} × {{most}} клеток",
    unknownMark: "{{mark}} — не клетка. Подходят . или пробел, X или #, H, S и +",
    words: "в этой строке текст, а в файле карты должен быть только рисунок",
    secondSpawn: "вход в мир один, а это вторая S",
    raggedFrame: "клеток в этой строке {{found}}, а в рамке из # — {{wanted}}",
    frameGap:
      "здесь разрыв в рамке, поэтому она считается стенами и закрывает места старта. Замкните её знаком #",
    frameOfWalls:
      "рамка не из одних # считается стенами и закрывает места старта. Нарисуйте её знаком # или уберите",
    plusWalls:
      "похоже, стены нарисованы знаком +, а он означает безопасную зону. Рисуйте стены знаком X или #",
    safeWithoutSpawn: "есть безопасная зона, но нет входа в мир, S",
    tooSmall:
      "размер {{width}} × {{height}}, не считая рамки, а для матча нужно от {{least}} клеток по стороне",
    outOfRange: "размер {{width}} × {{height}}, а этот сервер принимает от {{least}} до {{most}}",
    centreTaken: "занят центр, где появляется первое яблоко",
    startTaken: "занято место старта игрока {{seat}}",
    noWay: "у игрока {{seat}} нет пути к центру",
    trapped: "игрок {{seat}} начинает в тупике и обязательно разобьётся: змейка не ползает назад",
    unfair: "старт нечестный: ходов до центра у игрока {{seat}} — {{moves}}, а у игрока 1 — {{first}}",
    noSpawn: "миру нужен вход, S",
    spawnEnclosed: "от входа в мир должно быть доступно больше {{least}} клеток",
  },
};

export const t = translator(en, ru);

export function problemWords({ code, values }: MapProblem): string {
  const words = t(`problem.${code}`, values);
  return `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
}

export function explainMissing(error: unknown): Notice {
  return error instanceof Refusal && error.reason === "gone"
    ? { text: () => t("missing"), isGone: true }
    : noticeOf(error);
}
