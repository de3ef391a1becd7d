#!lua
-- Rewrites fields of a game's metadata, unless a join or a deletion has come since they were read.
-- ARGV has each field's name, what it was, and what it becomes.
for i = 1, #ARGV, 3 do
  if redis.call('HGET', KEYS[1], ARGV[i]) ~= ARGV[i + 1] then return 0 end
end
for i = 1, #ARGV, 3 do
  local name, value = ARGV[i], ARGV[i + 2]
  if value == '' then redis.call('HDEL', KEYS[1], name) else redis.call('HSET', KEYS[1], name, value) end
end
return 1
