// Measures how many real names the filter refuses.
import { NameFilter } from "@zmeika/server/measuring";
import { printTable, verdict } from "@zmeika/testkit";
import { isHeldOut, realNames } from "./people.ts";

const filter = new NameFilter([]);
const all = realNames();

function rowOf(title: string, names: readonly string[]): (string | number)[] {
  const refused = names.filter((name) => !filter.allows(name));
  return [
    title,
    names.length,
    refused.length,
    verdict(refused.length * 2000 < names.length),
    refused.join(", "),
  ];
}

printTable(
  "Real names that the filter refuses",
  ["half", "names", "refused", "under 1 in 2,000", "which"],
  [
    rowOf(
      "for the design",
      all.filter((name) => !isHeldOut(name)),
    ),
    rowOf("held out", all.filter(isHeldOut)),
  ],
);
