/** Zmeika's own settings, and npm's, which hold the command line and perhaps a registry's token. */
const KEPT_BACK = /^(ZMEIKA_.*|MONITOR_PASSWORD|REDIS_URL|DATABASE_URL|npm_.*)$/i;

/** The variables that a module or a program gets. */
export function brainEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !KEPT_BACK.test(name)));
}
