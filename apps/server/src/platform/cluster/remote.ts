/** Describes the methods of an object in another thread or process. Their arguments and results are plain data. */
export type Remote<Target> = {
  readonly [Name in keyof Target]: Target[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

/** Turns a function that sends a method's name and arguments into an object with typed methods. */
export function remote<Target>(send: (method: string, args: unknown[]) => Promise<unknown>): Remote<Target> {
  return new Proxy({} as Remote<Target>, {
    get:
      (_target, method: string) =>
      (...args: unknown[]) =>
        send(method, args),
  });
}
