/** Where a database is: the path of a SQLite file, or a Postgres URL. */
export type Location = string;

export function isPostgres(location: Location): boolean {
  return /^postgres(ql)?:\/\//i.test(location);
}

/** Without the password, which may also stand in the query. */
export function shownLocation(location: Location): string {
  if (!isPostgres(location)) return location;
  const { host = "", pathname = "" } = URL.parse(location) ?? {};
  return `postgres://${host}${pathname}`;
}
