import { plainText } from "@zmeika/client";
import { BrainError } from "@zmeika/runner";

export function refuse(message: string): never {
  throw new BrainError(plainText(message));
}
