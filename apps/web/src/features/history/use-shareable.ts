import { useOwnPlayer } from "../../app/own-player.ts";
import { useLoaded } from "../../app/use-loaded.ts";

/** Returns a link of this page in a form that works on a friend's device. */
export function useShareable(link: string): string {
  const { server } = useOwnPlayer();
  return new URL(link, useLoaded(() => server.api.invite(), []).value?.origin ?? server.origin).href;
}
