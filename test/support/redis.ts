import { redisIn, temporaryFolder } from "@zmeika/testkit";
import { Redis } from "ioredis";

/** A real Redis on loopback, for the tests of one `describe`. Returns a reader of its connection. */
export function useRedis(): () => Redis {
  let server: Awaited<ReturnType<typeof redisIn>>;
  let redis: Redis;
  before(async () => {
    server = await redisIn(temporaryFolder());
    await server.start();
    redis = new Redis(server.port, "127.0.0.1");
  });
  after(async () => {
    redis.disconnect();
    await server.stop();
  });
  return () => redis;
}
