export const LOCALES = ["en", "ru"] as const;
export type Locale = (typeof LOCALES)[number];

/**
 * These are the sentences of the starters' comments and of the advice. The starters share many of them, and each
 * starter's code is written only once, in examples/starters.
 */
const RUSSIAN: Readonly<Record<string, string>> = {
  "A Zmeika bot.": "Бот для Змейки.",
  "A Zmeika bot in C++17.": "Бот для Змейки на C++17.",
  "A Zmeika bot in Java 11 or later.": "Бот для Змейки на Java 11 или новее.",
  "A Zmeika bot in Free Pascal.": "Бот для Змейки на Free Pascal.",
  "Zmeika calls move once a tick, and move returns": "Функция move вызывается на каждом ходу и возвращает",
  '"down" or "left".': '"down" или "left".',
  "Its default export is called once a tick, and returns a direction.":
    "Функция move вызывается на каждом ходу и возвращает направление.",
  "Edit the function move, which is called once a tick.":
    "Меняйте функцию move: она вызывается на каждом ходу.",
  "Edit the function Move, which is called once a tick.":
    "Меняйте функцию Move: она вызывается на каждом ходу.",
  "Edit the method move, which is called once a tick.": "Меняйте метод move: он вызывается на каждом ходу.",
  "The replay shows what you print on each tick.": "Всё, что бот печатает, видно в повторе.",
  "The replay shows what you print with console.log on each tick.":
    "Всё, что бот печатает через console.log, видно в повторе.",
  "Try print(view) to see all that the bot knows.": "Напишите print(view), чтобы увидеть всё, что он знает.",
  "Print your own notes to": "Свои заметки печатайте в",
  "Print your own notes with": "Свои заметки печатайте через",
  "The replay shows them on their tick.": "Они видны в повторе на своём ходу.",
  "Moves to the free cell nearest to the apple.": "Выбирает свободную клетку, ближайшую к яблоку.",
  "This bot does not yet avoid dead ends.": "Тупиков этот бот пока не замечает.",
  "The top left cell is (0, 0), and moving up subtracts 1 from":
    "Левая верхняя клетка — (0, 0). Шаг вверх вычитает 1 из",
  "Zmeika calls move itself, and sets ZMEIKA.": "Змейка сама вызывает move и задаёт ZMEIKA.",
  "These lines let you start the file as a program too.":
    "Эти строки нужны, чтобы файл работал и как программа.",
  "This is null while there is no apple.": "Пока яблока нет, здесь null.",
  "Your own snake is one of these.": "Среди них есть и ваша змейка.",
  "The head comes first.": "Первая клетка — голова.",
  "The head is Body[0].": "Голова — это Body[0].",
  "The body is empty while the snake is off the board.": "Пока змейки нет на поле, тело пустое.",
  "The code below reads each view from a line of JSON.":
    "Код ниже читает данные каждого хода из строки JSON.",
  "You do not need to change it.": "Менять его не нужно.",
  "The texts in a view hold no spaces or punctuation, so quotes can be skipped like commas.":
    "В строках нет пробелов и знаков препинания, поэтому кавычки можно пропускать, как запятые.",
  "The direction of the snake's last move, or the direction in which it faces after a respawn.":
    "Направление последнего шага, а после аварии — куда змейка смотрит.",
  "The number of ticks for which the snake will stand still.": "Сколько ходов змейка ещё простоит на месте.",
  "It is 1 while the player is disconnected.": "Пока игрок не на связи, здесь 1.",
  "The last tick that was played. It is 0 before the start.": "Номер последнего хода. До старта он равен 0.",
  "The time that the bot has for this answer.": "Сколько времени есть у бота на этот ответ.",
  "The last answer came too late and was dropped.": "Прошлый ответ опоздал и не был учтён.",
  "These are the walls inside the field. The border is not listed.":
    "Стены внутри поля. Края поля в списке нет.",
  "When the apple is about to move, this is the number of moves left in which to eat it. Otherwise it is null.":
    "Если яблоко скоро переместится — сколько ходов осталось, чтобы его съесть. В остальное время null.",
  "The id of the snake to steer.": "id вашей змейки.",

  Wrote: "Создан файл",
  "exists already. Choose another folder.": "уже существует. Выберите другую папку.",
  "Try it next:": "Что попробовать дальше:",
  "Run these commands in the folder where you ran zmeika new:":
    "Выполняйте эти команды в той папке, где вы запускали zmeika new:",
  "Let your bot play against a built-in bot, and save the replays:":
    "Сыграть против встроенного бота и сохранить повторы:",
  "Watch a replay. Press c to jump to the next crash:":
    "Посмотреть повтор. Клавиша c переходит к следующей аварии:",
  "Run your bot again on what it saw at one tick:": "Заново спросить бота о том, что он видел на одном ходу:",
  "Play against your bot. Start": "Сыграть против своего бота. Запустите",
  "then run this in another terminal and open the link that it prints:":
    "затем выполните эту команду в другом терминале и откройте ссылку, которую она напечатает:",
};

/** Node takes its locale from LC_ALL, LC_MESSAGES or LANG, and on Windows from the user's settings. */
export function systemLocale(): Locale {
  // Every command asks this, and a format for dates would take far longer to load.
  return /^ru\b/.test(new Intl.PluralRules().resolvedOptions().locale) ? "ru" : "en";
}

export function translated(english: string, locale: Locale): string {
  if (locale === "en") return english;
  return Object.entries(RUSSIAN).reduce((text, [from, to]) => text.replaceAll(from, to), english);
}
