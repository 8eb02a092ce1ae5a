import { MAX_CHAT_LENGTH, type WorldSession } from "@zmeika/client";
import { commandOf, directionOf } from "../../keys.ts";
import type { Scene } from "../../screen.ts";
import { textPrompt } from "../dialogs.ts";
import type { Shell } from "../shell.ts";
import { worldPage } from "./world-page.ts";

export function worldScene(shell: Shell, session: WorldSession): Scene {
  const say = (line: string): void => {
    const [, to, text = line] = /^\/([1-9])\s+(.+)$/u.exec(line) ?? [];
    if (text !== "") session.say(text, to === undefined ? undefined : Number(to));
  };
  return {
    page: (size) => worldPage(session, size),
    press(key) {
      const [command, direction] = [commandOf(key), directionOf(key)];
      // A terminal tells of no key's release, so holding one works through its repeats.
      if (direction) session.move(direction);
      else if (command === " ") session.strike();
      else if (command === "b") session.addBot();
      else if (command === "t") shell.ask(textPrompt("Say (/2 for player 2 alone):", MAX_CHAT_LENGTH, say));
    },
  };
}
