import type { ButtonHTMLAttributes, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props extends ButtonHTMLAttributes {
  readonly icon: IconName;
  readonly label: string;
}

export function IconButton({ icon, label, ...rest }: Props): VNode {
  return (
    <button type="button" data-icon={icon} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
