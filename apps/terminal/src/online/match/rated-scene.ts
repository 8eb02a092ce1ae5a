import type { BotOffer } from "@zmeika/client";
import { untrusted, styled, wrap } from "../../draw/lines.ts";
import { hints } from "../../draw/page.ts";
import { commandOf } from "../../keys.ts";
import { askForName } from "../ladder-scene.ts";
import type { Shell } from "../shell.ts";

/** A guest is asked for a name first. */
export function playRated(shell: Shell): void {
  if (!shell.player.summary) {
    askForName(shell, () => playRated(shell));
    return;
  }
  let offer: BotOffer | null = null;
  const sinceMs = performance.now();
  shell.enter((signal) => shell.server.playRated({ signal, onOffer: (latest) => (offer = latest) }), {
    page: ({ columns }, nowMs) => ({
      main: [
        styled("Rated match", "bold", "green"),
        untrusted(`You: ${shell.player.summary}`),
        [],
        styled(`Looking for a rival... ${Math.max(0, Math.floor((nowMs - sinceMs) / 1000))} s`),
        ...(offer
          ? wrap(
              `No player with a similar rating is waiting. You can play the ${offer.level} bot, which is rated ${offer.rating}.`,
              columns,
            )
          : []),
      ],
      footer: hints(offer !== null && "enter play the bot", "esc stop looking", "q quit"),
    }),
    press(key) {
      if (commandOf(key) === "ENTER") offer?.accept();
    },
  });
}
