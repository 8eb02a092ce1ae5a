import { createHash } from "node:crypto";
import { allLocales } from "@faker-js/faker";

/** Returns the different given names, middle names and surnames of all the locales of Faker (https://fakerjs.dev). */
export function realNames(): string[] {
  const lists = Object.values(allLocales).flatMap(({ person }) =>
    [person?.first_name, person?.middle_name, person?.last_name].flatMap((entry) => [
      entry?.generic,
      entry?.female,
      entry?.male,
    ]),
  );
  return [...new Set(lists.flatMap((list) => list ?? []).map((name) => name.trim().normalize()))];
}

/** The filter is designed on the other half, so that this half shows how it treats names that nobody thought of. */
export function isHeldOut(name: string): boolean {
  return createHash("sha256").update(name.toLowerCase()).digest().readUInt8() >= 128;
}
