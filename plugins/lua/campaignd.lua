---@meta
-- What a campaignd script can use, for Lua's language server. docs/scripts.md says how to set that
-- up. This file is never run. A time is a number of seconds, and a duration is a text such as "8h".

---A character, an item, an arc, a page or any other record. `who.stress` reads a value as its
---declared type, `who["coins.gp"] = 5` sets one, and nil unsets it.
---@class Record
---@field name string For a sentence: reading it makes the next event mention the record.
---@field id integer
---@field kind string
---@field owner Record?
---@field [string] any
local Record = {}

---The same as `record[key]`, for a key that has a method's name. `get("name")` mentions nothing.
---@param key string
---@return any
function Record:get(key) end

---@param key string
---@param value integer|boolean|string|Record|nil
function Record:set(key, value) end

---Use it for amounts: undo takes an added amount back whatever followed it.
---@param key string
---@param amount integer
function Record:add(key, amount) end

---Whether the value is set.
---@param key string
---@return boolean
function Record:has(key) end

---The members of a family that are set, sorted: "skill" gives { "axe", "sword" }.
---@param family string
---@return string[]
function Record:members(family) end

---The record for what belongs to the campaign as a whole.
---@type Record
world = {}

-- Declaring, at the top level ----------------------------------------------------------------------

---@param hook string
---@param run function
---@overload fun(hook: "begin"|"overview", run: fun())
---@overload fun(hook: "create"|"derive"|"validate"|"level_up", run: fun(who: Record))
---@overload fun(hook: "changed", run: fun(who: Record, key: string, before: integer, after: integer))
---@overload fun(hook: "award"|"damage"|"heal", run: fun(who: Record, amount: integer))
---@overload fun(hook: "rest_begin"|"rest_end", run: fun(who: Record, rest: string))
---@overload fun(hook: "activity_start"|"activity_stop"|"due"|"todo"|"track_full", run: fun(record: Record))
---@overload fun(hook: "activity_ends", run: fun(activity: Record): integer?)
---@overload fun(hook: "arc_resolved", run: fun(arc: Record, characters: Record[]))
---@overload fun(hook: "session_start"|"session_end", run: fun(session: Record))
---@overload fun(hook: "session_join", run: fun(session: Record, who: Record))
---@overload fun(hook: "rule_changed", run: fun(key: string))
---@overload fun(hook: "read_character", run: fun(file: table): table?)
function on(hook, run) end

---Runs as that day begins, each year.
---@param month integer
---@param day integer
---@param run fun()
function on_date(month, day, run) end

---@alias ParamType "number"|"decimal"|"flag"|"text"|"name"|"key"|"character"|"holder"|"arc"|"date"|"duration"|"pairs"

---@class Param
---@field [1] string Its name.
---@field [2] ParamType
---@field [3] string Its help.
---@field optional? boolean It may be left out.
---@field option? boolean It is given as --name.
---@field many? boolean It takes several values, and is a list.
---@field anyone? boolean A player may name a character who is not their own.
---@field default? any
---@field min? integer
---@field max? integer

---@class Command
---@field name string
---@field summary? string
---@field example? string The words after "campaign".
---@field writes? boolean
---@field players? boolean Players may run it: freely if it reads, else by `player allow`.
---@field params? Param[]
---@field run? fun(args: table<string, any>): table? What it returns goes into the JSON result.

---@param declaration Command
function command(declaration) end

-- Records -----------------------------------------------------------------------------------------

---Makes one of a kind under `records`. For an "item" it gives the owner's stack of that name.
---@param kind string
---@param owner? Record
---@param name? string
---@return Record
function create(kind, owner, name) end

---Removes one of those, an item's stack, a page or a track.
---@param record Record
function remove(record) end

---Those of a kind, oldest first. A player's command does not find secret ones.
---@param kind string
---@param owner? Record
---@return Record[]
function records(kind, owner) end

---The first of those with that name, whatever its case.
---@param kind string
---@param name string
---@param owner? Record
---@return Record?
function find(kind, name, owner) end

