/** Each call has its number on x86-64 and on 64-bit Arm. */
const REFUSED = {
  // These calls take memory that belongs to no process, so it would not be counted.
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  semget: [64, 190],
  msgget: [68, 186],
  io_uring_setup: [425, 425],
  // The kernel's keyring may hold the user's secrets.
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  // Linux may give each session its own share of the processor.
  setsid: [112, 157],
  // A bot could take over the first process of its sandbox.
  ptrace: [101, 117],
} as const;

const ARCHITECTURES: Partial<Record<string, { id: number; column: 0 | 1 }>> = {
  x64: { id: 0xc000003e, column: 0 },
  arm64: { id: 0xc00000b7, column: 1 },
};

const OPERATION = { load: 0x20, ifEqual: 0x15, ifAtLeast: 0x35, finish: 0x06 };
const OFFSET = { call: 0, architecture: 4 };
const ALLOW = 0x7fff0000;
/** The call fails with ENOSYS, so that a library falls back on another way. */
const REFUSE = 0x00050000 + 38;
/** On x86-64, every call has a second number from here on. */
const X32_CALLS = 0x40000000;

type Step = readonly [operation: number, value: number, skipIfTrue?: number, skipIfFalse?: number];

/** Returns the BPF program for `bwrap --seccomp`. On other processors, it allows every call. */
export function systemCallFilter(arch: string): Buffer {
  const known = ARCHITECTURES[arch];
  const refuse: Step = [OPERATION.finish, REFUSE];
  const checks: Step[] = known
    ? [
        [OPERATION.load, OFFSET.architecture],
        [OPERATION.ifEqual, known.id, 1, 0],
        refuse,
        [OPERATION.load, OFFSET.call],
        [OPERATION.ifAtLeast, X32_CALLS, 0, 1],
        refuse,
        ...Object.values(REFUSED).flatMap((call): Step[] => [
          [OPERATION.ifEqual, call[known.column], 0, 1],
          refuse,
        ]),
      ]
    : [];
  return Buffer.concat([...checks, [OPERATION.finish, ALLOW] as const].map(encode));
}

function encode([operation, value, skipIfTrue = 0, skipIfFalse = 0]: Step): Buffer {
  const bytes = Buffer.from([operation, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0]);
  bytes.writeUInt32LE(value, 4);
  return bytes;
}
