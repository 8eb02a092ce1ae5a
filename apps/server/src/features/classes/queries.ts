import { CLASS_DAYS, MOST_CLASSES } from "@zmeika/protocol";
import { storedCode } from "../../platform/code/code-input.ts";
import { codeCounted, storedBytes } from "../../platform/code/code-space.ts";
import { guestNamed, playerErased, playerExported } from "../../platform/players/hooks.ts";
import { subjectOf } from "../../platform/players/player-rows.ts";
import { timePassed } from "../../platform/records/expire.ts";
import {
  type Database,
  DAY_MS,
  deleteRows,
  findRows,
  forUpdate,
  isoTime,
  updateRows,
} from "../../platform/store/tables.ts";
import type { PupilRow } from "./tables.ts";
import { handInOf, ownClasses } from "./view-queries.ts";

export {
  addContestGames,
  beginContest,
  checkMayUpload,
  namesInContest,
  publishContest,
} from "./contest-uploads.ts";
export { contestGame, contestView } from "./contest-views.ts";
export * from "./pupil-queries.ts";
export * from "./teacher-queries.ts";
export { classEntries, classesLike, classView, handedIn, ownClasses } from "./view-queries.ts";

/** One class can hold tens of megabytes, and other writes wait for its deletion. */
const EXPIRED_AT_ONCE = 3;

/** Locks the classes in which a subject is a pupil, and returns the subject's places as they are then. */
async function lockPlaces(db: Database, player: string): Promise<PupilRow[]> {
  const attended = db.selectFrom("pupils").select("class").where("player", "=", player);
  await forUpdate(
    db,
    db.selectFrom("classes").select("id").where("id", "in", attended).orderBy("id"),
  ).execute();
  return findRows(db, "pupils", { player });
}

// If the account is in the class already, the guest keeps their place: at a shared PC it may be another pupil's.
guestNamed.add(async (db, keyId, id) => {
  for (const place of await lockPlaces(db, keyId)) {
    const own = await findRows(db, "pupils", { player: id });
    if (own.length < MOST_CLASSES && own.every((each) => each.class !== place.class))
      await updateRows(db, "pupils", { id: place.id }, { player: id });
  }
});

// A teacher's classes go with their row in `players`.
playerErased.add(async (db, player) => {
  for (const { id } of await lockPlaces(db, player)) await deleteRows(db, "pupils", { id });
});

playerExported.add(async (db, keyId) => {
  const { teaching, attending } = await ownClasses(db, keyId);
  const places = [];
  for (const place of await findRows(db, "pupils", { player: await subjectOf(db, keyId) })) {
    const versions = (await findRows(db, "hand_ins", { pupil: place.id })).sort(
      (a, b) => b.number - a.number,
    );
    places.push({
      ...attending.find(({ id }) => id === place.class),
      own: {
        id: place.id,
        name: place.name,
        joinedAt: isoTime(place.joined_at),
        lessons: JSON.parse(place.lessons) as string[],
        versions: versions.map((row) => ({ ...handInOf(row), code: storedCode(row.code) })),
      },
    });
  }
  return { classes: { teaching, attending: places } };
});

codeCounted.add((db) => storedBytes(db, "hand_ins", "contests"));

timePassed.add(async (db, now) => {
  const unused = db
    .selectFrom("classes")
    .select("id")
    .where("used_at", "<", now - CLASS_DAYS * DAY_MS)
    .limit(EXPIRED_AT_ONCE);
  await db.deleteFrom("classes").where("id", "in", forUpdate(db, unused)).execute();
  const abandoned = db
    .selectFrom("contests")
    .select("id")
    .where("published_at", "is", null)
    .where("created_at", "<", now - DAY_MS)
    .limit(EXPIRED_AT_ONCE);
  await db.deleteFrom("contests").where("id", "in", forUpdate(db, abandoned)).execute();
});
