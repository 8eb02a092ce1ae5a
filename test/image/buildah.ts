import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { locate, temporaryFolder } from "@zmeika/testkit";
import envPaths from "env-paths";

const PROJECT = fileURLToPath(new URL("../../", import.meta.url));
const CACHE = envPaths("zmeika-image-test", { suffix: "" }).cache;
const DEBIAN = "bookworm";

/** The part of an image's settings that the tests read. */
interface ImageConfig {
  readonly Entrypoint: string[];
  readonly Cmd: string[];
  readonly Volumes: Record<string, unknown>;
  readonly Healthcheck: { readonly Test: string[] };
}

function run(program: string, ...args: string[]): string {
  return execFileSync(locate(program), args, { encoding: "utf8", stdio: "pipe", maxBuffer: Infinity }).trim();
}

/** Builds the Dockerfile on a stand-in for its base image, and makes a container of the result. */
export function buildContainer() {
  if (process.getuid?.() !== 0) throw new Error("This needs Linux and root, because it uses chroot.");
  for (const program of ["buildah", "debootstrap"]) locate(program);
  const storage = temporaryFolder();
  // These settings need no daemon and no overlay file system, so they also work inside a container.
  const flags = ["--storage-driver=vfs", `--root=${storage}/root`, `--runroot=${storage}/run`];
  const buildah = (...args: string[]) => run("buildah", ...flags, ...args);

  const base = buildah("from", "scratch");
  fillBase(buildah("mount", base));
  buildah("config", "--env", "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", base);
  const [, baseName] = /^FROM (\S+)/m.exec(readFileSync(join(PROJECT, "Dockerfile"), "utf8"));
  buildah("commit", "--rm", "--format=docker", base, baseName);

  const packages = join(CACHE, "npm");
  mkdirSync(packages, { recursive: true });
  // Only Docker's image format has a health check.
  const how = ["--isolation=chroot", "--format=docker", "--pull-never", `--volume=${packages}:/root/.npm`];
  buildah("build", ...how, "--tag=zmeika", PROJECT);
  const container = buildah("from", "--pull-never", "zmeika");
  // Buildah's own volume would hide the one that a test mounts.
  buildah("config", "--volume=/data-", container);
  return {
    config: JSON.parse(buildah("inspect", "--type=image", "zmeika")).Docker.config as ImageConfig,
    root: buildah("mount", container),
    /** Returns the arguments with which buildah runs a command as the image's user, in the image's environment. */
    argumentsFor(options: string[], command: string[]) {
      return [...flags, "run", "--isolation=chroot", ...options, container, "--", ...command];
    },
  };
}

/** Like the real base image, the stand-in has a minimal Debian, Node, npm and the user `node`. */
function fillBase(root: string): void {
  run("cp", "-a", `${debian()}/.`, root);
  const local = join(root, "usr/local");
  cpSync(process.execPath, join(local, "bin/node"));
  cpSync(join(realpathSync(locate("npm")), "../.."), join(local, "lib/node_modules/npm"), {
    recursive: true,
  });
  symlinkSync("../lib/node_modules/npm/bin/npm-cli.js", join(local, "bin/npm"));
  run("chroot", root, "/usr/sbin/useradd", "--uid=1000", "--create-home", "node");
  try {
    run("chroot", root, "/usr/local/bin/node", "--version");
  } catch (cause) {
    throw new Error("This needs a Node that runs without extra libraries, such as the official build.", {
      cause,
    });
  }

  // The build gets its packages from wherever npm gets them on this computer.
  const settings = [`registry=${run("npm", "config", "get", "registry")}`, "prefer-offline=true"];
  const certificates = [run("npm", "config", "get", "cafile"), process.env.NODE_EXTRA_CA_CERTS].find(
    existsSync,
  );
  if (certificates) {
    writeFileSync(join(local, "etc/npm.pem"), readFileSync(certificates));
    settings.push("cafile=/usr/local/etc/npm.pem");
  }
  writeFileSync(join(local, "etc/npmrc"), settings.join("\n"));
}

/** Debian is installed only once, because that takes longer than the rest of the tests. */
function debian(): string {
  const folder = join(CACHE, DEBIAN);
  if (existsSync(folder)) return folder;
  const partial = `${folder}.partial`;
  run("rm", "-rf", "--one-file-system", partial);
  mkdirSync(partial, { recursive: true });
  run("debootstrap", "--variant=minbase", DEBIAN, partial);
  for (const unused of ["var/cache/apt", "var/lib/apt/lists", "usr/share/doc", "usr/share/locale"])
    rmSync(join(partial, unused), { recursive: true, force: true });
  renameSync(partial, folder);
  return folder;
}
