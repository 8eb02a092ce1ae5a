import type { Pairing, Tournament } from "@zmeika/protocol";

/** A Prospect says what comes next for an entrant in a running tournament. */
export type Prospect =
  | { readonly kind: "playing" | "next"; readonly rivals: readonly number[] }
  | { readonly kind: "bye" | "done" | "out" | "removed" | "waiting" };

export function prospectOf(tournament: Tournament): Prospect | null {
  const { own, entrants, playing, next, ties, format, round, rounds } = tournament;
  if (own === null) return null;
  if (entrants[own]?.removed) return { kind: "removed" };
  const isOwn = (game: Pick<Pairing, "entrants">): boolean => game.entrants.includes(own);
  const current = playing.find(isOwn);
  const game = current ?? next.find(isOwn);
  if (game)
    return {
      kind: current ? "playing" : "next",
      rivals: game.entrants.filter((each) => each !== own),
    };
  const lost = ties.findLast((tie) => isOwn(tie) && tie.through.length > 0 && !tie.through.includes(own));
  if (lost) {
    // The loser of a semi-final waits for the other semi-final, and then plays for third place.
    const isThirdOpen = !ties.some(({ isForThird, decidedBy }) => isForThird && decidedBy !== null);
    const waits = tournament.thirdPlace && entrants.length > 3 && lost.round === rounds - 1 && isThirdOpen;
    return { kind: waits ? "waiting" : "out" };
  }
  if (
    format === "round-robin" ||
    (format === "swiss" && round === rounds) ||
    playing.length + next.length === 0
  )
    return { kind: "done" };
  const isLate = entrants[own]?.joinedAfter === round && round > 0;
  const hasBye =
    format === "swiss" ? playing.length === 0 && !isLate : knockoutByes(tournament).includes(own);
  return { kind: hasBye ? "bye" : "waiting" };
}

/** Lists the entrants who skip the first round of a knockout. The list is empty after that round. */
export function knockoutByes({ entrants, ties }: Tournament): number[] {
  if (ties.at(-1)?.round !== 1) return [];
  return [...entrants.keys()].filter((entrant) => !ties.some((tie) => tie.entrants.includes(entrant)));
}

/** Returns null while the rank means nothing: before the player's first game, and while they are still in a knockout. */
export function ownRankIn(tournament: Tournament): number | null {
  const { standings, own, format, phase } = tournament;
  const standing = standings.find(({ entrant }) => entrant === own);
  const isOpen = format === "knockout" && !["out", "removed"].includes(prospectOf(tournament)?.kind ?? "");
  return phase === "finished" || (standing?.games && !isOpen) ? (standing?.place ?? null) : null;
}

/** Lists the rooms of the running games. The leaders' games come first, and people's games come before bots' games. */
export function roomsByWorth({ playing, standings, entrants }: Tournament): string[] {
  const ranks = new Map(standings.map(({ entrant, place }) => [entrant, place]));
  const dullness = (game: Pairing): number =>
    game.entrants.reduce(
      (sum, each) => sum + (ranks.get(each) ?? entrants.length) + Number(entrants[each]?.bot) / 2,
      0,
    ) / game.entrants.length;
  return playing.toSorted((a, b) => dullness(a) - dullness(b)).map(({ room }) => room);
}
