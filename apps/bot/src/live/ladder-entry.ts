import { type GameServer, type MatchSession, plainText, ratingText, refusalFor } from "@zmeika/client";
import type { BotOptions } from "./mode.ts";

/**
 * Returns a function that joins the bot's next rated match, or gives null after the stop signal. A key without a name
 * claims this name, but only at the start, so that a key which is revoked later does not return as a new bot.
 */
export function ladderEntry(
  server: GameServer,
  name: string | undefined,
  { signal, print }: BotOptions,
): () => Promise<MatchSession | null> {
  let isNamed = false;
  return async () => {
    if (!isNamed) {
      const known = await server.account.me();
      if (!known.named && name === undefined) throw refusalFor("nameNeededForLadder");
      const { named } = known.named || name === undefined ? known : await server.account.claim(name, true);
      isNamed = true;
      if (named)
        print(
          plainText(`Playing the ladder at ${server.origin} as ${named.name}, rated ${ratingText(named)}.`),
        );
    }
    return server.playRated({ signal, onOffer: (offer) => offer?.accept() });
  };
}
