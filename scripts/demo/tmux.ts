import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const WINDOW = { columns: 72, rows: 23 };
const ROOT = fileURLToPath(new URL("../../", import.meta.url));

/** A shell in a real terminal, on a tmux server of its own, where `zmeika` is this checkout's. */
export class Tmux {
  readonly #folder = mkdtempSync(join(tmpdir(), "zmeika-tmux-"));

  constructor() {
    const size = ["-x", String(WINDOW.columns), "-y", String(WINDOW.rows)];
    this.#run("new-session", "-d", ...size, "-c", ROOT, "env -u NO_COLOR -u ENV sh");
    this.type(`zmeika() { node bin/zmeika.js "$@"; }; PS1='$ '; clear`);
    this.press("Enter");
  }

  type(text: string): void {
    this.#run("send-keys", "-l", "--", text);
  }

  press(key: string): void {
    this.#run("send-keys", key);
  }

  /** With the escape codes of its colours. */
  screen(): string {
    return this.#run("capture-pane", "-p", "-e");
  }

  close(): void {
    this.#run("kill-server");
    rmSync(this.#folder, { recursive: true });
  }

  #run(...args: string[]): string {
    const env = { ...process.env, TMUX_TMPDIR: this.#folder };
    return execFileSync("tmux", ["-L", "demo", "-f", "/dev/null", ...args], { encoding: "utf8", env });
  }
}
