import { matchMaker } from "@colyseus/core";

/** Where Colyseus announces that a listing changed, as `<roomId>,0`, or went, as `<roomId>,1`. */
const CHANNEL = "$lobby";

export function announceListing(roomId: string, isRemoved: boolean): void {
  matchMaker.presence.publish(CHANNEL, `${roomId},${Number(isRemoved)}`);
}

/** Resolves with its teardown. Colyseus's `subscribeLobby` runs an uncaught query for every message. */
export async function followListings(onNews: (roomId: string) => void): Promise<() => void> {
  const { presence } = matchMaker;
  const listener = (message: string): void => onNews(message.slice(0, message.indexOf(",")));
  await presence.subscribe(CHANNEL, listener);
  return () => void presence.unsubscribe(CHANNEL, listener);
}
