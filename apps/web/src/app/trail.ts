// Each entry of the browser's history notes the route beneath it, so that the page's Back is the browser's.
import { dropBookmark } from "./bookmarks.ts";
import { currentRoute, isSameRoute, KEY_SCREEN, LOBBY, type Route, urlOf } from "./route.ts";

/** A browser that has dropped the entry beneath never reports a step back. */
const LONGEST_STEP_MS = 1000;

/** This is the route of the present entry, from before the browser moves to another. */
let here: Route | null = null;
let stepping: Promise<void> | null = null;

/** Returns the route of the previous entry, or null if the visitor came from outside the page. */
export function routeBeneath(): Route | null {
  const { beneath = null } = Object(history.state) as { beneath?: Route | null };
  return beneath;
}

/** Adds an entry, without calling the listeners of `followRoute`. */
export function pushRoute(route: Route): void {
  history.pushState({ beneath: currentRoute() }, "", urlOf(route));
  dropBookmark();
  here = route;
}

/** Replaces the present entry, without calling the listeners of `followRoute`. */
export function replaceRoute(route: Route): void {
  history.replaceState({ beneath: routeBeneath() }, "", urlOf(route));
  here = route;
}

/** Goes back if the route is the previous entry, and tells whether it is. */
export function popTo(route: Route): boolean {
  const beneath = routeBeneath();
  if (!beneath || !isSameRoute(route, beneath) || isSameRoute(route, currentRoute())) return false;
  stepping ??= new Promise<void>((resolve) => {
    const from = location.href;
    const listening = new AbortController();
    const finish = (): void => {
      clearTimeout(timer);
      listening.abort();
      resolve();
    };
    const timer = setTimeout(finish, LONGEST_STEP_MS);
    // An overlay adds an entry with the same address.
    addEventListener("popstate", () => location.href === from && history.back(), {
      signal: listening.signal,
    });
    addEventListener("hashchange", finish, { signal: listening.signal });
    history.back();
  }).then(() => void (stepping = null));
  return true;
}

/** The browser goes back in its own time, and an entry that is added meanwhile would be lost. */
export async function afterStepBack(): Promise<void> {
  await stepping;
}

/** Reports the route now, and after a link, back, forward or an edit of the address. Returns a clean-up function. */
export function followRoute(report: (route: Route) => void): () => void {
  const onChange = (): void => {
    // Only a new entry has no state. A secret link is never noted, because its entry has become the lobby's.
    if (history.state === null) {
      history.replaceState({ beneath: here?.screen === KEY_SCREEN ? LOBBY : here }, "");
      dropBookmark();
    }
    report((here = currentRoute()));
    // An overlay outlives neither a reload nor a change of address, so its entries would only swallow presses of Back.
    const { overlays } = Object(history.state) as { overlays?: number };
    if (overlays && !stepping) history.go(-overlays);
  };
  // A link to the present address wipes the entry's state.
  const onClick = (event: MouseEvent): void => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    if (link?.href === location.href && !link.target && !event.ctrlKey && !event.metaKey)
      event.preventDefault();
  };
  addEventListener("hashchange", onChange);
  addEventListener("click", onClick);
  onChange();
  return () => {
    removeEventListener("hashchange", onChange);
    removeEventListener("click", onClick);
  };
}
