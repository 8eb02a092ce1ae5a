import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { seededRandom } from "@zmeika/rules";

export interface LinkQuality {
  readonly roundTripMs: number;
  /** The delay in each direction varies uniformly by up to this much. */
  readonly jitterMs: number;
  /** This share of the packets is held for this long, together with the packets behind them, as after a packet loss. */
  readonly stalls?: { readonly percent: number; readonly ms: number };
}

export interface DelayingProxy {
  readonly origin: string;
  bytesToClients(): number;
  /** Closes every socket, as a dropped connection does. */
  cut(): void;
  /** A silent proxy drops all data but closes no socket, like a lost wireless signal. */
  setSilent(silent: boolean): void;
  close(): Promise<void>;
}

/** Starts a TCP proxy on loopback to a server on loopback. Like TCP, the proxy never reorders data. */
export async function startProxy(
  target: string,
  { roundTripMs, jitterMs, stalls }: LinkQuality,
): Promise<DelayingProxy> {
  const random = seededRandom(1);
  const sockets = new Set<Socket>();
  let silent = false;
  let bytesToClients = 0;

  const pipe = (from: Socket, to: Socket): void => {
    let sent = Promise.resolve();
    const later = (deliver: () => void): void => {
      if (silent) return;
      const stall = stalls && random.below(100) < stalls.percent ? stalls.ms : 0;
      const delay = stall + roundTripMs / 2 + (random.below(2001) / 1000 - 1) * jitterMs;
      const due = delay > 0 && new Promise((resolve) => setTimeout(resolve, Math.round(delay)));
      sent = sent.then(() => due).then(deliver);
    };
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => later(() => to.write(chunk)));
    from.on("error", () => from.destroy());
    from.on("close", () => {
      sockets.delete(from);
      later(() => to.end());
    });
  };

  const server = createServer((near) => {
    const far = connect(Number(new URL(target).port), "127.0.0.1");
    pipe(near, far);
    pipe(far, near);
    far.on("data", ({ length }) => (bytesToClients += length));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const cut = (): void => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    bytesToClients: () => bytesToClients,
    cut,
    setSilent: (value) => (silent = value),
    async close() {
      server.close();
      cut();
      await once(server, "close");
    },
  };
}
