import type { TerminalMode } from "../mode.ts";
import { newWorldScene } from "./new-world.ts";
import { worldScene } from "./world-scene.ts";

export const worldMode: TerminalMode<"world"> = {
  title: "World",
  hasSpectators: false,
  commands: [
    { key: "o", hint: "new world", run: (shell, { maps }) => shell.show(newWorldScene(shell, maps)) },
  ],
  describe: ({ world }) => ({ closed: "full", about: world }),
  scene: worldScene,
};
