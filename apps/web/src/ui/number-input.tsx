import { useSignal } from "@preact/signals";
import type { InputHTMLAttributes, VNode } from "preact";

interface Props extends Pick<InputHTMLAttributes, "onFocus" | "onKeyDown"> {
  readonly value: number;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number) => void;
}

/** Takes a whole number in a range, once the person has confirmed it. */
export function NumberInput({ value, onChange, ...input }: Props): VNode {
  // Without this, any render would wipe what is being typed.
  const typed = useSignal<string | null>(null);
  return (
    <input
      {...input}
      type="number"
      value={typed.value ?? value}
      onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
      onBlur={() => (typed.value = null)}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        typed.value = null;
        if (Number.isNaN(valueAsNumber)) return;
        onChange(Math.max(input.min, Math.min(input.max, Math.round(valueAsNumber))));
      }}
    />
  );
}
