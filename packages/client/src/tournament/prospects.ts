import type { Pairing, Tournament } from "@zmeika/protocol";

/** What lies ahead of the player who is shown a running tournament. */
export type Prospect =
  | { readonly kind: "playing" | "next"; readonly round: number; readonly rivals: readonly number[] }
  | { readonly kind: "bye" | "out" | "removed" | "waiting" };

export function prospectOf({ own, entrants, playing, next, ties, format }: Tournament): Prospect | null {
  if (own === null) return null;
  if (entrants[own]?.removed) return { kind: "removed" };
  const isOwn = (game: Pick<Pairing, "entrants">): boolean => game.entrants.includes(own);
  const current = playing.find(isOwn);
  const game = current ?? next.find(isOwn);
  if (game)
    return {
      kind: current ? "playing" : "next",
      round: game.round,
      rivals: game.entrants.filter((each) => each !== own),
    };
  if (ties.some((tie) => isOwn(tie) && tie.through.length > 0 && !tie.through.includes(own)))
    return { kind: "out" };
  return { kind: format !== "round-robin" && playing.length === 0 && next.length > 0 ? "bye" : "waiting" };
}

/** The rooms of its running games, with those of the leaders first, and people's before bots'. */
export function roomsByWorth({ playing, standings, entrants }: Tournament): string[] {
  const places = new Map(standings.map(({ entrant, place }) => [entrant, place]));
  const dullness = (game: Pairing): number =>
    game.entrants.reduce((sum, each) => sum + (places.get(each) ?? 0) + Number(entrants[each]?.bot) / 2, 0) /
    game.entrants.length;
  return playing.toSorted((a, b) => dullness(a) - dullness(b)).map(({ room }) => room);
}
