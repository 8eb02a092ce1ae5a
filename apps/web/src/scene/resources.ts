interface Resource {
  dispose(): void;
}

/** Collects everything that one part of the scene creates, so that all of it is disposed of together. */
export class Resources {
  readonly #kept: Resource[] = [];

  keep<T extends Resource>(resource: T): T {
    this.#kept.push(resource);
    return resource;
  }

  dispose(): void {
    for (const resource of this.#kept.splice(0)) resource.dispose();
  }
}
