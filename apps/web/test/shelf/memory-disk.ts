import type { Disk } from "../../src/app/own-storage.ts";

/** Stands for one browser's storage, which takes `room` characters. */
export class MemoryDisk implements Disk {
  room = Infinity;
  readonly #entries = new Map<string, string>();

  get text(): string {
    return [...this.#entries.values()].join("");
  }

  read(name: string): Record<string, unknown> {
    return JSON.parse(this.#entries.get(name) ?? "{}") as Record<string, unknown>;
  }

  write(name: string, value: object | null): boolean {
    if (!value) return this.#entries.delete(name);
    const text = JSON.stringify(value);
    if (this.text.length - (this.#entries.get(name)?.length ?? 0) + text.length > this.room) return false;
    this.#entries.set(name, text);
    return true;
  }

  names(): string[] {
    return [...this.#entries.keys()];
  }
}
