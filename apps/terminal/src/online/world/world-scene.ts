import type { WorldSession } from "@zmeika/client";
import { commandOf, directionOf } from "../../keys.ts";
import type { Scene } from "../../screen.ts";
import { chatPrompt } from "../chat-prompt.ts";
import type { Shell } from "../shell.ts";
import { worldPage } from "./world-page.ts";

export function worldScene(shell: Shell, session: WorldSession): Scene {
  const chat = chatPrompt(shell, session, "Say (/2 sends only to player 2):", () => {
    // A number means the player who had it when the writing began, because a newcomer may get that number meanwhile.
    const before = session.game.players;
    return (line) => {
      const [, number, text = line] = /^\/\s*(\d+)\s*(.*)$/u.exec(line) ?? [];
      const to = [...before, ...session.game.players].find((player) => player.number === Number(number));
      const isMeant = text !== "" && (to !== undefined || !line.startsWith("/"));
      if (isMeant) session.say(text, to);
      else shell.tell("Nothing was sent. To write to one player, type /, their number and your message.");
      return isMeant ? text : null;
    };
  });
  return {
    page: (size) => worldPage(session, size),
    press(key) {
      const command = commandOf(key);
      const direction = directionOf(key);
      const lastBot = session.removableBots.at(-1);
      // A terminal does not report key releases, so holding a key works through the keyboard's auto-repeat.
      if (direction) session.move(direction);
      else if (command === " ") session.strike();
      else if (command === "b") session.addBot();
      else if (command === "x" && lastBot !== undefined) session.removeBot(lastBot);
      else if (command === "t") chat();
    },
  };
}
