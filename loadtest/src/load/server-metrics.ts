/** A sample is one scrape of `/metrics`. Each key is a metric's name with its labels. */
export type Sample = ReadonlyMap<string, number>;

export interface ServerFigures {
  /** This is a percentage of one core. */
  readonly cpuPercent: number;
  /** This is the highest resident memory in any scrape. */
  readonly memoryMb: number;
  /** This counts ticks that were so late that their room's schedule was shifted. */
  readonly stalls: number;
  /** The upper bounds of the histogram's buckets in which the percentiles fall. */
  readonly tickLatenessMs: { readonly p50: number; readonly p95: number; readonly p99: number };
}

const LATENESS_BUCKET = /^zmeika_tick_lateness_seconds_bucket\{.*le="([^"]+)"/;

/** Returns null if the server does not let us read its metrics. */
export async function scrape(origin: string, token?: string): Promise<Sample | null> {
  try {
    const response = await fetch(`${origin}/metrics`, {
      headers: token ? { authorization: `Bearer ${token}` } : {},
      signal: AbortSignal.timeout(5000),
    });
    const lines = (await response.text()).matchAll(/^(\w+(?:\{.*\})?) (\S+)$/gm);
    const sample = new Map(Array.from(lines, ([, name = "", value]) => [name, Number(value)]));
    return response.ok && sample.has("process_cpu_seconds_total") ? sample : null;
  } catch {
    return null;
  }
}

export function figuresOf(samples: readonly (Sample | null)[], seconds: number): ServerFigures | null {
  const [first, last] = [samples[0], samples.at(-1)];
  if (!first || !last) return null;
  const rise = (name: string): number => (last.get(name) ?? 0) - (first.get(name) ?? 0);
  const buckets = [...last.keys()].flatMap((name) => {
    const bound = LATENESS_BUCKET.exec(name)?.[1];
    return bound ? [{ ms: Number(bound.replace("Inf", "Infinity")) * 1000, count: rise(name) }] : [];
  });
  const ticks = buckets.at(-1)?.count ?? 0;
  const within = (share: number): number =>
    buckets.find(({ count }) => count > 0 && count >= ticks * share)?.ms ?? NaN;
  return {
    cpuPercent: (rise("process_cpu_seconds_total") / seconds) * 100,
    memoryMb: Math.max(...samples.map((sample) => sample?.get("process_resident_memory_bytes") ?? 0)) / 1e6,
    stalls: rise("zmeika_stalls_total"),
    tickLatenessMs: { p50: within(0.5), p95: within(0.95), p99: within(0.99) },
  };
}
