/** The address of a match or of a world. */
export interface Door {
  readonly screen: "game" | "world";
  readonly id: string;
}

export type Route = { readonly screen: "lobby" } | Door;

export const LOBBY: Route = { screen: "lobby" };

export function currentRoute(): Route {
  const [, screen, id] = /^#\/(game|world)\/(.+)$/.exec(location.hash) ?? [];
  return id ? { screen: screen === "world" ? "world" : "game", id } : LOBBY;
}

export function urlOf(route: Route, base = location.href): string {
  return new URL(route.screen === "lobby" ? "#/" : `#/${route.screen}/${route.id}`, base).href;
}

/** Adds a history entry. Followers are not told, since the caller knows. */
export function pushRoute(route: Route): void {
  if (urlOf(route) !== urlOf(currentRoute())) history.pushState(null, "", urlOf(route));
}

/** Reports the route now, and after back, forward or an edit of the address. Returns its teardown. */
export function followRoute(report: (route: Route) => void): () => void {
  const onChange = (): void => report(currentRoute());
  window.addEventListener("hashchange", onChange);
  onChange();
  return () => window.removeEventListener("hashchange", onChange);
}
