// Redis runs each of these Lua scripts as one atomic step. They use these keys:
//
//   zmeika:saved:leases     a hash of each lease's process, beat and time, as JSON
//   zmeika:saved:progress   a hash of each lease's last progress
//   zmeika:saved:games      a hash of each game's numbers and lease, as JSON
//   zmeika:saved:texts      a hash of the games' long texts, by "ROOM head", "ROOM play" and "ROOM PART"
//   zmeika:saved:held       a sorted set of "LEASE ROOM" for each game that has a holder
//   zmeika:saved:orphans    a sorted set of the other games, by the time when they lost their holder
//   zmeika:saved:closed     a sorted set of the closed games, by the time when they closed
import { GAME_KEPT_SECONDS } from "@zmeika/protocol";
import { CHECKPOINT_VERSION, CLOSED_KEPT_MS } from "./checkpoint-store.ts";

/** All the keys expire together when no process has used them for this long. */
const UNUSED_SECONDS = 2 * GAME_KEPT_SECONDS;

const COMMON = `
local keys = {}
for _, name in ipairs({ 'leases', 'progress', 'games', 'texts', 'held', 'orphans', 'closed' }) do
  keys[name] = 'zmeika:saved:' .. name
end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function read(key, field)
  local text = redis.call('HGET', key, field)
  return text and cjson.decode(text)
end

local function textOf(room, name)
  return redis.call('HGET', keys.texts, room .. ' ' .. name) or ''
end

local function gamesOf(lease)
  local games = {}
  for _, member in ipairs(redis.call('ZRANGEBYLEX', keys.held, '[' .. lease .. ' ', '(' .. lease .. '!')) do
    table.insert(games, read(keys.games, member:sub(#lease + 2)))
  end
  return games
end

local function unlink(game)
  if game.lease then redis.call('ZREM', keys.held, game.lease .. ' ' .. game.roomId)
  else redis.call('ZREM', keys.orphans, game.roomId) end
end

-- Writes a game's numbers, and gives it to a lease or else to nobody.
local function hand(game, lease)
  unlink(game)
  game.lease = lease
  if lease then redis.call('ZADD', keys.held, 0, lease .. ' ' .. game.roomId)
  else redis.call('ZADD', keys.orphans, game.orphanedAt, game.roomId) end
  redis.call('HSET', keys.games, game.roomId, cjson.encode(game))
end

local function dropParts(game, first)
  for part = first, game.parts - 1 do redis.call('HDEL', keys.texts, game.roomId .. ' ' .. part) end
end

local function advance(game, play, entries)
  redis.call('HSET', keys.texts, game.roomId .. ' play', play)
  if entries == '' then return end
  redis.call('HSET', keys.texts, game.roomId .. ' ' .. game.parts, entries)
  game.parts = game.parts + 1
end

local function survey()
  return { redis.call('HVALS', keys.leases), redis.call('EXISTS', keys.orphans) }
end
`;

function script(body: string): string {
  return `${COMMON}
local answer = (function() ${body} end)()
for _, key in pairs(keys) do redis.call('EXPIRE', key, ${UNUSED_SECONDS}) end
return answer`;
}

/** After the first four arguments, each whole game has four: its numbers as JSON, its head, its play and its entries. */
const saveBatch = script(`
local lease = ARGV[1]
local beat = (read(keys.leases, lease) or { beat = 0 }).beat + 1
redis.call('HSET', keys.leases, lease, cjson.encode({ lease = lease, processId = ARGV[2], beat = beat, at = now }))
redis.call('HSET', keys.progress, lease, ARGV[3])

local lost, incomplete = {}, {}
for at = 5, #ARGV, 4 do
  local game = cjson.decode(ARGV[at])
  local room = game.roomId
  local old = read(keys.games, room)
  local own = old and old.epoch == game.epoch and old or { serial = 0, parts = 0 }
  if (old and old.epoch > game.epoch) or redis.call('ZSCORE', keys.closed, room) then table.insert(lost, room)
  elseif own.serial < game.serial and own.parts < game.parts then table.insert(incomplete, room)
  elseif own.serial < game.serial then
    if old then
      unlink(old)
      dropParts(old, game.parts)
    end
    redis.call('HSET', keys.texts, room .. ' head', ARGV[at + 1])
    advance(game, ARGV[at + 2], ARGV[at + 3])
    game.orphanedAt = now
    hand(game, not game.isReleased and lease or nil)
  end
end

for _, closed in ipairs(cjson.decode(ARGV[4])) do
  local room = closed.roomId
  local old = read(keys.games, room) or { roomId = room, epoch = 0, parts = 0 }
  if old.epoch <= closed.epoch then
    unlink(old)
    dropParts(old, 0)
    redis.call('HDEL', keys.texts, room .. ' head', room .. ' play')
    redis.call('HDEL', keys.games, room)
    redis.call('ZADD', keys.closed, now, room)
  end
end
redis.call('ZREMRANGEBYSCORE', keys.closed, '-inf', now - ${CLOSED_KEPT_MS})
return { survey(), lost, incomplete, beat }
`);

const endLease = script(`
local lease = read(keys.leases, ARGV[1])
if not lease or lease.beat ~= tonumber(ARGV[2]) then return 0 end
local latest = {}
local progress = redis.call('HGET', keys.progress, ARGV[1]) or ''
for room, epoch, serial, play, entries in progress:gmatch('([^\\t]*)\\t(%d+)\\t(%d+)\\t([^\\t]*)\\t([^\\n]*)\\n') do
  latest[room] = { epoch = tonumber(epoch), serial = tonumber(serial), play = play, entries = entries }
end
local games = gamesOf(ARGV[1])
for _, game in ipairs(games) do
  local line = latest[game.roomId]
  if line and line.epoch == game.epoch and line.serial > game.serial then
    game.serial = line.serial
    advance(game, line.play, line.entries)
  end
  game.strikes = game.strikes + 1
  game.orphanedAt = ARGV[3] == 'true' and now or lease.at
  hand(game, nil)
end
redis.call('HDEL', keys.leases, ARGV[1])
redis.call('HDEL', keys.progress, ARGV[1])
return #games
`);

const adoptGames = script(`
local wish = cjson.decode(ARGV[1])
local adopted = {}
if not read(keys.leases, wish.lease) then return adopted end
for _, game in ipairs(wish.attempt and gamesOf(wish.lease) or {}) do
  if game.attempt == wish.attempt then hand(game, nil) end
end
for _, room in ipairs(redis.call('ZRANGE', keys.orphans, 0, -1)) do
  if #adopted == wish.most then break end
  local game = read(keys.games, room)
  -- The clock may have been set back.
  local age = math.max(0, now - game.orphanedAt)
  if age >= wish.afterMs and (game.version <= ${CHECKPOINT_VERSION} or age >= wish.laterVersionAfterMs) then
    game.epoch = game.epoch + 1
    game.attempt = wish.attempt
    hand(game, wish.lease)
    local answer = { cjson.encode(game), age, textOf(room, 'head'), textOf(room, 'play') }
    for part = 0, game.parts - 1 do table.insert(answer, textOf(room, part)) end
    table.insert(adopted, answer)
  end
end
return adopted
`);

/** Returns nothing for an unknown game, and an empty list for a game that has no holder. */
const holderOfGame = `${COMMON}
local game = read(keys.games, ARGV[1])
return game and { game.lease and redis.call('HGET', keys.leases, game.lease) }
`;

export const SCRIPTS = {
  saveBatch,
  surveyLeases: script("return survey()"),
  endLease,
  adoptGames,
  holderOfGame,
};
