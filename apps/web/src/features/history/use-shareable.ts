import { useOwnPlayer } from "../../app/own-player.ts";
import { useLoaded } from "../../app/use-loaded.ts";

/** A link of this page, as a friend's device needs it. */
export function useShareable(link: string): string {
  const { server } = useOwnPlayer();
  return new URL(link, useLoaded(() => server.api.invite(), []).value?.origin ?? server.origin).href;
}
