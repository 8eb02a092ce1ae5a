import { type Daemon, daemon, freePort } from "../programs.ts";

/** Returns a Redis on loopback that saves nothing. It has not been started yet. */
export async function redisIn(
  folder: string,
  flags: readonly string[] = [],
): Promise<Daemon & { readonly port: number }> {
  const port = await freePort();
  const place = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", folder, "--save", ""];
  return { ...daemon("redis-server", [...place, ...flags], port), port };
}
