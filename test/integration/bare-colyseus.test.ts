import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { runProgram } from "@zmeika/testkit";
import type { Trap } from "../support/bare-colyseus.ts";

const SCRIPT = fileURLToPath(new URL("../support/bare-colyseus.ts", import.meta.url));

/** What Colyseus does, and the server's guard against it. `colyseus-guards.test.ts` tests the guards. */
const TRAPS: Record<Trap, [fault: string, guard: string]> = {
  throwingHandler: ["lets an error in one room end the process", "closeOnFault"],
  longMessageType: ["throws at a long unknown message type", 'the handler for "*"'],
  builtInRoomId: ["finds a room under the id `constructor`", "roomIdIn"],
  badHostHeader: ["throws at a matchmaking request with a bad Host header", "our own matchmaking route"],
  fastTimer: ["runs a fast timer in a room that sends its own patches", "patchByHand"],
  lingeringRoom: ["keeps a closed room until its reservations lapse", "disconnectPromptly"],
  unseenReservation: ["neither asks nor tells a room about a reservation", "the hold in GameRoom.reserve"],
  reusedPatchBuffer: ["overwrites a patch that may still wait to be sent", "the copy in guardSending"],
  slowClients: ["deletes a field of each client that joins, which slows every patch", "patchSender"],
  corruptLargeState: ["corrupts a state that outgrows the encoder's buffer", "setSizedState"],
  monitorShowsSecrets: ["shows private fields in the monitor", "hideFromMonitor"],
  monitorOnlyDrops: ["lets a client return whom the monitor has disconnected", "removeOnMonitorsCall"],
  kickIsDrop: ["takes a kick for a dropped connection", "FINAL_CODES"],
  needsGlobalWebSocket: ["cannot reconnect without a global WebSocket", "provideWebSocket"],
  newTokenOnReturn: ["replaces a client's token at each return", "the code that keeps the old token"],
};

// A failure here after an upgrade is good news: remove the guard that it names, and the trap's row.
describe("Colyseus without our guards", () => {
  let found: Record<Trap, boolean | string>;

  before(async () => {
    const run = runProgram(process.execPath, ["--import", "tsx", SCRIPT]);
    assert.equal(await run.exited, 0, run.output());
    found = JSON.parse(/^Traps: (.*)$/m.exec(run.output())[1]);
  });

  for (const [trap, [fault, guard]] of Object.entries(TRAPS)) {
    it(`still ${fault}`, () => {
      assert.equal(typeof found[trap], "boolean", `The trap could not be tried: ${found[trap]}`);
      assert.ok(found[trap], `This trap is gone, so ${guard} can go too.`);
    });
  }
});
