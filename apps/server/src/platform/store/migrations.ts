/**
 * The first migration makes version 1. Never change a released migration: add another, and add a fixture of its
 * version to `test/fixtures`. `BLOB` is the only word that differs between the engines. SQLite skips a change of a
 * column's type, because its integers have 64 bits already.
 */
export const MIGRATIONS: readonly string[] = [
  `
  create table players (
    id text primary key,
    key_id text unique,
    name text not null,
    look_key text not null unique,
    case_key text not null unique,
    bot integer not null,
    owner text,
    created_at double precision not null,
    mu double precision not null,
    sigma double precision not null,
    games integer not null,
    wins integer not null,
    standing double precision,
    month text,
    month_games integer not null,
    month_wins integer not null,
    undecided integer not null,
    played_at double precision not null,
    newcomers double precision not null
  );
  create index players_by_owner on players (owner) where owner is not null;
  create index ladder on players (standing, id);
  create index ladder_by_kind on players (bot, standing, id);
  create index ladder_by_month on players (month, standing, id);
  create index ladder_by_month_and_kind on players (month, bot, standing, id);

  create table matches (
    number integer primary key,
    id text not null unique,
    finished_at double precision not null,
    rated integer not null,
    private integer not null,
    reason text not null,
    settings text not null,
    map text not null,
    bytes integer not null,
    expires_at double precision
  );
  create index matches_by_expiry on matches (expires_at, bytes) where expires_at is not null;

  create table replays (
    match_number integer primary key references matches on delete cascade,
    file BLOB not null
  );

  create table seats (
    match_number integer not null references matches on delete cascade,
    seat integer not null,
    player text,
    kind text not null,
    name text not null,
    unnamed integer not null,
    private integer not null,
    place integer not null,
    score integer not null,
    apples integer not null,
    crashes integer not null,
    has_left integer not null,
    won integer not null,
    rating integer,
    rating_change integer,
    primary key (match_number, seat)
  );
  create index history on seats (player, match_number, private, rating);
  create index best_scores on seats (player, score, match_number, private);

  create table rivals (
    player text not null references players on delete cascade,
    rival text not null,
    wins integer not null,
    draws integer not null,
    losses integer not null,
    meetings double precision not null,
    met_at double precision not null,
    primary key (player, rival)
  );
  create index most_met on rivals (player, (wins + draws + losses));

  create table rating_days (
    player text not null references players on delete cascade,
    day integer not null,
    rating integer not null,
    primary key (player, day)
  );

  create table erasures (
    player text not null,
    erased_at double precision not null,
    primary key (player, erased_at)
  );

  create table maps (
    id text primary key,
    text text not null,
    bytes integer not null,
    used_at double precision not null,
    removed integer not null
  );
  create index maps_by_use on maps (used_at, bytes);

  create table own_maps (
    player text not null references players on delete cascade,
    map text not null references maps,
    name text not null,
    listed_at double precision not null,
    primary key (player, map)
  );
  create index own_maps_by_map on own_maps (map);

  create table tournaments (
    id text primary key,
    created_at double precision not null,
    organiser text,
    address text not null,
    name text not null,
    terms text not null,
    listed integer not null,
    starts_at double precision,
    phase text not null,
    round integer not null,
    paused integer not null,
    settled_at double precision not null,
    version integer not null,
    driver text not null,
    driven_until double precision not null
  );
  create index tournaments_by_phase on tournaments (phase);
  create index tournaments_by_time on tournaments (created_at);
  create index tournaments_by_organiser on tournaments (organiser);

  create table entrants (
    tournament text not null references tournaments on delete cascade,
    id text not null,
    number integer not null,
    player text,
    kind text not null,
    name text not null,
    unnamed integer not null,
    removed_after integer,
    place integer,
    primary key (tournament, id)
  );
  create index entrants_by_player on entrants (player);

  create table tournament_games (
    tournament text not null references tournaments on delete cascade,
    id text not null,
    round integer not null,
    entrants text not null,
    match_id text unique,
    room text not null,
    process text not null,
    scores text,
    primary key (tournament, id)
  );

  create table blocks (
    player text not null,
    blocked text not null,
    name text not null,
    created_at double precision not null,
    primary key (player, blocked)
  );
  create index blocks_by_blocked on blocks (blocked);

  create table reports (
    id text primary key,
    created_at double precision not null,
    room text not null,
    reporter text not null,
    player text not null,
    reporter_name text not null,
    name text not null,
    address text not null,
    chat text not null,
    unique (reporter, player, room)
  );
  create index reports_by_time on reports (created_at);

  create table acts (
    id text primary key,
    created_at double precision not null,
    kind text not null,
    player text,
    address text,
    name text not null,
    new_name text not null,
    reason text not null,
    ends_at double precision not null,
    lifted integer not null
  );
  create index acts_by_end on acts (ends_at)`,

  // `match_numbers` stays empty. Its `bigserial` column makes a sequence on Postgres, and means nothing to SQLite.
  `
  create table match_numbers (number bigserial);
  alter table matches alter column number type bigint;
  alter table replays alter column match_number type bigint;
  alter table seats alter column match_number type bigint;
  create table counters (
    name text primary key,
    value double precision not null
  );
  create index reports_by_player on reports (player);
  create index acts_by_player on acts (player);

  create table leases (
    lease text primary key,
    process text not null,
    beat integer not null,
    renewed_at double precision not null,
    progress BLOB not null
  );

  create table checkpoints (
    room text primary key,
    mode text not null,
    version integer not null,
    lease text,
    orphaned_at double precision not null,
    epoch integer not null,
    fence integer not null,
    serial integer not null,
    strikes integer not null,
    head text not null,
    play text not null,
    parts integer not null,
    attempt integer not null
  );
  create index checkpoints_by_lease on checkpoints (lease, orphaned_at);

  create table checkpoint_parts (
    room text not null references checkpoints on delete cascade,
    part integer not null,
    entries text not null,
    primary key (room, part)
  )`,

  // Two claimed names may fold alike after a change of the folding, so each is also found by its exact spelling.
  `
  create index players_by_name on players (name);

  create table recovery_codes (
    player text primary key references players on delete cascade,
    code_hash text not null unique,
    sealed text not null
  );

  create table retired_keys (
    key_id text primary key,
    player text not null references players on delete cascade,
    retired_at double precision not null
  );
  create index retired_keys_by_player on retired_keys (player)`,

  // A tournament that has begun keeps edition 1 of the regulations. The others get their edition when they start.
  `
  alter table tournaments add column edition integer not null default 1;
  alter table tournaments add column pairings text not null default '[]';
  alter table tournaments add column corrections text not null default '[]';
  alter table tournaments add column late_entry integer not null default 0;
  alter table tournaments add column overdue_at double precision;
  alter table entrants add column joined_after integer;
  alter table entrants add column withdrew integer not null default 0;
  alter table tournament_games add column measures text;

  create table saved_bots (
    player text not null references players on delete cascade,
    id text not null,
    name text not null,
    language text not null,
    revision double precision not null,
    created_at double precision not null,
    saved_at double precision not null,
    used_at double precision not null,
    bytes integer not null,
    code BLOB not null,
    primary key (player, id)
  );
  create index saved_bots_by_use on saved_bots (used_at, bytes);

  create table bot_versions (
    player text not null,
    bot text not null,
    number integer not null,
    created_at double precision not null,
    language text not null,
    conflict integer not null,
    bytes integer not null,
    code BLOB not null,
    primary key (player, bot, number),
    foreign key (player, bot) references saved_bots on delete cascade
  );
  create index bot_versions_by_time on bot_versions (player, created_at, number, bot, bytes);

  create table classes (
    id text primary key,
    teacher text not null references players on delete cascade,
    name text not null,
    created_at double precision not null,
    used_at double precision not null,
    deadline double precision,
    takes_pupils integer not null
  );
  create index classes_by_teacher on classes (teacher);
  create index classes_by_time on classes (created_at);
  create index classes_by_use on classes (used_at);

  create table pupils (
    id text primary key,
    class text not null references classes on delete cascade,
    number integer not null,
    player text,
    name text not null,
    joined_at double precision not null,
    lessons text not null,
    return_hash text,
    return_until double precision not null,
    unique (class, player)
  );
  create index pupils_by_player on pupils (player);

  create table hand_ins (
    pupil text not null references pupils on delete cascade,
    number integer not null,
    created_at double precision not null,
    name text not null,
    language text not null,
    bytes integer not null,
    code BLOB not null,
    primary key (pupil, number)
  );
  create index hand_ins_by_size on hand_ins (bytes);

  create table contests (
    id text primary key,
    class text not null references classes on delete cascade,
    created_at double precision not null,
    published_at double precision,
    uploaded integer not null,
    bytes integer not null,
    report text not null
  );
  create index contests_by_class on contests (class, published_at);
  create index contests_by_time on contests (published_at, created_at, bytes);

  create table contest_entrants (
    contest text not null references contests on delete cascade,
    entrant integer not null,
    pupil text not null references pupils on delete cascade,
    faults text not null,
    primary key (contest, entrant)
  );
  create index contest_entrants_by_pupil on contest_entrants (pupil);

  create table contest_games (
    contest text not null references contests on delete cascade,
    number integer not null,
    pupils text not null,
    notes text not null,
    replay BLOB not null,
    primary key (contest, number)
  );

  create table contest_notes (
    contest text not null references contests on delete cascade,
    game integer not null,
    seat integer not null,
    pupil text references pupils on delete cascade,
    notes BLOB not null,
    primary key (contest, game, seat)
  );
  create index contest_notes_by_pupil on contest_notes (pupil)`,
  `
  create table secrets (
    name text primary key,
    value text not null
  );

  create table courses (
    day text primary key,
    course text not null
  );

  create table daily_runs (
    day text not null,
    bot integer not null,
    player text not null,
    name text not null,
    unnamed integer not null,
    score integer not null,
    merit integer not null,
    finished_at double precision not null,
    expires_at double precision,
    match_id text not null,
    replay BLOB not null,
    primary key (player, day, bot)
  );
  create index daily_tables on daily_runs (day, bot, merit desc, finished_at, player);
  create index daily_runs_by_expiry on daily_runs (expires_at) where expires_at is not null;

  create table bests (
    player text not null,
    kind text not null,
    private integer not null,
    score integer not null,
    previous integer not null,
    played_on integer not null,
    match_number bigint not null references matches on delete cascade deferrable initially deferred,
    primary key (player, kind, private)
  );
  create index bests_by_score on bests (kind, score desc, match_number, player);
  create index bests_by_match on bests (match_number);

  create table achievements (
    player text not null,
    achievement text not null,
    match_number bigint not null references matches on delete cascade deferrable initially deferred,
    primary key (player, achievement)
  );
  create index achievements_by_match on achievements (match_number);

  create table kept_records (
    match_number bigint primary key references matches on delete cascade deferrable initially deferred
  );

  insert into counters select 'records backlog', number from matches order by number desc limit 1`,
];

/** Lists the columns that can hold a subject, as pairs of table and column. They are recognised by their names. */
export const SUBJECT_COLUMNS = [...MIGRATIONS.join(";").matchAll(/create table (\w+)([^;]*)/g)].flatMap(
  ([, table = "", columns = ""]) =>
    Array.from(
      columns.matchAll(/\b(player|blocked|reporter|organiser) text/g),
      ([, column = ""]) => [table, column] as const,
    ),
);

export const VERSION = MIGRATIONS.length;

export function checkVersion(version: number): void {
  if (version > VERSION)
    throw new Error(
      `it comes from a later release: its version is ${version}, and this one knows ${VERSION}. Update Zmeika`,
    );
}
