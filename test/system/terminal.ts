import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { useFolders } from "../support/folders.ts";
import { until } from "../support/until.ts";
import { locate } from "./programs.ts";

export const COMMAND = fileURLToPath(new URL("../../dist/main.js", import.meta.url));
/** Runs its arguments, then tells how they ended and whether the terminal's modes are as they were. */
const WRAPPER = `echo "Before"; modes=$(stty -g); "$@"; code=$?
[ "$modes" = "$(stty -g)" ] && state=restored || state=spoilt
echo "Exit $code, $state"; read line`;

/** Real terminals of 80 x 24, each in a tmux server of its own that ends with the test. */
export function useTerminals() {
  const closers: (() => unknown)[] = [];
  afterEach(() => closers.splice(0).forEach((close) => close()));
  const folder = useFolders();

  return (args: string[], { env = [] as string[], command = [COMMAND] } = {}) => {
    const home = folder({ "run.sh": WRAPPER });
    const tmux = (...words: string[]) =>
      execFileSync(locate("tmux"), ["-u", "-L", "zmeika", "-f", "/dev/null", ...words], {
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
    const program = ["env", ...env, process.execPath, ...command, ...args];
    tmux(
      "new-session",
      "-d",
      "-x",
      "80",
      "-y",
      "24",
      "-c",
      command[0] === COMMAND ? home : process.cwd(),
      "sh",
      join(home, "run.sh"),
      ...program,
    );
    closers.push(() => tmux("kill-server"));

    const screen = () => tmux("capture-pane", "-p");
    const shows = (wanted: string | RegExp) =>
      until(() => {
        const text = screen();
        return (typeof wanted === "string" ? text.includes(wanted) : wanted.test(text)) && text;
      }).catch(() => assert.fail(`The screen never showed ${wanted}:\n${screen()}`));
    return {
      folder: home,
      screen,
      shows,
      withStyles: () => tmux("capture-pane", "-p", "-e"),
      press: (...keys: string[]) => tmux("send-keys", ...keys),
      type: (text: string) => tmux("send-keys", "-l", text),
      paste(text: string) {
        tmux("set-buffer", text);
        tmux("paste-buffer", "-p");
      },
      resize: (columns: number, rows: number) => tmux("resize-window", "-x", `${columns}`, "-y", `${rows}`),
      async exits(code: number) {
        await shows(`Exit ${code}, restored`);
        assert.equal(tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim(), "0 1");
        assert.match(tmux("capture-pane", "-p", "-S", "-"), /^Before$/m);
      },
    };
  };
}
