import type { IconName } from "../ui/icon.tsx";
import { COPY_SCREEN, LOBBY, type Route } from "./route.ts";

export interface Section {
  readonly name: "play" | "watch" | "compete" | "create";
  readonly icon: IconName;
  /** These are the address words of the section's pages. Its own page comes first. */
  readonly screens: readonly [string, ...string[]];
}

export const SECTIONS: readonly Section[] = [
  { name: "play", icon: "play", screens: [LOBBY.screen, "game", "world"] },
  { name: "watch", icon: "eye", screens: ["games", "watch"] },
  {
    name: "compete",
    icon: "cup",
    screens: [
      "compete",
      "daily",
      "ladder",
      "player",
      "match",
      "tournaments",
      "tournament",
      "screen",
      "records",
    ],
  },
  {
    name: "create",
    icon: "pen",
    screens: ["create", "workshop", "editor", COPY_SCREEN, "map", "classes", "class", "guide"],
  },
];

export function sectionOf({ screen }: Route): Section | undefined {
  return SECTIONS.find(({ screens }) => screens.includes(screen));
}

/** Back leads here from a page that was opened by its address. */
export function parentOf(route: Route): Route {
  const screen = sectionOf(route)?.screens[0];
  return screen && screen !== route.screen ? { screen } : LOBBY;
}
