/** The state is four words of 64 bits, each with its low half first. BigInt would slow down every view. */
const START = [
  0x70736575, 0x736f6d65, 0x6e646f6d, 0x646f7261, 0x6e657261, 0x6c796765, 0x79746573, 0x74656462,
];
const [A, B, C, D] = [0, 2, 4, 6];
const state = new Int32Array(START.length);
const at = (half: number): number => state[half] ?? 0;

/** Returns the low 32 bits of SipHash-1-3 with a key of zero, which is the command's hash of a Python string. */
export function siphash(memory: Uint8Array, start: number, length: number): number {
  for (let half = 0; half < START.length; half++) state[half] = START[half] ?? 0;
  const end = start + length;
  for (let block = start; block <= end; block += 8) {
    const low = halfAt(memory, block, end);
    const high = halfAt(memory, block + 4, end) | (block + 8 > end ? length << 24 : 0);
    xor(D, low, high);
    round();
    xor(A, low, high);
  }
  xor(C, 0xff, 0);
  for (let left = 3; left > 0; left--) round();
  return at(A) ^ at(B) ^ at(C) ^ at(D);
}

function halfAt(memory: Uint8Array, start: number, end: number): number {
  let half = 0;
  for (let byte = Math.min(start + 4, end) - 1; byte >= start; byte--)
    half = (half << 8) | (memory[byte] ?? 0);
  return half;
}

function round(): void {
  mix(A, B, 13);
  swapHalves(A);
  mix(C, D, 16);
  mix(A, D, 21);
  mix(C, B, 17);
  swapHalves(C);
}

/** Adds `word` to `sum`, rotates it left, and xors the sum into it. */
function mix(sum: number, word: number, bits: number): void {
  const low = at(word);
  const high = at(word + 1);
  state[sum] = at(sum) + low;
  state[sum + 1] = at(sum + 1) + high + Number(at(sum) >>> 0 < low >>> 0);
  state[word] = ((low << bits) | (high >>> (32 - bits))) ^ at(sum);
  state[word + 1] = ((high << bits) | (low >>> (32 - bits))) ^ at(sum + 1);
}

function swapHalves(word: number): void {
  const low = at(word);
  state[word] = at(word + 1);
  state[word + 1] = low;
}

function xor(word: number, low: number, high: number): void {
  state[word] = at(word) ^ low;
  state[word + 1] = at(word + 1) ^ high;
}
