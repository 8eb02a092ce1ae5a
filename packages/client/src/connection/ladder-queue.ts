import type { Room } from "@colyseus/sdk";
import {
  CLOSE_CODES,
  type LadderNotices,
  Refusal,
  refusalFor,
  type RefusalData,
  type ServerBotRating,
} from "@zmeika/protocol";
import { abandon } from "./joining.ts";
import { keepTrying, mayJoinLater, pause } from "./keep-trying.ts";
import { watchSilence } from "./silence.ts";

const SILENCE_CHECK_MS = 1000;
const RETRY_MS = 500;

/** The server offers a match against one of its bots when no rival is found for a while. */
export interface BotOffer extends ServerBotRating {
  accept(): void;
}

export interface RatedSearch {
  /** This signal cancels the search. */
  readonly signal: AbortSignal;
  /** Null means that the offer is withdrawn. */
  readonly onOffer: (offer: BotOffer | null) => void;
}

/** Resolves with the id of the room in which a seat is kept, or with null if the search is cancelled. */
export async function queueForMatch(enter: () => Promise<Room>, search: RatedSearch): Promise<string | null> {
  // The first attempt shows whether there is a ladder. After that, the player waits out a restart of the server.
  const patience = { isSaved: true, signal: search.signal, mayPass: mayJoinLater };
  for (let isFirst = true; !search.signal.aborted; isFirst = false) {
    const room = await (isFirst ? enter() : keepTrying(enter, patience));
    if (!room) break;
    const roomId = await waitIn(room, search);
    if (roomId !== null) return roomId;
    search.onOffer(null);
    await pause(RETRY_MS, search.signal);
  }
  return null;
}

/** Resolves with null if the connection is lost. */
async function waitIn(room: Room, { signal, onOffer }: RatedSearch): Promise<string | null> {
  const teardowns: (() => void)[] = [];
  room.reconnection.enabled = false;
  try {
    return await new Promise((resolve, reject) => {
      const end = (): void => resolve(null);
      const silence = watchSilence(SILENCE_CHECK_MS, () => room.ping(silence.heard), end);
      teardowns.push(silence.stop, () => signal.removeEventListener("abort", end));
      signal.addEventListener("abort", end);
      // The close code is used, because a player who is removed while still joining gets no refusal message.
      room.onLeave((code) => (code === CLOSE_CODES.removed ? reject(refusalFor("removedFromQueue")) : end()));
      room.onMessage("matched", ({ roomId }: LadderNotices["matched"]) => resolve(roomId));
      room.onMessage("offer", (offer: LadderNotices["offer"]) =>
        onOffer({ ...offer, accept: () => room.send("accept") }),
      );
      room.onMessage("refused", (data: RefusalData) => reject(new Refusal(data)));
      if (signal.aborted) end();
    });
  } finally {
    for (const teardown of teardowns) teardown();
    abandon(room);
  }
}
