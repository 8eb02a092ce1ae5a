import { plainText } from "@zmeika/client";
import { BrainError } from "../drivers/driver.ts";

export function refuse(message: string): never {
  throw new BrainError(plainText(message));
}
