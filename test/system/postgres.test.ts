import { databaseSuite } from "../database/suite.ts";
import { usePostgres } from "./postgres.ts";

describe("the database on Postgres", () => databaseSuite(usePostgres().fresh));
