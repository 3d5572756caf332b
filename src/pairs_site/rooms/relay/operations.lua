-- Carries out a batch of the relay's operations: see over_redis.py. Each room is a hash of "RANK TEXT" by slot.
local ROOM, NEWS = "pairs-site:room:", "pairs-site:news"
local INDEX = "pairs-site:rooms" -- each room's code by the time at which it expires
local CLOCK = "pairs-site:clock" -- the rooms' time and Redis's own at the last call, in milliseconds
local LONGEST_DELAY = 1000 -- milliseconds by which a slow answer may leave a caller's time behind

local seconds, microseconds = unpack(redis.call("TIME"))
local now, news, operations = tonumber(seconds), {}, {}

-- Returns the time that all callers share. Redis has only a wall clock, which somebody may set. So each caller says what
-- time it expects by its own steady clock, and where the two disagree the caller is believed. The time never goes back.
local function advance_clock(expected, life)
  local wall = now * 1000 + math.floor(microseconds / 1000)
  local time = expected or wall
  local last_time, last_wall = unpack(redis.call("HMGET", CLOCK, "time", "wall"))
  if last_time then
    time = last_time + (wall - last_wall)
    if expected and math.abs(time - expected) > LONGEST_DELAY then time = expected end
    time = math.max(time, tonumber(last_time))
  end
  redis.call("HSET", CLOCK, "time", time, "wall", wall)
  redis.call("EXPIRE", CLOCK, life)
  return time
end

local function touch(code, life)
  redis.call("EXPIRE", ROOM .. code, life)
  redis.call("ZADD", INDEX, now + life, code)
  if redis.call("TTL", INDEX) < life then redis.call("EXPIRE", INDEX, life) end
end

function operations.count()
  redis.call("ZREMRANGEBYSCORE", INDEX, 0, now)
  return redis.call("ZCARD", INDEX)
end

function operations.create(code, values, life, most_rooms, in_use_above)
  if redis.call("EXISTS", ROOM .. code) == 1 then return false end
  if operations.count() >= most_rooms then
    local first, expires_at = unpack(redis.call("ZRANGE", INDEX, 0, 0, "WITHSCORES"))
    if expires_at - now > in_use_above then return "full" end
    redis.call("ZREM", INDEX, first)
    redis.call("DEL", ROOM .. first)
  end
  for slot, value in pairs(values) do redis.call("HSET", ROOM .. code, slot, value) end
  touch(code, life)
  return true
end

function operations.read(code, slots)
  local values = {}
  for _, slot in ipairs(slots) do values[slot] = redis.call("HGET", ROOM .. code, slot) or nil end
  local all = #slots == 0 and redis.call("HGETALL", ROOM .. code) or {}
  for at = 1, #all, 2 do values[all[at]] = all[at + 1] end
  return values
end

function operations.write(code, slot, value, over, life, quiet)
  if redis.call("EXISTS", ROOM .. code) == 0 then return false end
  local held = redis.call("HGET", ROOM .. code, slot)
  if held == value then return true end -- the same write, sent again after its answer was lost
  if held and tonumber(string.match(held, "^%d+")) > over then return false end
  redis.call("HSET", ROOM .. code, slot, value)
  touch(code, life)
  if not quiet then table.insert(news, code .. " " .. slot) end
  return true
end

function operations.drop(code, slots)
  return redis.call("HDEL", ROOM .. code, unpack(slots))
end

local answers = {}
for at, call in ipairs(cjson.decode(ARGV[3])) do answers[at] = operations[call[1]](unpack(call, 2)) end
if #news > 0 then redis.call("PUBLISH", NEWS, table.concat(news, "\n")) end
return {advance_clock(tonumber(ARGV[1]), ARGV[2]), cjson.encode(answers)}
