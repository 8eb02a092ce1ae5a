import type { ButtonHTMLAttributes, VNode } from "preact";
import { Icon, type IconName } from "./icon.tsx";

interface Props extends ButtonHTMLAttributes {
  readonly icon: IconName;
  readonly label: string;
  /** Shows the label, or this shorter word, with the icon. Only the tight spots of a game go without. */
  readonly caption?: boolean | string;
}

export function IconButton({ icon, label, caption = false, ...rest }: Props): VNode {
  return (
    <button type="button" data-icon={icon} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {caption && <span class="icon-word">{caption === true ? label : caption}</span>}
    </button>
  );
}
