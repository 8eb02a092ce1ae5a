/** `zmeika site` marks the page that it writes, because no game server stands behind it. */
export const IS_STATIC_SITE =
  "document" in globalThis && document.querySelector("meta[name=zmeika-static]") !== null;
