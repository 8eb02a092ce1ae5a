import { MAX_CHAT_LENGTH, type WorldSession } from "@zmeika/client";
import { commandOf, directionOf } from "../../keys.ts";
import type { Scene } from "../../screen.ts";
import { textPrompt } from "../dialogs.ts";
import type { Shell } from "../shell.ts";
import { worldPage } from "./world-page.ts";

export function worldScene(shell: Shell, session: WorldSession): Scene {
  /** A number means whoever had it when the writing began, since it may pass to a newcomer meanwhile. */
  const chat = (): void => {
    const before = session.game.players;
    const say = (line: string): void => {
      const [, number, text = line] = /^\/\s*(\d+)\s*(.*)$/u.exec(line) ?? [];
      const to = [...before, ...session.game.players].find((player) => player.number === Number(number));
      if (line.startsWith("/") && !to)
        shell.tell("Nothing was sent: after / comes the number of a player who is here.");
      else if (text !== "") session.say(text, to);
    };
    shell.ask(textPrompt("Say (/2 for player 2 alone):", MAX_CHAT_LENGTH, say));
  };
  return {
    page: (size) => worldPage(session, size),
    press(key) {
      const [command, direction] = [commandOf(key), directionOf(key)];
      // A terminal tells of no key's release, so holding one works through its repeats.
      if (direction) session.move(direction);
      else if (command === " ") session.strike();
      else if (command === "b") session.addBot();
      else if (command === "t") chat();
    },
  };
}
