import { textOf } from "@zmeika/runner";
import { launch, type Program } from "./launch.ts";

const MOST_SECONDS = 60;
const MOST_KEPT = 64 * 1024;

/** Runs a program such as a compiler. It resolves with null if the program succeeds, or else with what it printed. */
export function runToEnd(program: Program, signal?: AbortSignal): Promise<string | null> {
  return new Promise((resolve) => {
    let printed = "";
    const finish = (failure: string | null): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
      launched.kill();
      resolve(failure);
    };
    const stop = (): void => finish("it was stopped");
    const timer = setTimeout(finish, MOST_SECONDS * 1000, `it took more than ${MOST_SECONDS} seconds`);
    const launched = launch(program, { pipes: 0, onExcess: finish });
    const { child } = launched;
    signal?.addEventListener("abort", stop);
    child.stdin.destroy();
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (text: string) => {
        if (printed.length < MOST_KEPT) printed += text;
      });
    child.on("error", (error) => finish(textOf(error)));
    // The children of the process would keep the pipes open.
    child.on("exit", () => launched.kill());
    child.on("close", (code) => finish(code === 0 ? null : printed || `it exited with code ${String(code)}`));
  });
}
