/** Zmeika's own variables, a database's, and npm's, which hold the command line and perhaps a registry token. */
const KEPT_BACK = /^(ZMEIKA_|npm_|PG[A-Z]+$|POSTGRES|REDIS|DATABASE_|MYSQL_)/i;
const SECRET_NAME =
  /PASSW|PASSPHRASE|SECRET|TOKEN|CREDENTIAL|COOKIE|WEBHOOK|_PWD$|(PASS|KEYS?|AUTH)(_|$)|(^|_)(DSN|PAT|JWT)(_|$)/i;
/** This matches a URL with a user or a password, a connection string with a password, and a private key. */
const SECRET_VALUE = /:\/\/[^/\s]*@|\b(password|pwd|token|secret)\s*=|PRIVATE KEY-----/i;

/**
 * Without a terminal, Python and Perl would buffer their answers. Python would also write into the entrant's folder.
 */
const SETTINGS = {
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
  PYTHONHASHSEED: "0",
  PYTHONDONTWRITEBYTECODE: "1",
  PERLIO: ":unix",
  TERM: "dumb",
};

/** A brain gets the variables of its sandbox. Without a sandbox, it gets the user's variables, except the secrets. */
export function environmentFor(sandboxed: NodeJS.ProcessEnv | undefined): NodeJS.ProcessEnv {
  return { ...(sandboxed ?? withoutSecrets(process.env)), ...SETTINGS };
}

export function withoutSecrets(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(env).filter(
      ([name, value = ""]) => !KEPT_BACK.test(name) && !SECRET_NAME.test(name) && !SECRET_VALUE.test(value),
    ),
  );
}
