import { Client, MatchMakeError, type Room } from "@colyseus/sdk";
import { REFUSALS } from "@zmeika/protocol";
import { filterFrames } from "../load/player.ts";

/** A visitor's clients share one made-up address, which the server reads from a header. They decode no patches. */
export class Visitor {
  readonly rooms: Room[] = [];
  refusals = 0;
  messages = 0;
  readonly #client: Client;

  constructor(origin: string, number: number) {
    this.#client = new Client(origin, { headers: { "x-forwarded-for": `192.0.2.${number}` } });
  }

  /** Makes `count` requests at once, and counts those that a limit refuses. */
  async enter(count: number, ask: (client: Client) => Promise<Room>): Promise<void> {
    const enterOne = async (): Promise<void> => {
      try {
        const room = await ask(this.#client);
        room.reconnection.enabled = false;
        filterFrames(room, () => ++this.messages < 0);
        this.rooms.push(room);
      } catch (error) {
        if (!(error instanceof MatchMakeError) || error.code !== REFUSALS.limit) throw error;
        this.refusals++;
      }
    };
    await Promise.all(Array.from({ length: count }, enterOne));
  }

  async leave(): Promise<void> {
    await Promise.all(this.rooms.splice(0).map((room) => room.leave()));
  }
}
