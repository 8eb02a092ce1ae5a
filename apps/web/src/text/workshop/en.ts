export const en = {
  title: "Workshop",
  guide: "Guide",
  visited: "This is the code of {{name}}. You can run it, but not change it.",
  tabs: {
    label: "Part of the workshop",
    code: "Code",
    lessons: "Lessons",
    game: "Game",
    details: "Details",
    class: "Class",
    live: "Live",
  },
  editor: {
    label: "The bot's code",
    keys: "Tab indents. To leave the editor, press Escape and then Tab. Control and Enter runs the bot.",
  },
  run: {
    game: "Run",
    lesson: "Run the lesson",
    starting: "Starting…",
    steer: "Press an arrow key or swipe to play.",
  },
  game: {
    rival: "Rival {{number}}",
    nobody: "Nobody",
    person: "You, at the keys",
    aboutPerson: "While you are a rival, you can play only one game at a time.",
    you: "You",
    ownBots: "Your bots",
    seed: "Seed",
    nextSeed: "Next seed",
    aboutSeed:
      "The seed decides where the apples appear. The same seed gives the same game, here and in zmeika arena.",
  },
  details: {
    empty:
      "Press Run. Then you can stop at any tick, and read here what your bot saw, printed and answered. F8 goes to its next crash.",
    ask: "Ask again",
    aboutAsking: "Gives this tick to the code as it is now (Ctrl+Shift+Enter)",
    answersNow: 'Now your code answers "{{direction}}". What it prints now is shown below.',
    failsNow: "Your code now gives no direction on this tick.",
  },
  arena: {
    play: "Play {{games}} games",
    title: "{{games}} games",
    played: "{{played}} of {{games}}",
    progress: "Games played",
    stop: "Stop",
    noneYet:
      "The table comes after the first game. If that takes long, a bot may be stuck in a loop. Close this, and press Run to find out.",
    of: "of",
    losses: "Watch a game that your bot lost:",
    watch: "Watch game {{game}}",
    rows: {
      wins: "Wins",
      winRate: "Win rate, %",
      interval: "95 % interval",
      draws: "Draws",
      apples: "Apples per match",
      crashes: "Crashes per match",
      wall: "into a wall, total",
      self: "into itself, total",
      body: "into a rival, total",
      "head-on": "head-on, total",
      hunter: "caught by a hunter, total",
      leadsLost: "Leads lost to head-on crashes",
      tiedRaces: "Tied races won",
      applesKept: "Apples kept too long",
      path: "Path divided by the shortest",
      shortPath: "up to length {{length}}",
      medianMs: "Usual time for a move, ms",
      slowestMs: "99th percentile",
      slow: "too slow for live play, %",
      faults: "Faults",
    },
  },
  problemIn: {
    line: "Line {{line}}.",
    rival: "The rival {{name}} does not start.",
    tick: "Show tick {{tick}}",
  },
  problem: {
    indent:
      "This line is not in the right block. In Python, begin with 4 more spaces after a line that ends with a colon, and begin the lines of one block alike. A return must be inside its function.",
    colon:
      "A colon is missing. A line with if, else, for, while or def ends with a colon. If else has a condition, write elif.",
    bracket: "A bracket has no partner, here or further up. Each ( [ { needs its own ) ] }.",
    quote: 'A text has no closing quote. Put a quote on both sides, as in "up".',
    character:
      "This line has a character that code cannot use, such as a curly quote. Type that place again.",
    equals: "To compare two values, write ==. One = gives a variable a value.",
    syntax:
      "This line cannot be read. Look for a missing or extra bracket, comma or quote, here or in the line before. Check too that you have not mixed Python with JavaScript.",
    noMove:
      "The bot has no move function. In Python, write def move(view). In JavaScript, write export default function move(view).",
    unassigned:
      "{{name}} is used before it has a value. Give it one at the top of the function, before any if. If it is a variable from outside the function, write global {{name}} there instead.",
    name: "The name {{name}} is not known here. Check its spelling, or give it a value first. If it is a text, put it in quotes.",
    key: "This dict has no key {{name}}. Check the spelling. The Details tab shows what the view holds.",
    dot: 'In Python, read a field with brackets and quotes, not with a dot: ["{{name}}"].',
    none: "A value here is None. The apple can be None for a moment, and a function without return gives None. Check it with if first.",
    undefined:
      "This line looks for {{name}} in a value that does not exist. Check the spelling and the numbers before it. The apple can be null, and the body of a crashed snake is empty.",
    index:
      "This list has no item with that number. Items count from 0, and the body of a crashed snake is empty.",
    empty:
      "There is nothing to choose from, perhaps because every way is blocked. Check that the list is not empty first.",
    unhashable:
      'A dict or a list cannot be in a set or be a key. Use a pair instead: (cell["x"], cell["y"]).',
    notFunction: "This line calls something that is not a function. Check the name before the brackets.",
    arguments:
      "A function gets too many or too few values. Compare the call with its def. move takes one value, the view.",
    zero: "This line divides by zero. Check the number first.",
    recursion: "A function calls itself without end. Give it a case in which it stops.",
    memory: "The bot used too much memory. Look for a list that grows without end.",
    import:
      "This module is not available here. Check its spelling. A bot is one file: it can use Python's standard library, but no module of Node.",
    type: "A value in this line is of the wrong kind, such as a text in place of a number. Print the values to see what they are.",
    noReturn: "move gave no answer. Make sure that every way through it ends with return and a direction.",
    notDirection: 'move answered {{name}}. It must answer "up", "down", "left" or "right".',
    slow: "The bot thought for too long. Look for a loop that never ends. If only some moves are late, the bot does too much work, or the computer is busy.",
    print: 'print needs brackets, as in print("hello").',
    twice: "This name is made twice. Write let or const only the first time.",
    early: "{{name}} is used before its let or const. Move that line up.",
    noImport: "To use the module {{name}}, write import {{name}} in the first line of the bot.",
    pythonWord: "Python does not know {{name}}. It has True, False, None and print(…).",
    javascriptWord:
      "JavaScript does not know {{name}}. It has true, false, null, console.log(…) and list.length.",
    attribute:
      "This value or module has nothing that is called {{name}}. Check the spelling. A list has append(…), and its length is len(…).",
    listIndex:
      'This is a list, so the brackets need a whole number, as in [0]. The snakes and a body are lists, and view["you"] is a text. To divide into a whole number, write //.',
    notList:
      "This line uses a value as a list, but it is not one. Print it to see what it is. To count in a loop, write for i in range(5).",
    pattern:
      "This line, or one below it, takes apart a value that is missing or is not a list. A cell is not a list: write const { x, y } = cell.",
    unpack: "The number of names on the left differs from the number of values on the right.",
    constant: "{{name}} is a const, so it cannot change. Make it with let instead.",
    input: "A bot cannot ask for input. All that it knows is in the view.",
    exit: "The bot ended its own program. Do not call exit: end move with return and a direction.",
    large: "The code is too long to run. Make it shorter.",
    sandbox:
      "Your code is not at fault: the language did not load. Check the connection to the server, and press Run again.",
    skipped:
      "The bot was not asked on this tick, because it had hung or ended too often. Fix its first fault.",
    promise: "The bot waits for something that never happens. Look at each await.",
    forbidden: "The bot uses a module that does not work in a browser, such as ctypes.",
    unknown: "The bot stopped with an error.",
  },
  fields: {
    apple: "The apple's cell, with x and y. It is missing while there is no apple.",
    you: "The id of your snake.",
    snakes: "The list of all snakes, yours too.",
    walls: "The list of wall cells inside the field.",
    width: "The number of columns. x goes from 0 to width − 1.",
    height: "The number of rows. y goes from 0 to height − 1.",
    hunters: "The list of the hunters' cells.",
    tick: "The number of the last tick. It is 0 before the start.",
    ticksLeft: "How many ticks are left.",
    appleMovesIn: "If the apple is about to move, how many moves are left to eat it.",
    timeLimitMs: "How many milliseconds you have for this answer.",
    wasLate: "True if your last answer came too late.",
    mode: 'The kind of game, which is "match".',
    body: "The snake's cells. The head comes first.",
    heading: "The direction in which the snake last moved.",
    id: "The snake's id. Yours is the same as the view's you.",
    score: "The snake's score.",
    pausedFor: "For how many more ticks the snake stands still.",
    x: "The column. It grows to the right.",
    y: "The row. It grows downwards.",
    restingFor: "For how many more ticks this hunter stands still.",
  },
};
