import { serverOrigin } from "@zmeika/client";
import { printMachine } from "@zmeika/testkit";
import { Command, InvalidArgumentError, Option } from "commander";
import { MAX_PLAYERS, startOwnServer } from "./own-server.ts";
import { printLoad } from "./print-load.ts";
import { runLoad } from "./run-load.ts";

interface Flags {
  readonly players: number;
  readonly duration: number;
  readonly server?: string;
  readonly metricsToken?: string;
  readonly profile?: string;
  readonly json?: boolean;
}

function upTo(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${max}.`);
  };
}

function address(text: string): string {
  try {
    return serverOrigin(text);
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

const flags = new Command("npm run loadtest --")
  .description("play real matches with simulated players, four a room at 8 ticks a second")
  .option("--players <n>", "how many", upTo(MAX_PLAYERS), 200)
  .option("--duration <seconds>", "of full load, after the ramp", upTo(3600), 30)
  .option("--server <url>", "a server of yours; without it, one is started on loopback", address)
  .option("--metrics-token <token>", "for the /metrics of that server")
  .addOption(
    new Option("--profile <folder>", "write the started server's CPU profile there").conflicts("server"),
  )
  .option("--json", "report as JSON")
  .parse()
  .opts<Flags>();

const profiling = flags.profile ? ["--cpu-prof", `--cpu-prof-dir=${flags.profile}`] : [];
const server = flags.server
  ? { origin: flags.server, stop: () => Promise.resolve() }
  : await startOwnServer(profiling);
const report = await runLoad({
  origin: server.origin,
  players: flags.players,
  seconds: flags.duration,
  metricsToken: flags.metricsToken,
  onProgress: (line) => console.error(line),
});
await server.stop();

if (flags.json) console.log(JSON.stringify(report, null, 2));
else {
  printMachine();
  printLoad(report);
}
// A socket whose join timed out may still be open.
process.stdout.write("", () => process.exit(Object.keys(report.errors).length > 0 ? 1 : 0));
