import { type Connection, Refusal, type RefusalReason } from "@zmeika/client";
import { ReplayError } from "@zmeika/rules";

export type Ending = Exclude<Connection, "connected" | "reconnecting" | "left">;

/** Something that the player must be told. It is kept as a code, and worded when it is shown. */
export interface Notice {
  readonly kind:
    | RefusalReason
    | Ending
    | "unreachable"
    | "forfeited"
    | "seatLost"
    | "chatLimit"
    | "botLimit"
    | "worldFull"
    | `replay.${ReplayError["kind"] | "unreadable" | "gone"}`;
  /** The server's own words. */
  readonly detail?: string;
}

export function noticeOf(error: unknown): Notice {
  return error instanceof Refusal ? { kind: error.reason, detail: error.message } : { kind: "unreachable" };
}

export function replayNoticeOf(error: unknown): Notice {
  if (error instanceof ReplayError) return { kind: `replay.${error.kind}` };
  if (error instanceof DOMException) return { kind: "replay.unreadable" };
  return { kind: error instanceof Refusal ? "replay.gone" : "unreachable" };
}

/** A full world, unlike a full match, cannot be watched. */
export function worldNoticeOf(error: unknown): Notice {
  const notice = noticeOf(error);
  return notice.kind === "full" ? { kind: "worldFull" } : notice;
}
