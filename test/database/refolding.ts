import assert from "node:assert/strict";
import { join } from "node:path";
import { runCli, temporaryFolder } from "@zmeika/testkit";
import { identifyAll } from "../../apps/server/src/platform/players/identify.ts";
import { newPlayer, playerByName } from "../../apps/server/src/platform/players/player-rows.ts";
import { connect } from "../../apps/server/src/platform/store/engines.ts";
import { openDatabase } from "../../apps/server/src/platform/store/open.ts";
import type { Database } from "../../apps/server/src/platform/store/tables.ts";
import * as queries from "./queries.ts";
import type { Fresh } from "./site.ts";

/** Holds names in the order of their claims, with the keys that version 1 gave them. */
const OLD_KEYS = { علی: "عjی", علي: "عjي", Elia: "ella", रीना: "रन", Nahui: "nahul" };
const NAMES = Object.keys(OLD_KEYS);

export function refolding(fresh: Fresh) {
  let db: Database;
  afterEach(() => db.destroy());
  const claim = (keyId: string, name: string) =>
    queries.claimName(db, { keyId, name, mayBeNew: true, now: 9 });

  async function version1(location: string) {
    const old = await openDatabase(location, 1);
    const rows = Object.entries(OLD_KEYS).map(([name, key], index) => ({
      ...newPlayer(name, name, index),
      look_key: key,
      case_key: key,
    }));
    await old.insertInto("players").values(rows).execute();
    await old.destroy();
    return location;
  }

  async function checkNames() {
    for (const name of NAMES) {
      assert.equal((await playerByName(db, name)).key_id, name);
      const [own, guest] = await identifyAll(db, [
        { keyId: name, wanted: "" },
        { keyId: "guest", wanted: name },
      ]);
      assert.deepEqual([own.named.name, own.reserved, guest.reserved], [name, [], [name]]);
      assert.equal(await claim(name, name), "renamed");
    }
    for (const name of ["ELIA", "عَلي"]) await assert.rejects(claim("guest", name), { why: "nameTaken" });
    for (const name of ["Ella", "रानी"]) assert.equal(await claim(name, name), "new");
  }

  it("keeps every claimed name through an upgrade, also two that now fold alike", async () => {
    db = await openDatabase(await version1(await fresh()));
    await checkNames();
    await queries.deletePlayer(db, "علی");
    await assert.rejects(claim("guest", "علی"), { why: "nameTaken" });
    assert.deepEqual((await identifyAll(db, [{ keyId: "guest", wanted: "علي" }]))[0].reserved, ["علي"]);
  });

  it("keeps them through the restore of an old backup", async () => {
    const location = await fresh();
    const backup = await version1(join(temporaryFolder(), "backup.sqlite"));
    const restoring = runCli(["database", "restore", backup], { DATABASE_URL: location });
    assert.equal(await restoring.exited, 0, restoring.output());
    // A server that runs already does not open the database again.
    db = await connect(location);
    await checkNames();
  });
}
