/** The command always runs from its bundle, which lies beside the page and the scripts of its threads. */
export const DIST = new URL(".", import.meta.url);
