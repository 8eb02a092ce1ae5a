import assert from "node:assert/strict";
import type { Directory, Entry } from "../src/platform/directory/directory.ts";

const room = (roomId: string, rest: Partial<Entry> = {}): Entry => ({ roomId, processId: "one", ...rest });
const open = (roomId: string, seats: number, order: number, tags = ["match"]) =>
  room(roomId, { offer: { seats, order, tags } });
const SEAT = { tags: ["match"], seats: 1 };

/** Both directories must pass these tests. */
export function directoryContract(fresh: () => Directory | Promise<Directory>) {
  let directory: Directory;
  beforeEach(async () => (directory = await fresh()));
  const claim = async (wish = {}, newRoom?: Entry) =>
    (await directory.claimSeats({ ...SEAT, ...wish }, newRoom))?.roomId;

  it("fills each new room before it lets another be made", async () => {
    const found = await Promise.all(
      Array.from({ length: 6 }, (_, index) => claim({}, open(`r${index}`, 2, index))),
    );
    assert.deepEqual(found, [undefined, "r0", "r0", undefined, "r3", "r3"]);
  });

  it("counts a promised seat once, before and after its player arrives", async () => {
    await directory.write([open("a", 3, 0)], []);
    assert.deepEqual([await claim(), await claim()], ["a", "a"]);
    await directory.write([{ ...open("a", 2, 0), arrivals: 1 }], []);
    assert.deepEqual([await claim({ seats: 0 }), await claim(), await claim()], ["a", "a", undefined]);
    assert.equal(await claim({ seats: 0 }), undefined);
  });

  it("finds the first room that has all the tags and enough seats, and is not excepted", async () => {
    const others = Array.from({ length: 25 }, (_, index) =>
      open(`x${index}`, 9, index, [index % 2 ? "fast" : "big"]),
    );
    const both = ["fast", "big"];
    await directory.write(
      [
        ...others,
        open("a", 1, 1e13, both),
        open("b", 3, 1e13 + 1, both),
        { ...open("c", 3, 1e13 + 2, both), processId: "two" },
      ],
      [],
    );
    assert.equal(await claim({ tags: both, seats: 2 }), "b");
    assert.equal(await claim({ tags: both, except: ["a"] }), "b");
    assert.equal(await claim({ tags: both, except: ["one"] }), "c");
    assert.equal(await claim({ tags: both }), "a");
    assert.equal(await claim({ tags: ["fast", "slow"] }), undefined);
  });

  it("moves players only toward an earlier room, and never into or out of a room that is in a move", async () => {
    await directory.write([open("a", 1, 1), open("b", 1, 2), open("c", 1, 3), open("d", 1, 4)], []);
    assert.equal(await claim({ from: "a" }), undefined);
    assert.equal(await claim({ from: "b" }), "a");
    assert.equal(await claim({ from: "d" }), "c");
    await directory.write([open("first", 1, 0)], []);
    assert.deepEqual([await claim({ from: "c" }), await claim({ from: "gone" })], [undefined, undefined]);
  });

  it("gives a name to one room, until that room closes", async () => {
    const name = async (id: string, names: string[]) =>
      (await directory.claimNames(names, room(id, { names })))?.roomId;
    assert.deepEqual([await name("a", ["world", "мир"]), await name("b", ["мир"])], [undefined, "a"]);
    // A stalled process writes its room again, and closes it later.
    await directory.write([room("late", { names: ["мир"] })], [room("late")]);
    assert.equal(await name("b", ["мир"]), "a");
    await directory.write([], [room("a")]);
    assert.deepEqual([await name("b", ["мир"]), await name("c", ["x", "мир"])], [undefined, "b"]);
    await directory.write([room("late", { names: ["мир"] })], [room("b")]);
    await directory.write([room("late", { names: ["мир"] })], []);
    assert.equal(await name("c", ["мир"]), "late");
  });

  it("ranks the games, and forgets a room only at the word of its own process", async () => {
    const game = (roomId: string, rank: number, revision: number) => ({
      ...open(roomId, 1, rank),
      listing: { roomId, name: "match", processId: "one", clients: 0, maxClients: 9 },
      ranking: { rank, revision },
    });
    await directory.write([game("c", 1, 1), game("b", 1, 2), game("a", 2, 3), room("private")], []);
    await directory.write([game("a", -1, 4)], [{ roomId: "b", processId: "two" }]);
    assert.deepEqual(await directory.top(2), [
      { roomId: "a", revision: 4 },
      { roomId: "b", revision: 2 },
    ]);
    await directory.write([], [room("a")]);
    assert.deepEqual(await directory.listingsOf(["a", "b"]), [game("b", 1, 2).listing]);
    assert.deepEqual((await directory.roomsOf("one")).sort(), ["b", "c", "private"]);
    assert.deepEqual([(await directory.top(9)).length, await claim()], [2, "b"]);
  });
}
