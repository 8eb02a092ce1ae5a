export type { WorldListing, WorldMessage, WorldOptions, WorldPlayer } from "@zmeika/protocol";
export type { JoinedWorld } from "./world-prediction.ts";
export type { WorldSession } from "./world-session.ts";
export { isWorldNotice } from "@zmeika/protocol";
