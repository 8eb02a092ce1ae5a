import { execFileSync } from "node:child_process";
import { temporaryFolder } from "./processes.ts";
import { locate } from "./programs.ts";
import { until } from "./until.ts";

export interface TerminalOptions {
  readonly columns?: number;
  readonly rows?: number;
  /** The default is the terminal's own home folder. */
  readonly cwd?: string;
}

/** Runs one program in a real terminal, which has its own tmux server and an empty home folder. */
export class Terminal {
  readonly folder = temporaryFolder();

  constructor(program: readonly string[], { columns = 80, rows = 24, cwd }: TerminalOptions = {}) {
    this.tmux("new-session", "-d", "-x", `${columns}`, "-y", `${rows}`, "-c", cwd ?? this.folder, ...program);
  }

  screen(): string {
    return this.tmux("capture-pane", "-p");
  }

  /** Returns the screen with the escape codes for its colours. */
  withStyles(): string {
    return this.tmux("capture-pane", "-p", "-e");
  }

  /** Waits until the screen shows this text, and returns the screen. */
  shows(wanted: string | RegExp): Promise<string> {
    return until(() => {
      const text = this.screen();
      return (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) && text;
    }).catch(() => {
      throw new Error(`The screen never showed ${String(wanted)}:\n${this.screen()}`);
    });
  }

  /** Takes tmux's names of keys, such as `Enter` and `C-c`. */
  press(...keys: string[]): void {
    this.tmux("send-keys", ...keys);
  }

  type(text: string): void {
    this.tmux("send-keys", "-l", "--", text);
  }

  paste(text: string): void {
    this.tmux("set-buffer", text);
    this.tmux("paste-buffer", "-p");
  }

  resize(columns: number, rows: number): void {
    this.tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`);
  }

  close(): void {
    this.tmux("kill-server");
  }

  /** Runs any tmux command, and returns what it prints. */
  tmux(...words: string[]): string {
    const home = this.folder;
    return execFileSync(locate("tmux"), ["-u", "-L", "zmeika", "-f", "/dev/null", ...words], {
      encoding: "utf8",
      env: {
        ...process.env,
        TMUX_TMPDIR: home,
        HOME: home,
        XDG_DATA_HOME: home,
        NO_COLOR: undefined,
        DATABASE_URL: undefined,
      },
    });
  }
}
