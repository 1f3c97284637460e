name: Sword & Swarm
summary: A warband's treasure, levels, Proficiencies and winters
notice: >-
  These numbers come from the Adventuring chapter of Sword & Swarm and from the other pages of its
  site. The game is a draft; where it is silent they are campaignd's rulings, and are marked so.
terms: {xp: xp, health: star}

values:
  class: {type: key, rows_of: class, section: Character, summary: true, sparse: true}
  level: {section: Character, min: 0, max: 999, summary: true}
  retainer: {type: flag, section: Character, sparse: true}

  mallet: {section: Attributes, min: 0, max: 10}
  key: {section: Attributes, min: 0, max: 10}
  runes: {section: Attributes, min: 0, max: 10}
  coronet: {section: Attributes, min: 0, max: 10}
  boots: {section: Attributes, min: 0, max: 999}
  shield: {section: Attributes, min: 0, max: 999}
  effective.mallet: {derived: true, hidden: true}
  effective.key: {derived: true, hidden: true}
  effective.runes: {derived: true, hidden: true}
  effective.coronet: {derived: true, hidden: true}

  star: {section: Condition, of: star_max, summary: true}
  star_max: {label: Full Star, min: 1, max: 999, required: true, hidden: true}
  bloodied: {type: flag, section: Condition, derived: true, alert: true}
  defeated: {type: flag, section: Condition, derived: true, alert: true}
  damaged.mallet: {label: Mallet damage, section: Condition, min: 0, max: 10, sparse: true}
  damaged.key: {label: Key damage, section: Condition, min: 0, max: 10, sparse: true}
  damaged.runes: {label: Runes damage, section: Condition, min: 0, max: 10, sparse: true}
  damaged.coronet: {label: Coronet damage, section: Condition, min: 0, max: 10, sparse: true}

  proficiency.*: {section: Proficiencies, min: 0, max: 999, sparse: true}
  attribute_for.*: {type: key, choices: [mallet, key, runes, coronet], hidden: true}
  modifier.mallet: {label: Mallet modifier, section: Proficiencies, min: -99, max: 99, sparse: true}
  modifier.key: {label: Key modifier, section: Proficiencies, min: -99, max: 99, sparse: true}
  modifier.runes: {label: Runes modifier, section: Proficiencies, min: -99, max: 99, sparse: true}
  modifier.coronet: {label: Coronet modifier, section: Proficiencies, min: -99, max: 99, sparse: true}

  literate: {type: flag, section: Languages}
  native: {type: key, hidden: true}
  language.*: {type: flag, section: Languages, sparse: true}

  encumbrance: {section: Load, derived: true}
  extra_load: {section: Load, min: -999, max: 999, sparse: true}
  effective.boots: {label: Effective Boots, section: Load, derived: true}
  effective.shield: {label: Effective Shield, section: Load, derived: true}

  xp: {label: XP, section: Advancement, min: 0, summary: true}
  xp_next: {label: Next level at, section: Advancement, derived: true, sparse: true}
  levels_pending: {label: Levels to take, section: Advancement, derived: true, sparse: true}
  advancement_points: {label: Advancement Points, section: Advancement, min: 0, sparse: true}
  perks_pending: {label: Perks to pick, section: Advancement, min: 0, sparse: true}

  xp_in_levels: {internal: true}
  original_star: {internal: true}
  met.*: {type: flag, internal: true}
  last_long_rest: {type: time, internal: true}
  began_bloodied: {type: flag, internal: true}

  damaged.boots: {label: Boots damage, section: Condition, min: 0, max: 999, sparse: true}
  damaged.shield: {label: Shield damage, section: Condition, min: 0, max: 999, sparse: true}

records:
  perk: {title: Perks}
  trait: {title: Traits}
  lockout: {title: No new try before a long rest}
  attempt: {} # what a secret test was on
  item:
    values:
      worn: {type: flag}
      small: {type: flag}
      oversized: {type: flag}

