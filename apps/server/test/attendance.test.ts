import assert from "node:assert/strict";
import { Attendance } from "../src/features/ladder/attendance.ts";

const MINUTE = 60_000;
const outsider = { family: "honest", address: "elsewhere" };

describe("attendance at the ladder's matches", () => {
  /** An honest player comes every 1.5 s, and gets an absent rival if one may be paired. Returns how many did. */
  function spoiled(groupsOf: (visitor: number) => { family: string; address: string }, visitors: number) {
    const attendance = new Attendance();
    let count = 0;
    for (let visitor = 0; visitor < visitors; visitor++) {
      const appointment = { id: `${visitor}`, own: groupsOf(visitor), rival: outsider };
      if (attendance.confinementOf(appointment.own, visitor * 1500)) continue;
      attendance.expect(appointment, visitor * 1500);
      attendance.note(appointment, false, visitor * 1500);
      count++;
    }
    return count;
  }

  it("lets an owner and their bots, or any number of names at one address, spoil only a few matches", () => {
    assert.equal(
      spoiled((visitor) => ({ family: "owner", address: `${visitor}` }), 40),
      2,
    );
    assert.equal(
      spoiled((visitor) => ({ family: `${visitor}`, address: "home" }), 40),
      5,
    );
    // This is an hour.
    assert.equal(
      spoiled((visitor) => ({ family: `${visitor}`, address: "home" }), 2400),
      25,
    );
  });

  it("holds nothing against those who come, or against a class for what happens within it", () => {
    const attendance = new Attendance();
    const own = { family: "ann", address: "school" };
    for (let id = 0; id < 50; id++) {
      attendance.expect({ id: `${id}`, own, rival: outsider }, 0);
      attendance.note({ id: `${id}`, own, rival: outsider }, true, 0);
      attendance.note({ id: `in ${id}`, own: { ...own, family: `${id}` }, rival: own }, false, 0);
    }
    assert.equal(attendance.confinementOf(own, 0), null);
  });

  it("counts players who are on their way, and forgets them if no news comes", () => {
    const attendance = new Attendance();
    const own = { family: "ann", address: "home" };
    for (const id of ["a", "b"]) attendance.expect({ id, own, rival: outsider }, 0);
    assert.deepEqual(
      [attendance.confinementOf(own, 0), attendance.confinementOf(own, MINUTE)],
      ["family", null],
    );
  });
});
