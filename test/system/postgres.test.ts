import { races } from "../database/races.ts";
import { databaseSuite } from "../database/suite.ts";
import { usePostgres } from "./postgres.ts";

describe("the database on Postgres", () => {
  const { fresh } = usePostgres();
  databaseSuite(fresh);
  describe("races", () => races(fresh));
});
