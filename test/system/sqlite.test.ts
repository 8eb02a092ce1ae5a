import { join } from "node:path";
import { databaseSuite } from "../database/suite.ts";
import { useFolders } from "../support/folders.ts";

describe("the database on SQLite", () => {
  const folderWith = useFolders();
  databaseSuite(() => join(folderWith({}), "zmeika.sqlite"));
});
