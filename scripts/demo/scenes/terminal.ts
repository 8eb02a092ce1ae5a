import { setTimeout as sleep } from "node:timers/promises";
import { BRAINS } from "@zmeika/brains";
import { COMMAND, Terminal, until } from "@zmeika/testkit";
import { PAPER, piecesOf } from "../ansi.ts";
import type { Camera } from "../camera.ts";
import { FPS } from "../footage.ts";
import { overlay } from "../overlays.ts";
import { readBoard } from "../read-board.ts";
import { Studio } from "../studio.ts";
import { showGarden } from "./cards.ts";

const WINDOW = { columns: 72, rows: 23 };
const TYPED = "zmeika play --bots 2";
const KEYS = { up: "Up", right: "Right", down: "Down", left: "Left" };
const BOX = `left: 50%; top: 14px; translate: -50%; box-sizing: content-box; padding: 16px 28px;
  width: ${WINDOW.columns}ch; height: ${WINDOW.rows}lh; font: 22px/26px "DejaVu Sans Mono", monospace;
  white-space: pre; background: ${PAPER}; border-radius: 14px; box-shadow: 0 0 0 2px #3a4666, 0 0 0 100vw #070c1899`;

/** Returns one screen for each frame. */
async function typeCommand(shell: Terminal): Promise<string[]> {
  await until(() => shell.withStyles().trim() === "$");
  const screens = Array<string>(10).fill(shell.withStyles());
  for (const letter of TYPED) {
    shell.type(letter);
    await sleep(20);
    screens.push(shell.withStyles(), shell.withStyles());
  }
  return [...screens, ...Array<string>(16).fill(shell.withStyles())];
}

/** Returns one screen for each frame. The game runs in real time, so the screens are drawn afterwards. */
async function play(shell: Terminal, seconds: number): Promise<string[]> {
  const screens: string[] = [];
  const start = performance.now();
  while (screens.length < seconds * FPS) {
    await sleep(Math.max(0, start + (screens.length * 1000) / FPS - performance.now()));
    const screen = shell.withStyles();
    const view = screen === screens.at(-1) ? null : readBoard(screen);
    if (view) shell.press(KEYS[BRAINS.normal(view)]);
    // A late capture fills the frames that it missed, so that the game keeps its true speed.
    const due = Math.min(seconds * FPS, ((performance.now() - start) * FPS) / 1000);
    do screens.push(screen);
    while (screens.length < due);
  }
  return screens;
}

async function captureShots(): Promise<string[][]> {
  const shell = new Terminal(["env", "-u", "ENV", `ZMEIKA=${COMMAND}`, "sh"], WINDOW);
  try {
    shell.type(`zmeika() { node "$ZMEIKA" "$@"; }; PS1='$ '; clear`);
    shell.press("Enter");
    const typing = await typeCommand(shell);
    shell.press("Enter");
    await until(() => readBoard(shell.withStyles()));
    await play(shell, 20);
    return [typing, await play(shell, 4.5)];
  } finally {
    shell.close();
  }
}

export async function terminal(camera: Camera): Promise<void> {
  const shots = await captureShots();
  await Studio.use(camera, {}, async (studio) => {
    await showGarden(studio);
    await studio.caption("The same rules in a terminal");
    for (const screens of shots) {
      for (const [frame, screen] of screens.entries()) {
        if (screen === screens[frame - 1]) continue;
        const next = screens.findIndex((later, index) => index > frame && later !== screen);
        await overlay(studio.page, "demo-terminal", BOX, piecesOf(screen));
        await camera.shoot((next === -1 ? screens.length : next) - frame);
      }
      camera.footage.cut();
    }
  });
}
