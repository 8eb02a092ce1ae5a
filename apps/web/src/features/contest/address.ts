import { type ReadonlySignal, signal } from "@preact/signals";
import { followRoute } from "../../app/trail.ts";

export type Address =
  | { readonly page: "standings" }
  | { readonly page: "bot"; readonly entrant: number; readonly rival?: number | undefined }
  | { readonly page: "game"; readonly number: number; readonly tick?: number | undefined }
  | { readonly page: "show" };

/** Returns the part of an address that follows the site's own. Entrants count from 1 in it. */
export function pathOf(address: Address): string {
  switch (address.page) {
    case "standings":
      return "/";
    case "bot":
      return `/bot/${address.entrant + 1}${address.rival === undefined ? "" : `/against/${address.rival + 1}`}`;
    case "game":
      return `/game/${address.number}${address.tick === undefined ? "" : `/tick/${address.tick}`}`;
    case "show":
      return "/show";
  }
}

export function addressIn(path: string): Address {
  const [, page, first, second] = /^\/(\w+)(?:\/(\d+)(?:\/\w+\/(\d+))?)?$/.exec(path) ?? [];
  if (page === "bot" && first)
    return { page, entrant: Number(first) - 1, rival: second ? Number(second) - 1 : undefined };
  if (page === "game" && first)
    return { page, number: Number(first), tick: second ? Number(second) : undefined };
  return { page: page === "show" ? page : "standings" };
}

/** Returns a signal that follows the address bar for as long as the page is open. */
export function followAddress(): ReadonlySignal<Address> {
  const address = signal(addressIn(location.hash.slice(1)));
  followRoute(() => (address.value = addressIn(location.hash.slice(1))));
  return address;
}
