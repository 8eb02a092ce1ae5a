/** Worth is in apples. What is fitted to games rather than chosen is in `fitted.json`. */
export const WEIGHTS = {
  /** A sure win, against which an apple for its own sake is 1. */
  victory: 70,
  /** What a crash costs for its own sake: this much, and this much for each point. */
  crashCost: 10,
  pointCost: 0.4,
  /** And this much however dear an apple has become. */
  leastCost: 8,
  /** A crash that is a move further off is this much less certain. */
  farther: 0.98,
  /** How much of a rival's foreseen crash is counted on, and how much less for each move: a trap left open may leak. */
  killTrust: 0.7,
  killFarther: 0.92,

  /** What reaching the apple at once adds to it, and the moves in which that falls to half. */
  haste: 2.5,
  hasteWithHunters: 4,
  hasteMoves: 20,
  /** An apple that is not eaten yet, and one that is a tied race against a rival sure to yield. */
  unsure: 0.95,
  tie: 0.85,
  /** The most moves that a hunter in the way is taken to cost. */
  barred: 6,
  /** A way past hunters is at most so many moves longer than the shortest, and stays clear for so many after it. */
  longestDetour: 30,
  getaway: 12,
  /** The share of the budget for finding one, and the share of a crash by which its first move is favoured. */
  dashShare: 0.4,
  dashTrust: 0.2,
  /** Reaching all of the field first: as the snakes stand, and as they will when the next apple appears. */
  groundNow: 0.4,
  groundNext: 1,

  /** How far the fitted danger counts: among rivals that yield, more beside a spiteful one, and with hunters. */
  caution: 0.05,
  cautionForSpite: 4,
  cautionWithHunters: 0.4,
  /** A rival's danger with no ground at all. It falls by e with each `room`, plus so much for each cell of its body. */
  squeeze: 0.35,
  room: 6,
  roomPerCell: 0.15,
  /** With less ground than this for each cell of its body a snake must show a walk out, as must we with so few cells near. */
  walkBelow: 1.2,
  narrow: 35,
  /** The danger of having less ground than body, even with a walk out: a rival or a new apple can spoil that. */
  enclosed: 0.05,
  /** How much less certain a trap is for nearly having a way out. */
  trapHope: 0.05,
  /** From this move on, a rival's tail may have stayed for an apple that has not appeared yet. */
  growsBy: 6,

  /** The chance that a rival misses its best reply, where that costs us more than `grave`. */
  blunder: 0.6,
  grave: 1,
  /** In moves from our head: rivals try every reply within the first, and bold ones come straight on within the second. */
  replyReach: 4,
  followReach: 14,
  /** A rival that is less bold than this keeps out of our reach, and one with more spite than that is after us. */
  shy: 0.03,
  spiteful: 0.1,

  /** How many times a stranger is taken to have dared, against yielding once, and the yieldings that halve this. */
  presumedBold: { hunger: 0.8, spite: 0.3 },
  presumptionLasts: 10,
  /** How far daring with less to lose, and yielding with more, say anything of the present. */
  daringCarried: 0.1,
  yieldingCarried: 0.2,
  /** Yielding is counted up to the first, and one daring leaves the second of it, since a rival can change its ways. */
  mostTrust: 150,
  trustKept: 0.35,

  /** The least boldness of a rival, for each sure win that a head-on with us would bring it. */
  temptation: 0.015,

  /** The most by which chance favours a move. */
  whim: 0.002,
  /** A search that differs by this from what the board shows at a glance has found something. */
  surprise: 1.5,
  /** In moves from the nearest rival. */
  contact: 6,
  /** No deeper search starts past this share of the budget: after a surprise, near a bold rival or another, and else. */
  tenseShare: 0.4,
  boldContactShare: 0.12,
  contactShare: 0.04,
  calmShare: 0.015,
};
