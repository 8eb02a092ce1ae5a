import { format } from "node:util";
import { Logger as ColyseusLogger, setLogger } from "@colyseus/core/Logger";
import { plainText } from "@zmeika/protocol";
import { destination, type Logger, pino } from "pino";
import pretty from "pino-pretty";

const LONGEST_LINE = 1500;

/** JSON lines on standard error, or plain ones if that is a terminal. */
export function createLog(level: string): Logger {
  const stream = process.stderr.isTTY
    ? pretty({ destination: 2, sync: true, singleLine: true, ignore: "pid,hostname" })
    : destination({ dest: 2, sync: true });
  const log = pino({ level }, stream);

  // Colyseus's messages can quote what a client sent. What it calls info is advice to developers.
  const adapt =
    (method: "debug" | "warn" | "error") =>
    (...parts: unknown[]) => {
      if (log.isLevelEnabled(method)) log[method](plainText(format(...parts)).slice(0, LONGEST_LINE));
    };
  const adapter = {
    trace: adapt("debug"),
    debug: adapt("debug"),
    info: adapt("debug"),
    warn: adapt("warn"),
    error: adapt("error"),
  };
  setLogger(Object.assign(new ColyseusLogger(), adapter));
  return log;
}
