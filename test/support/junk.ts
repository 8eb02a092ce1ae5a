import { Protocol } from "@colyseus/sdk";
import { DIRECTIONS, seededRandom, SETTING_NAMES } from "@zmeika/rules";

const TYPES = ["turn", "rematch", "bots", "chat", "clock", "filter", "*", "__proto__", "constructor"];
const KEYS = [
  ...SETTING_NAMES,
  ...["name", "watch", "private", "bots", "direction", "tick", "crashes", "serial", "level", "text"],
  ...["reconnectionToken", "filter", "metadata", "__proto__", "constructor", "toString", "length"],
];
const NUMBERS = [0, 1, 2, 4, 10, 21, 30, 100, -1, 0.5, 2 ** 31, 2 ** 32 - 1, 2 ** 53, 1e308, NaN, -Infinity];
const TEXTS = [
  ...DIRECTIONS,
  ...TYPES,
  "",
  " ",
  "easy",
  "\u001b[2J",
  "\u202e",
  "\ud800",
  "🐍".repeat(20),
  "x".repeat(201),
];

/** Seeded input that is close enough to the protocol to get past its first checks. */
export function seededJunk(seed: number) {
  const random = seededRandom(seed);
  const some = <Item>(most: number, make: () => Item) => Array.from({ length: random.below(most + 1) }, make);
  const oneOf = <Item>(...makers: (() => Item)[]) => random.pick(makers)();
  const bytes = (most: number) => some(most, () => random.below(256));

  const value = (depth = 2): unknown =>
    oneOf<unknown>(
      () => random.pick(NUMBERS),
      () => random.pick(TEXTS),
      () => random.pick([true, false, null, undefined]),
      () =>
        depth > 0
          ? oneOf<unknown>(
              () => record(depth - 1),
              () => some(3, () => value(depth - 1)),
            )
          : 0,
    );
  const record = (depth = 2) => Object.fromEntries(some(3, () => [random.pick(KEYS), value(depth)] as const));

  // The SDK itself cannot send options that have a `constructor`. Those go as bodies.
  const options = () => Object.fromEntries(Object.entries(record()).filter(([key]) => key !== "constructor"));

  const message = () =>
    oneOf<[type: string, payload: unknown]>(
      () => [
        "turn",
        { direction: random.pick(DIRECTIONS), [random.pick(["tick", "crashes", "serial"])]: value(0) },
      ],
      () => ["chat", { text: value(0) }],
      () => [random.pick(TYPES), record()],
      () => [random.pick(TEXTS), value()],
    );

  const frame = () => {
    const code = random.pick(Object.values(Protocol));
    const type = random.pick(TYPES);
    // A short string in MessagePack.
    const packedType = [0xa0 + type.length, ...Buffer.from(type)];
    return Uint8Array.from(
      oneOf(
        () => bytes(40),
        () => [code, ...bytes(20)],
        () => [code, ...packedType, ...bytes(20)],
        () => [Protocol.ROOM_DATA, ...packedType, ...bytes(20)],
        () => [Protocol.ROOM_DATA, 0xa8, ...bytes(20)],
        () => [Protocol.ROOM_REQUEST, random.below(128), ...packedType, ...bytes(2)],
        () => [code, ...Array<number>(random.pick([900, 70_000])).fill(0x91)],
      ),
    );
  };

  const body = () =>
    oneOf<string | Uint8Array<ArrayBuffer>>(
      () => JSON.stringify(record()),
      () => JSON.stringify({ [random.pick(SETTING_NAMES)]: random.pick(NUMBERS), name: random.pick(TEXTS) }),
      () => JSON.stringify(value()) ?? "",
      () => JSON.stringify(record()).slice(0, random.below(20)),
      () => Uint8Array.from(bytes(60)),
      () => "[".repeat(random.pick([1000, 20_000])),
    );

  return { random, options, message, frame, body };
}
