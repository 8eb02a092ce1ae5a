import { KEY_RULE } from "../common/player.ts";

/** The kinds of refusal. The numbers are their HTTP statuses. */
export const REFUSALS = {
  invalid: 400,
  forbidden: 403,
  gone: 404,
  full: 409,
  taken: 422,
  started: 423,
  limit: 429,
  unavailable: 503,
} as const;
export type RefusalReason = keyof typeof REFUSALS;

/**
 * Every cause of a refusal, by its `why`: its reason, its English sentence, and its HTTP status if that is not the
 * reason's. A name in double braces is one of the refusal's `params`. Programs rely on the keys, so keep them.
 */
export const CAUSES = {
  // Requests
  unknown: ["invalid", "The server refused the request."],
  malformedRequest: ["invalid", "The request is malformed."],
  bodyTooLarge: ["limit", "A request's body is at most {{most}} bytes.", 413],
  notFound: ["gone", "There is nothing at that address."],
  serverFailed: ["unavailable", "The server failed. Try again.", 500],
  foreignOrigin: [
    "forbidden",
    "Pages from that origin may not use this server. Its operator can list it with --allow-origins.",
  ],
  badField: ["invalid", "The value of {{field}} is missing or of the wrong kind."],
  unknownField: ["invalid", "There is no field named {{field}}. Check its spelling."],
  notAChoice: ["invalid", "For {{field}}, choose one of these: {{choices}}."],
  textTooShort: ["invalid", "Fill in {{field}}."],
  textTooLong: ["invalid", "Shorten {{field}} to at most {{most}} characters."],
  numberTooSmall: ["invalid", "Choose a larger number for {{field}}. The limit is {{least}}."],
  numberTooLarge: ["invalid", "Choose a smaller number for {{field}}. The limit is {{most}}."],
  badCursor: ["invalid", "To get the next page, send `next` exactly as the last page gave it."],

  // Limits of an address and of the server
  tooManyRequests: ["limit", "One address may make at most {{most}} requests a minute."],
  tooManyChanges: ["limit", "One address may make at most {{most}} changes a minute."],
  addressDatabaseLimit: [
    "limit",
    "This address has used its share of the database's time. Try again in a moment.",
  ],
  tooManySockets: [
    "limit",
    "At most {{most}} sockets may be open from one address, and {{mostInAll}} in all.",
  ],
  serverConnectionLimit: ["limit", "This server takes at most {{most}} connections at once."],
  addressConnectionLimit: ["limit", "One address may have at most {{most}} connections at once."],
  serverGameLimit: ["limit", "This server holds at most {{most}} games at once."],
  addressGameLimit: ["limit", "One address may have at most {{most}} games at once."],
  serverBotLimit: ["limit", "This server runs at most {{most}} bots at once."],
  addressBotLimit: ["limit", "One address may have at most {{most}} bots in its games."],
  serverTimeLimit: ["limit", "This server has no time left for another game."],
  serverTimeLimitForCostlyGame: [
    "limit",
    "This server has no time left for such a game. A lower speed or fewer hunters take less.",
  ],
  addressTimeLimit: ["limit", "One address may use only a share of this server's time."],
  addressTimeLimitForCostlyGame: [
    "limit",
    "One address may use only a share of this server's time. A lower speed or fewer hunters take less.",
  ],
  addressStorageLimit: ["limit", "This address has stored its share of matches for today."],

  // The state of the server
  serverStopping: ["unavailable", "The server is stopping, and starts no new games."],
  gameListAway: ["unavailable", "The list of games is out of reach. Try again in a moment."],
  gameResuming: ["unavailable", "This game was interrupted, and is being restored. Try again in a moment."],
  processSilent: ["unavailable", "One of the server's processes does not answer. Try again in a moment."],
  gameProcessSilent: [
    "unavailable",
    "The process that holds this game does not answer. Try again in a moment.",
  ],
  databaseAway: ["unavailable", "The database does not answer. Try again in a moment."],
  noDatabase: ["gone", "This server keeps no database, so it has no names, history, ladder or tournaments."],

  // Finding a game
  unknownMethod: ["invalid", "There is no such matchmaking method."],
  unknownRoomName: ["invalid", "Rooms are named {{names}}."],
  noRoomAtAddress: ["gone", "There is no room at that address."],
  notAGameId: ["gone", "That is not the id of a game."],
  wrongMode: ["invalid", "That is a {{mode}}, not a {{wanted}}."],
  unknownMode: ["invalid", "This version of Zmeika cannot play that kind of game."],
  gameGone: ["gone", "This game has ended, or never existed."],
  noOpenGame: ["gone", "No such game has an open seat."],
  seatsJustTaken: ["full", "Others took the seats first. Try again."],
  tokenMissing: ["invalid", "A reconnection needs its reconnectionToken."],
  seatNoLongerKept: ["gone", "That seat is no longer kept."],
  settingOutOfRange: ["invalid", "Set {{setting}} to a number from {{least}} to {{most}}."],
  classicOff: ["forbidden", "This server's settings do not allow classic Snake."],
  unknownLevel: ["invalid", "A bot's level is one of {{levels}}."],

  // In any game
  unknownMessage: ["invalid", "This room takes no message of that type."],
  notHost: ["forbidden", "Only the game's host can do that."],
  noBotInSeat: ["invalid", "None of the server's bots has that seat."],
  badChat: ["invalid", "A chat message is { text } of 1 to {{most}} characters."],
  chatTooFast: ["limit", "At most {{most}} chat messages in {{seconds}} seconds. Wait a moment."],
  chatOff: ["forbidden", "Chat is switched off on this server."],

  // Matches
  gameStarted: ["started", "This game has already started. You can watch it."],
  gameOver: ["started", "This game is over, and no rematch has been asked for."],
  gameFull: ["full", "This game is full. You can watch it."],
  seatsKept: ["full", "The free seats are kept for others. You can watch."],
  tooManySpectators: ["limit", "A game takes at most {{most}} spectators."],
  noSeatForBot: ["full", "No seat is free."],
  tooLateForBot: ["started", "No seat is free."],
  botMustStay: ["forbidden", "A bot cannot be taken out of this match."],
  noRematch: ["forbidden", "An arranged match has no rematch."],
  termsFixed: ["invalid", "The server sets the terms of a game with {{option}}. Leave out {{field}}."],
  noSuchDay: [
    "gone",
    "There is no challenge for that day. Give today's date or a recent one, as YYYY-MM-DD in UTC.",
  ],
  dayOver: ["started", "This challenge's day is over. Start today's challenge."],
  badTurn: ["invalid", "A turn is { direction: up, down, left or right, tick?: number }."],
  noReplayYet: ["gone", "No match has ended in this game yet."],
  replayGone: ["gone", "That match's replay is no longer kept."],
  matchNotStored: ["gone", "No match of that id is stored. It may have expired, or not be saved yet."],
  badKeepSeconds: ["invalid", "keepSeconds must be above 0, and at most {{most}}."],
  playerSeatedTwice: ["invalid", "A player can have only one seat of an arranged match."],

  // Worlds
  worldFull: ["full", "This world is full: it holds {{most}} players."],
  worldBotLimit: ["limit", "A world takes at most {{most}} bots."],
  worldNameTaken: ["taken", "A world has that name already. Join it, or choose another name."],
  worldOnAnotherMap: ["taken", "A world has that name already, on another map."],
  noWorldMap: ["invalid", "This server has no map for a world."],
  badMove: ["invalid", "A move is { direction: up, down, left or right, tick?: number }."],
  badStrike: ["invalid", "A strike is { tick?: number }."],
  badAddressee: ["invalid", "A chat message's `player` is a player's id, and its `to` a number."],
  addresseeLeft: ["gone", "That player has left, so nobody got the message."],
  noPlayerWithNumber: ["invalid", "No player has that number."],

  // Maps. Beside `problem`, in English, the params hold the problem's `code` and its values.
  unknownMap: ["invalid", "map must be one of {{maps}}"],
  mapGoneForGame: ["invalid", "This server does not have that map, or no longer."],
  mapGone: ["gone", "This server does not have that map, or no longer."],
  badMap: ["invalid", "That map cannot be used: {{problem}}."],
  mapOutOfRange: ["invalid", "That map cannot be played here: {{problem}}."],
  mapNotForWorlds: ["invalid", "The map {{map}} is not for worlds: {{problem}}."],
  mapNotForMatch: [
    "invalid",
    "The map {{map}} does not suit this match. Choose another map, or fewer players.",
  ],
  mapUploadsOff: ["forbidden", "This server takes no maps."],
  mapRemoved: ["forbidden", "The operator has removed this map."],
  mapStorageFull: ["limit", "This server keeps at most {{megabytes}} MB of maps."],
  tooManyMapsAMinute: ["limit", "One address may post at most {{most}} maps a minute."],
  tooManyMapsADay: ["limit", "One address may post at most {{most}} maps a day."],

  // Keys, names and accounts
  badKey: ["invalid", `A key is ${KEY_RULE}.`],
  keyMissing: ["forbidden", "This needs the player's key, as Authorization: Bearer KEY."],
  keyInUse: ["invalid", "That key is in use. Make up a new one."],
  keyRetired: ["gone", "This player's key has been replaced, revoked or deleted."],
  badRecoveryCode: ["invalid", "A recovery code has 12 letters and digits, such as K7M2-XQ4P-9TBA."],
  wrongRecoveryCode: [
    "forbidden",
    "That recovery code is wrong, has been replaced, or belongs to another server.",
  ],
  tooManyWrongCodes: ["limit", "One address may try at most {{most}} wrong recovery codes a minute."],
  renamed: ["forbidden", "The server's operator has changed your name to {{name}}."],
  badPlayerId: ["invalid", "A player is given by their public id."],
  badName: [
    "invalid",
    "A name has 1 to {{most}} characters, with a letter or a digit, and does not end in ?.",
  ],
  nameNotAllowed: ["invalid", "That name is not allowed here."],
  nameTaken: ["taken", "That name is taken.", 409],
  nameNotClaimed: ["gone", "Nobody has claimed that name."],
  nameNeeded: ["forbidden", "Claim a name first."],
  tooManyNames: ["limit", "One address may claim at most {{most}} names a day."],
  tooManyExports: ["limit", "One address may make at most {{most}} exports an hour."],
  tooManyOwnBots: ["limit", "A player may have at most {{most}} bots."],
  botCannotOwnBots: ["forbidden", "A bot cannot have bots."],
  ownBotBanned: ["forbidden", "While one of your bots is banned, none can be added or deleted."],
  noSuchOwnBot: ["gone", "You have no bot of that name."],

  // The ladder
  nameNeededForLadder: ["forbidden", "Rated play needs a claimed name."],
  botWithPersonsKey: ["forbidden", "That key is a person's. Register a bot, and give it its own key."],
  noDuels: ["invalid", "This server allows no match of two players."],
  queuedElsewhere: ["taken", "This player has joined the queue from elsewhere."],
  removedFromQueue: ["forbidden", "The server removed you from the queue."],
  matchNotOpened: ["unavailable", "The match could not be opened."],

  // Tournaments
  tournamentGone: ["gone", "There is no such tournament, or no longer."],
  nameNeededToOrganise: ["forbidden", "Organising a tournament needs a claimed name."],
  tournamentNameNotAllowed: ["invalid", "That name is not allowed on this server."],
  notOrganiser: ["forbidden", "Only the tournament's organiser can do that."],
  tooManyUnfinishedTournaments: [
    "limit",
    "You have as many unfinished tournaments as one may. Finish or delete one.",
  ],
  tooManyTournaments: ["limit", "One address may create at most {{most}} tournaments a day."],
  tournamentStarted: ["started", "This tournament has already started. You can watch it."],
  tournamentNotRunning: ["invalid", "This tournament is not running."],
  tournamentFinished: ["invalid", "This tournament is over."],
  removedFromTournament: [
    "forbidden",
    "You are out of this tournament: the organiser removed you, or you withdrew.",
  ],
  peopleOnly: ["forbidden", "This tournament takes only people."],
  botsOnly: ["forbidden", "This tournament takes only bots."],
  tournamentFull: ["full", "This tournament is full."],
  tournamentBotLimit: ["limit", "This tournament has as many of the server's bots as one may."],
  noLateEntry: ["invalid", "Latecomers can join only a Swiss tournament, before its last round."],
  noSuchResult: ["gone", "This game has no result."],
  wrongScoreCount: ["invalid", "This game needs {{seats}} scores."],
  reasonNotAllowed: ["invalid", "The reason has a word that is not allowed on this server."],
  correctionChangesGames: [
    "invalid",
    "This correction would change who plays on in the knockout, and it is too late for that.",
  ],
  tooManyCorrections: ["limit", "A tournament can have at most {{most}} corrections."],
  tooFewEntrants: ["invalid", "A tournament needs at least two entrants."],
  gameCannotBeRepeated: [
    "invalid",
    "That game cannot be played again: it is not over, or a later round was paired by it.",
  ],

  // Saved bots and classes
  codeTooLong: ["invalid", "A bot's code is at most {{most}} bytes."],
  badSavedBotId: ["invalid", "A saved bot's id has 1 to 40 Latin letters, digits, - and _."],
  tooManySavedBots: ["limit", "A player may save at most {{most}} bots. Delete one first."],
  tooManySaves: ["limit", "One address may save bots at most {{most}} times a minute."],
  versionGone: ["gone", "That version is no longer kept."],
  addressCodeLimit: ["limit", "This address has stored its share of code for today."],
  codeStorageFull: ["limit", "This server keeps at most {{megabytes}} MB of code."],
  classGone: ["gone", "There is no class with that code. Check the code."],
  notTheTeacher: ["forbidden", "Only the class's teacher can do that."],
  notAPupil: ["forbidden", "You are not in this class. Join it, or ask the teacher for your place back."],
  pupilGone: ["gone", "That pupil is no longer in the class."],
  tooManyOwnClasses: ["limit", "A player may teach at most {{most}} classes, and be a pupil in as many."],
  tooManyClasses: ["limit", "One address may open at most {{most}} classes a day."],
  classClosed: ["forbidden", "This class takes no new pupils. Ask the teacher."],
  classFull: ["full", "This class is full: it holds {{most}} pupils."],
  pupilNameTaken: [
    "taken",
    "A pupil of this class has that name. If it is you, ask the teacher for your place back.",
  ],
  tooManyReturnCodes: [
    "limit",
    "You have tried {{most}} codes. Wait a minute, and check the code with your teacher.",
  ],
  wrongReturnCode: ["forbidden", "That code is wrong, used or too old. Ask the teacher for a new one."],
  badLessonId: ["invalid", "A lesson's id has 1 to 32 Latin letters, digits, - and _."],
  tooManyLessons: ["limit", "A pupil can pass at most {{most}} lessons."],
  deadlinePassed: ["forbidden", "The deadline has passed. Only the teacher can move it."],
  noContest: ["gone", "The teacher has not published a contest yet."],
  noContestGame: ["gone", "The contest has no such game, or you did not play in it."],
  uploadGone: ["gone", "A newer upload has replaced this one. Publish the contest again."],
  badContestGame: ["invalid", "Game {{game}} is damaged, or does not fit the contest's report."],
  contestGameMissing: ["invalid", "Game {{game}} has not arrived. Publish the contest again."],
  contestTooLarge: ["limit", "A contest takes at most {{megabytes}} MB. Play fewer or shorter games."],

  // Moderation. `until` is a time in ISO 8601.
  banned: ["forbidden", "You are banned from this server until {{until}}."],
  muted: ["forbidden", "You are muted until {{until}}."],
  nameFixed: ["forbidden", "Your name is fixed by the operator until {{until}}."],
  cannotBlockSelf: ["invalid", "Nobody can block themselves."],
  blockListFull: ["limit", "A player may block at most {{most}} others."],
  tooManyBlocks: ["limit", "One address may make at most {{most}} blocks a day."],
  notInSameGame: ["gone", "Only another player of the same game can be reported."],
  tooManyReports: ["limit", "One address may make at most {{most}} reports a day."],
  reportQueueFull: ["limit", "The operator has too many reports waiting."],

  // The operator's pages
  monitorOff: ["gone", "The monitor is off. Set MONITOR_PASSWORD to turn it on."],
  crossSiteRequest: ["forbidden", "The monitor takes no cross-site requests."],
  monitorCallNotAllowed: ["forbidden", "The monitor may not call that method."],
  metricsTokenNeeded: ["forbidden", "Metrics are for this computer, or for the bearer of --metrics-token."],
  tooManyGuesses: ["limit", "One address may make at most {{most}} wrong guesses a minute."],
  badAddress: ["invalid", "Type an IPv4 or IPv6 address, such as 203.0.113.7."],
  badMapId: ["invalid", "Give the id of a posted map. It is at the end of the map's link."],
  targetNeeded: ["invalid", "Give a player or an address."],
  renameNeedsPlayer: ["invalid", "Only a player can be renamed."],
  minutesNeeded: ["invalid", "Give the minutes that it lasts."],
} as const satisfies Record<string, readonly [RefusalReason, string, number?]>;

export type Why = keyof typeof CAUSES;
