import type { VNode } from "preact";
import { profileLink } from "../../app/route.ts";

export function ProfileLink({ name }: { name: string }): VNode {
  return (
    <a href={profileLink(name)}>
      <bdi>{name}</bdi>
    </a>
  );
}
