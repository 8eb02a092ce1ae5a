import assert from "node:assert/strict";
import { COMMAND, Terminal } from "@zmeika/testkit";

/** Runs its arguments, then tells how they ended and whether the terminal's modes are as they were. */
const WRAPPER = `echo "Before"; modes=$(stty -g); "$@"; code=$?
[ "$modes" = "$(stty -g)" ] && state=restored || state=spoilt
echo "Exit $code, $state"; read line`;

/** Opens `zmeika` in terminals of 80 x 24, which are closed when the test ends. */
export function useTerminals() {
  const terminals: Terminal[] = [];
  afterEach(() => terminals.splice(0).forEach((terminal) => terminal.close()));

  return (args: string[], { env = [] as string[], command = [COMMAND] } = {}) => {
    const program = ["env", ...env, process.execPath, ...command, ...args];
    const cwd = command[0] === COMMAND ? undefined : process.cwd();
    const terminal = new Terminal(["sh", "-c", WRAPPER, "sh", ...program], { cwd });
    terminals.push(terminal);
    return Object.assign(terminal, {
      async exits(code: number) {
        await terminal.shows(`Exit ${code}, restored`);
        assert.equal(terminal.tmux("display", "-p", "#{alternate_on} #{cursor_flag}").trim(), "0 1");
        assert.match(terminal.tmux("capture-pane", "-p", "-S", "-"), /^Before$/m);
      },
    });
  };
}
