import type { AnySession } from "@zmeika/client";
import type { RoomRoute } from "./route.ts";

/** A match or a world, as the parts of the page that serve both know it. */
export interface OpenRoom {
  readonly route: RoomRoute;
  readonly session: AnySession;
  /** The camera may follow the player. */
  isUnderWay(): boolean;
  leavingLoses(): boolean;
  /** Stops following the session, and forgets the way back into it. */
  close(): void;
}
