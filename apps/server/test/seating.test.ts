import assert from "node:assert/strict";
import { STANDARD_OFFER } from "@zmeika/rules";
import { person } from "../../../test/support/entrants.ts";
import { Seating } from "../src/modes/match/seating.ts";
import { Roster } from "../src/platform/players/roster.ts";

describe("the seats of a match", () => {
  it("are plain data, so a copy made through JSON works as the original does", () => {
    const roster = new Roster();
    const original = new Seating(roster, STANDARD_OFFER.defaults);
    for (const id of ["a", "b"]) original.sit(original.admit(id, person(id)));
    original.standUp(original.seats.seated);

    const copy = new Seating(roster, STANDARD_OFFER.defaults);
    Object.assign(copy.seats, JSON.parse(JSON.stringify(original.seats)));
    copy.sit(roster.get("b"));
    copy.remove({ id: "a" });
    const { players, kept } = copy.snapshot(() => 0);
    assert.deepEqual(
      [...players, ...kept].map(({ seat, name, occupant }) => [seat, name, occupant]),
      [
        [1, "b", "b"],
        [0, "a", ""],
      ],
    );
  });
});
