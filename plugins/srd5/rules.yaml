name: Fifth edition
summary: The bookkeeping of the System Reference Document 5.1, or 5.2
notice: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards
  of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document.
  The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License
  available at https://creativecommons.org/licenses/by/4.0/legalcode.
terms: {xp: xp, health: hp}

values:
  class: {label: First class, type: key, rows_of: class, hidden: true, given_as: class_given}
  classes.*: {min: 0, max: 20, hidden: true}
  class_levels:
    {label: Class, section: Advancement, type: text, derived: true, sparse: true, summary: true}
  level: {section: Advancement, min: 0, max: 20, summary: true}
  xp: {label: XP, section: Advancement, min: 0, sparse: true, summary: true}
  xp_next: {label: Next level at, section: Advancement, derived: true, sparse: true}
  proficiency_bonus: {label: Proficiency bonus, section: Advancement, derived: true}

  str: {label: Strength, section: Abilities, min: 1, max: 30, default: 10}
  dex: {label: Dexterity, section: Abilities, min: 1, max: 30, default: 10}
  con: {label: Constitution, section: Abilities, min: 1, max: 30, default: 10}
  int: {label: Intelligence, section: Abilities, min: 1, max: 30, default: 10}
  wis: {label: Wisdom, section: Abilities, min: 1, max: 30, default: 10}
  cha: {label: Charisma, section: Abilities, min: 1, max: 30, default: 10}

  hp: {label: HP, section: Condition, of: hp_max, min: 0, summary: true}
  hp_max: {label: HP maximum, derived: true, hidden: true, given_as: hp_max_given}
  hp_full: {label: HP maximum before exhaustion, derived: true, hidden: true}
  hp_bonus: {label: HP bonus, section: Condition, min: -100000, max: 100000, sparse: true}
  hp_roll.*: {label: "HP roll for *", min: 1, max: 100, hidden: true}
  hp_temp: {label: Temporary HP, section: Condition, min: 0, sparse: true}
  hit_dice: {label: Hit dice, section: Condition, of: level, min: 0, summary: true}
  hit_dice_left: {label: Dice left, section: Condition, type: text, derived: true, sparse: true}
  hit_dice_spent.*: {label: "Spent *", min: 0, max: 20, hidden: true}
  exhaustion: {section: Condition, min: 0, max: 6, alert: true}
  inspiration: {section: Condition, type: flag, sparse: true}
  pact_slot_level: {label: Pact slot level, section: Condition, derived: true, sparse: true}
  last_long_rest: {label: Last long rest, type: time, hidden: true}

  lifestyle: {section: Between adventures, type: key, rows_of: lifestyle}
  # Campaigns of data version 1 keep in these two what the record `unpaid_day` holds.
  unpaid_day: {type: text, internal: true}
  unpaid_command: {type: text, internal: true}
  language.*: {section: Languages, type: flag, sparse: true}
  tool.*: {section: Tools, type: flag, sparse: true}

  class_given: {type: text, internal: true}
  hp_max_given: {min: 0, max: 100000, internal: true}
  hit_die.*: {label: "* hit die", min: 2, max: 20, hidden: true}
  caster.*:
    {label: "* spellcasting", type: key, choices: [none, full, half, pact, third, half_up], hidden: true}
  hp_per_level: {label: HP bonus a level, section: Condition, min: -100, max: 100, sparse: true}
  reduced.hp_max: {label: HP maximum lost, section: Condition, min: 0, max: 100000, sparse: true}
  reduced.str: {label: Strength lost, section: Condition, min: 0, max: 30, sparse: true}
  reduced.dex: {label: Dexterity lost, section: Condition, min: 0, max: 30, sparse: true}
  reduced.con: {label: Constitution lost, section: Condition, min: 0, max: 30, sparse: true}
  reduced.int: {label: Intelligence lost, section: Condition, min: 0, max: 30, sparse: true}
  reduced.wis: {label: Wisdom lost, section: Condition, min: 0, max: 30, sparse: true}
  reduced.cha: {label: Charisma lost, section: Condition, min: 0, max: 30, sparse: true}
  exhaustion_effect:
    {label: Exhaustion gives, section: Condition, type: text, derived: true, sparse: true}
  hunger: {label: Exhaustion from hunger, section: Condition, min: 0, max: 6, sparse: true}
  thirst: {label: Exhaustion from thirst, section: Condition, min: 0, max: 6, sparse: true}
  days_unfed: {label: Days without food, section: Condition, min: 0, sparse: true}
  resourceful: {section: Condition, type: flag, sparse: true}
  lifestyle_unpaid: {type: flag, internal: true}

