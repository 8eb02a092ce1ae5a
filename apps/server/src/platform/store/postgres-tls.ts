import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ConnectionOptions } from "node:tls";
import type { ClientConfig } from "pg";

const TLS_PARAMETER = /^(ssl|sslmode|sslrootcert|sslcert|sslkey|uselibpqcompat)=/;
/** `pg` also accepts `ssl` in place of `sslmode`. */
const MODE_OF_SSL: Readonly<Record<string, string>> = {
  true: "verify-full",
  1: "verify-full",
  0: "disable",
  false: "disable",
};

/**
 * Returns the ways to connect, in the order in which libpq tries them. `pg` is not given the URL's TLS parameters,
 * because it takes most modes as `verify-full`, and never tries a second way.
 */
export function waysToConnect(url: string): ClientConfig[] {
  const [address = "", query = ""] = url.split(/\?(.*)/s);
  const parameters = new URLSearchParams(query);
  const others = query.split("&").filter((pair) => !TLS_PARAMETER.test(pair));
  const connectionString = `${address}?${others.join("&")}`;
  // Postgres has no TLS on a Unix socket.
  const host = [parameters.get("host"), URL.parse(address)?.hostname, process.env.PGHOST].find(Boolean);
  const choices = /^(\/|%2f)/i.test(host ?? "") ? [false] : tlsChoices(parameters);
  return choices.map((ssl) => ({ connectionString, ssl }));
}

function tlsChoices(parameters: URLSearchParams): (ConnectionOptions | false)[] {
  const setting = (name: string): string | undefined =>
    [parameters.get(name), process.env[`PG${name.toUpperCase()}`]].find(Boolean) ?? undefined;
  const read = (name: string, usualName: string): Buffer | undefined => {
    const folder =
      process.platform === "win32"
        ? join(process.env.APPDATA ?? "", "postgresql")
        : join(homedir(), ".postgresql");
    const usual = join(folder, usualName);
    const file = setting(name) ?? (existsSync(usual) ? usual : undefined);
    return file === undefined ? undefined : readFileSync(file);
  };
  const trustsSystem = setting("sslrootcert") === "system";
  const ssl = parameters.has("sslmode") ? null : parameters.get("ssl");
  const mode = ssl
    ? (MODE_OF_SSL[ssl] ?? ssl)
    : (setting("sslmode") ?? (trustsSystem ? "verify-full" : "prefer"));
  if (trustsSystem && mode !== "verify-full") throw new Error("sslrootcert=system needs sslmode=verify-full");
  if (mode === "disable") return [false];

  const ca = trustsSystem ? undefined : read("sslrootcert", "root.crt");
  const files = { ca, cert: read("sslcert", "postgresql.crt"), key: read("sslkey", "postgresql.key") };
  // If there is a root certificate, libpq checks the signature in every mode.
  const anyName = { ...files, rejectUnauthorized: ca !== undefined, checkServerIdentity: () => undefined };
  switch (mode) {
    case "allow":
      return [false, anyName];
    case "prefer":
      return [anyName, false];
    case "require":
      return [anyName];
    case "no-verify":
      return [{ ...anyName, rejectUnauthorized: false }];
    case "verify-ca":
      if (!ca) throw new Error("sslmode=verify-ca needs the file of a root certificate as sslrootcert");
      return [anyName];
    case "verify-full":
      return [files];
    default:
      throw new Error("sslmode must be disable, allow, prefer, require, verify-ca or verify-full");
  }
}
