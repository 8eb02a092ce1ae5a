import { dailyIn } from "@zmeika/client";
import type { AddOnEntry } from "./match/add-on.ts";

/** These features add to the screen of a match. Each is fetched when a match first needs it. */
export const ADD_ONS: readonly AddOnEntry[] = [
  { isFor: ({ game }) => game.label === "", load: () => import("./records/add-on.tsx") },
  { isFor: ({ game }) => dailyIn(game.label) !== null, load: () => import("./daily/add-on.tsx") },
];
