import type { Client } from "@colyseus/core";
import {
  botsShape,
  CLOSE_CODES,
  isServerBot,
  type MatchListing,
  type MatchSnapshot,
  MatchState,
  Refusal,
  type RefusalData,
  refusalFor,
  type SeatHolder,
  turnShape,
  writePlay,
  writeState,
  writeTurn,
} from "@zmeika/protocol";
import { COUNTDOWN_SECONDS, isClassic, keyedPlacer, lastTick } from "@zmeika/rules";
import { guarded } from "../../platform/colyseus/contain-faults.ts";
import { setSizedState } from "../../platform/colyseus/encoder-buffer.ts";
import { patchSender } from "../../platform/colyseus/patch-sender.ts";
import type { Offer } from "../../platform/directory/directory.ts";
import { checkMessage } from "../../platform/net/check-input.ts";
import { outletOf } from "../../platform/net/sending.ts";
import type { Platform } from "../../platform/platform.ts";
import type { Entrant } from "../../platform/players/player.ts";
import { GameRoom, type GameRoomParts, listedSeats } from "../../platform/rooms/game-room.ts";
import type { GameCreation } from "../../platform/rooms/saved-room.ts";
import { isForTable, isRun, levelOf, type MatchAdmission, tagsOf } from "./admission.ts";
import { MatchAuthority } from "./match-authority.ts";
import { MatchBots } from "./match-bots.ts";
import { Merger } from "./merger.ts";
import type { Arrangement } from "./tables.ts";

/** A stopping server gives players this long to read their result. */
const RESULT_SECONDS = 8;

type Parts = GameRoomParts & Pick<Platform, "limits" | "archive" | "records" | "newPlacer">;
type Creation = MatchAdmission & GameCreation & { readonly arrangement?: Arrangement };

export class MatchRoom extends GameRoom<Creation, MatchState, MatchListing, MatchAuthority> {
  #bots!: MatchBots;
  #merger!: Merger;
  readonly #parts: Parts;
  #creation!: Creation;
  /** Holds the phase and the number of players at the time when the idle limit began to run. */
  #idleSince = "";

  constructor(parts: Parts) {
    super(parts);
    this.#parts = parts;
  }

