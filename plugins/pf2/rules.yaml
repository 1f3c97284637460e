# This file is under the ORC License, as its notice says, and not under the MIT licence.
name: Second edition remaster
summary: Levels, Hero Points, dying and downtime in the remastered second edition
notice: >-
  This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067
  and available online at various locations. All warranties are disclaimed as set forth therein.
  Attribution: it is based on Pathfinder Player Core © 2023, Pathfinder GM Core © 2023 and
  Pathfinder Player Core 2 © 2024, Paizo Inc., whose designers and authors are named in
  docs/rules/pf2.md of campaignd. If you use our Licensed Material, credit it as "campaignd's pf2
  rule set © 2026, the campaignd contributors". Reserved Material: we reserve none, and use none of
  the publisher's. This product contains no Expressly Designated Licensed Material.
terms: {xp: xp, health: hp, growth: level}

values:
  ancestry: {section: Character, type: key}
  heritage: {section: Character, type: text}
  background: {section: Character, type: text}
  class: {section: Character, type: key, summary: true}
  size: {section: Character, type: key, rows_of: size}
  level: {section: Character, min: -1, max: 25, summary: true}
  xp: {label: XP, section: Character, min: 0, default: 0, summary: true}

  str: {label: Strength, section: Attributes, min: -5, max: 15, default: 0}
  dex: {label: Dexterity, section: Attributes, min: -5, max: 15, default: 0}
  con: {label: Constitution, section: Attributes, min: -5, max: 15, default: 0}
  int: {label: Intelligence, section: Attributes, min: -5, max: 15, default: 0}
  wis: {label: Wisdom, section: Attributes, min: -5, max: 15, default: 0}
  cha: {label: Charisma, section: Attributes, min: -5, max: 15, default: 0}
  partial.str: {label: Strength, section: Partial boosts, type: flag, sparse: true}
  partial.dex: {label: Dexterity, section: Partial boosts, type: flag, sparse: true}
  partial.con: {label: Constitution, section: Partial boosts, type: flag, sparse: true}
  partial.int: {label: Intelligence, section: Partial boosts, type: flag, sparse: true}
  partial.wis: {label: Wisdom, section: Partial boosts, type: flag, sparse: true}
  partial.cha: {label: Charisma, section: Partial boosts, type: flag, sparse: true}

  hp: {label: HP, section: Condition, of: hp_max, min: 0, summary: true}
  hp_max: {label: HP maximum, derived: true, hidden: true, given_as: hp_max_given}
  hp_max_given: {min: 0, max: 100000, internal: true}
  hp_full: {label: HP maximum when not drained, derived: true, hidden: true}
  hp_temp: {label: Temporary HP, section: Condition, min: 0, sparse: true}
  hp_bonus: {label: HP bonus, section: Condition, min: -100000, max: 100000, sparse: true}
  hp_per_level: {label: HP bonus a level, section: Condition, min: -100, max: 100, sparse: true}
  ancestry_hp: {label: Ancestry HP, min: 0, max: 1000, hidden: true}
  class_hp: {label: Class HP, min: 0, max: 1000, hidden: true}
  hero_points:
    {label: Hero Points, section: Condition, of: hero_points_max, min: 0, summary: true}
  hero_points_max: {label: Most Hero Points, derived: true, hidden: true}
  focus: {label: Focus Points, section: Condition, of: focus_max, min: 0, sparse: true}
  focus_max: {label: Focus pool, min: 0, max: 3, hidden: true}
  dying: {section: Condition, min: 0, max: 100, alert: true}
  wounded: {section: Condition, min: 0, max: 100, alert: true}
  drained: {section: Condition, min: 0, max: 100, alert: true}
  doomed: {section: Condition, min: 0, max: 100, alert: true}
  fatigued: {section: Condition, type: flag, sparse: true}
  hungry: {section: Condition, type: flag, sparse: true}
  blow: {type: key, choices: [nonlethal, ordinary, critical, massive], internal: true}
  treated_until: {label: Immune to Treat Wounds until, type: time, hidden: true}
  last_night: {label: Last night's rest, type: time, hidden: true}

  perception: {section: Perception and saves (ranks), min: 0, max: 4, sparse: true}
  fortitude: {section: Perception and saves (ranks), min: 0, max: 4, sparse: true}
  reflex: {section: Perception and saves (ranks), min: 0, max: 4, sparse: true}
  will: {section: Perception and saves (ranks), min: 0, max: 4, sparse: true}
  skill.*: {section: Skills (ranks), min: 0, max: 4, sparse: true}
  lore.*: {section: Lore (ranks), min: 0, max: 4, sparse: true}
  bonus.*: {section: Item bonuses, min: -100, max: 100, sparse: true}
  feat.*: {section: Feats, type: flag, sparse: true}
  language.*: {section: Languages, type: flag, sparse: true}

  bulk: {section: Load, derived: true}
  bulk_limit: {label: Encumbered above, section: Load, derived: true}
  bulk_max: {label: At most, section: Load, derived: true}
  bulk_bonus: {label: Bulk bonus, section: Load, min: -100, max: 100, sparse: true}
  encumbered: {section: Load, type: flag, derived: true, sparse: true}

  lifestyle: {section: Between adventures, type: key, rows_of: lifestyle}
  days_subsisted: {min: 0, internal: true}
  living_due: {type: flag, internal: true}
  subsist_penalty_until: {label: Penalty to Subsist until, type: time, hidden: true}

records:
  item:
    values:
      bulk: {type: text}
      per: {min: 1, max: 1000000}
      kept: {type: key, choices: [on_hand, backpack, elsewhere]}
      level: {min: 0, max: 30, sparse: true}
      price: {type: text}
  choice:
    title: Choices to make
    incidental: true
    values:
      level: {min: 1, max: 20}
  project:
    title: Work in progress
    values:
      price: {min: 1, internal: true}
      item_level: {min: 0, internal: true}
      bulk: {type: text, internal: true}
      dc: {internal: true}
      setup_days: {label: Days of set-up left, min: 0, sparse: true}
      owed: {min: 0, internal: true}
      to_pay: {label: Still to pay, type: text}
      materials: {min: 0, internal: true}
      critical: {label: Critical success, type: flag}
  loot:
    values:
      party_level: {min: 1, max: 20}
      sort: {type: key, choices: [currency, permanent, consumable]}
      worth: {min: 0}
      item_level: {min: 0}
      count: {min: 1}

rests:
  refocus: {summary: "Ten minutes: regain a Focus Point"}
  night: {summary: Sleep and make daily preparations, includes: [refocus]}

activities:
  earn:
    summary: Earn Income (skill=NAME task=LEVEL days=N)
    values:
      skill: {type: key, required: true, about: A trained skill or Lore}
      task:
        min: 0
        max: 20
        required: true
        about: "The task's level: 0–1 in a village, 2–4 in a town, 5–7 in a city"
      days: {min: 1, max: 100000, about: How many days; else the usual length of a job}
      dc: {label: DC, min: 0, max: 1000, about: In place of the usual DC}
      bonus: {min: -100, max: 100, about: "Added to the check, or below 0 taken off"}
      assurance: {type: flag, about: Use Assurance in place of a roll}
      days_done: {internal: true}
      pay: {internal: true}
      earned: {internal: true}
  craft:
    summary: Craft an item (name=ITEM price=GP item_level=N, and days=N to work off the price)
    values:
      subject: {type: text, required: true, about: The item to make}
      price: {type: text, about: "The item's Price, such as 65 for gp, or 5sp"}
      item_level: {min: 0, max: 25, about: The item's level; else 0}
      days:
        label: Further days
        min: 0
        max: 100000
        about: "Days of work after the check, which lower what is left to pay"
      formula: {type: flag, about: "They have its formula, which shortens the set-up"}
      rarity:
        {type: key, choices: [common, uncommon, rare, unique], about: A rarer item has a higher DC}
      subject_kind:
        label: Kind
        type: key
        choices: [mundane, alchemical, magical]
        about: An alchemical or magical item needs its crafting feat
      bulk: {type: text, about: "A whole number, L for light, or - for none"}
      dc: {label: DC, min: 0, max: 1000, about: In place of the usual DC}
      bonus: {min: -100, max: 100, about: "Added to the check, or below 0 taken off"}
      assurance: {type: flag, about: Use Assurance in place of a roll}
      project: {type: record, internal: true}
      days_done: {internal: true}
  subsist:
    summary: Find food and shelter (place=NAME or dc=N)
    values:
      place: {type: key, rows_of: place, about: "Where they are, which sets the DC; or give a DC"}
      skill: {type: key, about: "Else Survival in the wild, and Society in a settlement"}
      days: {min: 1, max: 100000, about: How many days; else until it is stopped}
      explored: {type: flag, about: "The days include some exploration, for a penalty"}
      dc: {label: DC, min: 0, max: 1000, about: In place of the place's DC}
      bonus: {min: -100, max: 100, about: "Added to the check, or below 0 taken off"}
      assurance: {type: flag, about: Use Assurance in place of a roll}
      days_done: {internal: true}
      days_fed: {internal: true}
  retrain:
    summary: Swap a feat or a skill increase (from=KEY to=KEY), or another choice (name=TEXT)
    values:
      subject: {type: text, about: A choice that is no feat or skill increase}
      from: {type: key, about: The feat or the skill to give up}
      to: {type: key, about: The feat or the skill to gain}
      major: {type: flag, about: "A larger class choice, which takes longer"}
      days: {min: 1, max: 100000, about: In place of the usual time}
      days_done: {internal: true}
  rest:
    summary: Rest all day, and heal twice as much as in a night
    restful: true
    values:
      days: {min: 1, max: 100000, about: How many days; else until they have recovered}
      days_done: {internal: true}

rules:
  # ---- Experience and levels ----
  advancement:
    type: key
    choices: [xp, milestone]
    value: xp
    source: game
    about: Whether levels come by XP, or when the game master says
  xp.per_level:
    {value: 1000, min: 1, max: 1000000, source: game, about: "The XP for a level: 800 is fast, 1,200 slow"}
  xp.behind_percent:
    {value: 200, min: 0, max: 1000, source: game, about: The share of an award for those below the party's level}
  accomplishment.*:
    min: 0
    max: 1000000
    source: game
    about: The XP for an accomplishment
    rows: {minor: 10, moderate: 30, major: 80}
  creature_xp.*:
    min: 0
    max: 1000000
    source: game
    about: The XP for a creature or a complex hazard, by its level less the party's
    rows: {minus_4: 10, minus_3: 15, minus_2: 20, minus_1: 30, plus_0: 40, plus_1: 60, plus_2: 80,
           plus_3: 120, plus_4: 160}
  hazard_xp.*:
    min: 0
    max: 1000000
    source: game
    about: The XP for a simple hazard, by its level less the party's
    rows: {minus_4: 2, minus_3: 3, minus_2: 4, minus_1: 6, plus_0: 8, plus_1: 12, plus_2: 16,
           plus_3: 24, plus_4: 32}
  threat.*.budget:
    min: 0
    max: 1000000
    source: game
    about: The XP of a threat to four characters
    rows: {trivial: 40, low: 60, moderate: 80, severe: 120, extreme: 160}
  threat.*.per_character:
    min: 0
    max: 1000000
    source: game
    about: What each character more or fewer changes it by
    rows: {trivial: 10, low: 20, moderate: 20, severe: 30, extreme: 40}
  encounter.trivial_pays:
    {type: flag, value: no, source: game, about: The creatures of a trivial encounter give XP}
  encounter.hazards_always_pay:
    {type: flag, value: yes, source: ruling, about: Hazards give XP even in a trivial encounter}
  encounter.award:
    type: key
    choices: [scaled, threat, total]
    value: scaled
    source: ruling
    about: The award in a party not of four; the total × 4 ÷ its size, the threat's budget, or the total
  encounter.between_budgets:
    type: key
    choices: [higher, lower]
    value: higher
    source: ruling
    about: The threat of an encounter that falls between two budgets
  encounter.off_table:
    type: key
    choices: [nearest, refuse]
    value: nearest
    source: ruling
    about: What a foe counts as, whose level is past the table's ends
  party_level:
    type: key
    choices: [highest, average]
    value: highest
    source: ruling
    about: The level of a party whose members differ

  grant.*:
    type: text
    source: game
    about: The levels that give a choice, where the class has no list of its own
    rows:
      ancestry_feat: 5 9 13 17
      class_feat: 2 4 6 8 10 12 14 16 18 20
      general_feat: 3 7 11 15 19
      skill_feat: 2 4 6 8 10 12 14 16 18 20
      skill_increase: 3 5 7 9 11 13 15 17 19
      attribute_boosts: 5 10 15 20
  class.*.hp:
    min: 0
    max: 1000
    source: game
    about: A class's hit points for each level
    rows: {alchemist: 8, barbarian: 12, bard: 8, champion: 10, cleric: 8, druid: 8, fighter: 10,
           investigator: 8, monk: 10, oracle: 8, ranger: 10, rogue: 8, sorcerer: 6,
           swashbuckler: 10, witch: 6, wizard: 6}
  class.*.skill_feat:
    type: text
    source: game
    about: The levels that give a class a skill feat
    rows:
      investigator: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20
      rogue: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20
      swashbuckler: 2 3 4 6 7 8 10 12 14 15 16 18 20
  class.*.skill_increase:
    type: text
    source: game
    about: The levels that give a class a skill increase
    rows:
      investigator: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20
      rogue: 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20
  ancestry.*.hp:
    min: 0
    max: 1000
    source: game
    about: An ancestry's hit points
    rows: {catfolk: 8, dwarf: 10, elf: 6, gnome: 8, goblin: 6, halfling: 6, hobgoblin: 8, human: 8,
           kholo: 8, kobold: 6, leshy: 8, lizardfolk: 8, orc: 10, ratfolk: 6, tengu: 6, tripkee: 6}
  boosts.count:
    {value: 4, min: 1, max: 6, source: game, about: The attributes that a set of boosts raises}
  boosts.partial_from:
    {value: 4, min: 0, max: 15, source: game, about: The modifier from which it takes two boosts to rise}
  rank.*.from_level:
    min: 0
    max: 20
    source: game
    about: The level from which a skill can have a rank
    rows: {master: 7, legendary: 15}

  # ---- Feats that change the books ----
  feat.*.hp_per_level:
    {min: 0, max: 100, source: game, about: A feat's hit points for each level, rows: {toughness: 1}}
  feat.*.recovery_dc:
    {min: -20, max: 20, source: game, about: What a feat adds to the recovery DC, rows: {toughness: -1}}
  feat.*.dying:
    {min: 0, max: 10, source: game, about: What a feat adds to the dying value that kills, rows: {diehard: 1}}
  feat.*.rest_percent:
    {min: 0, max: 1000, source: game, about: The percentage that a feat adds to rest's healing, rows: {fast_recovery: 100}}
  feat.*.drained:
    {min: 0, max: 10, source: game, about: How much further a feat lowers drained in a night, rows: {fast_recovery: 1}}
  feat.*.bulk:
    {min: 0, max: 100, source: game, about: What a feat adds to both limits of Bulk, rows: {hefty_hauler: 2}}

  # ---- Checks ----
  skill.*.attribute:
    type: key
    choices: [str, dex, con, int, wis, cha]
    source: game
    about: The attribute that a skill adds
    rows: {acrobatics: dex, arcana: int, athletics: str, crafting: int, deception: cha,
           diplomacy: cha, intimidation: cha, medicine: wis, nature: wis, occultism: int,
           performance: cha, religion: wis, society: int, stealth: dex, survival: wis,
           thievery: dex}
  rank.*.bonus:
    min: 0
    max: 100
    source: game
    about: What a rank adds, beside the level
    rows: {trained: 2, expert: 4, master: 6, legendary: 8}
  simple_dc.*:
    min: 0
    max: 1000
    source: game
    about: The DC of a task that needs a rank
    rows: {untrained: 10, trained: 15, expert: 20, master: 30, legendary: 40}
  level_dc.*:
    min: 0
    max: 1000
    source: game
    about: The DC for a level
    rows: {0: 14, 1: 15, 2: 16, 3: 18, 4: 19, 5: 20, 6: 22, 7: 23, 8: 24, 9: 26, 10: 27, 11: 28,
           12: 30, 13: 31, 14: 32, 15: 34, 16: 35, 17: 36, 18: 38, 19: 39, 20: 40, 21: 42, 22: 44,
           23: 46, 24: 48, 25: 50}
  spell_dc.*:
    min: 0
    max: 1000
    source: game
    about: The DC for a spell's rank
    rows: {1: 15, 2: 18, 3: 20, 4: 23, 5: 26, 6: 28, 7: 31, 8: 34, 9: 36, 10: 39}
  adjustment.*:
    min: -100
    max: 100
    source: game
    about: What difficulty or rarity adds to a DC
    rows: {incredibly_easy: -10, very_easy: -5, easy: -2, common: 0, hard: 2, uncommon: 2,
           very_hard: 5, rare: 5, incredibly_hard: 10, unique: 10}

  # ---- Hero Points, hit points and dying ----
  hero_points.at_start:
    {value: 1, min: 0, max: 100, source: game, about: The Hero Points that each starts a game session with}
  hero_points.most: {value: 3, min: 0, max: 100, source: game, about: The most Hero Points to hold}
  hero_points.carry_over:
    {type: flag, value: no, source: game, about: Hero Points outlast their game session}
  hp.rise_with_maximum:
    type: flag
    value: yes
    source: ruling
    about: Current hit points rise as a level, a feat or Constitution raises the maximum
  dying.kills_at: {value: 4, min: 1, max: 50, source: game, about: The dying value that kills}
  dying.recovery_dc:
    {value: 10, min: 0, max: 100, source: game, about: "The DC of a recovery check, before dying is added"}
  dying.massive_percent:
    value: 200
    min: 0
    max: 100000
    source: game
    about: The share of maximum hit points that kills in one blow; 0 for no such death

  # ---- Rest and healing ----
  rest.refocus.duration: {type: duration, value: 10min, source: game, about: How long Refocus takes}
  rest.night.duration: {type: duration, value: 8h, source: game, about: A night's length}
  rest.night.once_in:
    type: duration
    value: 1d
    source: game
    about: The least time from the end of one night's rest to the end of the next
  rest.night.heals_first:
    type: flag
    value: yes
    source: ruling
    about: A night heals up to the drained maximum, and only then does drained fall
  rest.night.ends_wounded:
    type: flag
    value: yes
    source: ruling
    about: Whoever wakes with all their hit points is no longer wounded
  rest.long_term.percent:
    {value: 200, min: 0, max: 10000, source: game, about: "What a day of rest heals, as a share of a night"}
  rest.long_term.conditions:
    {value: 1, min: 0, max: 10, source: ruling, about: How far drained and doomed fall in a day of rest}
  downtime.nights:
    {type: flag, value: yes, source: ruling, about: Each day of any downtime includes a night's rest}
  treatment.*.dc:
    min: 0
    max: 1000
    source: game
    about: The DC of Treat Wounds that a rank may choose
    rows: {trained: 15, expert: 20, master: 30, legendary: 40}
  treatment.*.bonus:
    min: 0
    max: 1000
    source: game
    about: What that DC adds to the healing
    rows: {trained: 0, expert: 10, master: 30, legendary: 50}
  treatment.*.ward:
    min: 1
    max: 100
    source: game
    about: The patients that a Ward Medic of a rank treats at once
    rows: {trained: 2, expert: 2, master: 4, legendary: 8}
  treat.success: {type: formula, value: 2d8, source: game, about: What a success heals}
  treat.critical_success:
    {type: formula, value: 4d8, source: game, about: What a critical success heals}
  treat.critical_failure:
    {type: formula, value: 1d8, source: game, about: The damage of a critical failure}
  treat.immunity:
    {type: duration, value: 1h, source: game, about: "How long a patient is immune, from the start"}
  treat.continual_immunity:
    {type: duration, value: 10min, source: game, about: The same after a healer with Continual Recovery}

  # ---- Downtime ----
  income.*.failure:
    min: 0
    max: 1000000000
    source: game
    about: A day's copper after a failure, by the task's level
    rows: {0: 1, 1: 2, 2: 4, 3: 8, 4: 10, 5: 20, 6: 30, 7: 40, 8: 50, 9: 60, 10: 70, 11: 80, 12: 90,
           13: 100, 14: 150, 15: 200, 16: 250, 17: 300, 18: 400, 19: 600, 20: 800}
  income.*.trained:
    min: 0
    max: 1000000000
    source: game
    about: A day's copper for someone trained, by the task's level
    rows: {0: 5, 1: 20, 2: 30, 3: 50, 4: 70, 5: 90, 6: 150, 7: 200, 8: 250, 9: 300, 10: 400,
           11: 500, 12: 600, 13: 700, 14: 800, 15: 1000, 16: 1300, 17: 1500, 18: 2000, 19: 3000,
           20: 4000, 21: 5000}
  income.*.expert:
    min: 0
    max: 1000000000
    source: game
    about: A day's copper for an expert, by the task's level
    rows: {0: 5, 1: 20, 2: 30, 3: 50, 4: 80, 5: 100, 6: 200, 7: 250, 8: 300, 9: 400, 10: 500,
           11: 600, 12: 800, 13: 1000, 14: 1500, 15: 2000, 16: 2500, 17: 3000, 18: 4500, 19: 6000,
           20: 7500, 21: 9000}
  income.*.master:
    min: 0
    max: 1000000000
    source: game
    about: A day's copper for a master, by the task's level
    rows: {0: 5, 1: 20, 2: 30, 3: 50, 4: 80, 5: 100, 6: 200, 7: 250, 8: 300, 9: 400, 10: 600,
           11: 800, 12: 1000, 13: 1500, 14: 2000, 15: 2800, 16: 3600, 17: 4500, 18: 7000, 19: 10000,
           20: 15000, 21: 17500}
  income.*.legendary:
    min: 0
    max: 1000000000
    source: game
    about: A day's copper for someone legendary, by the task's level
    rows: {0: 5, 1: 20, 2: 30, 3: 50, 4: 80, 5: 100, 6: 200, 7: 250, 8: 300, 9: 400, 10: 600,
           11: 800, 12: 1000, 13: 1500, 14: 2000, 15: 2800, 16: 4000, 17: 5500, 18: 9000, 19: 13000,
           20: 20000, 21: 30000}
  earn.days: {value: 7, min: 1, max: 100000, source: ruling, about: "A job's days, unless days= says"}
  craft.setup_days: {value: 2, min: 1, max: 1000, source: game, about: The days before the check}
  craft.setup_days_with_formula:
    {value: 1, min: 1, max: 1000, source: game, about: The same for someone with the formula}
  craft.materials_percent:
    {value: 50, min: 0, max: 100, source: game, about: The share of the Price that is supplied first}
  craft.ruined_percent:
    {value: 10, min: 0, max: 100, source: game, about: The materials that a critical failure ruins}
  craft.master_from:
    {value: 9, min: 0, max: 30, source: game, about: The item level that needs a master}
  craft.legendary_from:
    {value: 17, min: 0, max: 30, source: game, about: The item level that needs a legendary crafter}
  craft.rounding:
    type: key
    choices: [down, up]
    value: down
    source: ruling
    about: Which way the materials, and those ruined, round to a copper piece
  place.*.dc:
    min: 0
    max: 1000
    source: game
    about: The DC to Subsist in a place
    rows: {forest: 10, city: 10, hills: 15, village: 15, mountains: 20, hamlet: 20, desert: 30,
           siege: 30, wasteland: 40}
  place.*.skill:
    type: key
    rows_of: skill
    source: game
    about: The skill to Subsist with there
    rows: {forest: survival, city: society, hills: survival, village: society, mountains: survival,
           hamlet: society, desert: survival, siege: society, wasteland: survival}
  subsist.after_exploring:
    {value: -5, min: -100, max: 0, source: game, about: The penalty on a day with some exploration}
  subsist.setback:
    {value: -2, min: -100, max: 0, source: game, about: The penalty after a critical failure}
  subsist.setback_lasts: {type: duration, value: 7d, source: game, about: How long that lasts}
  subsist.spares_costs:
    type: flag
    value: yes
    source: ruling
    about: A day of Subsist that provides someone's lifestyle comes off their next cost of living
  retrain.minor:
    {type: duration, value: 7d, source: game, about: "The time to retrain a feat, a skill or a spell"}
  retrain.major:
    {type: duration, value: 1mo, source: game, about: The least time to retrain a larger class choice}

  # ---- Money and Bulk ----
  coin.*:
    min: 1
    max: 100000
    source: game
    about: A coin's worth in copper
    rows: {pp: 1000, gp: 100, sp: 10, cp: 1}
  lifestyle.*.week:
    min: 0
    max: 1000000000
    source: game
    about: What a week of a standard of living costs, in copper
    rows: {subsistence: 40, comfortable: 100, fine: 3000, extravagant: 10000}
  lifestyle.*.month:
    min: 0
    max: 1000000000
    source: game
    about: What a month of it costs
    rows: {subsistence: 200, comfortable: 400, fine: 13000, extravagant: 43000}
  lifestyle.*.year:
    min: 0
    max: 1000000000
    source: game
    about: What a year of it costs
    rows: {subsistence: 2400, comfortable: 5200, fine: 160000, extravagant: 520000}
  living.period:
    type: key
    choices: [week, month, year]
    value: week
    source: ruling
    about: How often the cost of living is paid, by those who have a lifestyle
  treasure.*.total:
    min: 0
    max: 1000000000
    source: game
    about: The gp that four characters find in a level
    rows: {1: 175, 2: 300, 3: 500, 4: 850, 5: 1350, 6: 2000, 7: 2900, 8: 4000, 9: 5700, 10: 8000,
           11: 11500, 12: 16500, 13: 25000, 14: 36500, 15: 54500, 16: 82500, 17: 128000, 18: 208000,
           19: 355000, 20: 490000}
  treasure.*.currency:
    min: 0
    max: 1000000000
    source: game
    about: How much of that is currency
    rows: {1: 40, 2: 70, 3: 120, 4: 200, 5: 320, 6: 500, 7: 720, 8: 1000, 9: 1400, 10: 2000,
           11: 2800, 12: 4000, 13: 6000, 14: 9000, 15: 13000, 16: 20000, 17: 30000, 18: 48000,
           19: 80000, 20: 140000}
  treasure.*.extra_currency:
    min: 0
    max: 1000000000
    source: game
    about: The currency for each character beyond four
    rows: {1: 10, 2: 18, 3: 30, 4: 50, 5: 80, 6: 125, 7: 180, 8: 250, 9: 350, 10: 500, 11: 700,
           12: 1000, 13: 1500, 14: 2250, 15: 3250, 16: 5000, 17: 7500, 18: 12000, 19: 20000,
           20: 35000}
  treasure.*.new_currency:
    min: 0
    max: 1000000000
    source: game
    about: A new character's gp, beside their items
    rows: {1: 15, 2: 20, 3: 25, 4: 30, 5: 50, 6: 80, 7: 125, 8: 180, 9: 250, 10: 350, 11: 500,
           12: 700, 13: 1000, 14: 1500, 15: 2250, 16: 3250, 17: 5000, 18: 7500, 19: 12000,
           20: 20000}
  treasure.*.lump_sum:
    min: 0
    max: 1000000000
    source: game
    about: A new character's gp, with no items
    rows: {1: 15, 2: 30, 3: 75, 4: 140, 5: 270, 6: 450, 7: 720, 8: 1100, 9: 1600, 10: 2300,
           11: 3200, 12: 4500, 13: 6400, 14: 9300, 15: 13500, 16: 20000, 17: 30000, 18: 45000,
           19: 69000, 20: 112000}
  bulk.encumbered_above:
    {value: 5, min: 0, max: 1000, source: game, about: "The Bulk that is carried freely, before Strength"}
  bulk.most: {value: 10, min: 0, max: 1000, source: game, about: "The most Bulk, before Strength"}
  bulk.light_items: {value: 10, min: 1, max: 1000, source: game, about: The light items in 1 Bulk}
  bulk.coins: {value: 1000, min: 1, max: 1000000000, source: game, about: The coins in 1 Bulk}
  bulk.free_in_backpack:
    {value: 2, min: 0, max: 1000, source: game, about: The Bulk in a worn backpack that does not count}
  size.*.bulk_percent:
    min: 0
    max: 10000
    source: game
    about: A size's share of both limits of Bulk
    rows: {tiny: 50, small: 100, medium: 100, large: 200, huge: 400, gargantuan: 800}
