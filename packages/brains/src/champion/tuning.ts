/**
 * These numbers were chosen by hand. The learned ones are in `learned.json`. Values and costs are in our own
 * apples.
 */
export const TUNING = {
  /**
   * The value of a certain win, where one apple is worth 1. In a calm crowd, a higher value makes the champion too
   * shy.
   */
  victory: 100,
  victoryInCalmCrowd: 50,
  /** A crowd is calm while no rival's `pursuit` is above this value. */
  calmPursuit: 0.4,
  /** The fixed cost of a crash. The first two are for duels, on the scale of `victory`. The third is in apples. */
  crashInDuel: 2,
  crashAmongHunters: 7,
  crashInCrowd: 12,
  /** A crash costs `pointCost` more for each point lost, and `ownFault` more if no rival crashes too. */
  pointCost: 0.01,
  ownFault: 3,
  /** In a crowd, a rival's crash counts only if the rival's head is within this many moves of ours. */
  attackReach: 8,
  /** A forecast discounts the next apple, but the score does not. This share of the next apple is added back. */
  nextApple: 0.4,
  /**
   * A route to the apple has at most `longestRoute` moves. Owning the whole field at its end is worth `wholeField`,
   * and a poor route costs at most `mostRouteCost`.
   */
  longestRoute: 14,
  wholeField: 3,
  mostRouteCost: 0.25,

  /**
   * These are the bonuses for a step on a quickest path: in a race with a near rival, in such a race in a calm
   * crowd, and otherwise. If no rival is near, the share `hasteRisk` of the cost of a crash is added.
   */
  hasteInRace: 0.02,
  hasteInCalmCrowd: 0.4,
  haste: 0.3,
  hasteRisk: 0.02,
  /** A rival within this many moves counts as near. */
  near: 11,
  /**
   * The search for a path past hunters may use `dashShare` of the budget in addition. The bonus for that path is
   * `dashTrust` times the cost of a crash.
   */
  dashShare: 0.3,
  dashTrust: 0.1,
  /** If the nearest snake is this many ticks late to the apple, the champion goes for the apple too. */
  patience: 4,

  /**
   * The search tries every move of rivals within `replyReach` moves of our head, and of the nearest rival within
   * `nearestReach`.
   */
  replyReach: 2,
  nearestReach: 9,
  /** These say how often a rival follows its habit instead of the plan that is worst for us. */
  habitInDuel: 0.1,
  habitInCrowd: 0.25,
  /** These weight a rival's habit for a step towards its goal, for a contested cell, and for a dead end. */
  appetite: 5,
  ramHabit: 2.5,
  deadEnd: 0.05,

  /**
   * An unknown rival is assumed to have dared this many times, if it has less or more to lose than we have. The
   * assumption is halved once the rival has yielded `presumptionLasts` times.
   */
  presumedBehind: 1,
  presumedAhead: 0.5,
  presumptionLasts: 10,
  /** A rival is assumed to dare up to this many times as often as it has so far. */
  margin: 2.5,
  /**
   * A rival is assumed to dare at least this often, multiplied by the chance of winning that a head-on crash gains
   * it.
   */
  distrust: 0.25,
  /** These weight a rival's daring when it had less to lose than now, and its yielding when it had more to lose. */
  daringCarried: 0.1,
  yieldingCarried: 0.2,
  /**
   * A rival can change its style, so at most `mostTrust` yields are counted, and each dare multiplies the count by
   * `trustKept`.
   */
  mostTrust: 150,
  trustKept: 0.35,

  /** A position with no risk of a crash has `leastDoubt`. A leaf's urgency is its doubt to the power `doubtPower`. */
  leastDoubt: 0.1,
  doubtPower: 0.75,
  /**
   * An unplayed move that looks as good as the best has the weight `alternative`. That weight falls to a quarter if
   * the move is worse by `spread` times its doubt.
   */
  alternative: 0.8,
  spread: 1.5,
  /** A leaf's urgency is multiplied by this for each choice of ours above the leaf. */
  deeper: 0.8,
  /** The second-best move always has at least this weight. */
  leastChoice: 0.02,
  /**
   * The search stops when its urgency, on the scale of `victory`, times the square root of the budget is below this
   * value for each rival.
   */
  leastUrgency: 15.5,
};
