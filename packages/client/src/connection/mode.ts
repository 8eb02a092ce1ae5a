import type { EntryOptions, RoomListing } from "@zmeika/protocol";
import type { Link } from "./link.ts";
import type { CommonSession, RoomAccess } from "./room-session.ts";

/** What the client layer needs of a mode. */
export interface ClientMode<
  Session extends CommonSession,
  Options extends EntryOptions,
  Listing extends RoomListing,
> {
  open(link: Link, access: RoomAccess): Session;
  /** Never set: it only carries the types. */
  readonly types?: { readonly options: Options; readonly listing: Listing };
}
