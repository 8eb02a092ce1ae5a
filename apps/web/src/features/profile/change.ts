import type { Attempts } from "../../app/attempts.ts";
import type { OwnPlayer } from "../../app/own-player.ts";

/** Runs a request that changes the player's account, and then reloads the account. A failure becomes a notice. */
export type Change = (request: () => Promise<unknown>) => void;

export function changing(player: OwnPlayer, attempts: Attempts): Change {
  return (request) =>
    attempts.run(async () => {
      // A refusal may mean that the account has changed elsewhere.
      await request().finally(() => player.refresh());
    });
}
