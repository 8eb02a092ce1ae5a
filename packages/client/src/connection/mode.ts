import type { EntryOptions, RoomListing } from "@zmeika/protocol";
import type { Link } from "./link.ts";
import type { CommonSession, Reconnect } from "./room-session.ts";

/** What the client layer needs of a mode. */
export interface ClientMode<
  Session extends CommonSession,
  Options extends EntryOptions,
  Listing extends RoomListing,
> {
  open(link: Link, reconnect: Reconnect): Session;
  /** Never set: it only carries the types. */
  readonly types?: { readonly options: Options; readonly listing: Listing };
}
