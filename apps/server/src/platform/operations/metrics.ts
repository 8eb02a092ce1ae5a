import type { Socket } from "node:net";
import { type RefusalReason, REFUSALS } from "@zmeika/protocol";
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from "prom-client";
import { bytesSentOn } from "../colyseus/direct-writer.ts";

export interface Gauges {
  rooms(): number;
  cost(): number;
  players(): number;
  connections(): number;
  database_up(): number;
  results_waiting(): number;
}

const BOT_TIMINGS = ["in-time", "hurried", "late"] as const;
const RESULT_OUTCOMES = ["saved", "dropped"] as const;
const LATENESS_BUCKETS = [0.001, 0.002, 0.003, 0.005, 0.0075, 0.01, 0.015, 0.025, 0.05, 0.1, 0.25, 1];

/** Node's own figures belong to the process, so they are collected once. */
const processMetrics = new Registry();
// By default, watching the event loop wakes the process more often than all the games' ticks do.
collectDefaultMetrics({ register: processMetrics, eventLoopMonitoringPrecision: 100 });

export class Metrics {
  readonly contentType = processMetrics.contentType;
  readonly #registry = new Registry();
  readonly #lateness = new Histogram({
    ...this.#named("tick_lateness_seconds", "How long after its deadline a tick ran"),
    buckets: LATENESS_BUCKETS,
  });
  readonly #stalls = new Counter(this.#named("stalls_total", "Ticks so late that the room's schedule moved"));
  readonly #refusals = new Counter({
    ...this.#named("refusals_total", "Requests and messages refused"),
    labelNames: ["reason"],
  });
  readonly #matches = new Counter({
    ...this.#named("matches_finished_total", "Matches that have ended"),
    labelNames: ["reason"],
  });
  readonly #botAnswers = new Counter({
    ...this.#named("bot_answers_total", "Moves that the server's own bots were asked for"),
    labelNames: ["timing"],
  });
  readonly #results = new Counter({
    ...this.#named("results_total", "Matches that the database has taken, or that were given up"),
    labelNames: ["outcome"],
  });
  readonly #dropped = new Counter(this.#named("log_lines_dropped_total", "Lines that nobody read in time"));
  readonly #sent = new Counter(this.#named("sent_bytes_total", "Bytes written to sockets"));
  readonly #received = new Counter(this.#named("received_bytes_total", "Bytes read from sockets"));
  /** Holds how many bytes of each open socket have been counted. Counting at a scrape keeps writes cheap. */
  readonly #counted = new Map<Socket, { sent: number; received: number }>();

  constructor(matchEndings: readonly string[], gauges: Gauges) {
    // A series that appears only with its first event hides that event from `rate`.
    for (const reason of matchEndings) this.#matches.inc({ reason }, 0);
    for (const reason of Object.keys(REFUSALS)) this.#refusals.inc({ reason }, 0);
    for (const timing of BOT_TIMINGS) this.#botAnswers.inc({ timing }, 0);
    for (const outcome of RESULT_OUTCOMES) this.#results.inc({ outcome }, 0);
    const helps: Record<keyof Gauges, string> = {
      rooms: "Games in this process",
      cost: "What those games cost, against --max-cost",
      players: "People in seats",
      connections: "Open WebSockets",
      database_up: "1 while the database answers and takes results",
      results_waiting: "Matches that wait to be stored",
    };
    for (const name of Object.keys(helps) as (keyof Gauges)[]) {
      const gauge: Gauge = new Gauge({
        ...this.#named(name, helps[name]),
        collect: () => gauge.set(gauges[name]()),
      });
    }
  }

  ticked(latenessMs: number, stalled: boolean): void {
    this.#lateness.observe(Math.max(0, latenessMs) / 1000);
    if (stalled) this.#stalls.inc();
  }

  botAnswered(timing: (typeof BOT_TIMINGS)[number]): void {
    this.#botAnswers.inc({ timing });
  }

  resultHandled(outcome: (typeof RESULT_OUTCOMES)[number]): void {
    this.#results.inc({ outcome });
  }

  logLineDropped(): void {
    this.#dropped.inc();
  }

  matchFinished(reason: string): void {
    this.#matches.inc({ reason });
  }

  /** Counts a refusal and returns it. */
  refused<Refused extends { reason: RefusalReason }>(refusal: Refused): Refused {
    this.#refusals.inc({ reason: refusal.reason });
    return refusal;
  }

  meter(socket: Socket): void {
    this.#counted.set(socket, { sent: 0, received: 0 });
    socket.once("close", () => {
      this.#count(socket);
      this.#counted.delete(socket);
    });
  }

  text(): Promise<string> {
    for (const socket of this.#counted.keys()) this.#count(socket);
    return Registry.merge([this.#registry, processMetrics]).metrics();
  }

  #count(socket: Socket): void {
    const { sent, received } = this.#counted.get(socket) ?? { sent: 0, received: 0 };
    // A destroyed socket no longer counts what it never managed to send.
    this.#sent.inc(Math.max(0, bytesSentOn(socket) - sent));
    this.#received.inc(Math.max(0, socket.bytesRead - received));
    this.#counted.set(socket, { sent: bytesSentOn(socket), received: socket.bytesRead });
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `zmeika_${name}`, help, registers: [this.#registry] };
  }
}
