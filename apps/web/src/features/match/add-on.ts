import type { Frame, MatchSession, StoredMatch } from "@zmeika/client";
import type { VNode } from "preact";
import type { Navigation } from "../../app/navigation.ts";
import type { MatchDisplay, ShownResult } from "./match-display.ts";
import type { Verdict } from "./verdict.ts";

export interface ScoresProps {
  readonly view: MatchDisplay;
}

export interface ResultProps extends ScoresProps {
  readonly result: ShownResult;
  /** This is null until the match is stored, and on a server without a database. */
  readonly saved: StoredMatch | null;
}

/** This is what a feature adds to the screen of a match. Its components are made anew for each match of the room. */
export interface AddOn {
  /** Adds to each frame of play. */
  readonly frame?: (frame: Frame) => Frame;
  /** This stands under the scores during play. */
  readonly Scores?: (props: ScoresProps) => VNode | null;
  /** Replaces some of the result's words. */
  readonly verdict?: (result: ShownResult) => Partial<Verdict>;
  /**
   * With this, the match is one player's run: its result offers Play again, and has no table and no podium. It is
   * called if the room can give no rematch.
   */
  readonly playAnew?: () => void;
  /** This stands above the result's table. */
  readonly Result?: (props: ResultProps) => VNode | null;
}

/** An add-on is made once for a stay in a room, so it can remember things from play to the result. */
export type CreateAddOn = (session: MatchSession, navigation: Navigation) => AddOn;

export interface AddOnEntry {
  /** This reads only the room's state, so that it gives the same answer after a reload. */
  readonly isFor: (session: MatchSession) => boolean;
  readonly load: () => Promise<{ readonly createAddOn: CreateAddOn }>;
}
