import type { MatchListing, MatchSnapshot } from "@zmeika/protocol";
import { pause } from "../connection/keep-trying.ts";
import type { MatchSession } from "./match-session.ts";

const LOOK_EVERY_MS = 250;
/** A game is shown for this long in each state before the broadcast looks for another game. */
const PATIENCE_MS = { waiting: 1500, lopsided: 12_000, over: 3500, close: Infinity };
/** A game that was left, or could not be joined, is skipped for this long. */
const SHUN_MS = 15_000;
/** A game counts as decided when the lead is at least this many points, and at least half of the leader's score. */
const CLEAR_LEAD = 5;

export function suspenseOf({
  phase,
  match,
}: Pick<MatchSnapshot, "phase" | "match">): keyof typeof PATIENCE_MS {
  if (phase === "waiting") return "waiting";
  if (phase === "finished") return "over";
  const [best = 0, second = 0] = match.snakes
    .map(({ score, left }) => (left ? 0 : score))
    .sort((a, b) => b - a);
  return best - second >= Math.max(CLEAR_LEAD, best / 2) ? "lopsided" : "close";
}

/** Returns the ids of the running matches. Matches with more players and spectators come first. */
export function listedByWorth(
  games: readonly { readonly id: string; readonly listing: MatchListing }[],
): string[] {
  const worth = ({ names, defaultNames, spectators }: MatchListing): number =>
    2 * names.length - defaultNames.length + spectators;
  return games
    .filter(({ listing }) => listing.phase === "running" || listing.phase === "countdown")
    .sort((a, b) => worth(b.listing) - worth(a.listing))
    .map(({ id }) => id);
}

interface Broadcast {
  /** Returns the rooms to choose from, with the best first. */
  readonly rooms: () => readonly string[];
  readonly watch: (room: string) => Promise<MatchSession>;
  readonly show: (session: MatchSession | null) => void;
  readonly signal: AbortSignal;
}

/** Watches the best game, and switches to another when the game is over or decided. It runs until the signal aborts. */
export async function broadcast({ rooms, watch, show, signal }: Broadcast): Promise<void> {
  const shunned = new Map<string, number>();
  let shown: MatchSession | null = null;
  let state = { suspense: "", sinceMs: 0 };
  const change = (next: MatchSession | null): void => {
    void shown?.leave();
    state = { suspense: "", sinceMs: 0 };
    show((shown = next));
  };

  const look = async (): Promise<void> => {
    const now = performance.now();
    const current = shown;
    for (const [room, untilMs] of shunned) if (untilMs < now) shunned.delete(room);
    // An interrupted game may go on, so it gives way only to a game that is being played.
    const unheard = current?.outage ? "lopsided" : "over";
    const suspense = current?.connection === "connected" ? suspenseOf(current.game) : unheard;
    if (suspense !== state.suspense) state = { suspense, sinceMs: now };
    if (current && now < state.sinceMs + PATIENCE_MS[suspense]) return;
    const others = rooms().filter((room) => room !== current?.id && !shunned.has(room));
    const next = others[0] === undefined ? null : await watch(others[0]).catch(() => null);
    // The shown game is replaced only by a better one.
    const isBetter = next && (suspense === "over" || next.isUnderWay);
    const passed = isBetter ? current?.id : others[0];
    if (passed !== undefined) shunned.set(passed, now + SHUN_MS);
    if (isBetter) change(next);
    else {
      void next?.leave();
      if (current && suspense === "over" && others.length === 0) change(null);
    }
  };
  while (!signal.aborted) {
    await look();
    await pause(LOOK_EVERY_MS, signal);
  }
  change(null);
}
