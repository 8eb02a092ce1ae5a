/** A location is the path of a SQLite file, or a Postgres URL. */
export type Location = string;

export function isPostgres(location: Location): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Returns the location without its password, which may also be in the URL's query. */
export function shownLocation(location: Location): string {
  if (!isPostgres(location)) return location;
  const { host = "", pathname = "" } = URL.parse(location) ?? {};
  return `postgres://${host}${pathname}`;
}
