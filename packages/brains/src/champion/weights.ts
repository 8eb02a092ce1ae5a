/** Worth is in apples, and risk is a chance of crashing. */
export const WEIGHTS = {
  /** Positions searched for one move, and the depths, in moves, between which the search may stop. */
  nodes: 400,
  shallowest: 3,
  deepest: 8,
  /** How far a rival's reply is taken to be its worst for us, rather than a random one. */
  hostility: 0.6,
  /** A crash that is a move further off is this much less certain. */
  farther: 0.97,
  /** The risk with no ground of our own at all. It falls to nothing at the wanted room. */
  squeeze: 0.35,
  squeezeCurve: 3,
  wantedRoom: 30,
  wantedRoomPerCell: 1.3,
  /** A crash costs this, and this much for each point. */
  crashCost: 1,
  pointCost: 1.5,
  /** A point counts this much more in a lead that a crash would hand over for good. */
  lateLead: 2,
  /** What one more move on the way to the apple costs. */
  haste: 0.04,
  /** The chance of a tied race, with and without the right of way. */
  tieWithWay: 0.7,
  tieWithoutWay: 0,
  /** The worth of being nearest to all of the field when the next apple comes. */
  ground: 1,
  /** How far other rivals are expected to follow the one that takes the apple. */
  flocking: 0.7,
  /** How near to the rivals, in moves, a waiting place may be. */
  berth: 3,
};
