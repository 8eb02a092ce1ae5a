interface Resource {
  dispose(): void;
}

/** Holds whatever one part of the scene has created, so that its teardown cannot miss any. */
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