records:
  project:
    title: Work in progress
    values:
      activity: {type: key}
      progress: {min: 0, of: goal}
      goal: {min: 1, hidden: true}
      teaches: {type: text, internal: true}
      shared: {type: flag, internal: true}
      worker.*: {type: flag, internal: true}
      cost: {min: 1, internal: true}
  unpaid_day:
    values:
      activity: {type: key}
      settings: {type: text}
      cost: {min: 0}
  upkeep: {}

rests:
  short: {summary: Spend hit dice}
  long: {summary: Regain hit points and hit dice, includes: [short]}

activities:
  rest:
    summary: Take a long rest each day
    restful: true
    values:
      days_done: {internal: true}
      spent: {internal: true}
      days_resting: {internal: true}
  craft:
    summary: Make an item, alone or together (name=ITEM value=GP)
    values:
      subject: {type: text, required: true, about: The item to make}
      value: {min: 1, max: 1000000000, about: The item's market value in gp; or give a recipe}
      alone: {type: flag, about: Do not join others who make the same item}
      project: {type: record, internal: true}
      days_done: {internal: true}
      spent: {internal: true}
      days_resting: {internal: true}
      recipe: {type: key, rows_of: recipe, about: "Sets the days and the cost, in place of a value"}
      consumable: {type: flag, about: Halves a rarity's days and cost}
  profession:
    summary: Work for a living (kind=ordinary, organisation or performer)
    values:
      subject_kind:
        label: Kind
        type: key
        rows_of: profession
        default: ordinary
        about: "The sort of work, which sets the lifestyle that it pays for"
      days_done: {internal: true}
      spent: {internal: true}
      days_resting: {internal: true}
  recuperate:
    summary: Shake off an injury, a disease or a poison
    values:
      project: {type: record, internal: true}
      days_done: {internal: true}
      spent: {internal: true}
      days_resting: {internal: true}
  research:
    summary: Look into a mystery (days=N, and name=TOPIC if you like)
    values:
      subject: {type: text, about: The topic}
      days: {min: 1, max: 100000, about: How many days it takes; needed unless it is under way}
      project: {type: record, internal: true}
      days_done: {internal: true}
      spent: {internal: true}
      days_resting: {internal: true}
  training:
    summary: Learn a language, or with kind=tool a tool (name=NAME)
    values:
      subject: {type: key, required: true, about: The language or the tool}
      subject_kind:
        label: Kind
        type: key
        choices: [language, tool]
        default: language
        about: Whether it is a language or a tool
      project: {type: record, internal: true}
      days_done: {internal: true}
      spent: {internal: true}
      days_resting: {internal: true}

rules:
  advancement:
    type: key
    choices: [xp, milestone]
    value: xp
    source: game
    about: Whether levels come by XP, or when the game master says
  level.*.xp:
    min: 0
    source: game
    about: The XP that a level needs
    rows: {1: 0, 2: 300, 3: 900, 4: 2700, 5: 6500, 6: 14000, 7: 23000, 8: 34000, 9: 48000,
           10: 64000, 11: 85000, 12: 100000, 13: 120000, 14: 140000, 15: 165000, 16: 195000,
           17: 225000, 18: 265000, 19: 305000, 20: 355000}
  level.*.proficiency_bonus:
    min: 0
    max: 100
    source: game
    about: The proficiency bonus at a level
    rows: {1: 2, 2: 2, 3: 2, 4: 2, 5: 3, 6: 3, 7: 3, 8: 3, 9: 4, 10: 4, 11: 4, 12: 4, 13: 5, 14: 5,
           15: 5, 16: 5, 17: 6, 18: 6, 19: 6, 20: 6}

  class.*.hit_die:
    min: 2
    max: 20
    source: game
    about: The sides of a class's hit die
    rows: {barbarian: 12, bard: 8, cleric: 8, druid: 8, fighter: 10, monk: 8, paladin: 10,
           ranger: 10, rogue: 8, sorcerer: 6, warlock: 8, wizard: 6}
  class.*.caster:
    type: key
    choices: [none, full, half, pact, third, half_up]
    source: game
    about: How a class gains spell slots
    rows: {bard: full, cleric: full, druid: full, paladin: half, ranger: half, sorcerer: full,
           warlock: pact, wizard: full}
  class.*.con_save:
    type: flag
    source: game
    about: Whether a first class is proficient in Constitution saves
    rows: {barbarian: yes, fighter: yes, sorcerer: yes}

  hp.least_per_level:
    {value: 1, min: 0, max: 100, source: ruling, about: The fewest hit points that a level gives}
  hp.rise_with_maximum:
    type: flag
    value: yes
    source: ruling
    about: Current hit points rise as a level or Constitution raises the maximum
  exhaustion.halves_at:
    {value: 4, min: 1, max: 7, source: game, about: The exhaustion that halves maximum hit points}
  exhaustion.kills_at: {value: 6, min: 1, max: 7, source: game, about: The exhaustion that kills}

  rest.short.duration: {type: duration, value: 1h, source: game, about: A short rest's length}
  rest.short.spend_first:
    type: key
    choices: [largest, smallest]
    value: largest
    source: ruling
    about: Which hit dice are spent first, unless --die says
  rest.long.duration: {type: duration, value: 8h, source: game, about: A long rest's length}
  rest.long.once_in:
    type: duration
    value: 1d
    source: game
    about: The least time from the end of one long rest to the end of the next
  rest.long.hit_dice_percent:
    {value: 50, min: 0, max: 100, source: game, about: The share of hit dice that a long rest returns}
  rest.long.exhaustion:
    {value: 1, min: 0, max: 6, source: game, about: The exhaustion that a long rest with food ends}

  slots.round_each_class:
    type: flag
    value: yes
    source: ruling
    about: A multiclass caster halves paladin and ranger levels apart, not their sum
  caster.*.slot_1:
    min: 0
    max: 100
    source: game
    about: 1st-level slots at a caster level
    rows: {1: 2, 2: 3, 3: 4, 4: 4, 5: 4, 6: 4, 7: 4, 8: 4, 9: 4, 10: 4, 11: 4, 12: 4, 13: 4, 14: 4,
           15: 4, 16: 4, 17: 4, 18: 4, 19: 4, 20: 4}
  caster.*.slot_2:
    min: 0
    max: 100
    source: game
    about: 2nd-level slots at a caster level
    rows: {3: 2, 4: 3, 5: 3, 6: 3, 7: 3, 8: 3, 9: 3, 10: 3, 11: 3, 12: 3, 13: 3, 14: 3, 15: 3,
           16: 3, 17: 3, 18: 3, 19: 3, 20: 3}
  caster.*.slot_3:
    min: 0
    max: 100
    source: game
    about: 3rd-level slots at a caster level
    rows: {5: 2, 6: 3, 7: 3, 8: 3, 9: 3, 10: 3, 11: 3, 12: 3, 13: 3, 14: 3, 15: 3, 16: 3, 17: 3,
           18: 3, 19: 3, 20: 3}
  caster.*.slot_4:
    min: 0
    max: 100
    source: game
    about: 4th-level slots at a caster level
    rows: {7: 1, 8: 2, 9: 3, 10: 3, 11: 3, 12: 3, 13: 3, 14: 3, 15: 3, 16: 3, 17: 3, 18: 3, 19: 3,
           20: 3}
  caster.*.slot_5:
    min: 0
    max: 100
    source: game
    about: 5th-level slots at a caster level
    rows: {9: 1, 10: 2, 11: 2, 12: 2, 13: 2, 14: 2, 15: 2, 16: 2, 17: 2, 18: 3, 19: 3, 20: 3}
  caster.*.slot_6:
    min: 0
    max: 100
    source: game
    about: 6th-level slots at a caster level
    rows: {11: 1, 12: 1, 13: 1, 14: 1, 15: 1, 16: 1, 17: 1, 18: 1, 19: 2, 20: 2}
  caster.*.slot_7:
    min: 0
    max: 100
    source: game
    about: 7th-level slots at a caster level
    rows: {13: 1, 14: 1, 15: 1, 16: 1, 17: 1, 18: 1, 19: 1, 20: 2}
  caster.*.slot_8:
    min: 0
    max: 100
    source: game
    about: 8th-level slots at a caster level
    rows: {15: 1, 16: 1, 17: 1, 18: 1, 19: 1, 20: 1}
  caster.*.slot_9:
    min: 0
    max: 100
    source: game
    about: 9th-level slots at a caster level
    rows: {17: 1, 18: 1, 19: 1, 20: 1}
  pact.*.slots:
    min: 0
    max: 100
    source: game
    about: Pact Magic slots at a warlock level
    rows: {1: 1, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2, 8: 2, 9: 2, 10: 2, 11: 3, 12: 3, 13: 3, 14: 3,
           15: 3, 16: 3, 17: 4, 18: 4, 19: 4, 20: 4}
  pact.*.slot_level:
    min: 1
    max: 9
    source: game
    about: The level of those slots
    rows: {1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4, 9: 5, 10: 5, 11: 5, 12: 5, 13: 5, 14: 5,
           15: 5, 16: 5, 17: 5, 18: 5, 19: 5, 20: 5}

  coin.*:
    min: 1
    max: 100000
    source: game
    about: A coin's worth in copper
    rows: {pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1}
  lifestyle.*.cost:
    min: 0
    max: 1000000000
    source: game
    about: What a day of a lifestyle costs, in copper
    rows: {wretched: 0, squalid: 10, poor: 20, modest: 100, comfortable: 200, wealthy: 400,
           aristocratic: 1000}
  lifestyle.*.craft_discount:
    min: 0
    max: 100
    source: game
    about: The percentage of a lifestyle's cost that a crafter is spared
    rows: {modest: 100, comfortable: 50}
  lifestyle.squalid.craft_discount:
    {value: 100, min: 0, max: 100, source: ruling, about: A crafter is spared a squalid life's cost too}
  lifestyle.poor.craft_discount:
    {value: 100, min: 0, max: 100, source: ruling, about: A crafter is spared a poor life's cost too}
  starting_lifestyle:
    type: key
    rows_of: lifestyle
    value: wretched
    source: ruling
    about: A new character's lifestyle, so that nothing is charged until one is set

  craft.gp_per_day:
    {value: 5, min: 1, max: 1000000, source: game, about: The value that one crafter makes in a day}
  craft.materials_percent:
    {value: 50, min: 0, max: 1000, source: game, about: The share of the value that materials cost}
  profession.*.lifestyle:
    type: key
    rows_of: lifestyle
    source: game
    about: The lifestyle that a kind of work pays for
    rows: {ordinary: modest, organisation: comfortable, performer: wealthy}
  profession_pays_part:
    type: flag
    value: yes
    source: ruling
    about: Whoever lives above what their work pays for owes only the difference
  recuperate.days: {value: 3, min: 1, max: 100000, source: game, about: The days before the save}
  recuperate.dc: {value: 15, min: 0, max: 100, source: game, about: The Constitution save's DC}
  research.cost:
    {value: 100, min: 0, max: 1000000000, source: game, about: "A day of research, in copper"}
  training.days: {value: 250, min: 1, max: 100000, source: game, about: The days that training takes}
  training.cost:
    {value: 100, min: 0, max: 1000000000, source: game, about: "A day of training, in copper"}

  edition:
    type: key
    choices: [2014, 2024]
    value: 2014
    source: game
    about: Which rules are played, the SRD 5.1's or the SRD 5.2's
  downtime.sleeps:
    type: flag
    value: no
    source: ruling
    offered_by: pace set
    about: Each day of downtime gives a long rest, whatever the work
  lifestyle.when_idle:
    type: flag
    value: no
    source: ruling
    offered_by: pace set
    about: A character with no downtime activity pays for their lifestyle too

  rest.short.least_per_die:
    {value: 0, min: 0, max: 100, source: game, about: The fewest hit points that a hit die heals}
  rest.short.needs_hp: {type: flag, value: no, source: game, about: A short rest needs 1 hit point}
  rest.short.hit_dice_percent:
    {value: 0, min: 0, max: 100, source: game, about: The share of hit dice that a short rest returns}
  rest.short.exhaustion:
    {value: 0, min: 0, max: 6, source: game, about: The exhaustion that a short rest ends}
  rest.long.hp_percent:
    {value: 100, min: 0, max: 100, source: game, about: The share of hit points that a long rest heals}
  rest.long.wait:
    type: duration
    source: game
    about: The least time from the end of one long rest to the start of the next
  rest.long.needs_food:
    {type: flag, value: yes, source: game, about: A long rest without food ends no exhaustion}
  rest.long.restores:
    type: flag
    value: no
    source: game
    about: A long rest restores a reduced hit point maximum and reduced ability scores
  dawn.after_midnight:
    {type: duration, value: 6h, source: ruling, about: When the counters that reset at dawn refill}

  exhaustion.d20_penalty:
    {value: 0, min: 0, max: 100, source: game, about: What each level of exhaustion takes off a d20}
  exhaustion.feet_lost:
    {value: 0, min: 0, max: 100, source: game, about: The speed that each level of exhaustion takes}
  hunger.dc: {min: 0, max: 100, source: game, about: The DC of the save for eating too little}
  hunger.days: {min: 1, max: 1000, source: game, about: The first day without food that exhausts}

  slots.half_rounds_up:
    type: flag
    value: no
    source: game
    about: Paladins and rangers cast from level 1, and their half levels round up

  craft.whole_gp:
    {type: flag, value: no, source: game, about: The cost of materials is rounded down to whole gp}
  craft.most_crafters:
    {min: 1, max: 100000, source: game, about: The most who may work on one item together}
  recipe.*.days: {min: 1, max: 100000, source: game, about: The days that a recipe takes}
  recipe.*.gp: {min: 1, max: 10000000, source: game, about: "What a recipe costs, in gp"}
  recipe.*.by_rarity:
    {type: flag, source: game, about: A consumable takes half of this recipe's days and gp}

presets:
  edition=2024:
    notice: >-
      This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of
      the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the
      Creative Commons Attribution 4.0 International License, available at
      https://creativecommons.org/licenses/by/4.0/legalcode.
    rules:
      rest.short.least_per_die: 1
      rest.short.needs_hp: yes
      rest.long.once_in: 16h # so that only the wait counts
      rest.long.wait: 16h
      rest.long.hit_dice_percent: 100
      rest.long.needs_food: no
      rest.long.restores: yes
      exhaustion.halves_at: 7 # never
      exhaustion.d20_penalty: 2
      exhaustion.feet_lost: 5
      hunger.dc: 10
      hunger.days: 5
      slots.half_rounds_up: yes
      craft.gp_per_day: 10
      craft.whole_gp: yes
      craft.most_crafters: 2
      lifestyle.squalid.craft_discount: 0
      lifestyle.poor.craft_discount: 0
      lifestyle.modest.craft_discount: 0
      lifestyle.comfortable.craft_discount: 0
      recipe.potion_of_healing.days: 1
      recipe.potion_of_healing.gp: 25
      recipe.scroll_0.days: 1
      recipe.scroll_0.gp: 15
      recipe.scroll_1.days: 1
      recipe.scroll_1.gp: 25
      recipe.scroll_2.days: 3
      recipe.scroll_2.gp: 100
      recipe.scroll_3.days: 5
      recipe.scroll_3.gp: 150
      recipe.scroll_4.days: 10
      recipe.scroll_4.gp: 1000
      recipe.scroll_5.days: 25
      recipe.scroll_5.gp: 1500
      recipe.scroll_6.days: 40
      recipe.scroll_6.gp: 10000
      recipe.scroll_7.days: 50
      recipe.scroll_7.gp: 12500
      recipe.scroll_8.days: 60
      recipe.scroll_8.gp: 15000
      recipe.scroll_9.days: 120
      recipe.scroll_9.gp: 50000
      recipe.common.days: 5
      recipe.common.gp: 50
      recipe.common.by_rarity: yes
      recipe.uncommon.days: 10
      recipe.uncommon.gp: 200
      recipe.uncommon.by_rarity: yes
      recipe.rare.days: 50
      recipe.rare.gp: 2000
      recipe.rare.by_rarity: yes
      recipe.very_rare.days: 125
      recipe.very_rare.gp: 20000
      recipe.very_rare.by_rarity: yes
      recipe.legendary.days: 250
      recipe.legendary.gp: 100000
      recipe.legendary.by_rarity: yes
