-- The rules of Blades in the Dark (docs/rules/blades.md). game.yaml has the sheets and the numbers.
-- The crew's sheet is the world's, a faction is a page of lore, and every clock is a track.

local crew = world

local ATTRIBUTES = { insight = true, prowess = true, resolve = true }
local XP_KEY = { playbook = "xp", insight = "insight_xp", prowess = "prowess_xp", resolve = "resolve_xp" }

-- Gives a table's entry for what was typed, or refuses with the choices.
local function choose(choices, typed, what)
  local names = {}
  for name in pairs(choices) do names[#names + 1] = name end
  return choices[typed] or refuse(("there is no %s '%s'; choose %s"):format(what, typed, table.concat(names, ", ")))
end

local function boxes_of(track) return rule("xp_track." .. track) end

local function scoundrels()
  local list = {}
  for _, who in ipairs(characters()) do
    if not who.npc then list[#list + 1] = who end
  end
  return list
end

-- A parameter that is named for a table of rules, as `action` is, is completed from its rows.
local WHO = { "character", "character", "who" }
local BONUS = { "bonus", "number", "more dice, or below 0 fewer", option = true, default = 0, min = -9, max = 9 }

-- Dice -------------------------------------------------------------------------------------------

local BAD, PARTIAL, FULL, CRITICAL = 1, 2, 3, 4
local RESULTS = { "bad", "partial", "full", "critical" }
local RESULT_WORDS = { "a bad outcome", "a partial success", "a full success", "a critical success" }

-- Gives the result and the die that counts: the highest, or with no dice the lower of two.
local function roll_pool(dice, purpose)
  local _, faces = roll(dice > 0 and dice or 2, 6, dice > 0 and purpose or purpose .. ", keeping the lower")
  table.sort(faces)
  local die = faces[dice > 0 and #faces or 1]
  local result = die == 6 and FULL or die >= 4 and PARTIAL or BAD
  if dice > 1 and faces[#faces - 1] == 6 then result = CRITICAL end
  return result, die
end

local function ticks(result) return rule("ticks." .. RESULTS[result]) end

local function rating(who, action)
  need_row("action", action)
  return who["action." .. action]
end

command { name = "fortune", summary = "Make a fortune roll", example = "fortune 2", players = true,
  params = { { "pool", "number", "how many dice", min = 0, max = 20 } },
  run = function(args)
    local result = roll_pool(args.pool, "fortune")
    say("Fortune gives " .. RESULT_WORDS[result])
    return { result = RESULTS[result] }
  end }

-- Stress and trauma ------------------------------------------------------------------------------

local function take_stress(who, amount, why)
  amount = math.max(amount, -who.stress)
  who:add("stress", amount)
  tell("stress", ("%s %s: %+d stress (now %d/%d)"):format(who.name, why, amount, who.stress, rule("boxes.stress")))
end

-- Stress starts at 0. It is a pool, and the host would fill one that is left unset.
on("create", function(who) who.stress = who.stress end)

on("derive", function(who) who.stress_max = rule("boxes.stress") end)

on("changed", function(who, key, _, after)
  if key == "stress" and after >= rule("boxes.stress") then
    who.stress = 0
    who.vice_satisfied = true
    who:add("trauma", 1)
    tell("trauma", ("%s suffers a trauma (now %d), and is out of the action"):format(who.name, who.trauma))
  end
end)

command { name = "action", summary = "Make an action roll", example = "action Vex prowl --position desperate --push",
  writes = true, players = true,
  params = { WHO, { "action", "key", "such as prowl" }, BONUS,
    { "position", "key", "controlled, risky (the default) or desperate", option = true, default = "risky" },
    { "push", "flag", "take stress for one more die" },
    { "assist", "character", "who takes stress to give one more die; for a player, one of their own",
      option = true } },
  run = function(args)
    local who = args.character
    local dice = rating(who, args.action) + args.bonus + (args.push and 1 or 0) + (args.assist and 1 or 0)
    need_row("position", args.position)
    if args.assist == who then refuse("nobody can assist themselves; use --push") end
    if args.push then take_stress(who, rule("stress.push"), "pushes") end
    if args.assist then take_stress(args.assist, rule("stress.assist"), "assists") end

    local result, marked = roll_pool(dice, label("action." .. args.action)), ""
    local xp = rule("position." .. args.position)
    if xp > 0 then
      local attribute = rule("action." .. args.action)
      local key = XP_KEY[attribute]
      who:add(key, xp)
      marked = (", and +%d %s (now %d/%d)"):format(xp, label(key), who[key], boxes_of(attribute))
    end
    tell("action", ("%s's %s %s is %s%s"):format(who.name, args.position, args.action, RESULT_WORDS[result], marked))
    return { result = RESULTS[result] }
  end }

command { name = "resist", summary = "Resist a consequence, for stress", example = "resist Vex prowess",
  writes = true, players = true,
  params = { WHO, { "attribute", "key", "insight, prowess or resolve" }, BONUS },
  run = function(args)
    choose(ATTRIBUTES, args.attribute, "attribute")
    local result, die = roll_pool(args.character[args.attribute] + args.bonus, "resistance")
    take_stress(args.character, result == CRITICAL and -1 or math.max(rule("attribute." .. args.attribute) - die, 0),
      "resists")
  end }

local function trauma_conditions(who)
  local count = 0
  for _, name in ipairs(who:members("trauma_condition")) do
    if who["trauma_condition." .. name] then count = count + 1 end
  end
  return count
end

command { name = "trauma", summary = "Choose the condition that a trauma leaves", example = "trauma Vex haunted",
  writes = true, players = true,
  params = { WHO,
    { "condition", "key", "cold, haunted, obsessed, paranoid, reckless, soft, unstable or vicious" } },
  run = function(args)
    local who, key = args.character, "trauma_condition." .. args.condition
    if who[key] then refuse(who.name .. " is " .. args.condition .. " already") end
    if trauma_conditions(who) >= who.trauma then limit(who.name .. " has no trauma that lacks a condition") end
    who[key] = true
    tell("trauma.condition", who.name .. " becomes " .. args.condition)
  end }

-- Harm -------------------------------------------------------------------------------------------

local FATAL = 4
local PENALTIES = { "reduced effect", "-1d", "needs help", "fatal" }

-- Players see the whole sheet, so a secret harm is not counted.
on("derive", function(who)
  local worst = 0
  for _, harm in ipairs(records("harm", who)) do
    if not is_secret(harm) then worst = math.max(worst, harm.level) end
  end
  who.worst_harm = worst > 0 and ("level %d (%s)"):format(worst, PENALTIES[worst]) or nil
end)

local function has_room(who, level)
  local taken = 0
  for _, harm in ipairs(records("harm", who)) do
    if harm.level == level then taken = taken + 1 end
  end
  return level == FATAL or taken < rule("harm_slots." .. level)
end

command { name = "harm add", summary = "Suffer harm", example = 'harm add Vex 2 "Slashed arm"',
  writes = true, players = true,
  params = { WHO, { "level", "number", "1 to 4", min = 1, max = FATAL }, { "name", "name", "the injury" } },
  run = function(args)
    local who, level = args.character, args.level
    while not has_room(who, level) do level = level + 1 end
    local harm = create("harm", who, args.name)
    harm.level = level
    who:add("healing", -who.healing)
    tell("harm", ("%s suffers level %d harm: %s (%s)%s"):format(who.name, level, harm.name, PENALTIES[level],
      level > args.level and ", as the row below is full" or ""))
    return { level = level }
  end }

local function harm_named(who, name)
  local harm, names = find("harm", name, who), {}
  if harm then return harm end
  for i, other in ipairs(records("harm", who)) do names[i] = other.name end
  refuse(("%s has no harm '%s'%s"):format(who.name, name,
    #names > 0 and "; they have " .. table.concat(names, ", ") or ""))
end

command { name = "harm remove", summary = "Strike out a harm", example = 'harm remove Vex "Slashed arm"',
  writes = true, players = true,
  params = { WHO, { "name", "name", "the injury" } },
  run = function(args)
    local who = args.character
    local harm = harm_named(who, args.name)
    local sentence = who.name .. " is rid of " .. harm.name
    remove(harm)
    tell("harm.remove", sentence)
  end }

-- Each time that the healing clock fills, every harm falls a level.
local function heal(who)
  while who.healing >= rule("boxes.healing") and #records("harm", who) > 0 do
    who:add("healing", -rule("boxes.healing"))
    tell("heal", ("%s's healing clock fills, and begins again at %d/%d"):format(who.name, who.healing,
      rule("boxes.healing")))
    for _, harm in ipairs(records("harm", who)) do
      local sentence = ("%s's %s "):format(who.name, harm.name)
      if harm.level == 1 then
        remove(harm)
        tell("heal", sentence .. "is healed")
      else
        harm:add("level", -1)
        tell("heal", sentence .. "falls to level " .. harm.level)
      end
    end
  end
end

-- Advancement and stash --------------------------------------------------------------------------

local XP_TRACK = { "xp_track", "key", "playbook, insight, prowess or resolve" }

-- The playbook's XP is the campaign's, which `recap` and `forecast` count by its awards.
local function mark_xp(who, track, amount, why)
  local key = choose(XP_KEY, track, "XP track")
  if key == "xp" then return award(who, amount, why) end
  who:add(key, amount)
  tell("xp", ("%s gains %d %s%s (now %d/%d)"):format(who.name, amount, label(key), why and " for " .. why or "",
    who[key], boxes_of(track)))
end

-- Clears a full track, and gives how much that took.
local function clear_track(sheet, key, boxes, whose)
  if sheet[key] < boxes then limit(("%s has %d of the %d XP that this takes"):format(whose, sheet[key], boxes)) end
  local cleared = rule("advance.carries_over") and math.min(boxes, sheet[key]) or sheet[key]
  sheet:add(key, -cleared)
  return cleared
end

local function xp_left(who, track)
  return (" (%s now %d/%d)"):format(label(XP_KEY[track]), who[XP_KEY[track]], boxes_of(track))
end

command { name = "mark", summary = "Mark XP on one of a scoundrel's tracks", example = "mark Vex insight 2",
  writes = true, players = true,
  params = { WHO, XP_TRACK, { "amount", "number", "how much; else 1", default = 1, min = 1, max = 100 } },
  run = function(args) mark_xp(args.character, args.xp_track, args.amount) end }

command { name = "take dot", summary = "Clear an attribute's XP for an action dot", example = "take dot Vex prowl",
  writes = true, players = true,
  params = { WHO, { "action", "key", "one of that attribute's" } },
  run = function(args)
    local who, dots = args.character, rating(args.character, args.action) + 1
    local attribute = rule("action." .. args.action)
    if dots > rule("dots.most") and not crew.mastery then
      limit(("%s cannot have %d dots until the crew has Mastery"):format(args.action, dots))
    end
    clear_track(who, XP_KEY[attribute], boxes_of(attribute), who.name .. "'s " .. attribute)
    who["action." .. args.action] = dots
    tell("advance", ("%s's %s rises to %d%s"):format(who.name, args.action, dots, xp_left(who, attribute)))
  end }

command { name = "take ability", summary = "Clear the playbook's XP for a special ability",
  example = "take ability Vex Shadow", writes = true, players = true,
  params = { WHO, { "name", "name", "the ability" }, { "starting", "flag", "the first, which costs nothing" } },
  run = function(args)
    local who = args.character
    if not args.starting then
      who:add("xp_spent", clear_track(who, "xp", boxes_of("playbook"), who.name .. "'s playbook"))
    elseif #records("ability", who) > 0 then
      limit(who.name .. " has a starting ability already")
    end
    local ability = create("ability", who, args.name)
    tell("advance", ("%s takes the special ability %s%s"):format(who.name, ability.name,
      args.starting and "" or xp_left(who, "playbook")))
  end }

local function spend_coin(who, amount)
  if not pay(who, amount, "coin") then
    refuse(("that takes %d coin, and %s has %d"):format(amount, who.name, who["coins.coin"]))
  end
end

local function tell_stash(who, deed)
  tell("stash", ("%s %s (now %d stash, %d coin)"):format(who.name, deed, who.stash, who["coins.coin"]))
end

local COIN = { "coin", "number", "how much coin", min = 1, max = 1000 }

command { name = "stash put", summary = "Put coin away for retirement", example = "stash put Vex 3",
  writes = true, players = true, params = { WHO, COIN },
  run = function(args)
    spend_coin(args.character, args.coin)
    args.character:add("stash", args.coin)
    tell_stash(args.character, "stashes " .. args.coin .. " coin")
  end }

command { name = "stash cash", summary = "Sell stash for coin, at a loss", example = "stash cash Vex 1",
  writes = true, players = true, params = { WHO, COIN },
  run = function(args)
    local who, price = args.character, args.coin * rule("stash.per_coin")
    if who.stash < price then refuse(("that takes %d stash, and %s has %d"):format(price, who.name, who.stash)) end
    who:add("stash", -price)
    who:add("coins.coin", args.coin)
    tell_stash(who, "cashes " .. args.coin .. " coin")
  end }

-- Factions ---------------------------------------------------------------------------------------

local WAR = -3

local function faction_named(name)
  local faction = lookup(name)
  if faction and page_kind(faction) == "faction" then return faction end
  refuse(("there is no faction '%s'; `campaign faction list` has them"):format(name))
end

-- A page takes any value, so one that is no number counts as 0.
local function number_of(faction, key) return math.tointeger(faction[key]) or 0 end

local function hold_of(sheet) return sheet.hold == "weak" and "weak" or "strong" end

-- A secret faction does not count, since the crew's sheet is there for all to see.
local function at_war()
  for _, faction in ipairs(pages("faction")) do
    if number_of(faction, "status") <= WAR and not is_secret(faction) then return true end
  end
  return false
end

-- One step down: strong hold becomes weak, and weak hold costs a Tier.
local function weakened(tier, hold)
  return hold == "weak" and math.max(tier - 1, 0) or tier, "weak"
end

-- The crew's Tier and hold, which war lowers while it lasts.
local function crew_standing()
  if at_war() then return weakened(crew.tier, crew.hold) end
  return crew.tier, crew.hold
end

local function standing_text(tier, hold) return ("Tier %d, %s hold"):format(tier, hold) end

-- A faction's or a crew's name may be plural, so no sentence has it as the subject of a verb.
local function weaken(sheet, name)
  local tier, hold = number_of(sheet, "tier"), hold_of(sheet)
  if tier == 0 and hold == "weak" then refuse(name .. ": nothing is lower than Tier 0, weak hold") end
  sheet.tier, sheet.hold = weakened(tier, hold)
  tell("hold", ("%s: %s (was %s)"):format(name, standing_text(sheet.tier, sheet.hold), standing_text(tier, hold)))
end

local function status_text(status) return (status > 0 and "+" or "") .. status end

-- A score's changes of status are settled after it, so a war that it causes finds its downtime begun.
local function shorten_downtime()
  local lost = rule("downtime.activities") - rule("downtime.at_war")
  if not crew.in_downtime or crew.downtime_at_war or lost <= 0 or not at_war() then return end
  crew.downtime_at_war = true
  tell("downtime.war", "War takes " .. counted(lost, "free activity", "free activities") .. " from each")
  for _, who in ipairs(scoundrels()) do
    who:add("activities", -math.min(lost, who.activities))
    tell("downtime.war")
  end
end

local function clocks_of(faction)
  local clocks = {}
  for _, track in ipairs(records("track")) do
    if track.about == faction and track.progress < track.size then clocks[#clocks + 1] = track end
  end
  return clocks
end

local FACTION = { "faction", "name", "the faction" }
local SIZE = { "size", "number", "a new clock's segments", option = true, min = 1, max = 100 }

command { name = "faction add", summary = "Add a faction", example = "faction add Lampblacks --tier 2 --weak",
  writes = true,
  params = { { "name", "name", "its name" }, { "weak", "flag", "its hold is weak" },
    { "tier", "number", "0 to 6", option = true, default = 0, min = 0, max = 6 } },
  run = function(args)
    local faction = add_page("faction", args.name)
    faction.tier, faction.hold, faction.status = args.tier, args.weak and "weak" or "strong", 0
    tell("faction.add", faction.name .. ": " .. standing_text(faction.tier, faction.hold))
  end }

command { name = "faction status", summary = "Change the crew's status with a faction",
  example = "faction status Lampblacks -2", writes = true,
  params = { FACTION, { "change", "number", "up, or below 0 down", min = -6, max = 6 } },
  run = function(args)
    local faction = faction_named(args.faction)
    local before = number_of(faction, "status")
    faction.status = math.max(WAR, math.min(before + args.change, -WAR))
    if faction.status == before then
      refuse(("that leaves the status with %s at %s; give a change, within -3 to +3"):format(faction.name,
        status_text(before)))
    end
    tell("faction.status", ("Status with %s is %s (was %s)%s"):format(faction.name, status_text(faction.status),
      status_text(before), faction.status == WAR and ": this is war" or before <= WAR and ": this war is over" or ""))
    shorten_downtime()
  end }

command { name = "faction weaken", summary = "Take a level of hold from a faction",
  example = "faction weaken Lampblacks", writes = true, params = { FACTION },
  run = function(args)
    local faction = faction_named(args.faction)
    weaken(faction, faction.name)
  end }

command { name = "faction clock", summary = "Give a faction a goal, as a track",
  example = 'faction clock Lampblacks "Seize the docks" --size 6', writes = true,
  params = { FACTION, { "name", "name", "the goal" }, SIZE },
  run = function(args)
    track_add(args.name, args.size or rule("clock.size"), { about = faction_named(args.faction) })
  end }

command { name = "faction turn", summary = "Roll each faction's Tier for its clocks", example = "faction turn",
  writes = true, params = { { "factions", "name", "only these", optional = true, many = true } },
  run = function(args)
    local factions = #args.factions == 0 and pages("faction") or {}
    for i, name in ipairs(args.factions) do factions[i] = faction_named(name) end
    for _, faction in ipairs(factions) do
      for _, clock in ipairs(clocks_of(faction)) do
        track_mark(clock, ticks((roll_pool(number_of(faction, "tier"), "a faction's Tier"))))
        if clock.progress >= clock.size then
          todo(clock, ("Say what comes of %s, a full clock of %s"):format(clock.name, faction.name))
        end
      end
    end
  end }

local function marked_name(record) return record.name .. (is_secret(record) and " (secret)" or "") end

command { name = "faction list", summary = "List the factions, with their clocks", players = true,
  run = function()
    local rows = {}
    say(#pages("faction") > 0 and "Faction\tTier\tHold\tStatus\tClocks" or "No factions yet")
    for i, faction in ipairs(pages("faction")) do
      local tracks, shown = {}, {}
      for k, clock in ipairs(clocks_of(faction)) do
        tracks[k] = { id = clock.id, name = clock.name, progress = clock.progress, size = clock.size,
          secret = is_secret(clock) }
        shown[k] = ("%s %d/%d"):format(marked_name(clock), clock.progress, clock.size)
      end
      local row = { id = faction.id, name = faction.name, tier = number_of(faction, "tier"), hold = hold_of(faction),
        status = number_of(faction, "status"), secret = is_secret(faction), tracks = tracks }
      say(("%s\t%d\t%s\t%s\t%s"):format(marked_name(faction), row.tier, row.hold, status_text(row.status),
        table.concat(shown, ", ")))
      rows[i] = row
    end
    return { factions = rows }
  end }

-- The crew ---------------------------------------------------------------------------------------

local MOST_WANTED = 4

local function rep_needed() return rule("boxes.rep") - crew.turf end
local function crew_purse() return rule("purse.vaults." .. crew.vaults) end

local function add_heat(amount)
  amount = math.max(amount, -crew.heat)
  crew:add("heat", amount)
  tell("heat", ("%s: %+d heat (now %d/%d)"):format(crew.crew, amount, crew.heat, rule("boxes.heat")))
  while crew.heat >= rule("boxes.heat") do
    crew:add("heat", -rule("boxes.heat"))
    if crew.wanted < MOST_WANTED then crew:add("wanted", 1) end
    tell("wanted", ("%s: wanted level %d, with %d heat left"):format(crew.crew, crew.wanted, crew.heat))
  end
end

-- The tracks that the crew has training for, and all of its upgrades that change a rule, in words.
local function upgrades()
  local training, all = {}, {}
  if crew.vaults > 0 then all[1] = counted(crew.vaults, "vault", "vaults") end
  if crew.mastery then all[#all + 1] = "Mastery" end
  for track in pairs(XP_KEY) do
    if crew["training." .. track] then training[#training + 1], all[#all + 1] = track, track .. " training" end
  end
  return training, table.concat(all, ", ")
end

local function crew_title() return crew.crew .. (crew.type ~= "" and " (" .. crew.type .. ")" or "") end

command { name = "crew show", summary = "Show the crew's sheet", players = true,
  run = function()
    local tier, hold = crew_standing()
    say(crew_title())
    say(("Tier\t%d, %s hold%s"):format(tier, hold,
      at_war() and ", while at war; in peace " .. standing_text(crew.tier, crew.hold) or ""))
    say(("Rep\t%d/%d, with %d turf"):format(crew.rep, rep_needed(), crew.turf))
    say(("Heat\t%d/%d, wanted level %d"):format(crew.heat, rule("boxes.heat"), crew.wanted))
    say(("Coin\t%d/%d"):format(crew.coin, crew_purse()))
    say(("XP\t%d/%d"):format(crew.xp, rule("boxes.crew")))
    local training, upgrades_text = upgrades()
    if upgrades_text ~= "" then say("Upgrades\t" .. upgrades_text) end
    if crew.advances ~= "" then say("Advances\t" .. crew.advances) end
    local advances = {}
    for advance in crew.advances:gmatch("[^,%s][^,]*") do advances[#advances + 1] = advance end
    return { name = crew.crew, type = crew.type, tier = tier, hold = hold, at_war = at_war(), rep = crew.rep,
      turf = crew.turf, heat = crew.heat, wanted = crew.wanted, coin = crew.coin, xp = crew.xp, vaults = crew.vaults,
      mastery = crew.mastery, training = training, advances = advances }
  end }

on("overview", function()
  local tier, hold = crew_standing()
  say(crew_title())
  say("Tier\t" .. tier)
  say("Hold\t" .. hold .. (at_war() and ", at war" or ""))
  say(("Rep\t%d/%d"):format(crew.rep, rep_needed()))
  say(("Heat\t%d/%d"):format(crew.heat, rule("boxes.heat")))
  say("Wanted level\t" .. crew.wanted)
  say(("Coin\t%d/%d"):format(crew.coin, crew_purse()))
end)

local CREW_KEYS = { "type", "tier", "hold", "rep", "turf", "heat", "wanted", "coin", "xp", "vaults", "mastery",
  "training.insight", "training.prowess", "training.resolve", "training.playbook", "advances" }

local function value_text(value)
  if type(value) == "boolean" then return value and "yes" or "no" end
  return value == "" and "none" or value
end

command { name = "crew set", summary = "Set values of the crew's sheet", writes = true,
  example = "crew set type=Smugglers coin=2",
  params = { { "values", "pairs", "type, tier, hold, rep, turf, heat, wanted, coin, xp, vaults, "
    .. "mastery, training.TRACK or advances" } },
  run = function(args)
    local before, changes = {}, {}
    for _, key in ipairs(CREW_KEYS) do before[key] = crew[key] end
    assign(crew, args.values)
    if crew.heat >= rule("boxes.heat") then refuse("that much heat raises the wanted level; use `crew heat`") end
    for _, key in ipairs(CREW_KEYS) do
      if crew[key] ~= before[key] then
        changes[#changes + 1] = ("%s %s → %s"):format(key, value_text(before[key]), value_text(crew[key]))
      end
    end
    tell("crew.set", crew.crew .. ": " .. (#changes > 0 and table.concat(changes, ", ") or "nothing changes"))
  end }

command { name = "crew rename", summary = "Name the crew", example = 'crew rename "The Gulls"', writes = true,
  params = { { "name", "name", "its new name" } },
  run = function(args)
    local before = crew.crew
    crew.crew = args.name
    tell("crew.rename", ("%s: renamed from %s"):format(crew.crew, before))
  end }

command { name = "crew heat", summary = "Add heat, or below 0 take some off", example = "crew heat 2", writes = true,
  params = { { "amount", "number", "how much", min = -100, max = 100 } },
  run = function(args) add_heat(args.amount) end }

command { name = "crew pay", summary = "Hand a scoundrel the crew's coin, or below 0 take theirs",
  example = "crew pay Vex 2", writes = true,
  params = { WHO, { "coin", "number", "how much", min = -1000, max = 1000 } },
  run = function(args)
    local who = args.character
    if args.coin > crew.coin then refuse(("the crew has only %d coin"):format(crew.coin)) end
    if args.coin < 0 then spend_coin(who, -args.coin) else who:add("coins.coin", args.coin) end
    crew:add("coin", -args.coin)
    tell("crew.pay", ("%s %s %d coin (now %d; the crew has %d)"):format(who.name,
      args.coin < 0 and "gives the crew" or "draws", math.abs(args.coin), who["coins.coin"], crew.coin))
  end }

command { name = "crew xp", summary = "Mark the crew's XP", example = "crew xp 3", writes = true,
  params = { { "amount", "number", "how much", min = 1, max = 100 } },
  run = function(args)
    crew:add("xp", args.amount)
    tell("crew.xp", ("%s: +%d XP (now %d/%d)"):format(crew.crew, args.amount, crew.xp, rule("boxes.crew")))
  end }

command { name = "crew advance", summary = "Clear the crew's XP for an ability or two upgrades",
  example = 'crew advance "Vault and Workshop"', writes = true,
  params = { { "gain", "name", "the ability, or the two upgrades" } },
  run = function(args)
    clear_track(crew, "xp", rule("boxes.crew"), "the crew")
    crew.advances = (crew.advances == "" and "" or crew.advances .. ", ") .. args.gain
    tell("crew.advance", ("The crew gains %s (XP now %d/%d)"):format(args.gain, crew.xp, rule("boxes.crew")))
    for _, who in ipairs(scoundrels()) do
      local profit = math.min(crew_standing() + 2, math.max(evaluate(rule("stat.stash.max"), who) - who.stash, 0))
      who:add("stash", profit)
      tell_stash(who, "takes " .. profit .. " stash in profits")
    end
  end }

command { name = "crew develop", summary = "Spend a full rep track on hold or a Tier", writes = true,
  run = function()
    if crew.rep < rep_needed() then
      limit(("the crew has %d of the %d rep that this takes"):format(crew.rep, rep_needed()))
    end
    if crew.hold == "strong" then
      local price = rule("develop.coin") * (crew.tier + 1)
      if crew.coin < price then
        refuse(("Tier %d costs %d coin, and the crew has %d; see `crew pay`"):format(crew.tier + 1, price, crew.coin))
      end
      crew:add("coin", -price)
      crew:add("tier", 1)
    end
    crew.rep, crew.hold = 0, crew.hold == "weak" and "strong" or "weak"
    tell("crew.develop", ("The crew develops: %s, %d coin"):format(standing_text(crew.tier, crew.hold), crew.coin))
  end }

command { name = "crew weaken", summary = "Take a level of hold from the crew", writes = true,
  run = function() weaken(crew, crew.crew) end }

command { name = "conviction", summary = "Someone is jailed for the crew's crimes", writes = true,
  run = function()
    crew:add("wanted", -math.min(crew.wanted, 1))
    crew.heat = 0
    tell("conviction", ("%s: a conviction clears the heat; the wanted level is %d"):format(crew.crew, crew.wanted))
  end }

-- A row for each result, and a column for heat of 0-3, 4-5, and 6 or more.
local ENTANGLEMENTS = {
  { "Gang Trouble or The Usual Suspects", "Gang Trouble or Questioning", "Flipped or Interrogation" },
  { "Rivals or Unquiet Dead", "Reprisals or Unquiet Dead", "Demonic Notice or Show of Force" },
  { "Cooperation", "Show of Force", "Arrest" },
}

command { name = "entanglement", summary = "Roll an entanglement, by heat and wanted level", writes = true,
  run = function()
    local row = math.min(roll_pool(crew.wanted, "the entanglement"), FULL)
    local entanglement = ENTANGLEMENTS[row][crew.heat >= 6 and 3 or crew.heat >= 4 and 2 or 1]
    tell("entanglement", "Entanglement: " .. entanglement)
    return { entanglement = entanglement }
  end }

-- Scores and downtime ----------------------------------------------------------------------------

-- Each scoundrel has events of their own, so that a secret one hides nobody else's.
local function end_downtime(with_vices)
  crew.in_downtime = false
  tell("downtime.end", "Downtime ends")
  for _, who in ipairs(scoundrels()) do
    local craves = with_vices and not who.vice_satisfied and who.trauma > 0
    who.activities, who.vice_satisfied = 0, false
    for _, track in ipairs(who:members("trained")) do who["trained." .. track] = nil end
    if craves then take_stress(who, who.trauma, "went without their vice") else tell("downtime.end") end
  end
end

local function begin_downtime()
  local free = rule(at_war() and "downtime.at_war" or "downtime.activities")
  crew.in_downtime, crew.downtime_at_war = true, at_war()
  tell("downtime.begin", "Downtime begins, with " .. counted(free, "free activity", "free activities") .. " each")
  for _, who in ipairs(scoundrels()) do
    who.activities = free
    tell("downtime.begin")
  end
end

local function heat_of(score)
  need_row("exposure", score.exposure)
  local heat = rule("exposure." .. score.exposure) + (at_war() and rule("heat.war") or 0)
  for _, cause in ipairs { "prominent", "hostile", "killing" } do
    if score[cause] then heat = heat + rule("heat." .. cause) end
  end
  return heat
end

command { name = "score", summary = "Settle a score's rep, coin and heat, and begin downtime",
  example = "score 6 --target Lampblacks --exposure loud", writes = true,
  params = { { "coin", "number", "the payoff", min = 0, max = 1000 },
    { "target", "name", "the faction that was hit", option = true },
    { "tier", "number", "the target's Tier; else the faction's, or the crew's", option = true, min = 0, max = 6 },
    { "exposure", "key", "smooth, contained (the default), loud or wild", option = true, default = "contained" },
    { "unknown", "flag", "nobody knows of it, so it gives no rep" },
    { "prominent", "flag", "the target was high-profile or well connected" },
    { "hostile", "flag", "it was on hostile turf" },
    { "killing", "flag", "somebody was killed" },
    { "tithe", "flag", "pay a boss their share" } },
  run = function(args)
    if crew.in_downtime then end_downtime(rule("vice.ends_with_score")) end
    local ours, target = crew_standing(), args.target and faction_named(args.target)
    local theirs = args.tier or target and number_of(target, "tier") or ours
    local rep = args.unknown and 0 or math.max(rule("score.rep") + theirs - ours, 0)
    local tithe = args.tithe and math.min(ours + 1, crew.coin + args.coin) or 0
    rep = math.min(rep, math.max(rep_needed() - crew.rep, 0))
    crew:add("rep", rep)
    crew:add("coin", args.coin - tithe)
    -- A secret target is told apart, or it would hide the payoff from those who won it.
    local hidden = target and is_secret(target)
    tell("score", ("The crew scores%s: +%d rep (now %d/%d), +%d coin%s (now %d)"):format(
      target and not hidden and " against " .. target.name or "", rep, crew.rep, rep_needed(), args.coin,
      tithe > 0 and " less a tithe of " .. tithe or "", crew.coin))
    if hidden then tell("score", "The score was against " .. target.name) end
    add_heat(heat_of(args))
    begin_downtime()
  end }

command { name = "downtime end", summary = "End downtime; unsatisfied vices bring stress", writes = true,
  run = function()
    if not crew.in_downtime then refuse("downtime has not begun; `campaign score` begins it") end
    end_downtime(true)
  end }

-- Takes a free activity, or else the price of another.
local function take_activity(args)
  local who = args.character
  if not crew.in_downtime then limit("downtime has not begun; `campaign score` begins it") end
  if args.pay then choose({ coin = true, rep = true }, args.pay, "way to pay") end
  if who.activities > 0 then
    who:add("activities", -1)
  elseif args.pay == "coin" then
    spend_coin(who, 1)
    tell("downtime.extra", ("%s pays 1 coin for another activity (%d left)"):format(who.name, who["coins.coin"]))
  elseif args.pay == "rep" then
    if crew.rep == 0 then refuse("the crew has no rep to spend") end
    crew:add("rep", -1)
    tell("downtime.extra", ("%s spends 1 rep on another activity (%d left)"):format(who.name, crew.rep))
  else
    limit(who.name .. " has no free activity left; give --pay coin or --pay rep")
  end
end

-- Rolls for an activity. Each coin raises the result a step; `beyond` is the price of one past a critical.
local function roll_activity(args, dice, purpose, beyond)
  -- This comes before the roll, since a refusal that depended on the dice would give another try.
  local held = args.character["coins.coin"]
  if args.coin > held then
    refuse(("%s has %d coin to raise the result with; offer no more than that"):format(args.character.name, held))
  end
  local result, spent = roll_pool(dice + args.bonus + (args.friend and 1 or 0), purpose), 0
  local price = result < CRITICAL and 1 or beyond
  while price and spent + price <= args.coin do
    result, spent = result + 1, spent + price
    price = result < CRITICAL and 1 or beyond
  end
  spend_coin(args.character, spent)
  return result, spent > 0 and " for " .. spent .. " coin" or ""
end

local PAY = { "pay", "key", "coin or rep, if no free activity is left", option = true }
local FRIEND = { "friend", "flag", "a friend or contact helps, for one more die" }
local RAISE = { "coin", "number", "the most to spend on raising the result",
  option = true, default = 0, min = 0, max = 40 }
local ACTION = { "action", "key", "the action to roll" }

local function activity(name, summary, example, params, run)
  table.insert(params, 1, WHO)
  table.insert(params, PAY)
  command { name = "downtime " .. name, summary = summary, example = "downtime " .. name .. " " .. example,
    writes = true, players = true, params = params,
    run = function(args)
      take_activity(args)
      local result = run(args.character, args)
      local left = counted(args.character.activities, "free activity", "free activities")
      say(("%s has %s left"):format(args.character.name, left))
      return result
    end }
end

activity("acquire", "Acquire an asset", "Vex Gondola", { { "name", "name", "the asset" }, BONUS, FRIEND, RAISE },
  function(who, args)
    local tier = crew_standing()
    local result, paid = roll_activity(args, tier, "the asset", 2)
    local quality = tier + result - PARTIAL
    tell("acquire", ("%s acquires %s, of quality %d%s"):format(who.name, args.name, quality, paid))
    return { quality = quality }
  end)

-- The unfinished project whose name begins with those words, if there is just one.
local function project_beginning(first_words)
  local start, found = first_words:lower() .. " ", {}
  for _, track in ipairs(records("track")) do
    local is_open = track.about and track.about.kind == "character" and track.progress < track.size
    if is_open and track:get("name"):lower():sub(1, #start) == start then found[#found + 1] = track end
  end
  return #found == 1 and found[1] or nil
end

activity("project", "Work on a long-term project", 'Vex "Map the canals" survey',
  { { "name", "name", "its track, which is begun if need be" }, ACTION, SIZE, BONUS, FRIEND, RAISE },
  function(who, args)
    local clock = find("track", args.name) or not args.size and project_beginning(args.name)
      or track_add(args.name, args.size or rule("clock.size"), { about = who })
    if not clock.about or clock.about.kind ~= "character" then
      limit(clock.name .. " is no scoundrel's project; choose another name")
    end
    if clock.progress >= clock.size then refuse(clock.name .. " is finished already") end
    local result, paid = roll_activity(args, rating(who, args.action), "the project")
    tell("project", ("%s works on %s: %s%s"):format(who.name, clock.name, RESULT_WORDS[result], paid))
    track_mark(clock, ticks(result))
  end)

activity("recover", "Heal harm", "Vex --healer 2",
  { { "healer", "number", "the healer's dice; else it is untreated", option = true, min = 0, max = 9 },
    BONUS, FRIEND, RAISE },
  function(who, args)
    if #records("harm", who) == 0 then refuse(who.name .. " has no harm") end
    if not args.healer then take_stress(who, rule("stress.untreated"), "toughs it out") end
    local result, paid = roll_activity(args, args.healer or 0, "recovery")
    who:add("healing", ticks(result))
    tell("recover", ("%s recovers: +%d on the healing clock%s (now %d/%d)"):format(who.name, ticks(result), paid,
      who.healing, rule("boxes.healing")))
    heal(who)
  end)

activity("heat", "Reduce the crew's heat", "Vex consort", { ACTION, BONUS, FRIEND, RAISE },
  function(who, args)
    local result, paid = roll_activity(args, rating(who, args.action), "reducing heat")
    tell("reduce_heat", ("%s draws heat off the crew: %s%s"):format(who.name, RESULT_WORDS[result], paid))
    add_heat(-ticks(result))
  end)

activity("train", "Train for XP", "Vex prowess", { XP_TRACK },
  function(who, args)
    choose(XP_KEY, args.xp_track, "XP track")
    if who["trained." .. args.xp_track] then
      limit(("%s has trained %s in this downtime already"):format(who.name, args.xp_track))
    end
    who["trained." .. args.xp_track] = true
    mark_xp(who, args.xp_track, crew["training." .. args.xp_track] and 2 or 1, "training")
  end)

activity("vice", "Indulge a vice, to clear stress", "Vex", { BONUS, FRIEND },
  function(who, args)
    local dice = math.min(who.insight, who.prowess, who.resolve) + args.bonus + (args.friend and 1 or 0)
    local _, die = roll_pool(dice, "the vice")
    local overindulged = die > who.stress
    who.vice_satisfied = true
    take_stress(who, -die, overindulged and "overindulges" or "indulges their vice")
    if overindulged then todo(who, who.name .. " overindulged, and their player chooses what it costs") end
    return { overindulged = overindulged }
  end)

-- What waits for a decision ----------------------------------------------------------------------

-- The command that hands coin to the scoundrel who has least, if players know of any: what they can keep,
-- or if they can keep no more, all of it for them to stash.
local function paying_out(coin)
  local poorest
  for _, who in ipairs(scoundrels()) do
    if not is_secret(who) and (not poorest or who["coins.coin"] < poorest["coins.coin"]) then poorest = who end
  end
  if not poorest then return nil end
  local room = rule("purse.scoundrel") - poorest["coins.coin"]
  return ("crew pay %s %d"):format(name_word(poorest), room > 0 and math.min(coin, room) or coin)
end

local function report_crew()
  if crew.rep >= rep_needed() then todo(crew, "The crew has the rep to develop", "crew develop") end
  if crew.xp >= rule("boxes.crew") then todo(crew, "The crew has earned an advance", "crew advance GAIN") end
  if crew.coin > crew_purse() then
    todo(crew, ("The crew can keep only %d of its %d coin"):format(crew_purse(), crew.coin),
      paying_out(crew.coin - crew_purse()))
  end
end

local function retirement(stash)
  return stash >= 40 and "fine" or stash >= 21 and "modest" or stash >= 11 and "meager" or "poor"
end

local function report_scoundrel(who)
  local function report(text, words_before, words_after)
    todo(who, who.name .. text, words_before .. " " .. name_word(who) .. (words_after or ""))
  end
  if who.trauma >= rule("boxes.trauma") then
    report(" must retire, to a " .. retirement(who.stash) .. " life", "character retire")
  elseif who.trauma > trauma_conditions(who) then
    report(" has a trauma condition to choose", "trauma", " CONDITION")
  end
  for _, harm in ipairs(records("harm", who)) do
    if harm.level == FATAL then
      report("'s " .. harm.name .. " is fatal, unless you remove that harm for a permanent mark", "character kill")
    end
  end
  for track, key in pairs(XP_KEY) do
    if who[key] >= boxes_of(track) then
      local ability = track == "playbook"
      report(" has a full " .. track .. " track", ability and "take ability" or "take dot",
        ability and " NAME" or " " .. track:upper() .. "_ACTION")
    end
  end
  local excess = who["coins.coin"] - rule("purse.scoundrel")
  if excess > 0 then report(" has more coin than they can keep", "stash put", " " .. excess) end
end

on("todo", function(record)
  if record == crew then report_crew() elseif not record.npc then report_scoundrel(record) end
end)
