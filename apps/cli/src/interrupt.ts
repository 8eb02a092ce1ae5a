import { constants } from "node:os";

/**
 * Returns a signal that aborts on the first Ctrl-C or SIGTERM. A second one ends the process at once, and so does
 * closing the terminal.
 */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => {
      // If the signal itself ended the process, the temporary copies of entries would stay on the disk.
      if (controller.signal.aborted || signal === "SIGHUP") process.exit(128 + constants.signals[signal]);
      controller.abort();
    });
  return controller.signal;
}
