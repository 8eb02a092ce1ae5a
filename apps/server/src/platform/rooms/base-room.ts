import { generateId, type IRoomCache, matchMaker, Room, type RoomOptions } from "@colyseus/core";
import { CLOSE_CODES, PARTING, type Refusal } from "@zmeika/protocol";
import { closeOnFault, guarded } from "../colyseus/contain-faults.ts";
import { removeOnMonitorsCall } from "../colyseus/monitor-view.ts";
import { patchByHand } from "../colyseus/patch-by-hand.ts";
import { disconnectPromptly } from "../colyseus/prompt-disconnect.ts";
import { guardMessages } from "../net/receiving.ts";
import type { Clock } from "./clock.ts";
import type { Reservation } from "./find-room.ts";

/** Gives every room the guards against Colyseus's faults, and a way to send a client off. */
export abstract class BaseRoom<
  Options = unknown,
  Shape extends RoomOptions = RoomOptions,
> extends Room<Shape> {
  /** A room implements this instead of `onCreate`. */
  protected abstract open(options: Options): Promise<void> | void;

  override onCreate(options: Options): Promise<void> | void {
    patchByHand(this);
    disconnectPromptly(this);
    guardMessages(this);
    removeOnMonitorsCall(this);
    return this.open(options);
  }

  override onUncaughtException(error: Error): void {
    closeOnFault(this, error);
  }

  /** Keeps a place until the client's socket opens. `onJoin` then gets `newcomer`. It rejects with a `Refusal`. */
  reserve(listing: IRoomCache, newcomer: object, sessionId = generateId()): Promise<Reservation> {
    return matchMaker.reserveSeatFor(listing, newcomer, { sessionId });
  }

  /** Closes a client's connection for good, after telling it why. */
  sendOff(sessionId: string, why?: Refusal): void {
    if (why) (this as Room).clients.get(sessionId)?.send("refused", { ...why.toJSON(), request: PARTING });
    this.kickClient(sessionId, CLOSE_CODES.removed);
  }

  /** If a task of the returned clock throws, only this room is closed. */
  protected guardedClock(clock: Clock): Clock {
    return {
      slotMs: clock.slotMs,
      now: () => clock.now(),
      at: (time, task) => clock.at(time, guarded(this, task)),
    };
  }
}

/** Colyseus calls a room's constructor without arguments, so this returns a subclass that passes the parts itself. */
export function withParts<Parts>(
  RoomClass: new (parts: Parts) => Room,
  parts: NoInfer<Parts>,
): new () => Room {
  return class extends RoomClass {
    constructor() {
      super(parts);
    }
  };
}
