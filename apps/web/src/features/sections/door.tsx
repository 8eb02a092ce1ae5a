import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { Icon, type IconName } from "../../ui/icon.tsx";

interface Props {
  readonly icon: IconName;
  readonly title: string;
  readonly about: string;
  /** This is a page's address word, or what a press does. */
  readonly to: string | (() => void);
  /** The children give a glimpse of what lies behind the door. */
  readonly children?: ComponentChildren;
}

export function Door({ icon, title, about, to, children }: Props): VNode {
  const id = useId();
  const shared = { class: "button", "aria-labelledby": id, "aria-describedby": `${id}-about` };
  const face = (
    <>
      <Icon name={icon} />
      <b id={id}>{title}</b>
      <small id={`${id}-about`}>{about}</small>
    </>
  );
  return (
    <div class="door stack" data-door={icon}>
      {typeof to === "string" ? (
        <a {...shared} href={`#/${to}`}>
          {face}
        </a>
      ) : (
        <button {...shared} type="button" onClick={to}>
          {face}
        </button>
      )}
      {children}
    </div>
  );
}
