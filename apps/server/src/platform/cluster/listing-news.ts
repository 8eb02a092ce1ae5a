import { matchMaker } from "@colyseus/core";

/** On this channel, Colyseus sends `<roomId>,0` when a listing changes and `<roomId>,1` when it is removed. */
const CHANNEL = "$lobby";

export function announceListing(roomId: string, isRemoved: boolean): void {
  matchMaker.presence.publish(CHANNEL, `${roomId},${Number(isRemoved)}`);
}

/**
 * Resolves with a function that stops following. Colyseus's `subscribeLobby` is not used, because it runs a query
 * for every message and does not catch its errors.
 */
export async function followListings(onNews: (roomId: string) => void): Promise<() => void> {
  const { presence } = matchMaker;
  const listener = (message: string): void => onNews(message.slice(0, message.indexOf(",")));
  await presence.subscribe(CHANNEL, listener);
  return () => void presence.unsubscribe(CHANNEL, listener);
}
