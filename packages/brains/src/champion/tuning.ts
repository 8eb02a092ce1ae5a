/** The numbers that are chosen. Those that are learned are in `learned.json`. A value or a cost is in our own apples. */
export const TUNING = {
  /** A sure win, beside which an apple for its own sake is 1. In a calm crowd, a higher worth makes it too shy of apples. */
  victory: 100,
  victoryInCalmCrowd: 50,
  /** A crowd is calm while no rival's pursuit of us is above this. */
  calmPursuit: 0.4,
  /** What a crash costs for its own sake: with one rival on the scale of `victory`, and with more rivals in apples. */
  crashInDuel: 2,
  crashAmongHunters: 7,
  crashInCrowd: 12,
  /** A crash costs more for each point that it takes, and if no rival crashes too. */
  pointCost: 0.01,
  ownFault: 3,
  /** In a crowd, a rival's crash counts only if its head is within so many moves. */
  attackReach: 8,
  /** A forecast discounts the next apple, but the score does not. This share of it is added back. */
  nextApple: 0.4,
  /** Routes to the bite have at most so many moves. What all of the field would then be worth, and the most that a poor route costs. */
  longestRoute: 14,
  wholeField: 3,
  mostRouteCost: 0.25,

  /** How much a step on a quickest way is favoured: in a race with a near rival, in such a race in a calm crowd, and otherwise. With no rival near, a share of a crash is added. */
  hasteInRace: 0.02,
  hasteInCalmCrowd: 0.4,
  haste: 0.3,
  hasteRisk: 0.02,
  /** A rival within so many moves is near. */
  near: 11,
  /** What finding a way past hunters may cost on top of the budget, as a share of it, and the share of a crash by which that way is favoured. */
  dashShare: 0.3,
  dashTrust: 0.1,
  /** The ticks by which the nearest snake may be late to an apple before the champion goes for it too. */
  patience: 4,

  /** In moves from our head: rivals within the first reach try every reply, and so does the nearest within the second. */
  replyReach: 2,
  nearestReach: 9,
  /** How often a rival follows its habit, and not the plan that is worst for us. */
  habitInDuel: 0.1,
  habitInCrowd: 0.25,
  /** How much a habit likes a step to the rival's goal, a cell that it dares to contest, and a dead end. */
  appetite: 5,
  ramHabit: 2.5,
  deadEnd: 0.05,

  /** How many times a stranger is taken to have dared, if it has less or more to lose, and the yieldings that halve this. */
  presumedBehind: 1,
  presumedAhead: 0.5,
  presumptionLasts: 10,
  /** A rival may dare this many times as often as it has so far. */
  margin: 2.5,
  /** The least that a rival dares, for each sure win that a head-on with us would bring it. */
  distrust: 0.25,
  /** How far daring with less to lose, and yielding with more, say anything of the present. */
  daringCarried: 0.1,
  yieldingCarried: 0.2,
  /** Yielding is counted up to the first, and one daring leaves the second of it, since a rival can change its ways. */
  mostTrust: 150,
  trustKept: 0.35,

  /** The doubt of a position with no crash in sight, and the power of its doubt that is a leaf's urgency. */
  leastDoubt: 0.1,
  doubtPower: 0.75,
  /** The weight of an unplayed move that looks as good as the best, and the doubts of shortfall that cut it to a quarter. */
  alternative: 0.8,
  spread: 1.5,
  /** What urgency keeps for each choice of ours that lies above it. */
  deeper: 0.8,
  /** The weight of a second move where there is none. */
  leastChoice: 0.02,
  /** The search stops once its urgency, on the scale of `victory`, times the root of the budget is less than this for each rival. */
  leastUrgency: 15.5,
};
