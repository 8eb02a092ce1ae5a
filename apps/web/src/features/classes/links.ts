export const CLASSES_LINK = "#/classes";
/** With this word after its address, the workshop opens on the pupil's tab. */
export const CLASS_TAB = "class";
/** This address among the results leads to the reader's own games. */
export const OWN_GAMES = "/mine";

export function classLink(id: string, page?: "screen" | "results"): string {
  return `#/class/${encodeURIComponent(id)}${page ? `/${page}` : ""}`;
}