---Every active character, or those of a game session, an arc or a group.
---@param of? Record
---@return Record[]
function characters(of) end

---Sets the values of a "pairs" argument, checked as `campaign set` would.
---@param record Record
---@param pairs? string
function assign(record, pairs) end

---Its name as one word of a command line.
---@param record Record
---@return string
function name_word(record) end

---Whether it is kept from any player.
---@param record Record
---@return boolean
function is_secret(record) end

---Whether the command was given --secret or --only, which hide the first kind of record that it creates.
---@return boolean
function in_secret() end

---Whether a player gave the command.
---@return boolean
function for_player() end

---What the rules declare of a character's value, or of that record's.
---@param key string
---@param record? Record
---@return {type: string, min: integer, max: integer, derived: boolean}?
function declared(key, record) end

---Whether the rules have such a kind.
---@param section "records"|"rests"|"activities"|"arc_kinds"
---@param name string
---@return boolean
function declares(section, name) end

-- Rules -------------------------------------------------------------------------------------------

---A rule's value as house rules leave it; nil if it has none.
---@param key string
---@return any
function rule(key) end

---The rows of a table of rules, in its order.
---@param name string
---@return string[]
function rule_rows(name) end

---Refuses, listing the rows, unless that is one.
---@param name string
---@param row string
function need_row(name, row) end

-- Dice --------------------------------------------------------------------------------------------

---The sum and the faces, which are the table's where --dice gives them.
---@param count integer
---@param sides integer
---@param purpose? string
---@return integer, integer[]
function roll(count, sides, purpose) end

---The value of a formula such as "1d4 + level".
---@param formula string
---@param record? Record
---@param purpose? string
---@return integer
function evaluate(formula, record, purpose) end

---The names that a formula uses.
---@param formula string
---@return string[]
function formula_names(formula) end

---Whether it rolls dice.
---@param formula string
---@return boolean
function formula_rolls(formula) end

---Why a text is not of that type.
---@param type "formula"|"duration"
---@param text string
---@return string?
function fault(type, text) end

-- Time --------------------------------------------------------------------------------------------

---The present.
---@return integer
function now() end

---A time, or with nil the present, plus `count` durations.
---@param time? integer
---@param duration string
---@param count? integer
---@return integer
function after(time, duration, count) end

---The day of a time, or today.
---@param time? integer
---@return {year: integer, month: integer, day: integer}
function date(time) end

---The start of a day.
---@param year integer
---@param month integer
---@param day integer
---@return integer
function time_of(year, month, day) end

---A time as the calendar writes it.
---@param time? integer
---@return string
function date_text(time) end

---A record that is there only to have a timer. Each name gives the same one again.
---@param name string
---@return Record
function alarm(name) end

---Has the `due` hook called for a record of one's own, once.
---@param record Record
---@param time integer
function schedule(record, time) end

---The same after each duration from now. nil stops either kind of timer.
---@param record Record
---@param duration? string
function every(record, duration) end

---When their timers will have run out that many more times.
---@param activities Record|Record[]
---@param steps integer
---@return integer?
function step_time(activities, steps) end

-- What the core's commands do ---------------------------------------------------------------------

---As `xp award`.
---@param who Record
---@param amount integer
---@param why? string
function award(who, amount, why) end

---As `character kill`.
---@param who Record
---@param why? string
function kill(who, why) end

---Refills the counters that a kind of rest resets.
---@param who Record
---@param rest string
function refill(who, rest) end

---Ends a downtime activity.
---@param activity Record
---@param sentence string
function finish(activity, sentence) end

---The same, where beginning it again would be of no use yet.
---@param activity Record
---@param sentence string
function halt(activity, sentence) end

---Takes coins, making change. False, with nothing taken, if the purse is short. It tells no event.
---@param holder Record
---@param amount integer
---@param coin string
---@return boolean
function pay(holder, amount, coin) end

-- Words -------------------------------------------------------------------------------------------

---Ends an event, which takes every change and die since the last. Without a sentence it is silent.
---@param kind string
---@param sentence? string
function tell(kind, sentence) end

---A line of output that is not kept. Neighbouring lines with tabs are aligned.
---@param line string
function say(line) end

