import { LRUCache } from "lru-cache";

/**
 * This many players of a group may be on their way to rivals from outside it, or may have failed to come. A family is
 * an owner and their bots. An address can be a whole classroom.
 */
const TRUST = { family: 2, address: 5 };

/** A player's absence counts for this long. The time doubles each time that their group has used up its trust. */
const FIRST_ABSENCE_MS = 2 * 60_000;
const LONGEST_ABSENCE_MS = 60 * 60_000;

/** If no news of a player arrives in this time, their match's process has died, and they are not to blame. */
const LONGEST_WAY_MS = 20_000;

const KINDS = ["family", "address"] as const;

/** Names the groups of a player. */
export type Groups = Readonly<Record<(typeof KINDS)[number], string>>;

/** Describes a player who has been given a rival. */
export interface Appointment {
  readonly id: string;
  readonly own: Groups;
  readonly rival: Groups;
}

interface Standing {
  /** Holds the time until which each appointment uses up trust, by its id. */
  readonly open: Map<string, number>;
  absences: number;
}

/** Keeps players who do not come to their matches from wasting everybody else's time. They can still meet each other. */
export class Attendance {
  readonly #groups = new LRUCache<string, Standing>({ max: 100_000, ttl: 2 * LONGEST_ABSENCE_MS });

  /** Returns the group within which this player must find a rival for now, or null if any rival will do. */
  confinementOf(groups: Groups, now: number): (typeof KINDS)[number] | null {
    const isUsedUp = (kind: keyof Groups): boolean => {
      const open = this.#groups.get(keyOf(kind, groups))?.open;
      for (const [id, until] of open ?? []) if (until <= now) open?.delete(id);
      return (open?.size ?? 0) >= TRUST[kind];
    };
    return KINDS.find(isUsedUp) ?? null;
  }

  expect(appointment: Appointment, now: number): void {
    this.#change(appointment, ({ open }) => open.set(appointment.id, now + LONGEST_WAY_MS));
  }

  note(appointment: Appointment, isPresent: boolean, now: number): void {
    this.#change(appointment, (standing, trust) => {
      if (isPresent) return standing.open.delete(appointment.id);
      const lasts = FIRST_ABSENCE_MS * 2 ** Math.floor(standing.absences++ / trust);
      return standing.open.set(appointment.id, now + Math.min(lasts, LONGEST_ABSENCE_MS));
    });
  }

  /** What happens within a group does not count against that group. */
  #change({ own, rival }: Appointment, change: (standing: Standing, trust: number) => unknown): void {
    for (const kind of KINDS.filter((each) => own[each] !== rival[each])) {
      const standing = this.#groups.get(keyOf(kind, own)) ?? { open: new Map<string, number>(), absences: 0 };
      const { absences } = standing;
      change(standing, TRUST[kind]);
      // Only an absence renews the record, so that a group which behaves is forgiven.
      this.#groups.set(keyOf(kind, own), standing, { noUpdateTTL: standing.absences === absences });
    }
  }
}

function keyOf(kind: keyof Groups, groups: Groups): string {
  return `${kind} ${groups[kind]}`;
}
