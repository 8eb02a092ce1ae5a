import type { VNode } from "preact";
import { onDemand, type PageProps } from "../app/page-screen.tsx";
import { KEY_SCREEN } from "../app/route.ts";
import { MatchPage } from "./history/match-page.tsx";
import { LadderPage } from "./ladder/ladder-page.tsx";
import { AccountPage } from "./profile/account-page.tsx";
import { KeyPage } from "./profile/key-page.tsx";
import { ProfilePage } from "./profile/profile-page.tsx";
import { BIG_SCREEN, TOURNAMENT_SCREEN } from "./tournament/attended.ts";

/** By the first word of their address. */
export const PAGES: ReadonlyMap<string, (props: PageProps) => VNode> = new Map([
  ["ladder", LadderPage],
  ["player", ProfilePage],
  ["match", MatchPage],
  ["me", AccountPage],
  [KEY_SCREEN, KeyPage],
  ["editor", onDemand(async () => (await import("./editor/index.ts")).EditorPage)],
  ["map", onDemand(async () => (await import("./editor/index.ts")).MapPage)],
  ["tournaments", onDemand(async () => (await import("./tournament/index.ts")).TournamentsPage)],
  [TOURNAMENT_SCREEN, onDemand(async () => (await import("./tournament/index.ts")).TournamentPage)],
  [BIG_SCREEN, onDemand(async () => (await import("./tournament/index.ts")).BigScreen)],
  ["watch", onDemand(async () => (await import("./tournament/index.ts")).BestGamePage)],
]);
