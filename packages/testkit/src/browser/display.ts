import { spawn } from "node:child_process";
import { once } from "node:events";
import { locate } from "../programs.ts";

/** Starts a display that nobody sees, for a browser that needs a window. */
export async function startDisplay(): Promise<{ name: string; stop: () => boolean }> {
  const xvfb = spawn(locate("Xvfb"), ["-displayfd", "1", "-nolisten", "tcp", "-terminate", "30"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = (await once(xvfb.stdout, "data")) as [Buffer];
  return { name: `:${String(number).trim()}`, stop: () => xvfb.kill() };
}