---Something for a person to decide, with the words after "campaign" that settle it.
---@param about Record
---@param sentence string
---@param command? string
function todo(about, sentence, command) end

---Refuses the command, and does not return. Name the cause and the way out.
---@param cause string
function refuse(cause) end

---Refuses unless the game master gave --force.
---@param cause string
function limit(cause) end

---Adds a field to the JSON result.
---@param key string
---@param value any
function put(key, value) end

---A parameter that the script adds to `level up`, `rest`, `xp award` or `damage`.
---@param name string
---@return any
function arg(name) end

---"Long Axe" is "long_axe".
---@param text string
---@return string
function to_key(text) end

---"long_axe" is "long axe".
---@param key string
---@return string
function words(key) end

---"1 die", "1,000 dice"
---@param count integer
---@param one string
---@param many string
---@return string
function counted(count, one, many) end

---"4,500"
---@param number integer
---@return string
function number_text(number) end

---What a sheet calls a character's value.
---@param key string
---@return string
function label(key) end

---A text as one word of a command line.
---@param text string
---@return string
function quote(text) end

---Reads a whole number as people write it.
---@param text string
---@return integer?
function to_number(text) end

-- Lore --------------------------------------------------------------------------------------------

---The page, character, group or arc with that name or alias.
---@param name string
---@return Record?
function lookup(name) end

---A page's kind, such as "place".
---@param record Record
---@return string?
function page_kind(record) end

---The pages of a kind, or all, oldest first.
---@param kind? string
---@return Record[]
function pages(kind) end

---As `lore add`.
---@param kind string
---@param name string
---@param place? Record
---@return Record
function add_page(kind, name, place) end

---A page's or a character's text.
---@param record Record
---@return string
function page_text(record) end

---Replaces that text.
---@param record Record
---@param text string
function set_page_text(record, text) end

---The page that a character, a group or a page is in.
---@param record Record
---@return Record?
function place(record) end

---Those whose place that is.
---@param page Record
---@return Record[]
function contents(page) end

---As `go`.
---@param traveller Record
---@param page Record
---@param takes? string
function go(traveller, page, takes) end

---The other ends of the relations that fit; nil stands for any.
---@param from? Record
---@param label? string
---@param to? Record
---@return Record[]
function related(from, label, to) end

---A relation's standing, or 0.
---@param from Record
---@param label string
---@param to Record
---@return integer
function standing(from, label, to) end

---Makes a relation, or changes its standing.
---@param from Record
---@param label string
---@param to Record
---@param standing? integer
function relate(from, label, to, standing) end

---As `relation remove`.
---@param from Record
---@param label string
---@param to Record
function unrelate(from, label, to) end

-- Tracks, tables, conditions and debts ------------------------------------------------------------

---As `track add`; `outcome` is its --then.
---@param name string
---@param size integer
---@param settings? {every?: string, step?: string, outcome?: string, about?: Record, after?: Record}
---@return Record
function track_add(name, size, settings) end

---Moves a track, and gives how far it moved.
---@param track Record
---@param amount integer
---@return integer
function track_mark(track, amount) end

---Rolls on a table that find("table", NAME) gave. The next event takes its dice.
---@param which Record
---@param who? Record
---@return string
function table_roll(which, who) end

---As `condition add`; `rest` is its --until.
---@param who Record
---@param name string
---@param settings? {value?: integer, lasts?: string, rest?: string}
function condition_add(who, name, settings) end

---False if they do not have it.
---@param who Record
---@param name string
---@return boolean
function condition_remove(who, name) end

---Adds to a debt. It moves no coins, and tells no event.
---@param debtor Record
---@param creditor Record
---@param amount integer
---@param coin string
function owe(debtor, creditor, amount, coin) end

---How many of that coin are owed.
---@param debtor Record
---@param creditor Record
---@param coin string
---@return integer
function owed(debtor, creditor, coin) end

---As `coins repay`.
---@param debtor Record
---@param creditor Record
---@param amount integer
---@param coin string
function repay(debtor, creditor, amount, coin) end
