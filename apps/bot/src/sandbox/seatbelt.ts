import { existsSync, realpathSync } from "node:fs";
import { holds, scratchFolder } from "../entries/paths.ts";
import { type Access, type Confinement, LIMITS } from "./access.ts";

/** These folders hold installed programs. Homebrew's `var` and `etc` are left out, because they hold databases. */
const SYSTEM = [
  ...["/bin", "/usr/bin", "/usr/lib", "/usr/libexec", "/usr/share", "/System/Library", "/System/Cryptexes"],
  ...["Apple", "Developer", "Frameworks", "Java", "Perl", "Ruby"].map((part) => `/Library/${part}`),
  ...["/usr/local", "/opt/homebrew", "/opt/local"].flatMap((prefix) =>
    ["bin", "lib", "include", "share", "opt", "Cellar"].map((part) => `${prefix}/${part}`),
  ),
  ...["/System/Volumes/Preboot/Cryptexes", "/Applications/Xcode.app", "/nix/store", "/etc/fpc.cfg"],
  ...["/var/db/dyld", "/var/db/timezone", "/var/select", "/etc/ssl/openssl.cnf"],
];

/** Programs do not start unless they can list `/` and look up the folders on the way to a file. */
const RULES = `(version 1)
(deny default)
(allow process-exec file-read-metadata)
(allow signal process-info* (target same-sandbox))
(allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.") (sysctl-name-prefix "kern.os")
  (sysctl-name "kern.argmax" "kern.hostname" "kern.maxfilesperproc" "kern.usrstack64" "kern.version"))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-ioctl (regex #"^/dev/ttys[0-9]+"))
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom") (literal "/dev/zero"))
(allow file-read* file-write-data (literal "/dev/null") (subpath "/dev/fd"))`;

/** Confines a program with the `sandbox-exec` of macOS. */
export function seatbelt({ folder, only, tools, hidden, output }: Access): Confinement {
  const temporary = output ?? scratchFolder();
  const paths: string[] = [];
  // A path is passed as a parameter, so that no file name can add a rule. The rules see only real paths.
  const rule = (action: string, wanted: readonly string[]): string[] =>
    wanted
      .filter((path) => existsSync(path))
      .map((path) => `(${action} (subpath (param "P${paths.push(realpathSync(path))}")))`);
  const isExposed = [...SYSTEM, ...tools].some((path) => path !== hidden && holds(path, hidden));
  // The last rule that matches decides.
  const profile = [
    RULES,
    ...rule("allow file-read*", [...SYSTEM, ...tools]),
    ...rule("deny file-read*", isExposed ? [hidden] : []),
    ...rule("allow file-read*", [...tools.filter((path) => holds(hidden, path)), ...(only ?? [folder])]),
    // Python lists a folder to import from it.
    `(allow file-read* (literal (param "P${paths.push(folder)}")))`,
    ...rule("allow file-read* file-write*", [temporary]),
    // Only a compiler may start processes, because macOS cannot end those that leave their group.
    ...(output ? ["(allow process-fork)"] : []),
  ];
  const words = [
    ...["/bin/sh", "-c", `ulimit -f ${LIMITS.files / 1024}; exec "$@"`, "sh"],
    ...["/usr/bin/sandbox-exec", "-p", profile.join("\n")],
    ...paths.map((path, index) => `-DP${index + 1}=${path}`),
    "--",
  ];
  return {
    words,
    env: { HOME: temporary, TMPDIR: temporary, LANG: "en_US.UTF-8", OPENSSL_CONF: "/dev/null" },
  };
}
