#!lua
-- Names the task that every append to a game makes due. A game that is gone stays gone.
local beside, task = KEYS[1], ARGV[1]

if redis.call('EXISTS', beside) == 1 then redis.call('HSET', beside, 'watcher', task) end
return 1
