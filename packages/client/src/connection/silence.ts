const CHECKS_UNTIL_PROBE = 2;
const CHECKS_UNTIL_SILENT = 7;

export interface SilenceWatch {
  readonly heard: () => void;
  readonly stop: () => void;
}

/**
 * Probes a quiet line, and reports it after seven checks without a sound. It counts checks, not time:
 * a hidden or frozen tab runs fewer of them, and so does not take its own absence for the server's.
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
