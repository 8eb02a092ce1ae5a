// Measures how fast rated results are stored. Give the URL of a Postgres database on loopback that may be filled.
import { printMachine } from "@zmeika/testkit";
import { reportResultRate } from "./result-rate.ts";

const [url = process.env.BENCH_POSTGRES] = process.argv.slice(2);
if (!url) throw new Error("Give a URL such as postgres://user@127.0.0.1:5432/database.");
printMachine();
await reportResultRate(url);
