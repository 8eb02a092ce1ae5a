import { existsSync, readdirSync, realpathSync, writeFileSync } from "node:fs";
import { release } from "node:os";
import { join, resolve } from "node:path";
import which from "which";
import { holds, scratchFolder } from "../entries/paths.ts";
import { walk } from "../entries/walk.ts";
import { type Access, type Confinement, LIMITS, MB } from "./access.ts";
import { systemCallFilter } from "./system-calls.ts";

const PARTS = ["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
/** These folders hold installed programs. Others, such as `/usr/src`, may hold the organiser's work. */
const SYSTEM = [
  ...["/", "/usr", "/usr/local"].flatMap((prefix) => PARTS.map((part) => join(prefix, part))),
  ...["lib", "opt", "Cellar"].map((part) => `/home/linuxbrew/.linuxbrew/${part}`),
  "/nix/store",
];
/** Interpreters and compilers need these parts of `/etc`. */
const SETTINGS = /^(ld\.so|ld-musl|alternatives$|localtime$|java|fpc|python|perl$|crypto-policies$)/;

/** A folder up to this size is copied for each game, so that the bot can write in it. A larger one is read-only. */
const COPIED = { bytes: 16 * MB, files: 500 };
const ORIGINAL = "/run/entry";
const COPY = `cp -RP ${ORIGINAL}/. "$1"; cd "$2" && shift 2 && exec "$@"`;

/** Before Linux 5.14, this limit would also count the user's processes outside the sandbox. */
const COUNTS_INSIDE = release().localeCompare("5.14", "en", { numeric: true }) >= 0;

let filterFile: string | undefined;

/** A mount is the path in the sandbox, and the arguments that go before it. */
type Mount = readonly [path: string, ...words: string[]];

export function bubblewrap({ folder, only, start, tools, hidden, output }: Access): Confinement {
  const readable = withRealPaths([
    ...SYSTEM,
    ...readdirSync("/etc").flatMap((name) => (SETTINGS.test(name) ? `/etc/${name}` : [])),
    ...tools,
  ]);
  const isCopied = !only && !output && isSmall(folder);
  const isExposed = readable.some((path) => path !== hidden && holds(path, hidden));
  const empty = ["/tmp", "/dev/shm", ...(isExposed ? [hidden] : []), ...(only || isCopied ? [folder] : [])];
  const mounts: Mount[] = [
    ["/proc", "--proc"],
    ["/dev", "--dev"],
    ...empty.map((path): Mount => [path, "--size", String(LIMITS.files), "--tmpfs"]),
    ...[...readable, ...(only ?? [])].map((path): Mount => [path, "--ro-bind", path]),
  ];
  if (!only) mounts.push([isCopied ? ORIGINAL : folder, "--ro-bind", folder]);
  if (output) mounts.push([output, "--bind", output]);
  if (filterFile === undefined)
    writeFileSync((filterFile = join(scratchFolder(), "filter")), systemCallFilter(process.arch));

  const words = [
    // The kernel ends a bot first if the computer runs out of memory.
    ...["/bin/sh", "-c", 'echo 1000 >/proc/self/oom_score_adj; exec "$@" 9<"$0"', filterFile],
    resolve(which.sync("bwrap")),
    // The bot already has a session of its own. With --new-session, it would leave the group that Zmeika kills.
    ...["--unshare-all", "--unshare-user", "--disable-userns", "--die-with-parent"],
    ...["--cap-drop", "ALL", "--seccomp", "9", "--hostname", "sandbox"],
    // A folder is mounted before the paths inside it.
    ...mounts.sort(([a], [b]) => a.length - b.length).flatMap(([path, ...how]) => [...how, path]),
    // These two are kept in memory, and have no limit on their size.
    ...["--remount-ro", "/dev", "--remount-ro", "/"],
    ...["--chdir", isCopied ? folder : start],
    // Runtimes reserve more memory than they use, so this limit only backs up `watchUsage`.
    ...["prlimit", `--data=${2 * LIMITS.memory}`, `--fsize=${LIMITS.files}`, "--core=0"],
    ...[`--nofile=${LIMITS.openFiles}`, ...(COUNTS_INSIDE ? [`--nproc=${2 * LIMITS.threads}`] : []), "--"],
    ...(isCopied ? ["/bin/sh", "-c", COPY, "sh", folder, start] : []),
  ];
  return { words, env: { HOME: "/tmp", LANG: "C.UTF-8" } };
}

/** A link that lies in a mounted folder needs only its target. Any other link is mounted under both of its names. */
function withRealPaths(paths: readonly string[]): string[] {
  const existing = paths.filter((path) => existsSync(path));
  const outermost = existing.filter(
    (path) => !existing.some((other) => other !== path && holds(other, path)),
  );
  return [...new Set([...outermost, ...existing.map((path) => realpathSync(path))])];
}

function isSmall(folder: string): boolean {
  let bytes = 0;
  let files = 0;
  for (const { stats } of walk(Buffer.from(folder)))
    if ((bytes += stats.size) > COPIED.bytes || ++files > COPIED.files) return false;
  return true;
}
