// This baseline is a Colyseus room in the style of its tutorials. Input waits for the simulation interval, and
// state waits for the default patch timer.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Room, Server } from "@colyseus/core";
import { schema, type SchemaType, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const State = schema({ tick: t.uint32().default(0), direction: t.string().default("right") }, "State");

class TutorialRoom extends Room<{ state: SchemaType<typeof State> }> {
  override state = new State();

  override onCreate(): void {
    let wanted = this.state.direction;
    this.onMessage("turn", (_client, { direction }: { direction: string }) => (wanted = direction));
    this.setTimestep(() => {
      this.state.tick++;
      this.state.direction = wanted;
    }, 1000 / 8);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("tutorial", TutorialRoom);
await server.listen(0, "127.0.0.1");
console.log(`The server is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}`);
