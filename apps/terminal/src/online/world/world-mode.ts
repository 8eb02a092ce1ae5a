import { worldMaps } from "@zmeika/rules";
import type { TerminalMode } from "../mode.ts";
import { newWorldScene } from "./new-world.ts";
import { worldScene } from "./world-scene.ts";

export const worldMode: TerminalMode<"world"> = {
  title: "World",
  hasSpectators: false,
  leavingWarning: "Leaving now loses your level.",
  commands: (catalogue) =>
    worldMaps(catalogue.maps).length > 0
      ? [{ key: "o", hint: "new world", run: (shell) => shell.show(newWorldScene(shell, catalogue)) }]
      : [],
  describe: ({ world }) => ({ closed: "full", about: world }),
  scene: worldScene,
};
