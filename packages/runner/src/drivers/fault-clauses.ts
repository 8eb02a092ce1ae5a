export const NOT_DIRECTION = "its answer was not a direction";

/**
 * Holds the wording of the faults that a program may need to tell apart. `{}` stands for a fault's value. Notes and
 * reports store only the clause, so a change here makes the stored ones unknown to `parseFault`.
 */
const CLAUSES = {
  threw: "it threw {}",
  notLoaded: "it could not be loaded: {}",
  notDirection: `${NOT_DIRECTION}: {}`,
  late: "it answered too late",
  overdue: "it took too long, and was stopped",
  slowStart: "it took more than {} seconds",
  skipped: "it was skipped, because it had hung or exited too often",
  exited: "it exited, but it must keep running and read the next view",
  exitCode: "it exited with code {}",
  noMove: "it has no function move(view)",
  noExport: "its default export must be a function, such as export default function move(view)",
  promise: "it waits for a promise that never settles",
  forbidden: "it tried something that a bot in a browser cannot do: {}",
  tooDeep: "its calls went too deep",
  memory: "it ran out of memory",
  memoryOrBroken: "it ran out of memory, or broke its interpreter",
  large: "it is larger than {} KiB",
  noSandbox: "its sandbox could not be started: {}",
  hung: "this code has hung too often in a call that cannot be interrupted",
} as const;

export type FaultCode = keyof typeof CLAUSES;
type ValueOf<Code extends FaultCode> = (typeof CLAUSES)[Code] extends `${string}{}${string}`
  ? [value: string | number]
  : [];

export function faultText<Code extends FaultCode>(code: Code, ...[value]: ValueOf<Code>): string {
  return CLAUSES[code].replace("{}", () => String(value));
}

/** Undoes `faultText`. It returns null for any other text. */
export function parseFault(text: string): { readonly code: FaultCode; readonly value: string } | null {
  for (const code of Object.keys(CLAUSES) as FaultCode[]) {
    const [before = "", after] = CLAUSES[code].split("{}");
    if (after === undefined ? text === before : text.startsWith(before) && text.endsWith(after))
      return { code, value: text.slice(before.length, text.length - (after?.length ?? 0)) };
  }
  return null;
}
