/** Returns a tournament's or a class's id as people see it. Two short words are easier to copy than one long word. */
export function entryCodeOf(id: string): string {
  return `${id.slice(0, 4)} ${id.slice(4)}`;
}

/** Returns the id in a link, or in an entry code with any capitals, spaces and dashes. */
export function idInEntryCode(code: string): string {
  const id = code.normalize("NFKC").replace(/^.*\/(?=\w)|%20|[^\p{L}\p{N}]/gu, "");
  // An empty id would turn a request's path into another route.
  return id.toLowerCase() || "-";
}