  protected async open(options: Creation): Promise<void> {
    const basics = this.register(options, {
      turn: (id, message) => this.authority.turn(id, checkMessage(turnShape, message, "badTurn")),
      mayMove: (id) => {
        this.#merger.setWilling(id, true);
        this.relist();
      },
      rematch: (id) => this.#rematch(id),
      bots: (id, message) => this.#fillWithBots(id, message),
    });
    const { newPlacer, records, listings } = this.#parts;
    const { settings, bots, arrangement, preset } = options;
    this.#creation = options;
    const contest = arrangement?.contest;
    const state = new MatchState();
    setSizedState(this, state, settings);
    const sendPatch = patchSender(this, outletOf);
    this.#bots = new MatchBots(
      this.botPool,
      options.address,
      guarded(this, (id, direction) => this.authority.turn(id, { direction })),
    );
    this.#merger = new Merger(
      {
        room: this,
        listings,
        holds: this.holds,
        game: () => this.authority.game,
        relist: () => this.relist(),
      },
      options,
    );
    this.authority = new MatchAuthority({
      ...basics,
      settings,
      map: options.gameMap(),
      place: options.place,
      private: options.private,
      isRated: (players) => !contest && records.isRated({ ...options, players }),
      isContest: contest !== undefined,
      isRun: isRun(options),
      arrangement,
      label: preset?.label,
      newPlacer: preset ? () => keyedPlacer(preset.seed) : newPlacer,
      publishTick: (play) => {
        writePlay(state, play);
        sendPatch();
        this.#bots.followTick(play);
      },
      publishTurn: (seat, facing, settledTurn) => {
        writeTurn(state, seat, facing, settledTurn);
        sendPatch();
      },
      promisedSeats: () => this.holds.count,
      report: (report) =>
        records.report({
          ...report,
          room: this.roomId,
          arranged: arrangement !== undefined,
          contest: contest?.labels,
          label: preset?.label,
          isForTable: isForTable(options),
          private: options.private,
          address: options.address,
          checkpoint: this.saving.seal(report.id),
        }),
    });
    if (this.authority.phase === "waiting") this.authority.lineUp();
    if (bots && !options.restored && !this.#bots.refusalOf(bots.count))
      this.authority.seatBots(bots.level, bots.count);
    await this.setPrivate(options.private);
  }

  override onLeave(client: Client): Promise<void> {
    this.#merger.setWilling(client.sessionId, false);
    return super.onLeave(client);
  }

  override onDispose(): void {
    super.onDispose();
    this.#merger.stop();
    this.#bots.close();
  }

  /** Any process may call this. */
  replayOf(matchId: string | null): string | null {
    return this.authority.replayOf(matchId ?? undefined);
  }

  /** Sends off the player in that seat. Any process may call this. */
  dismiss(seat: number, why: RefusalData): void {
    const holder = this.authority.game.players.find((each) => each.seat === seat);
    if (holder && isServerBot(holder)) this.authority.leave(holder.occupant);
    else if (holder?.occupant) this.sendOff(holder.occupant, new Refusal(why));
  }

  /** Any process may call this. */
  lastResultId(): string | null {
    return this.authority.game.result?.matchId ?? null;
  }

  windDown(seconds: number): void {
    const { phase, match, paused } = this.authority.game;
    // While the database is away, the room cannot move, and it is not worth waiting for.
    if (phase === "finished") this.closeIn(RESULT_SECONDS);
    const isUnderWay = phase === "running" || phase === "countdown";
    const secondsLeft = (lastTick(match.settings) - match.tick) / match.settings.speed + COUNTDOWN_SECONDS;
    if ((!isUnderWay || paused || secondsLeft > seconds) && this.saving.moveOn()) return;
    if (isUnderWay) this.authority.announceClosing();
    else this.closeIn(0);
  }

  /** An arranged match is played to its end, whoever is in the room. */
  protected override get outlastsClients(): boolean {
    return (
      super.outlastsClients ||
      (this.#creation.arrangement !== undefined && this.authority.phase !== "finished")
    );
  }

  protected refusalOf({ player, watch }: Entrant): Refusal | null {
    if (!watch) return this.authority.seatRefusalFor(player) ?? this.#runRefusal();
    const { limits } = this.#parts;
    const maxSpectators =
      limits.maxSpectators +
      (limits.maxSpectators > 0 ? (this.#creation.arrangement?.contest?.audience ?? 0) : 0);
    if (this.headCount - this.playerCount - this.holds.count < maxSpectators) return null;
    return refusalFor("tooManySpectators", { most: maxSpectators });
  }

  protected listing(): Omit<MatchListing, "earlier"> {
    const { game } = this.authority;
    const { phase, players, spectators, match, host, tournament } = game;
    return {
      ...match.settings,
      ...listedSeats(holdersIn(game), match.settings.players),
      map: match.map?.name ?? "",
      phase,
      spectators,
      ...(tournament && { tournament }),
      attended: host !== "" && players.some(({ occupant }) => occupant === host),
      // Nobody is sent to wait for a player who may never come back.
      open: this.authority.openSeats > 0 && !match.snakes.some(({ away }) => away),
    };
  }

  protected offer(listing: MatchListing): Offer | undefined {
    const isPublicAndWaiting = listing.phase === "waiting" && !this.authority.game.private;
    const isOpen = isPublicAndWaiting && listing.open;
    this.#merger.follow(isPublicAndWaiting, isOpen);
    // Somebody who looks for any match does not expect a game with one life.
    if (!isOpen || isClassic(listing)) return undefined;
    // A host whose socket is still opening counts as seated, or a crowd would get a room each.
    const isAttended = listing.attended || (this.clients.length === 0 && this.holds.punctual > 0);
    return {
      seats: this.authority.openSeats,
      tags: tagsOf(listing, listing.map, isAttended),
      order: this.#merger.orderOf(this.openedAt),
    };
  }

  protected publish(): void {
    const { game } = this.authority;
    const isNews =
      game.phase !== "running" ||
      this.state.phase !== "running" ||
      game.spectators !== this.state.spectators ||
      holdersIn(game).length !== this.metadata.names.length;
    writeState(this.state, game);
    this.broadcastPatch();
    this.#bots.follow(game);
    if (!isNews) return;
    this.relist();
    this.#planEnd(game);
  }

  #rematch(id: string): void {
    if (this.#parts.rooms.isDraining && this.authority.phase === "finished")
      throw refusalFor("serverStopping");
    const refusal = this.#runRefusal();
    if (refusal) throw refusal;
    this.authority.takeSeat(id);
  }

  /** Returns why another run here would not count. */
  #runRefusal(): Refusal | null {
    const { preset, address } = this.#creation;
    if (preset?.closes && Date.now() >= preset.closes.at) return refusalFor(preset.closes.why);
    const isUnstorable = isForTable(this.#creation) && !this.#parts.archive.hasShareFor(address);
    return isUnstorable ? refusalFor("addressStorageLimit") : null;
  }

  #fillWithBots(id: string, message: unknown): void {
    this.authority.fillWithBots(id, levelOf(botsShape.safeParse(message).data?.level), (count) => {
      const refusal = this.#runRefusal() ?? this.#bots.refusalOf(count);
      if (refusal) throw refusal;
    });
  }

  #planEnd({ phase, players, closing, arranged }: MatchSnapshot): void {
    const lineUp = `${phase} ${players.length}`;
    if (lineUp === this.#idleSince) return;
    this.#idleSince = lineUp;
    if (phase === "running" || phase === "countdown") this.closeIn(Infinity);
    else if (closing && phase === "finished") this.closeIn(RESULT_SECONDS);
    else if (closing) this.windDown(0);
    else
      this.closeIn(
        arranged && phase === "waiting" ? Infinity : this.#parts.limits.maxIdleSeconds,
        CLOSE_CODES.idle,
      );
  }
}

/** Lists the players who have a seat and are in the room. A match also keeps the seats of those who have left it. */
function holdersIn({ players, kept }: MatchSnapshot): SeatHolder[] {
  return [...players, ...kept].filter(({ occupant }) => occupant !== "");
}
