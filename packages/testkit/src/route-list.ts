import { join, posix } from "node:path";
import { temporaryFolder } from "./processes.ts";

/** These are the parts of Express's routers that hold the routes. */
interface Layer {
  readonly handle: Partial<Stack>;
  readonly route?: { readonly path: string; readonly methods: Record<string, boolean> };
}
interface Stack {
  readonly stack: Layer[];
  use(this: Stack, ...args: unknown[]): unknown;
}

const MATCHMAKING = "POST /matchmake/:method/:target";

/**
 * Starts the real server for a moment, and lists its routes, such as `GET /api/me`. Matchmaking is listed once for
 * each call and each type of room.
 */
export async function listRoutes(): Promise<string[]> {
  const { Router } = await import("express");
  const { matchMaker } = await import("@colyseus/core");
  const { startLocalServer } = await import("./local-server.ts");
  // Express forgets the path at which a router is mounted, so the paths are noted while the server starts.
  const routers = Router.prototype as Stack;
  const { use } = routers as { use: Stack["use"] };
  const mountedAt = new Map<Layer, string>();
  const parents = new Set<Partial<Stack>>();
  routers.use = function (...args) {
    const before = this.stack.length;
    use.apply(this, args);
    for (const layer of this.stack.slice(before))
      mountedAt.set(layer, typeof args[0] === "string" ? args[0] : "");
    parents.add(this);
    return this;
  };
  const config = { database: join(temporaryFolder(), "zmeika.sqlite"), monitorPassword: "password" };
  const server = await startLocalServer(config, undefined).finally(() => (routers.use = use));
  const roomTypes = Object.keys(matchMaker.getAllHandlers());
  await server.stop();

  for (const { handle } of mountedAt.keys()) parents.delete(handle);
  const routesIn = ({ stack = [] }: Partial<Stack>, prefix: string): string[] =>
    stack.flatMap((layer) => {
      if (!layer.route) return routesIn(layer.handle, prefix + (mountedAt.get(layer) ?? ""));
      const path = posix.join(prefix, layer.route.path).replace(/\/$/, "");
      return Object.keys(layer.route.methods).map((method) => `${method.toUpperCase()} ${path}`);
    });
  const calls = [
    ...roomTypes.flatMap((type) => ["create", "join", "joinOrCreate"].map((method) => `${method}/${type}`)),
    "joinById/:id",
    "reconnect/:id",
  ];
  return [...parents]
    .flatMap((root) => routesIn(root, ""))
    .flatMap((route) => (route === MATCHMAKING ? calls.map((call) => `POST /matchmake/${call}`) : route));
}
