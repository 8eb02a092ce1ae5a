import type { Writable } from "node:stream";
import { format } from "node:util";
import { Logger as ColyseusLogger, setLogger } from "@colyseus/core/Logger";
import { plainText } from "@zmeika/protocol";
import { type DestinationStream, type Logger, pino } from "pino";
import { prettyFactory } from "pino-pretty";

const LONGEST_LINE = 1500;

/** This much of the log may wait for a reader that has stopped reading. */
const BACKLOG_BYTES = 1024 * 1024;

/** A file has no handle, and never makes a writer wait for a reader. */
interface BlockingStream {
  readonly _handle?: { setBlocking(blocking: boolean): void };
}

/** Node queues the lines that a pipe cannot take yet. When the backlog is full, further lines are dropped. */
export function withoutWaiting(stream: Writable, onDropped: () => void): DestinationStream {
  return {
    write(line) {
      if (stream.writable && stream.writableLength < BACKLOG_BYTES) stream.write(line);
      else onDropped();
    },
  };
}

/** Logs JSON lines to standard error, or plain lines if standard error is a terminal. */
export function createLog(level: string, onDropped: () => void): Logger {
  const { stderr } = process;
  // The server must go on if the log's reader has gone.
  if (stderr.listenerCount("error") === 0) stderr.on("error", () => undefined);
  // Node waits for a terminal, so Ctrl-S would stop every game.
  (stderr as BlockingStream)._handle?.setBlocking(false);
  const lines = withoutWaiting(stderr, onDropped);
  const prettify = prettyFactory({ singleLine: true, ignore: "pid,hostname" });
  const log = pino({ level }, stderr.isTTY ? { write: (line) => lines.write(prettify(line)) } : lines);

  // Colyseus's messages can quote what a client sent. Its info messages are only advice to developers.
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
