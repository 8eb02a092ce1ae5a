import type { ButtonHTMLAttributes, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props extends ButtonHTMLAttributes {
  readonly icon: IconName;
  readonly label: string;
  /** This word from the label is shown in its place. Only a cross, a plus, a minus and the pad's arrows may have none. */
  readonly caption?: string | null;
}

export function IconButton({ icon, label, caption = label, ...rest }: Props): VNode {
  return (
    <button type="button" data-icon={icon} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {caption && <span class="icon-word">{caption}</span>}
    </button>
  );
}
