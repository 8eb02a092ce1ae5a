export type {
  ChatLine,
  MatchListing,
  MatchOptions,
  MatchSnapshot,
  Phase,
  Placing,
  Result,
  SeatHolder,
  SeatedPlayer,
  Standing,
} from "@zmeika/protocol";
export { type Highlight, HighlightWatch, lastStill, playHighlight } from "./highlight.ts";
export { LeadWatch } from "./lead.ts";
export { podiumFrame } from "./podium.ts";
export { sharedFrame } from "./shared-frame.ts";
export type { Finale, MatchEvents, MatchSession } from "./match-session.ts";
export { AT_REST, type Playable, Playback, PLAYBACK_SPEEDS } from "./playback.ts";
export { LAST_SECONDS, Timeline } from "./timeline.ts";
export { checkRest, openReplay } from "./open-replay.ts";
export { type Bookmark, crashAfter, crashesIn, nextOf } from "./bookmarks.ts";
export * from "./notes-file.ts";
export { readMarks, writeMarks } from "./marks.ts";
export { Notes, type TickNote } from "./notes.ts";
export { broadcast, listedByWorth } from "./broadcast.ts";
export { DailyRun } from "./daily/daily-run.ts";
export { Ghost } from "./daily/ghost.ts";
export { bestRunLine, type Shared, shareLine } from "./daily/share-line.ts";
export { standingText } from "./daily/standing-text.ts";
