/** A match counts only if it lasts this long, is this fast, and has a field whose sides are in this range. */
export const FAIR_MATCH = { seconds: 120, speed: 8, shortestSide: 20, longestSide: 30, score: 5 } as const;

/** An achievement is earned in one game that meets all its needs. A number is the least that will do. */
export interface Needs {
  /**
   * `bots` is a fair match in which all the rivals are the server's bots. `rated` is a fair rated match against other
   * players.
   */
  readonly game: "bots" | "rated" | "classic";
  /** The player wins alone, and at least `rivals` bots (or one) are of this level or stronger. */
  readonly beat?: string;
  readonly rivals?: number;
  readonly score?: number;
  /** The score is this much for each minute of the match, which is played at the standard speed. */
  readonly pace?: number;
  /** The player eats this many more apples than any rival. */
  readonly lead?: number;
  readonly crashed?: boolean;
  readonly minutes?: number;
  readonly speed?: number;
  /** Without this, a match in which a level is to be beaten has no hunters, as they would do the player's work. */
  readonly hunters?: number;
  readonly map?: string;
}

export interface Achievement {
  readonly title: string;
  readonly goal: string;
  readonly tier: "bronze" | "silver" | "gold";
  readonly needs: Needs;
}

// The database holds these ids, so they never change.
const TABLE = {
  "beat-easy": {
    title: "First win",
    goal: "Beat Easy bots with a score of 5 or more.",
    tier: "bronze",
    needs: { game: "bots", beat: "easy" },
  },
  "beat-steady": {
    title: "Steady hand",
    goal: "Beat Steady bots with a score of 5 or more.",
    tier: "bronze",
    needs: { game: "bots", beat: "steady" },
  },
  "beat-normal": {
    title: "Better than normal",
    goal: "Beat Normal bots with a score of 5 or more.",
    tier: "silver",
    needs: { game: "bots", beat: "normal" },
  },
  "beat-expert": {
    title: "Expert",
    goal: "Beat Expert bots with a score of 5 or more.",
    tier: "gold",
    needs: { game: "bots", beat: "expert" },
  },
  "beat-champion": {
    title: "New champion",
    goal: "Beat the Champion with a score of 5 or more.",
    tier: "gold",
    needs: { game: "bots", beat: "champion" },
  },
  "no-crash": {
    title: "Not a scratch",
    goal: "Score 10 against bots without a crash.",
    tier: "bronze",
    needs: { game: "bots", score: 10, crashed: false },
  },
  marathon: {
    title: "Marathon",
    goal: "Play bots for 5 minutes without a crash, and score 40.",
    tier: "silver",
    needs: { game: "bots", minutes: 5, score: 40, crashed: false },
  },
  harvest: {
    title: "Harvest",
    goal: "Score 18 for each minute of a match against bots, at speed 8.",
    tier: "silver",
    needs: { game: "bots", pace: 18 },
  },
  comeback: {
    title: "Comeback",
    goal: "Crash, and still beat Normal bots.",
    tier: "silver",
    needs: { game: "bots", beat: "normal", crashed: true },
  },
  "far-ahead": {
    title: "Far ahead",
    goal: "Beat Steady bots, and eat 10 more apples than any of them.",
    tier: "silver",
    needs: { game: "bots", beat: "steady", lead: 10 },
  },
  "one-against-three": {
    title: "One against three",
    goal: "Beat three Normal bots in one match, without a crash.",
    tier: "silver",
    needs: { game: "bots", beat: "normal", rivals: 3, crashed: false },
  },
  lightning: {
    title: "Lightning",
    goal: "Beat Normal bots at speed 12 or more.",
    tier: "gold",
    needs: { game: "bots", beat: "normal", speed: 12 },
  },
  pillars: {
    title: "Slalom",
    goal: "Beat Normal bots on the map Pillars.",
    tier: "silver",
    needs: { game: "bots", beat: "normal", map: "pillars" },
  },
  maze: {
    title: "Out of the maze",
    goal: "Beat Steady bots on the map Maze, with 2 hunters.",
    tier: "silver",
    needs: { game: "bots", beat: "steady", map: "maze", hunters: 2 },
  },
  "never-caught": {
    title: "Never caught",
    goal: "Score 10 against bots and 2 hunters, without a crash.",
    tier: "gold",
    needs: { game: "bots", hunters: 2, score: 10, crashed: false },
  },
  "rated-win": {
    title: "Worthy rival",
    goal: "Win a rated match against a player on another network, whose rating is final.",
    tier: "silver",
    needs: { game: "rated" },
  },
  "classic-25": {
    title: "Grass snake",
    goal: "Score 25 in classic Snake.",
    tier: "bronze",
    needs: { game: "classic", score: 25 },
  },
  "classic-50": {
    title: "Cobra",
    goal: "Score 50 in classic Snake.",
    tier: "silver",
    needs: { game: "classic", score: 50 },
  },
  "classic-100": {
    title: "Python",
    goal: "Score 100 in classic Snake.",
    tier: "gold",
    needs: { game: "classic", score: 100 },
  },
  "classic-200": {
    title: "Anaconda",
    goal: "Score 200 in classic Snake. That is half of the field.",
    tier: "gold",
    needs: { game: "classic", score: 200 },
  },
} satisfies Record<string, Achievement>;

export type AchievementId = keyof typeof TABLE;

export const ACHIEVEMENTS: Readonly<Record<AchievementId, Achievement>> = TABLE;
export const ACHIEVEMENT_IDS = /* @__PURE__ */ Object.keys(TABLE) as readonly AchievementId[];
