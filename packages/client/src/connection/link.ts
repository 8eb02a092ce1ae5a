import pTimeout from "p-timeout";
import { CloseCode, type Room } from "@colyseus/sdk";
import { CLOSE_CODES, type RoomNotices, type MatchNotices } from "@zmeika/protocol";
import { ProbeSchedule } from "./probe-schedule.ts";
import { ServerClock } from "./server-clock.ts";
import { watchSilence } from "./silence.ts";

export type SdkRoom = Room<unknown, unknown>;

/** A LinkEnd says why a connection ended. The client reconnects only after `dropped` and `restarting`. */
export type LinkEnd =
  | "dropped"
  | "restarting"
  | "left"
  | "closed"
  | "shutdown"
  | "fault"
  | "replaced"
  | "idle"
  | "flood"
  | "removed";

export interface LinkListener {
  onState(state: unknown): void;
  onRefused(refusal: RoomNotices["refused"]): void;
  onMove(roomId: string): void;
  onEnd(end: LinkEnd): void;
}

/** Silence is noticed after 1.5 to 1.75 s. */
const SILENCE_CHECK_MS = 250;
/** This many extra probes settle the clock. Without a limit, a jumping clock would make the client flood the server. */
const MOST_FOLLOW_UPS = 7;
const LEAVE_TIMEOUT_MS = 1000;
const MESSAGE_TOO_BIG = 1009;

const ENDS: Readonly<Record<number, LinkEnd>> = {
  // An operator closed the room. This code also follows the client's own leaving, which the session has noted already.
  [CloseCode.CONSENTED]: "closed",
  [CloseCode.SERVER_SHUTDOWN]: "shutdown",
  [CloseCode.MAY_TRY_RECONNECT]: "restarting",
  // Colyseus closes the old socket with this code when another socket uses its token.
  [CloseCode.WITH_ERROR]: "replaced",
  [CLOSE_CODES.roomFault]: "fault",
  [CLOSE_CODES.badFrame]: "fault",
  [CLOSE_CODES.idle]: "idle",
  [CLOSE_CODES.flood]: "flood",
  [CLOSE_CODES.removed]: "removed",
  [MESSAGE_TOO_BIG]: "flood",
};

/** A Link is one socket to a room. It synchronises the clock, and notices when the connection goes silent. */
export class Link {
  readonly clock = new ServerClock();
  readonly room: SdkRoom;
  /** This promise resolves when the state and the server's time are known. It rejects if the link ends first. */
  readonly ready: Promise<void>;
  #listener: LinkListener | null = null;
  #ended: LinkEnd | null = null;
  /** The server can ask for a move before anybody listens. */
  #moveTo: string | null = null;
  #fail: (error: Error) => void = () => undefined;
  #followUps = 0;
  readonly #probesSentAt: number[] = [];
  readonly #probes = new ProbeSchedule(() => {
    this.#probesSentAt.push(performance.now());
    this.room.send("clock");
  });
  readonly #silence = watchSilence(
    SILENCE_CHECK_MS,
    () => this.#probe(),
    () => this.#end("dropped"),
  );

  constructor(room: SdkRoom) {
    this.room = room;
    // The SDK's own reconnection would resend old turns, and would not survive a reload of the page.
    room.reconnection.enabled = false;
    room.onStateChange((state) => {
      this.#silence.heard();
      this.#listener?.onState(state);
    });
    room.onMessage("refused", (refusal: RoomNotices["refused"]) => this.#listener?.onRefused(refusal));
    room.onMessage("move", ({ roomId }: MatchNotices["move"]) => {
      this.#moveTo = roomId;
      this.#listener?.onMove(roomId);
    });
    room.onLeave((code) => this.#end(ENDS[code] ?? "dropped"));
    this.ready = new Promise((resolve, reject) => {
      this.#fail = reject;
      // The server sends the full state before it reads the first probe.
      room.onMessage("clock", (serverTime: RoomNotices["clock"]) => {
        this.#takeSample(serverTime);
        resolve();
      });
    });
    this.#probe();
  }

  listen(listener: LinkListener): void {
    this.#listener = listener;
    if (this.#ended) listener.onEnd(this.#ended);
    else if (this.#moveTo !== null) listener.onMove(this.#moveTo);
  }

  send(type: string, payload?: unknown): void {
    if (this.#ended) return;
    this.room.send(type, payload);
    this.#probes.afterOrder();
  }

  /** Gives up the seat. On a dead connection, it waits only briefly for the server to confirm. */
  async leave(): Promise<void> {
    if (this.#ended) return;
    await pTimeout(this.room.leave(), { milliseconds: LEAVE_TIMEOUT_MS, message: false });
    this.#end("left");
  }

  #probe(): void {
    if (!this.#ended) this.#probes.askNow();
  }

  #takeSample(serverTime: number): void {
    const sentAt = this.#probesSentAt.shift();
    this.#silence.heard();
    const wantsMore = sentAt !== undefined && this.clock.addSample(sentAt, serverTime, performance.now());
    if (this.#probesSentAt.length > 0) return;
    if (wantsMore && ++this.#followUps <= MOST_FOLLOW_UPS) this.#probe();
    else this.#followUps = 0;
  }

  #end(end: LinkEnd): void {
    if (this.#ended) return;
    this.#ended = end;
    this.#probes.stop();
    this.#silence.stop();
    this.room.onStateChange.clear();
    this.room.connection.close();
    this.#fail(new Error(`The connection ended: ${end}`));
    this.#listener?.onEnd(end);
  }
}
