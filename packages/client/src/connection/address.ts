const SCHEMES: Readonly<Record<string, string>> = { http: "http", ws: "http", https: "https", wss: "https" };

export class AddressError extends Error {
  override readonly name = "AddressError";
}

/** Returns the origin of a server's page. The address is an `http(s)://` or `ws(s)://` URL, or `host:port`. */
export function serverOrigin(address: string): string {
  const [, scheme = "http", rest = ""] = /^(?:([a-z]+):\/\/)?(.*)$/is.exec(address.trim()) ?? [];
  const web = SCHEMES[scheme.toLowerCase()];
  try {
    if (web) return new URL(`${web}://${rest}`).origin;
  } catch {
    // The same message serves for a bad scheme and a bad host.
  }
  throw new AddressError("A server address looks like host:2567, http://host:2567 or wss://host.");
}

/** Returns the game that an invitation link leads to, or null if the address is not such a link. */
export function invitedRoom(address: string): { readonly screen: string; readonly id: string } | null {
  const [, screen, id] = /#\/(\w+)\/([\w-]+)/.exec(address) ?? [];
  return screen && id ? { screen, id } : null;
}

/** Returns a link that signs the player in on another device. The key is in the fragment, which browsers do not send. */
export function keyLink(origin: string, key: string): string {
  return `${origin}/#/key=${key}`;
}

export function keyInLink(address: string): string | null {
  return /#\/key=([\w-]*)/.exec(address)?.[1] ?? null;
}
