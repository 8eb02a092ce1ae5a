/** `zmeika site` marks the page that it writes, because no game server stands behind it. */
export const IS_STATIC_SITE =
  "document" in globalThis && document.querySelector("meta[name=zmeika-static]") !== null;

/** These are the address words of the screens that need no server. */
const STATIC_SCREENS = ["", "replay", "games", "create", "workshop", "guide", "editor", "snake", "me"];

export function isHosted(screen: string): boolean {
  return !IS_STATIC_SITE || STATIC_SCREENS.includes(screen);
}
