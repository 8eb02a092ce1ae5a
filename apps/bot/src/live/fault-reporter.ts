import { plainText } from "@zmeika/client";
import { MAX_FAULT_KINDS } from "@zmeika/runner";

/** Returns a function that warns once about each of the first few kinds of fault in a live game. */
export function faultReporter(warn: (line: string) => void, outcome: string): (fault: string) => void {
  const reported = new Set<string>();
  return (fault) => {
    if (reported.has(fault) || reported.size > MAX_FAULT_KINDS) return;
    reported.add(fault);
    if (reported.size > MAX_FAULT_KINDS) warn("The brain's other faults in this game are not shown.");
    else warn(plainText(`The brain ${outcome}: ${fault}`));
  };
}
