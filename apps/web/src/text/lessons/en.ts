/** In a lesson's texts, a new line starts a paragraph, and backticks enclose code. */
export const en = {
  comments: {
    move: "On every tick, move returns a direction.",
    axes: "Where is the apple? x grows right, y down.",
    behind: "It is behind, and a snake cannot turn back.",
    otherEdges: "Your task: turn at the other three edges.",
    otherSides: "Your task: add the other three sides.",
    isFree: "Your task: say no outside the field, and on a snake.",
    lowestCost: "Try each step, and keep the one with the lowest cost.",
  },
  panel: {
    lessons: "Lessons",
    name: "Lesson {{number}}",
    passedName: "Lesson {{number}}, passed",
    goal: "Goal",
    games: "Do this in at least {{needed}} of {{all}} games.",
    allGames: "Do this in all {{all}} games.",
    hint: "Show a hint",
    start: "Start from this lesson's code",
    aboutStart: "It opens as a new bot. Your other bots stay as they are.",
    starter: "Hasty",
  },
  check: {
    start: "Check my bot",
    stop: "Stop",
    progress: "Games played",
    played: "Played {{played}} of {{all}}…",
    passed: "Lesson passed! Your bot reached the goal in {{passed}} of {{all}} games.",
    allPassed: "You have passed every lesson. Now try Expert, or your friends' bots.",
    failed: "Not yet. Your bot missed the goal in these games:",
    noStart: "Your code does not start. The box under the code says why.",
    broken: "The check could not run. Make sure that the server is on, and try again.",
    changed: "Your code has changed since this check.",
    seed: "Seed {{seed}}.",
    watch: "Watch",
    watchSeed: "Watch the game with seed {{seed}}",
    next: "Next lesson",
  },
  miss: {
    fault: "On tick {{tick}} the bot gave no direction.",
    wall: "On tick {{tick}} the snake hit the edge or a wall.",
    self: "On tick {{tick}} the snake hit itself.",
    body: "On tick {{tick}} the snake hit the rival's body.",
    "head-on": "On tick {{tick}} the two heads met.",
    hunter: "On tick {{tick}} the hunter caught the snake.",
    cells: "Cells visited: {{got}} of {{wanted}}.",
    apples: "Apples eaten: {{got}} of {{wanted}}.",
    lost: "Your bot lost {{own}} : {{rival}}.",
    drew: "It was a draw, {{own}} : {{rival}}.",
  },
  field: {
    title: "Stay on the field",
    idea: `On every tick the game calls your function \`move\`. It returns \`"up"\`, \`"down"\`, \`"left"\` or \`"right"\`, and the snake takes one step.
A cell has two numbers. \`x\` counts the columns from the left, and \`y\` the rows from the top. Both start at 0, so the last column is \`width - 1\` and the last row is \`height - 1\`. One step more is a crash.
Look where the head is, and turn in time.`,
    goal: "Visit {{cells}} different cells without a crash.",
    hint: `Go round the field like the hand of a clock. Each edge needs one \`if\` that asks two things: which way am I going, and am I at that edge?
Going down, the edge is where \`y\` is \`height - 1\`: turn left there. Going left, it is where \`x\` is 0. And going up?`,
  },
  apple: {
    title: "Reach the apple",
    idea: `The view tells you the cell of the \`apple\`. Compare it with the cell of your head. If the apple's \`x\` is larger, the apple is to the right. If its \`y\` is larger, it is below you.
A snake cannot turn straight back. If it goes right and you answer \`"left"\`, it just goes on. \`heading\` tells you which way it goes now.`,
    goal: "Eat {{apples}} apples in {{duration}} seconds.",
    hint: `Write four \`if\`s, one for each side. Each checks that the apple is on that side, and that the snake is not going the opposite way.
If none of them fits, the apple is straight behind you. Take one step aside.`,
  },
  body: {
    title: "Avoid yourself",
    idea: `Each apple makes the snake longer, and soon its own \`body\` is in the way. A crash sets your score to 0.
So look before you step. For each of the four directions, work out the cell that the head would enter. Skip the cell if it is outside the field or on a snake.
Give each other cell a cost: its distance from the apple. Take the step with the lowest cost. The next lessons all build on this plan.`,
    goal: "Eat {{apples}} apples in {{duration}} seconds without a crash.",
    hint: `A cell is inside the field if \`x\` is from 0 to \`width - 1\`, and \`y\` is from 0 to \`height - 1\`.
Then use two loops: for each snake in \`snakes\`, and for each cell in its \`body\`. If that cell has the same \`x\` and the same \`y\`, your cell is not free.`,
  },
  maze: {
    title: "Find the way through a maze",
    idea: `Behind a wall, an apple looks near but is far. You need the real number of steps. Keep it in a distance matrix: a table with a number for each cell.
Write 0 in the apple's cell. Write 1 in its free neighbours, then 2 in their free neighbours that have no number yet, and so on, like a wave. Cells in \`walls\` are not free.
Now the cost of a step is its number in the matrix. Smaller numbers always lead to the apple. This is called breadth-first search.`,
    goal: "Eat {{apples}} apples in the maze in {{duration}} seconds.",
    hint: `Fill the matrix with 1000000, which means "no number yet". Set the apple's cell to 0, and put that cell in a list, the queue.
Go through the queue from its start. For each cell, look at its four neighbours. If one is free and has no number yet, give it this cell's number plus 1, and add it to the end of the queue.
To see your matrix on the floor, print the word \`"mark"\` and then the matrix.`,
  },
  pockets: {
    title: "Keep out of pockets",
    idea: `A long snake is a maze of its own. The shortest way can lead into a pocket: a closed space that is too small for the snake.
Before a step, count your room: how many cells can you reach from the new cell? The wave from the last lesson can count them.
If the room is smaller than the snake, add a big number to the cost of that step. The apple can wait.`,
    goal: "Eat {{apples}} apples on a small field without a crash.",
    hint: `Make the wave a function that can start at any cell. When it ends, the length of its queue is the room.
If every step leads into a pocket, take the largest: your tail may move away in time. So add \`10000 - 10 * room\`.
The apple may be out of reach. Never count its distance as more than 999, or it will matter more than the pocket.`,
  },
  hunter: {
    title: "Escape a hunter",
    idea: `A hunter walks towards your head. It is slower than you: it rests on every fourth tick. Its cell is in the list \`hunters\`.
It moves right after you do, so its own cell and the four cells beside it are dangerous. Give them a very high cost.
That is not always enough, because a hunter can drive you into a corner. Keep somewhere to run: count the cells that you can reach before the hunter does.`,
    goal: "Eat {{apples}} apples in {{duration}} seconds, with no crash and without being caught.",
    hint: `The distance to a hunter is the difference in \`x\` plus the difference in \`y\`, both without a minus sign. If it is 0 or 1, add 20000 to the cost.
You already send a wave from each step. Count its cells whose number plus 1 is less than their distance to the hunter. If there are fewer than 30, add \`5000 - 20 * count\`.`,
  },
  race: {
    title: "Win a race",
    idea: `Now you have a rival. Hasty runs straight at the apple, and never gives way. If two heads enter one cell, both snakes crash. So keep out of the cells beside the rival's head.
You cannot win every race. Your distance matrix shows who is nearer to the apple. If it is the rival, do not run after it. Go to the centre, which is the best place to wait for the next apple.`,
    goal: "Get to {{apples}} apples before Hasty, without a crash.",
    hint: `The rival is the snake whose \`id\` is not \`you\`. Its \`body\` can be empty, so check that first. Add 3000 to the cost of a cell beside its head.
A head has no number in the matrix, because its cell is not free. Take the smallest number beside it. If the rival's number is smaller than yours, use the distance to the centre as the cost.`,
  },
  normal: {
    title: "Beat Normal",
    idea: `Normal knows shortest paths, pockets and head-on crashes too. In a full game the snakes grow long, and one late crash loses everything.
Your room can look large, and then the rival closes the door. So count only your territory: the cells that you reach before the rival does.
Avoid a step that leaves you little territory. When a race is lost, take as much territory as you can. The next apple is then more likely to be yours.`,
    goal: "Win a full game against Normal.",
    hint: `Send one more wave, from the rival's head. A cell is yours if your number plus 1 is less than the rival's number.
If the territory is less than twice your length, add \`5000 - 20 * territory\`. When the race is lost, also subtract the territory from the cost.
Watch each lost game, and go to the crash. The mistake is usually some ticks before it.`,
  },
};
