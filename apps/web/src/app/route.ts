/** The address of a match or of a world. */
export interface RoomRoute {
  readonly screen: "game" | "world";
  readonly id: string;
}

/** `play` is no screen of its own: it asks for a quick match. */
export type Route = { readonly screen: "lobby" | "replay" | "play" } | RoomRoute;

export const LOBBY: Route = { screen: "lobby" };
export const REPLAY: Route = { screen: "replay" };

export function isRoomRoute(route: Route): route is RoomRoute {
  return "id" in route;
}

export function currentRoute(): Route {
  if (location.hash === "#/play") return { screen: "play" };
  if (location.hash === "#/replay") return REPLAY;
  const [, screen, id] = /^#\/(game|world)\/(.+)$/.exec(location.hash) ?? [];
  return id ? { screen: screen === "world" ? "world" : "game", id } : LOBBY;
}

export function urlOf(route: Route, base = location.href): string {
  const path = isRoomRoute(route)
    ? `${route.screen}/${route.id}`
    : route.screen === "lobby"
      ? ""
      : route.screen;
  return new URL(`#/${path}`, base).href;
}

/** Adds a history entry. Followers are not told, since the caller knows. */
export function pushRoute(route: Route): void {
  if (urlOf(route) !== urlOf(currentRoute())) history.pushState(null, "", urlOf(route));
}

/** As `pushRoute`, in place of the current entry. */
export function replaceRoute(route: Route): void {
  history.replaceState(null, "", urlOf(route));
}

/** Reports the route now, and after back, forward or an edit of the address. Returns its teardown. */
export function followRoute(report: (route: Route) => void): () => void {
  const onChange = (): void => report(currentRoute());
  window.addEventListener("hashchange", onChange);
  onChange();
  return () => window.removeEventListener("hashchange", onChange);
}
