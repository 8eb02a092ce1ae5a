export {
  isWorldNotice,
  type WorldListing,
  type WorldMessage,
  type WorldOptions,
  type WorldPlayer,
} from "@zmeika/protocol";
export type { JoinedWorld } from "./world-prediction.ts";
export type { WorldSession } from "./world-session.ts";
