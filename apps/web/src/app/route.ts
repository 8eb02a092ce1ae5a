import { keyInLink } from "@zmeika/client";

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

const OVER_LOBBY = "over the lobby";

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

function currentRoute(): Route {
  const key = keyInLink(location.hash);
  if (key !== null) return { screen: KEY_SCREEN, id: key };
  const [, screen = "", id] = /^#\/(\w+)(?:\/(.+))?$/.exec(location.hash) ?? [];
  return id ? { screen, id } : ([LOBBY, PLAY, REPLAY].find((route) => route.screen === screen) ?? { screen });
}

export function urlOf(route: Route, base = location.href): string {
  return new URL(`#/${route.screen}${isRoomRoute(route) ? `/${route.id}` : ""}`, base).href;
}

/** Adds a history entry. The listeners of `followRoute` are not called, because the caller knows the route. */
function pushRoute(route: Route): void {
  if (urlOf(route) !== urlOf(currentRoute())) history.pushState(null, "", urlOf(route));
}

/** Adds a history entry with the lobby beneath it, so that Back stays in the page and the player can be asked first. */
export function pushOverLobby(route: Route): void {
  if (history.state === OVER_LOBBY) {
    history.replaceState(OVER_LOBBY, "", urlOf(route));
    return;
  }
  replaceRoute(LOBBY);
  history.pushState(OVER_LOBBY, "", urlOf(route));
}

/**
 * Goes back if the lobby is the previous entry, so that the history keeps no game that was left. Going back calls the
 * listeners of `followRoute`.
 */
export function popOrPush(route: Route): void {
  if (route === LOBBY && history.state === OVER_LOBBY) history.back();
  else pushRoute(route);
}

/** Replaces the current history entry, without calling the listeners of `followRoute`. */
export function replaceRoute(route: Route): void {
  history.replaceState(null, "", urlOf(route));
}

/** Reports the route now, and after back, forward or an edit of the address. Returns a clean-up function. */
export function followRoute(report: (route: Route) => void): () => void {
  const onChange = (): void => report(currentRoute());
  window.addEventListener("hashchange", onChange);
  onChange();
  return () => window.removeEventListener("hashchange", onChange);
}
