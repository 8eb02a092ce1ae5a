import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface Props<Option> {
  readonly label: string;
  readonly options: readonly Option[];
  readonly value: Option;
  readonly nameOf: (option: Option) => string;
  readonly pictureOf?: (option: Option) => VNode;
  readonly onChange: (option: Option) => void;
}

/** Shows radio buttons as one bar. */
export function Choice<Option extends string>({
  label,
  options,
  value,
  nameOf,
  pictureOf,
  onChange,
}: Props<Option>): VNode {
  const id = useId();
  return (
    <div class="choice" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={id} checked={option === value} onChange={() => onChange(option)} />
            {pictureOf?.(option)}
            {nameOf(option)}
          </label>
        ))}
      </div>
    </div>
  );
}
