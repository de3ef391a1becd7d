#!lua
-- Lists the district that a link makes, unless that link may make none.
local districts, founded = KEYS[1], KEYS[2]
local district_id, only_if_first, seconds = unpack(ARGV)
if only_if_first == '1' and redis.call('EXISTS', districts) == 1 then return 0 end
if not redis.call('SET', founded, 1, 'NX', 'EX', seconds) then return 0 end
return redis.call('SADD', districts, district_id)
