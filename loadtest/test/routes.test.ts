import assert from "node:assert/strict";
import { listRoutes } from "@zmeika/testkit";
import { LOADS } from "../src/routes/loads.ts";

describe("the benchmark of the routes", () => {
  it("has a load for every route of the server, and for no other", async () => {
    assert.deepEqual(Object.keys(LOADS).sort(), (await listRoutes()).sort());
  });
});
