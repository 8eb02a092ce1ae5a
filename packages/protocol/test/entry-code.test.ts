import assert from "node:assert/strict";
import { entryCodeOf, idInEntryCode } from "../src/index.ts";

describe("an entry code", () => {
  it("is read as it is shown, typed or linked", () => {
    for (const code of [
      entryCodeOf("pgn9k3hc"),
      " PGN9  K3HC\n",
      "Pgn9-k3hc",
      "pgn9\u00a0–\u00a0k3hc",
      "http://192.168.1.20:2567/#/tournament/pgn9k3hc",
      "example.org/#/screen/PGN9%20K3HC/",
    ])
      assert.equal(idInEntryCode(code), "pgn9k3hc", code);
  });

  it("never becomes an empty part of a path", () => {
    for (const code of ["", " ", "..", "/"]) assert.equal(idInEntryCode(code), "-");
  });
});
