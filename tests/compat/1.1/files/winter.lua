-- The script of winter.yaml.

local function harvest()
  local stores = world.stores + math.max(evaluate(rule("winter.harvest"), nil, "the harvest"), 0)
  local left = stores - rule("winter.need")
  world.stores = math.max(left, 0)
  tell("harvest", left < 0 and "Winter comes, and the stores fall short"
    or "Winter comes, with " .. left .. " stores to spare")
  return left >= 0
end

-- The old roll a d6, and weaken on a 1; in a hungry winter, on 1 to 3.
local function grow_older(who, fed)
  who:add("age", 1)
  if who.age >= rule("winter.old_age") and roll(1, 6, "old age") <= (fed and 1 or 3) then
    who:add("frailty", 1)
    tell("frailty", who.name .. " turns " .. who.age .. ", and feels it")
  else
    tell("age", who.name .. " turns " .. who.age)
  end
  if not fed then condition_add(who, "hungry", { lasts = "3mo" }) end
end

on_date(12, 21, function()
  local fed = harvest()
  for _, who in ipairs(characters()) do grow_older(who, fed) end
end)

command { name = "stores", summary = "Show what is laid by for winter", players = true,
  run = function()
    say("Stores: " .. world.stores .. "; a winter eats " .. rule("winter.need"))
    return { stores = world.stores }
  end }

command { name = "lay by", summary = "Add to the winter's stores", example = "lay by 3", writes = true,
  params = { { "amount", "number", "how much", min = 1 } },
  run = function(args)
    world:add("stores", args.amount)
    tell("stores", "The stores grow to " .. world.stores)
  end }
