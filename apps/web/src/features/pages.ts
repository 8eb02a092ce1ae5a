import { onDemand, type PageComponent } from "../app/page-screen.tsx";
import { COPY_SCREEN, KEY_SCREEN } from "../app/route.ts";
import { BIG_SCREEN, TOURNAMENT_SCREEN } from "./tournament/attended.ts";
import { WARDROBE_SCREEN } from "./wardrobe/wardrobe-link.tsx";

/** Pages are listed by the first word of their address. */
export const PAGES: ReadonlyMap<string, PageComponent> = new Map([
  ["games", onDemand(async () => (await import("./sections/index.ts")).WatchPage)],
  ["compete", onDemand(async () => (await import("./sections/index.ts")).CompetePage)],
  ["create", onDemand(async () => (await import("./sections/index.ts")).CreatePage)],
  ["ladder", onDemand(async () => (await import("./ladder/ladder-page.tsx")).LadderPage)],
  ["records", onDemand(async () => (await import("./records/records-page.tsx")).RecordsPage)],
  ["daily", onDemand(async () => (await import("./daily/daily-page.tsx")).DailyPage)],
  ["player", onDemand(async () => (await import("./profile/profile-page.tsx")).ProfilePage)],
  ["match", onDemand(async () => (await import("./history/match-page.tsx")).MatchPage)],
  ["me", onDemand(async () => (await import("./profile/account-page.tsx")).AccountPage)],
  [KEY_SCREEN, onDemand(async () => (await import("./profile/key-page.tsx")).KeyPage)],
  [WARDROBE_SCREEN, onDemand(async () => (await import("./wardrobe/wardrobe-page.tsx")).WardrobePage)],
  ["editor", onDemand(async () => (await import("./editor/index.ts")).EditorPage)],
  [COPY_SCREEN, onDemand(async () => (await import("./editor/index.ts")).EditorPage)],
  ["map", onDemand(async () => (await import("./editor/index.ts")).MapPage)],
  ["guide", onDemand(async () => (await import("./guide/guide-page.tsx")).GuidePage)],
  ["tournaments", onDemand(async () => (await import("./tournament/index.ts")).TournamentsPage)],
  [TOURNAMENT_SCREEN, onDemand(async () => (await import("./tournament/index.ts")).TournamentPage)],
  [BIG_SCREEN, onDemand(async () => (await import("./tournament/index.ts")).BigScreen)],
  // The workshop's run, its editor's undo and its live bot go on under a review.
  [
    "workshop",
    Object.assign(
      onDemand(async () => (await import("./workshop/workshop-page.tsx")).WorkshopPage),
      { outlivesOverlay: true },
    ),
  ],
  ["classes", onDemand(async () => (await import("./classes/classes-page.tsx")).ClassesPage)],
  ["class", onDemand(async () => (await import("./classes/class-page.tsx")).ClassPage)],
  ["watch", onDemand(async () => (await import("./tournament/index.ts")).BestGamePage)],
]);
