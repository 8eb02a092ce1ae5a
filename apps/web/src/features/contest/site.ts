import type { Signal } from "@preact/signals";
import type { ReportedGame } from "@zmeika/competition";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { FaultView } from "../replay/inspector.tsx";
import type { ReplayFile } from "../replay/replay-file.ts";
import type { Viewer } from "../replay/viewer.ts";
import { type Address, pathOf } from "./address.ts";

/** A Site says where a tournament's pages are shown: in a folder of their own, or inside the game's page. */
export interface Site {
  /** Every address of the site begins with this. */
  readonly base: string;
  /** The game's page has a stage already, which draws this viewer. Without it, the site sets up its own stage. */
  readonly viewer?: Signal<Viewer | null>;
  /** A pupil may watch only their own games. */
  readonly mayWatch: (game: ReportedGame) => boolean;
  readonly loadGame: (game: ReportedGame) => Promise<ReplayFile>;
  /** Words the reason why a game cannot be shown. */
  readonly explain: (error: unknown) => string;
  /** Puts a bot's fault into a beginner's words. Without it, the fault is quoted. */
  readonly Fault?: FaultView;
}

export const SiteContext = createContext<Site | null>(null);

export function useSite(): Site {
  const site = useContext(SiteContext);
  if (!site) throw new Error("There is no site around this component");
  return site;
}

export function useHrefOf(): (address: Address) => string {
  const { base } = useSite();
  return (address) => base + pathOf(address);
}
