import type { CommonSession, Refusal } from "@zmeika/client";

/** The refusal that `act` brings. */
export function refusalOf(session: CommonSession, act: () => unknown) {
  return new Promise<Refusal>((resolve) => {
    const stop = session.on("refused", (refusal) => {
      stop();
      resolve(refusal);
    });
    act();
  });
}
