// Redis runs each of these Lua scripts as one atomic step. They use these keys:
//
//   zmeika:listings        a hash of the listings, by room id
//   zmeika:room:ID         a hash of one room's process, seats and promises, and of its places in the sets below
//   zmeika:rooms:PROCESS   a sorted set of a process's rooms
//   zmeika:open:TAG        a sorted set of the rooms that have this tag and a seat that is not promised
//   zmeika:promised        a sorted set of the rooms that have left those sets, because all their seats are promised
//   zmeika:name:NAME       the id of the room that has this name
//   zmeika:ranked          a sorted set of the public games, each as its id and its revision
import { MOST_SEARCHED, PROMISE_MS } from "./directory.ts";

/** An entry is this many arguments, in the order in which `put` reads them. */
const FIELDS = 10;

const PUT = `
local function each(json, act)
  if json and json ~= '' then for _, item in ipairs(cjson.decode(json)) do act(item) end end
end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local function promisedNow(promised, at)
  return math.abs(now - (at or 0)) < ${PROMISE_MS} and tonumber(promised) or 0
end

-- Moves a room from some sets of open rooms into others. A search then never walks past a crowd's promised rooms.
local function link(id, from, to)
  if from == to then return end
  each(from, function(set) redis.call('ZREM', 'zmeika:open:' .. set[1], id) end)
  each(to, function(set) redis.call('ZADD', 'zmeika:open:' .. set[1], set[2], id) end)
end

local function put(id, process, listing, seats, arrivals, sets, names, ranked, rank, epoch)
  local room = 'zmeika:room:' .. id
  local old = redis.call('HMGET', room, 'process', 'linked', 'names', 'ranked', 'promised', 'promisedAt', 'epoch')
  if tonumber(old[7] or 0) > tonumber(epoch) then return end
  if old[1] ~= process then
    if old[1] then redis.call('ZREM', 'zmeika:rooms:' .. old[1], id) end
    redis.call('ZADD', 'zmeika:rooms:' .. process, 0, id)
  end
  local promised = math.max(0, promisedNow(old[5], old[6]) - arrivals)
  local linked = seats - promised > 0 and sets or ''
  link(id, old[2], linked)
  if linked ~= sets and promised > 0 then
    redis.call('ZADD', 'zmeika:promised', old[6], id)
  elseif old[2] == '' and old[6] then
    redis.call('ZREM', 'zmeika:promised', id)
  end
  if old[3] ~= names then
    each(old[3], function(name)
      if redis.call('GET', 'zmeika:name:' .. name) == id then redis.call('DEL', 'zmeika:name:' .. name) end
    end)
  end
  -- A room that lost its name while its process was stalled gets it back once it is free.
  each(names, function(name) redis.call('SET', 'zmeika:name:' .. name, id, 'NX') end)
  if old[4] ~= ranked then
    if old[4] and old[4] ~= '' then redis.call('ZREM', 'zmeika:ranked', old[4]) end
    if ranked ~= '' then redis.call('ZADD', 'zmeika:ranked', rank, ranked) end
  end
  if listing ~= '' then redis.call('HSET', 'zmeika:listings', id, listing) end
  redis.call('HSET', room, 'process', process, 'seats', seats, 'sets', sets, 'names', names, 'ranked', ranked,
    'linked', linked, 'promised', promised, 'epoch', epoch)
end

local function putFrom(first)
  if ARGV[first] then put(unpack(ARGV, first, first + ${FIELDS - 1})) end
end
`;

/** The first argument lists the closed rooms. The entries follow. */
export const WRITE = `${PUT}
for first = 2, #ARGV, ${FIELDS} do putFrom(first) end
each(ARGV[1], function(closed)
  local id, process = closed.roomId, closed.processId
  if redis.call('HGET', 'zmeika:room:' .. id, 'process') == process then
    put(id, process, '', 0, 0, '', '', '', 0, 1e9)
    redis.call('DEL', 'zmeika:room:' .. id)
    redis.call('HDEL', 'zmeika:listings', id)
  end
  redis.call('ZREM', 'zmeika:rooms:' .. process, id)
end)
`;

/** The first argument is the list of names. The entry of a new room may follow. */
export const CLAIM_NAMES = `${PUT}
for _, name in ipairs(cjson.decode(ARGV[1])) do
  local id = redis.call('GET', 'zmeika:name:' .. name)
  local process = id and redis.call('HGET', 'zmeika:room:' .. id, 'process')
  if process then return { id, process } end
end
putFrom(2)
`;

/** The first argument is the wish. The entry of a new room may follow. */
export const CLAIM_SEATS = `${PUT}
local wish = cjson.decode(ARGV[1])

-- The seats of players who never came are offered again.
for _, id in ipairs(redis.call('ZRANGEBYSCORE', 'zmeika:promised', '-inf', now - ${PROMISE_MS}, 'LIMIT', 0, 20)) do
  local room = redis.call('HMGET', 'zmeika:room:' .. id, 'linked', 'sets')
  redis.call('ZREM', 'zmeika:promised', id)
  if room[2] then
    link(id, room[1], room[2])
    redis.call('HSET', 'zmeika:room:' .. id, 'linked', room[2])
  end
end

local function read(id)
  local room = redis.call('HMGET', 'zmeika:room:' .. id, 'process', 'seats', 'linked', 'promised', 'promisedAt')
  return {
    id = id, process = room[1], seats = tonumber(room[2] or 0), linked = room[3] or '',
    promised = promisedNow(room[4], room[5]),
  }
end

local function promise(room, seats)
  if seats == 0 then return end
  local linked = room.seats > room.promised + seats and room.linked or ''
  link(room.id, room.linked, linked)
  if linked == '' then redis.call('ZADD', 'zmeika:promised', now, room.id) end
  redis.call('HSET', 'zmeika:room:' .. room.id, 'promised', room.promised + seats, 'promisedAt', now, 'linked', linked)
end

local mover = wish.from and read(wish.from)
if mover and (mover.linked == '' or mover.promised > 0) then return end

local except = {}
for _, id in ipairs(wish.except or {}) do except[id] = true end

-- The search walks the smallest of the sets, and looks each room up in the others.
local smallest, size
for _, tag in ipairs(wish.tags) do
  local count = redis.call('ZCARD', 'zmeika:open:' .. tag)
  if not size or count < size then smallest, size = tag, count end
end

local function hasTags(id)
  for _, tag in ipairs(wish.tags) do
    if tag ~= smallest and not redis.call('ZSCORE', 'zmeika:open:' .. tag, id) then return false end
  end
  return true
end

for first = 0, math.min(size, ${MOST_SEARCHED}) - 1, 10 do
  for _, id in ipairs(redis.call('ZRANGE', 'zmeika:open:' .. smallest, first, first + 9)) do
    if id == wish.from then return end
    local room = not except[id] and hasTags(id) and read(id)
    if room and not except[room.process] and room.seats - room.promised >= math.max(1, wish.seats) then
      promise(room, wish.seats)
      if mover then promise(mover, mover.seats) end
      return { id, room.process }
    end
  end
end
putFrom(2)
`;
