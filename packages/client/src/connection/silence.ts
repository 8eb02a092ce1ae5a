const CHECKS_UNTIL_PROBE = 2;
const CHECKS_UNTIL_SILENT = 7;

export interface SilenceWatch {
  readonly heard: () => void;
  readonly stop: () => void;
}

/**
 * Probes a quiet connection, and reports it after seven checks without a message. It counts checks and not time,
 * because a hidden or frozen tab runs fewer checks, and must not blame the server for its own pause.
 */
export function watchSilence(checkMs: number, probe: () => void, onSilent: () => void): SilenceWatch {
  let checks = 0;
  const timer = setInterval(() => {
    checks++;
    if (checks === CHECKS_UNTIL_PROBE) probe();
    if (checks === CHECKS_UNTIL_SILENT) onSilent();
  }, checkMs);
  return { heard: () => void (checks = 0), stop: () => clearInterval(timer) };
}
