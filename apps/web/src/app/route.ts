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

/** A game that is entered from one of these pages leads back to that page, and not to the lobby. */
export const HOMES = ["editor", "map"] as const;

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

function currentRoute(): Route {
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

/** Returns the route that `pushOver` put beneath the current history entry, or null if there is none. */
export function routeBeneath(): Route | null {
  const { beneath = null } = Object(history.state) as { beneath?: Route };
  return beneath?.screen === LOBBY.screen ? LOBBY : beneath;
}

/**
 * Adds a history entry with another beneath it, so that Back stays in the page and the player can be asked first. The
 * listeners of `followRoute` are not called, because the caller knows the route.
 */
export function pushOver(beneath: Route, route: Route): void {
  if (routeBeneath()) {
    history.replaceState(history.state, "", urlOf(route));
    return;
  }
  replaceRoute(beneath);
  history.pushState({ beneath }, "", urlOf(route));
}

/**
 * Goes back if the route is the previous entry, so that the history keeps no game that was left. Going back calls the
 * listeners of `followRoute`.
 */
export function popOrPush(route: Route): void {
  const beneath = routeBeneath();
  if (beneath && isSameRoute(route, beneath)) history.back();
  else if (!isSameRoute(route, currentRoute())) history.pushState(null, "", urlOf(route));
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
