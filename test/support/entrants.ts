/** A person whose player id is their session id. */
export function person(id: string, name = id) {
  return { player: { id, kind: "person" as const }, name, watch: false, address: "192.0.2.1" };
}

export function watcher(id: string, name = id) {
  return { ...person(id, name), watch: true };
}
