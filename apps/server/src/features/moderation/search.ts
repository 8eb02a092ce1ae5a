/** Returns a function that tells whether any of some texts holds the search, in any case. */
export function searchFor(search: string): (...texts: (string | null)[]) => boolean {
  const wanted = folded(search);
  return (...texts) => texts.some((text) => folded(text ?? "").includes(wanted));
}

/** Capitals are compared, because a small letter can have two forms, as the Greek σ has. */
function folded(text: string): string {
  return text.normalize("NFKC").toUpperCase().replaceAll("Ё", "Е");
}
