import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Daemon, daemon, freePort, locate } from "../programs.ts";

const SHIPPED = new URL("../../../../deploy/nginx/", import.meta.url);

export interface Nginx extends Daemon {
  readonly port: number;
  readonly tlsPort: number;
  readonly certificate: string;
  readonly accessLog: () => string;
}

/** Returns nginx with the shipped configuration, in which only ports, paths and upstream addresses are replaced. */
export async function shippedNginx(
  folder: string,
  [game1 = "", game2 = game1]: readonly string[],
): Promise<Nginx> {
  const port = await freePort();
  const tlsPort = await freePort();
  const accessLog = join(folder, "access.log");
  const replacements = {
    "/tmp/": `${folder}/`,
    "/etc/nginx/": `${folder}/`,
    "/dev/stdout": accessLog,
    "listen 8080": `listen 127.0.0.1:${port}`,
    "listen 8443": `listen 127.0.0.1:${tlsPort}`,
    "172.29.67.11:2567": new URL(game1).host,
    "172.29.67.12:2567": new URL(game2).host,
  };
  for (const name of readdirSync(SHIPPED)) {
    let text = readFileSync(new URL(name, SHIPPED), "utf8");
    for (const [from, to] of Object.entries(replacements)) text = text.replaceAll(from, to);
    if (/(listen|server) +(?!127\.0\.0\.1:)[\d[]/.test(text))
      throw new Error(`${name} would leave loopback.`);
    writeFileSync(join(folder, name), text);
  }
  // Under root, the workers run as another user.
  chmodSync(folder, 0o755);
  return {
    ...daemon("nginx", ["-c", join(folder, "nginx.conf"), "-e", "stderr", "-g", "daemon off;"], port),
    port,
    tlsPort,
    certificate: makeCertificate(join(folder, "certs")),
    accessLog: () => readFileSync(accessLog, "utf8"),
  };
}

export function makeCertificate(folder: string, names = "DNS:localhost,IP:127.0.0.1"): string {
  mkdirSync(folder);
  const request = [
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1",
    `-subj /CN=localhost -addext subjectAltName=${names}`,
    "-keyout privkey.pem -out fullchain.pem",
  ];
  execFileSync(locate("openssl"), request.join(" ").split(" "), { cwd: folder, stdio: "pipe" });
  return join(folder, "fullchain.pem");
}
