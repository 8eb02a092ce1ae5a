import { type GameServer, type MatchSession, plainText, ratingText, Refusal } from "@zmeika/client";
import type { BotOptions } from "./mode.ts";

/**
 * Returns the way into the bot's next rated match, which gives null once the signal has come. A key that has no name
 * yet claims this one, and only at the start: one that is revoked later must not come back as a new bot.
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
      if (!known.named && name === undefined)
        throw new Refusal(
          "forbidden",
          "The ladder needs a name. Give one with --name, or a registered bot's --key.",
        );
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
