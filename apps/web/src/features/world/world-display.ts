import type { WorldMessage, WorldSession } from "@zmeika/client";
import { isSanctuary, leadersOf, WORLD_CAPACITY, WORLD_SPEED } from "@zmeika/rules";
import type { PlayerView } from "../match/match-display.ts";
import { type LinkView, linkViewOf } from "../room/follow-session.ts";

/** What the pages show of a world. It leaves out all that changes on every tick. */
export interface WorldDisplay extends LinkView {
  readonly name: string;
  /** By number. A player's score is their level. */
  readonly players: readonly (PlayerView & { readonly number: number })[];
  /** Seats. */
  readonly leaders: readonly number[];
  readonly level: number;
  readonly safe: boolean;
  /** 0 while alive. */
  readonly secondsToRespawn: number;
  readonly chat: readonly WorldMessage[];
  readonly canAddBot: boolean;
}

export function worldDisplayOf(session: WorldSession): WorldDisplay {
  const { name, map, players, you } = session.game;
  const { own } = you;
  return {
    ...linkViewOf(session),
    name,
    players: players
      .toSorted((a, b) => a.number - b.number)
      .map(({ number, name, level, bot, away }) => ({
        number,
        seat: number - 1,
        name,
        score: level,
        own: number === own.number,
        bot,
        presence: away ? "away" : "here",
      })),
    leaders: leadersOf(players).map(({ number }) => number - 1),
    level: own.level,
    safe: own.body.length > 0 && isSanctuary(map, own.eye),
    secondsToRespawn: Math.ceil(own.deadFor / WORLD_SPEED),
    chat: you.messages,
    canAddBot: session.isHost && players.length < WORLD_CAPACITY,
  };
}
