import type { WorldPlayer, WorldSession } from "@zmeika/client";
import { isSanctuary, leadersOf, WORLD_SPEED } from "@zmeika/rules";
import { nameOf } from "../../text/format.ts";
import type { ScoredPlayer } from "../room/scoreboard.tsx";
import { chatMarkOf, type LinkDisplay, linkDisplayOf } from "../room/use-display.ts";
import type { Addressee } from "./addressee.ts";

/** This is what the page shows of a world. It leaves out everything that changes on every tick. */
export interface WorldDisplay extends LinkDisplay {
  readonly name: string;
  /** Players are sorted by number. A player's score is their level. */
  readonly players: readonly (ScoredPlayer & { readonly number: number })[];
  /** These are the leaders' seats. */
  readonly leaders: readonly number[];
  readonly level: number;
  readonly safe: boolean;
  /** This is 0 while the player is alive. */
  readonly secondsToRespawn: number;
  /** This mark stands for the chat's lines, which are too many to compare on every tick. */
  readonly chatMark: string;
  readonly speakers: readonly Addressee[];
  /** These are the other people in the world. */
  readonly addressees: readonly Addressee[];
  readonly mayAddBot: boolean;
  readonly removableBots: readonly number[];
}

export function worldDisplayOf(session: WorldSession): WorldDisplay {
  const { map, players, you } = session.game;
  const { own } = you;
  return {
    ...linkDisplayOf(session),
    name: nameOf(session.game),
    players: players
      .toSorted((a, b) => a.number - b.number)
      .map(({ number, name, unnamed, claimed, level, bot, away }) => ({
        number,
        seat: number - 1,
        name: nameOf({ name, unnamed }),
        claimed,
        score: level,
        own: number === own.number,
        bot,
        presence: away ? "away" : "here",
      })),
    leaders: leadersOf(players).map(({ number }) => number - 1),
    level: own.level,
    safe: own.body.length > 0 && isSanctuary(map, own.eye),
    secondsToRespawn: Math.ceil(own.deadFor / WORLD_SPEED),
    chatMark: chatMarkOf(session.chat),
    speakers: players.map(addresseeOf),
    addressees: players.filter(({ number, bot }) => number !== own.number && !bot).map(addresseeOf),
    mayAddBot: session.mayAddBot,
    removableBots: session.removableBots,
  };
}

function addresseeOf({ player, number, name, unnamed }: WorldPlayer): Addressee {
  return { player, number, name, unnamed };
}
