/** Returns a signal that aborts on the first Ctrl-C or SIGTERM. A second one ends the process in the usual way. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.once(signal, () => controller.abort());
  return controller.signal;
}
