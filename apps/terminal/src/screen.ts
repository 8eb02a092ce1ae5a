import { PassThrough } from "node:stream";
import kit from "terminal-kit";
import type { Size } from "./draw/lines.ts";
import { layOut, type Page } from "./draw/page.ts";
import type { Key } from "./keys.ts";
import { Painter } from "./painter.ts";
import { MARK_PASTES, readInput } from "./read-input.ts";

export interface Scene {
  /** This method is called for every frame, so a scene also advances its time here. */
  page(size: Size, nowMs: number): Page;
  press(key: Key): void;
  /** If a scene has no such method, pasted text is dropped. Pasted text is never treated as keys. */
  paste?(text: string): void;
}

const FRAME_MS = 25;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

function requireTerminal(): void {
  if (process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb") return;
  throw new Error("This needs a terminal. Run it in one, without a pipe or a redirection.");
}

/** Gives the whole terminal to a scene until the scene quits or throws, and then restores the terminal. */
export async function runScreen(open: (quit: () => void) => Scene): Promise<void> {
  requireTerminal();
  const { stdin, stdout } = process;
  const terminal = kit.createTerminal({
    stdin: new PassThrough(),
    stdout,
    generic: "xterm",
    appId: "xterm",
    appName: "xterm",
  });
  const painter = new Painter(terminal);
  const ended = new AbortController();
  const quit = (): void => ended.abort();
  const scene = open(quit);

  const failures: unknown[] = [];
  const safely = (act: () => void): void => {
    try {
      if (!ended.signal.aborted) act();
    } catch (error) {
      failures.push(error);
      quit();
    }
  };
  const draw = (): void => {
    const size = { columns: stdout.columns, rows: stdout.rows };
    painter.paint(layOut(scene.page(size, performance.now()), size), size);
  };
  const stopReading = readInput(stdin, {
    press: (key) => safely(() => scene.press(key)),
    paste: (text) => safely(() => scene.paste?.(text)),
  });
  const forget = (): void => painter.forget();
  const timer = setInterval(() => safely(draw), FRAME_MS);
  // The terminal is restored before an uncaught error is printed, or the error would vanish with the game's screen.
  const exits = [...SIGNALS, "exit", "uncaughtExceptionMonitor"];
  const restore = (): void => {
    clearInterval(timer);
    for (const name of exits) process.off(name, quit);
    stdout.off("resize", forget).uncork();
    stdout.write(MARK_PASTES.off);
    terminal.styleReset().hideCursor(false).fullscreen(false);
    stopReading();
    stdin.setRawMode(false).pause();
  };

  await new Promise<void>((resolve) => {
    ended.signal.addEventListener("abort", () => {
      restore();
      resolve();
    });
    for (const name of exits) process.on(name, quit);
    stdout.on("resize", forget);
    stdin.setRawMode(true).resume();
    terminal.fullscreen(true);
    terminal.hideCursor();
    stdout.write(MARK_PASTES.on);
  });
  if (failures.length > 0) throw failures[0];
}
