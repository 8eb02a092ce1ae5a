import { keyInLink } from "@zmeika/client";
import { isHosted } from "./hosting.ts";

/** A game's address consists of its mode's word and its id. */
export interface RoomRoute {
  readonly screen: string;
  readonly id: string;
}

export type Route = { readonly screen: string } | RoomRoute;

export const LOBBY: Route = { screen: "" };
export const REPLAY: Route = { screen: "replay" };
/** This route has no screen. It asks for a quick match or, if a map's name follows, for a game on that map. */
export const PLAY: Route = { screen: "play" };

/** A player's secret link opens this screen. The link holds the player's key, which must not stay in the address bar. */
export const KEY_SCREEN = "key";

/** This screen is the editor, opened on a copy of a map. */
export const COPY_SCREEN = "copy";

export function isRoomRoute(route: Route): route is RoomRoute {
  return "id" in route;
}

/** Returns an empty string if the route has no id, or a malformed one. */
export function idIn(route: Route): string {
  try {
    return isRoomRoute(route) ? decodeURIComponent(route.id) : "";
  } catch {
    return "";
  }
}

export function profileLink(name: string): string {
  return `#/player/${encodeURIComponent(name)}`;
}

export function matchLink(id: string): string {
  return `#/match/${id}`;
}

/** On a static site, an address that needs a server leads to the first screen. */
export function currentRoute(): Route {
  const route = routeInAddress();
  return isHosted(route.screen) ? route : LOBBY;
}

function routeInAddress(): Route {
  const key = keyInLink(location.hash);
  if (key !== null) return { screen: KEY_SCREEN, id: key };
  const [, screen = "", id] = /^#\/(\w+)(?:\/(.+))?$/.exec(location.hash) ?? [];
  return id ? { screen, id } : ([LOBBY, PLAY, REPLAY].find((route) => route.screen === screen) ?? { screen });
}

export function urlOf(route: Route, base = location.href): string {
  return new URL(`#/${route.screen}${isRoomRoute(route) ? `/${route.id}` : ""}`, base).href;
}

export function isSameRoute(a: Route, b: Route): boolean {
  return urlOf(a) === urlOf(b);
}
