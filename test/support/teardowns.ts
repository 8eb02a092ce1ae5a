/** What a test starts here is stopped after it. Call it before `useServer`, so that this comes first. */
export function useTeardowns() {
  const teardowns: (() => unknown)[] = [];
  afterEach(() => Promise.all(teardowns.splice(0).map((teardown) => teardown())));
  return teardowns;
}
