import { scrypt } from "node:crypto";
import { newRecoveryCode } from "@zmeika/protocol";
import { playerIdOf } from "../../platform/players/player.ts";

/** One try takes a few milliseconds, so that the codes cannot be found from a stolen database. */
const COST = 2048;
const HASH_BYTES = 16;
const LONGEST_KEY = 64;

/** Holds a key that only its recovery code can open. The code opens the present key, so no other device is signed out. */
export interface SealedKey {
  readonly codeHash: string;
  readonly keyId: string;
  readonly sealed: string;
}

export async function sealKey(key: string): Promise<{ code: string; sealedKey: SealedKey }> {
  const code = newRecoveryCode();
  const { codeHash, mask } = await secretsOf(code);
  const sealed = mask(Buffer.from(key.padEnd(LONGEST_KEY))).toString("base64url");
  return { code, sealedKey: { codeHash, keyId: playerIdOf(key), sealed } };
}

/** `find` returns the sealed key that is stored under a code's hash. */
export async function openKey(
  code: string,
  find: (codeHash: string) => Promise<string | undefined>,
): Promise<string | undefined> {
  const { codeHash, mask } = await secretsOf(code);
  const sealed = await find(codeHash);
  return sealed && mask(Buffer.from(sealed, "base64url")).toString().trimEnd();
}

/** A code seals only one key, so its bytes can serve as a one-time pad. */
async function secretsOf(code: string): Promise<{ codeHash: string; mask: (bytes: Buffer) => Buffer }> {
  const secret = await new Promise<Buffer>((resolve, reject) =>
    scrypt(code, "zmeika recovery code", HASH_BYTES + LONGEST_KEY, { cost: COST }, (error, bytes) =>
      error ? reject(error) : resolve(bytes),
    ),
  );
  return {
    codeHash: secret.toString("base64url", 0, HASH_BYTES),
    mask: (bytes) => Buffer.from(bytes.map((byte, index) => byte ^ secret.readUInt8(HASH_BYTES + index))),
  };
}
