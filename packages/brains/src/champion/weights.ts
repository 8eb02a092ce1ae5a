/** Worth is in apples, and risk is a chance of crashing. */
export const WEIGHTS = {
  /** Positions searched for one move. */
  nodes: 2000,
  /** In moves: a search stops at the first depth when all is calm, and otherwise goes on to the second. */
  calmDepth: 2,
  deepest: 5,
  /** All is calm while the chosen move's risk is below this at every depth. */
  calmRisk: 0.04,
  /** How far a rival's reply is taken to be its worst for us, rather than a random one. */
  hostility: 0.6,
  /** The risk of a cell that a hunter can reach in time. It may be after somebody else. */
  hunted: 0.95,
  /** In steps. Beyond it the chase is played out instead. */
  hunterReach: 1,
  /** Cells flooded for each move, moves added to the way to the apple, and moves to survive after it. */
  chaseCells: 100_000,
  longestDetour: 30,
  getaway: 12,
  /** In apples: what it costs to have no path that stays clear. */
  cornered: 3,
  /** A crash that is a move further off is this much less certain. */
  farther: 0.97,
  /** The risk with no ground of our own at all. It falls to nothing at the wanted room. */
  squeeze: 0.5,
  squeezeCurve: 4.5,
  /** The risk that is put down to each blocked side of a cell, with rivals about. */
  hemmedIn: 0.003,
  /** How much less certain a trap is for nearly having a way out. */
  trapHope: 0.05,
  wantedRoom: 20,
  wantedRoomPerCell: 1.2,
  /** How much the risk one move ahead counts beside the deep one, which hopes for narrow escapes. */
  caution: 0.7,
  /** The risk of being at the edge of the field with a rival at our side. It falls with both distances. */
  pinned: 0.02,
  /** A crash costs this, and this much for each point. */
  crashCost: 10,
  pointCost: 1.2,
  /** A point counts this much more in a lead that a crash would hand over for good. */
  lateLead: 2,
  /** What one more move on the way to the apple costs. */
  haste: 0.35,
  /** The same, once the detour is long anyway. */
  patience: 0.01,
  /** The chance of a tied race, with and without the right of way. */
  tieWithWay: 0.7,
  tieWithoutWay: 0,
  /** The worth of being nearest to all of the field when the next apple comes. */
  ground: 0.6,
  /** The worth of being nearest to all of the field now, which keeps us off the walls and out of coils. */
  space: 1.4,
  /** What the way to a waiting place costs for each width of the field, and the part of it that comes too late. */
  trek: 0.3,
  tardiness: 1.2,
  /** How far other rivals are expected to follow the one that takes the apple. */
  flocking: 0.9,
  /** How near to the rivals, in moves, a waiting place may be. */
  berth: 3,
};