rests:
  short: {summary: An hour's rest; a passed Mallet test regains a Star}
  long: {summary: A night's rest; the unbloodied regain Star, includes: [short]}
  bed: {summary: A week in bed; the bloodied and the damaged mend, includes: [long, short]}

activities:
  rest:
    summary: Rest in bed and then by the night until whole
    restful: true
    values:
      comfort: {min: 0, max: 999, about: "More Star from each night, for an inn or a Jarl's hall"}
      in_bed: {type: flag, internal: true}
      began_bloodied: {type: flag, internal: true}
      period_seconds: {internal: true}
  language:
    summary: Learn a language from a tutor or among its speakers
    values:
      subject: {type: key, required: true, about: The language}
      difficulty:
        min: 0
        max: 9999
        required: true
        about: "The language's Difficulty, which the game master sets"
      period_seconds: {internal: true}

rules:
  # Character
  class.*.advancement_points:
    min: 0
    max: 999
    source: game
    about: Advancement Points for each level
    rows: {fighter: 1, skald: 2, sage: 3}
  spread.*:
    min: 0
    max: 10
    source: game
    about: A score that a new character shares out
    rows: {first: 4, second: 3, third: 3, fourth: 2}
  start.boots: {value: 6, min: 0, max: 999, source: game, about: A new character's Boots}
  start.shield: {value: 0, min: 0, max: 999, source: game, about: A new character's Shield}
  start.level: {value: 0, min: 0, max: 999, source: ruling, about: A new character's level}
  bloodied.percent:
    {value: 50, min: 0, max: 100, source: game, about: Star at or under this share is bloodied}
  bloodied.of:
    type: key
    value: star_max
    choices: [star_max, original]
    source: ruling
    about: Whether that is a share of today's full Star or of that at creation
  literacy.runes: {value: 3, min: 0, max: 11, source: game, about: Runes at creation to be literate}
  literacy.ranks: {value: 1, min: 1, max: 999, source: game, about: Ranks in Languages to be literate}

  # Experience and levels
  treasure.xp_per_gold: {value: 1, min: 0, max: 1000, source: game, about: XP for a gold piece}
  treasure.retainer_divisor:
    {value: 2, min: 1, max: 100, source: game, about: A retainer's share is divided by this}
  treasure.retainers_count:
    {type: flag, value: yes, source: ruling, about: Whether retainers count as heads in the split}
  level.*.xp:
    min: 1
    max: 1000000000000
    source: game
    about: XP to gather at that level
    rows:
      {0: 10, 1: 40, 2: 160, 3: 360, 4: 640, 5: 1000, 6: 1440, 7: 1960, 8: 2560, 9: 3240, 10: 4000}
  xp_table:
    type: key
    value: price
    choices: [price, threshold]
    source: ruling
    about: Whether a row is the price of leaving a level or the total needed to leave it
  levels.perks: {value: 1, min: 0, max: 99, source: game, about: Perks for each level}
  levels.star: {value: 1, min: 0, max: 99, source: game, about: Full Star gained at such a level}
  levels.star_every: {value: 2, min: 1, max: 99, source: game, about: Every so many levels give Star}
  levels.star_fills:
    {type: flag, value: yes, source: ruling, about: Whether Star rises along with full Star}

  # Proficiencies and traits
  proficiency.*.attribute:
    type: key
    choices: [mallet, key, runes, coronet]
    source: game
    about: The attribute whose modifier it adds
    rows:
      architecture: runes
      breaking: mallet
      climbing: mallet
      languages: runes
      searching: coronet
      sleight_of_hand: key
      stealth: key
      tinkering: key
  proficiency.*.difficulty:
    min: 0
    max: 9999
    source: game
    about: The Difficulty when none is given (a wooden door; a simple lock)
    rows: {breaking: 9, tinkering: 5}
  proficiency.*.action_points:
    {min: 0, max: 99, source: game, about: Action points for a try, rows: {breaking: 2, climbing: 2}}
  proficiency.*.locks_out:
    type: flag
    source: game
    about: Whether a failure bars another try at that thing before a long rest
    rows: {tinkering: yes}
  ranks.max: {value: 5, min: 1, max: 999, source: game, about: The most ranks in a Proficiency}
  ranks.from_trait: {value: 1, min: 0, max: 999, source: game, about: The rank that a trait opens at}
  ranks.cost: {value: 1, min: 1, max: 999, source: ruling, about: Advancement Points for a rank}
  ranks.points_keep:
    {type: flag, value: yes, source: ruling, about: Whether unspent points outlast the next level}
  trait.*.raises:
    type: key
    choices: [star, mallet, key, runes, coronet, boots, shield, advancement_points]
    source: game
    about: The number that a trait raises
    rows: {battle_resolve: star, leadership: coronet, proficient: advancement_points}
  trait.*.by:
    min: -99
    max: 99
    source: game
    about: By how much
    rows: {battle_resolve: 2, leadership: 1, proficient: 2}

  # Tests
  test.dice: {type: formula, value: 2d6, source: game, about: The dice of a Proficiency test}
  test.tie_passes:
    {type: flag, value: yes, source: ruling, about: Whether a total equal to the Difficulty passes}
  test.die: {value: 6, min: 2, max: 100, source: game, about: The die of an attribute test}
  test.most_adjustment:
    {value: 4, min: 0, max: 99, source: game, about: Adjustments stop at this either way}
  climb.boots_per_inch:
    {value: 2, min: 1, max: 99, source: game, about: Boots for each inch climbed in a turn}
  climb.difficulty_per_inch: {value: 2, min: 0, max: 99, source: game, about: Difficulty for an inch}
  climb.difficulty_per_turn:
    {value: 1, min: 0, max: 99, source: game, about: Difficulty for each turn after the first}
  climb.serious_margin:
    {min: 1, max: 9999, source: ruling, about: Failing by this much is a fall (unknown)}
  climb.disastrous_margin:
    {min: 1, max: 9999, source: ruling, about: Failing by this much is death (unknown)}
  fall.inches_per_star:
    {value: 2, min: 1, max: 99, source: game, about: The full inches of a fall that cost 1 Star}
  language.meet_once:
    {type: flag, value: yes, source: ruling, about: Whether a failed meeting with a language stands}
  language.study: {type: duration, value: 3mo, source: game, about: The study that earns one test}

  # Load
  coin.*:
    min: 0
    source: ruling
    about: A coin's worth in a common unit (unknown)
    rows: {gp: 0, sp: 0}
  load.coins_per_item: {value: 100, min: 1, source: game, about: The coins that count as one item}
  load.loose_coins_count:
    {type: flag, value: no, source: ruling, about: Whether coins short of that make an item too}
  load.items_per_point:
    {value: 5, min: 1, max: 999, source: ruling, about: The items that make an Encumbrance Point}
  load.points_per_oversized:
    {value: 1, min: 0, max: 99, source: ruling, about: Encumbrance Points for an oversized item}
  load.oversized_counts_again:
    {type: flag, value: no, source: ruling, about: Whether it counts among the items as well}
  load.points_per_penalty:
    {value: 2, min: 1, max: 99, source: game, about: Points above Mallet that cost 1 Shield and Boots}
  load.mallet:
    type: key
    value: effective
    choices: [effective, undamaged]
    source: ruling
    about: Which Mallet bears the load
  load.stops_at_zero:
    {type: flag, value: yes, source: ruling, about: Whether Shield and Boots stop at 0}

  # Rests
  rest.short.duration: {type: duration, value: 1h, source: game, about: A short rest's length}
  rest.short.star: {value: 1, min: 0, max: 999, source: game, about: Star on a passed Mallet test}
  rest.long.duration: {type: duration, value: 8h, source: game, about: A long rest's length}
  rest.long.star: {value: 1, min: 0, max: 999, source: game, about: Star for the unbloodied}
  rest.long.interval:
    {type: duration, value: 24h, source: ruling, about: From the start of one long rest to the next}
  rest.bed.duration: {type: duration, value: 7d, source: game, about: A bed rest's length}
  rest.bed.star: {type: formula, value: 1d3, source: game, about: Star for the bloodied}
  rest.bed.long_rests:
    {value: 7, min: 0, max: 999, source: ruling, about: The long rests it is worth to the unbloodied}
  rest.bed.attribute_points:
    {value: 1, min: 0, max: 40, source: game, about: The damaged attribute points that it returns}
  rest.bed.mends:
    type: key
    value: most_damaged
    choices: [most_damaged, least_damaged]
    source: ruling
    about: Which attribute gets them when none is named
  rests.state_at:
    type: key
    value: start
    choices: [start, end]
    source: ruling
    about: When in a rest it counts whether a character is bloodied
  rests.needless_dice:
    {type: flag, value: no, source: ruling, about: Whether a die is rolled where it cannot help}
  rests.downtime_day:
    {type: duration, value: 1d, source: ruling, about: The downtime that ends in one long rest}

  # Programs may rely on the order of the rules, so later ones stand here, whatever their subject.
  climb.fall_from:
    type: key
    value: first_turn
    older: top
    choices: [first_turn, top]
    source: ruling
    about: Whether a fall is from the highest point of the first turn or of the whole climb
  proficiency.*.against:
    type: key
    choices: [difficulty, obstacle]
    source: ruling
    about: Whether its number is a Difficulty for two dice or an Obstacle for one
    rows: {tinkering: difficulty}
  test.obstacle_adds:
    type: key
    value: both
    choices: [both, ranks, nothing]
    source: ruling
    about: Which of modifier and ranks add to the one die against an Obstacle
  score.*.modifier:
    {min: -99, max: 99, source: ruling, about: The modifier that an attribute's score gives (unknown)}
  treasure.rounds_up:
    {type: flag, value: no, source: ruling, about: Whether a share of XP is rounded up}
  language.longest_absence:
    type: duration
    value: 7d
    older: 1000y
    source: ruling
    about: The longest time away that leaves months of study consecutive
