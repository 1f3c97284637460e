name: Song of Swords
summary: Arcs, schools, wounds, shooting and skirmishes, after Beta 2.0
notice: >-
  Song of Swords is by Opaque Industries. This rule set is unofficial and was made without the
  rulebook. Numbers marked "game" are Beta 2.0's as a fan's ranged combat guide reports them. Those
  marked "fan" are that guide's own, or come from the programs Glidias/trosink and
  ondoheer/song-of-swords-npc-generator.
terms: {xp: arc_points, growth: arc_earned}

values:
  str: {label: STR, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}
  agi: {label: AGI, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}
  end: {label: END, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}
  hlt: {label: HLT, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}
  wil: {label: WIL, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}
  wit: {label: WIT, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}
  int: {label: INT, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}
  per: {label: PER, section: Attributes, min: 1, max: 50, required: true, offered_by: improve}

  adr: {label: ADR, section: Compound attributes, derived: true}
  mob: {label: MOB, section: Compound attributes, derived: true}
  car: {label: CAR, section: Compound attributes, derived: true}
  cha: {label: CHA, section: Compound attributes, derived: true}
  tou: {label: TOU, section: Compound attributes, min: 0, max: 100}
  grit: {label: Grit, section: Compound attributes, min: 0, max: 1000}

  school: {label: School, section: Training, type: key, rows_of: school, sparse: true}
  school_level: {label: Level, section: Training, min: 0, max: 100, summary: true}
  arc_points: {label: Arc, section: Training, min: 0, summary: true}
  arc_earned: {label: Arc earned, section: Training, sparse: true}
  talents_pending: {label: Talents to pick, section: Training, derived: true, sparse: true}
  superior_maneuvers_pending:
    {label: Maneuvers to pick, section: Training, derived: true, sparse: true}
  mastery: {label: Mastery, section: Training, type: flag, derived: true, sparse: true}
  proficiency.*: {section: Proficiencies, type: flag, sparse: true}
  skill.*: {section: Skills, min: 0, max: 50, offered_by: improve}

  combat_pool: {label: Combat pool, section: Combat, derived: true, summary: true}
  missile_pool: {label: Missile pool, section: Combat, derived: true, sparse: true}
  effective.mob: {label: Effective MOB, section: Combat, derived: true}
  engage_reach: {label: Engage reach, section: Combat, derived: true}
  charge_reach: {label: Charge reach, section: Combat, derived: true}

  armor.*: {section: Armor, min: 0, max: 100}
  shield_av: {label: AV, section: Shield, min: 0, max: 100, sparse: true}
  shield_covers: {label: Covers, section: Shield, type: text, sparse: true}
  shield_slung: {label: Slung, section: Shield, type: flag, sparse: true}

  fatigue: {label: Fatigue, section: Condition, min: 0, max: 10000, summary: true}
  fatigue_penalty: {label: Fatigue penalty, section: Condition, derived: true, sparse: true}
  wounds: {label: Wounds, section: Condition, derived: true, sparse: true, summary: true}
  pain: {label: Pain, section: Condition, derived: true, sparse: true}
  felt_pain: {label: Felt pain, section: Condition, derived: true, sparse: true}
  blood_loss: {label: Blood loss, section: Condition, derived: true, sparse: true}
  carried_weight: {label: Weight carried, section: Condition, derived: true, sparse: true}
  load: {label: Load, section: Condition, derived: true, sparse: true}

records:
  item:
    values:
      weight: {min: 0, max: 100000, sparse: true}
      stowed: {type: flag, sparse: true}
      weapon: {type: key, rows_of: weapon, sparse: true}
      band: {min: 1, max: 100000, sparse: true}
      damage: {min: 0, max: 1000, sparse: true}
      tn: {label: TN, min: 1, max: 10, sparse: true}
      ease_of_aim: {label: Ease of Aim, type: flag, sparse: true}
      str_required: {label: STR required, min: 0, max: 50, sparse: true}
      max_shots: {label: Most shots, min: 1, max: 20, sparse: true}
      ap: {label: AP, min: 0, max: 100, sparse: true}
      ammo: {type: key, rows_of: ammo, sparse: true}
  talent: {title: Talents, values: {}}
  superior_maneuver: {title: Superior Maneuvers, values: {}}
  wound:
    title: Wounds
    values:
      number: {label: "No.", min: 1}
      location: {type: key, hidden: true}
      side: {type: key, choices: [left, right], hidden: true}
      level: {min: 1, max: 20}
      stun: {min: 0, max: 1000}
      pain: {min: 0, max: 1000}
      blood_loss: {label: Blood loss, min: 0, max: 1000}
      days: {label: Days to heal, min: 0, max: 3650}
      treated: {type: flag, sparse: true}
      # A critical hit keeps these until it is given a location.
      excess: {internal: true}
      graze: {type: flag, internal: true}
      meets_shield: {type: flag, internal: true}
      ap: {internal: true}
  skirmish:
    values:
      phases_ended: {internal: true}
      deferred: {type: flag, internal: true}
  # A character's place in a skirmish. Distances are in thousandths of a yard.
  combatant:
    values:
      skirmish: {type: record, internal: true}
      roll_off: {internal: true}
      action: {type: key, internal: true}
      target: {type: record, internal: true}
      target_cover: {type: key, internal: true}
      aim: {internal: true}
      aim_target: {type: record, internal: true}
      covering_fire: {type: flag, internal: true}
      cover: {type: key, internal: true}
      moved: {internal: true}
      moved_earlier: {internal: true}
      still_to_sprint: {internal: true}
      slowly: {type: flag, internal: true}
      bout: {type: record, internal: true}
      bout_side: {type: flag, internal: true}
      orientation: {type: key, internal: true}
      locking: {type: flag, internal: true}
      left_by: {type: key, internal: true}
      left_in_phase: {internal: true}
      changed_cover: {type: flag, internal: true}
      earlier_cover: {type: key, internal: true}
      was_in_bout: {type: flag, internal: true}
      dice_spent: {internal: true}
  bout:
    values:
      standoffs: {internal: true}
  # Two opposed characters of a bout, and the one who holds their token.
  pairing:
    values:
      first: {type: record, internal: true}
      second: {type: record, internal: true}
      initiative: {type: record, internal: true}
      threaded: {type: flag, internal: true}
  # A foe whom its owner has just left behind in a bout.
  parting:
    values:
      foe: {type: record, internal: true}

rests:
  breather: {summary: "Recover END in fatigue, less under a heavy load"}
  night: {summary: Sleep off all fatigue, includes: [breather]}

activities:
  rest: {summary: Count healing days down until the wounds close}

arc_kinds:
  saga: {summary: The tale of the whole company, default: true}
  epic: {summary: One character's great undertaking}
  belief: {summary: A conviction to live by}
  glory: {summary: Deeds that win renown}
  flaw: {summary: A failing that brings trouble}

rules:
  # Characters
  test.tn:
    {value: 7, min: 1, max: 10, source: fan, about: The target number unless another is stated}
  tou.base: {value: 4, min: 0, max: 100, source: fan, about: A new character's TOU}
  adr.divisor: {value: 2, min: 1, max: 10, source: fan, about: What AGI + WIT is divided by}
  mob.divisor: {value: 2, min: 1, max: 10, source: fan, about: What STR + AGI + END is divided by}
  cha.divisor: {value: 2, min: 1, max: 10, source: fan, about: What WIL + WIT + PER is divided by}
  grit.divisor: {value: 2, min: 1, max: 10, source: fan, about: What WIL is divided by}
  grit.follows_wil:
    {type: flag, value: no, source: ruling, about: Grit keeps step with WIL after creation}
  coin.*:
    min: 0
    source: fan
    about: A coin's worth in copper
    rows: {gp: 240, sp: 12, cp: 1}

  # Schools
  school.*.cost:
    min: 0
    max: 1000
    source: fan
    about: Arc to join a school
    rows: {scrapper: 0, soldier: 1, officer: 3, noble: 5, traditional_fencer: 5,
           unorthodox_fencer: 5, esoteric: 8}
  school.*.proficiencies:
    min: 0
    max: 100
    source: fan
    about: Proficiencies that a school teaches
    rows: {scrapper: 4, soldier: 10, officer: 4, noble: 3, traditional_fencer: 4,
           unorthodox_fencer: 6, esoteric: 4}
  school.*.grit:
    min: 0
    max: 100
    source: fan
    about: Grit that a school adds at creation
    rows: {soldier: 2}
  level.*.cost:
    min: 0
    max: 1000
    source: game
    about: Arc to reach a school level
    rows: {1: 1, 2: 1, 3: 1, 4: 1, 5: 2, 6: 2, 7: 2, 8: 2, 9: 3, 10: 3, 11: 3, 12: 3, 13: 3,
           14: 6, 15: 6, 16: 6, 17: 6, 18: 8, 19: 10}
  level.20.cost: {value: 10, min: 0, max: 1000, source: fan, about: Arc to reach level 20}
  talent.every:
    {value: 2, min: 1, max: 100, source: game, about: "Levels between Talents, from level 1"}
  superior_maneuver.every:
    {value: 4, min: 1, max: 100, source: game, about: Levels for each Superior Maneuver}
  mastery.level: {value: 20, min: 1, max: 100, source: game, about: The level that gives Mastery}
  combat_pool.school_bonus:
    {value: 4, min: 0, max: 100, source: game, about: Dice that any school level adds}
  combat_pool.adds_adr: {type: flag, value: yes, source: fan, about: ADR counts in the combat pool}

  # Wounds. A row is a level, or a location and a level: wound.2.pain, wound.chest_2.pain.
  wound.*.stun:
    {min: 0, max: 1000, source: ruling, about: "A wound's stun, by level or LOCATION_LEVEL"}
  wound.*.pain:
    {min: 0, max: 1000, source: ruling, about: "A wound's pain, by level or LOCATION_LEVEL"}
  wound.*.blood_loss:
    {min: 0, max: 1000, source: ruling, about: "A wound's blood loss, by level or LOCATION_LEVEL"}
  wound.*.days:
    {min: 0, max: 3650, source: ruling, about: "Days to heal, by level or LOCATION_LEVEL"}
  treated.pain_percent:
    value: 50
    min: 0
    max: 100
    source: fan
    about: The part of its pain that a treated wound keeps
  healing.at_rest:
    {type: flag, value: yes, source: ruling, about: Downtime rest heals and closes wounds}
  healing.period:
    {type: duration, value: 1d, source: ruling, about: The rest that counts as one healing day}

  # Fatigue and load
  fatigue.*.over:
    min: 0
    max: 10000
    source: fan
    about: A step begins when fatigue is over HLT by more than this
    rows: {1: 5, 2: 10, 3: 15, 4: 20}
  fatigue.*.penalty:
    min: 0
    max: 100
    source: fan
    about: What a step of fatigue takes from the combat pool and MOB
    rows: {1: 1, 2: 2, 3: 4, 4: 6}
  load.*.combat_pool:
    min: 0
    max: 100
    source: fan
    about: What a load takes from the combat pool
    rows: {0: 0, 1: 1, 2: 2, 3: 3, 4: 4}
  load.*.mob:
    min: 0
    max: 100
    source: fan
    about: What a load takes from MOB
    rows: {0: 0, 1: 2, 2: 4, 3: 6, 4: 8}
  load.*.recovery_percent:
    min: 0
    max: 1000
    source: fan
    about: The part of END that a breather recovers under a load
    rows: {0: 100, 1: 100, 2: 50, 3: 25, 4: 0}
  overload.from:
    {value: 5, min: 1, max: 100, source: fan, about: The load at which combat pool and MOB are 0}
  rest.breather.duration: {type: duration, value: 10min, source: ruling, about: A breather's length}
  rest.night.duration: {type: duration, value: 8h, source: ruling, about: A night's length}
  rest.night.recovery_percent:
    {value: 100, min: 0, max: 100, source: ruling, about: The part of fatigue that a night recovers}

  # Missile weapons
  weapon.*.eased_by_str:
    type: flag
    source: fan
    about: Spare STR can ease this type's Rapid Shot
    rows: {bow: yes, sling: no, crossbow: no, firearm: no, throwing: no}
  weapon.*.band: {min: 1, max: 100000, source: ruling, about: "A type's usual range band, in yards"}
  weapon.*.damage: {min: 0, max: 1000, source: ruling, about: A type's usual damage}
  weapon.*.tn: {min: 1, max: 10, source: ruling, about: A type's usual target number}
  weapon.*.max_shots: {min: 1, max: 20, source: ruling, about: A type's most shots in a phase}

  # Missile defense
  defense.base: {value: 4, min: 1, max: 100, source: game, about: The RS of a plain shot}
  defense.per_band:
    {value: 1, min: 0, max: 100, source: game, about: RS for each band after the first}
  defense.in_melee: {value: 2, min: 0, max: 100, source: game, about: RS for a target in melee}
  defense.moved: {value: 1, min: 0, max: 100, source: fan, about: RS for a target that moved}
  defense.sprinted:
    {value: 2, min: 0, max: 100, source: fan, about: RS for a target that sprinted or charged}
  defense.movement_adds_to_melee:
    type: flag
    value: no
    source: ruling
    about: Movement and melee always both count, not only for a charge
  defense.roll_between_bands:
    {type: flag, value: no, source: fan, about: A percentile die rounds a range between bands}
  cover.*.rs:
    min: 0
    max: 100
    source: fan
    about: RS for a kind of cover
    rows: {half: 2, three_quarter: 3, murder_hole: 4}
  cover.*.hides: {type: text, source: ruling, about: The locations that a kind of cover hides}

  # The missile pool
  aim.per_phase: {value: 2, min: 0, max: 100, source: game, about: Dice for each phase of Aim}
  aim.max: {value: 6, min: 0, max: 100, source: game, about: The most dice from Aim}
  aim.area: {value: 2, min: 0, max: 100, source: game, about: Dice for Aim at an area}
  aim.needs_ease_of_aim:
    type: flag
    value: no
    source: fan
    about: As in the book, only Ease of Aim lets Aim build up past one phase
  aim.adds_per:
    {type: flag, value: no, source: fan, about: "As in older rules, a full Aim also adds PER"}
  single_shot.ease_of_aim:
    value: 2
    min: 0
    max: 100
    source: fan
    about: Dice for a single shot with Ease of Aim; the book has 0
  single_shot.close:
    value: 2
    min: 0
    max: 100
    source: fan
    about: Dice for a single shot within half the band; the book has 0
  single_shot.close_yards:
    {value: 50, min: 0, max: 100000, source: fan, about: The longest range that is close}
  rapid_shot.penalty:
    {value: 1, min: 0, max: 100, source: game, about: Dice lost for each shot after the first}
  rapid_shot.aim_percent:
    {value: 50, min: 0, max: 100, source: fan, about: The part of Aim that a Rapid Shot keeps}
  rapid_shot.str_step:
    value: 0
    min: 0
    max: 50
    source: fan
    about: Spare STR that eases a bow's penalty by 1; 0 is off
  rapid_shot.least_penalty:
    {value: 1, min: 0, max: 100, source: fan, about: What spare STR cannot ease}
  covering_fire.moving_penalty:
    {value: 4, min: 0, max: 100, source: game, about: Dice lost for Covering Fire while moving}
  new_target.base_percent:
    value: 50
    min: 0
    max: 100
    source: game
    about: The part of the base dice left for a new target

  # Hits
  damage.per_level:
    {value: 1, min: 1, max: 100, source: ruling, about: Excess damage for each wound level}
  damage.max_level: {value: 5, min: 1, max: 20, source: ruling, about: The highest wound level}
  graze.max_level:
    value: 1
    min: 0
    max: 20
    source: game
    about: The highest level with 0 BS; one passage of the book says 0
  stray.chance:
    value: 5
    min: 0
    max: 10
    source: game
    about: Misses into melee, of 10, that hit someone else
  stray.pool_percent:
    value: 50
    min: 0
    max: 100
    source: game
    about: The part of the pool that gives a stray shot's BS
  hit.zones:
    type: text
    value: >-
      1 critical, 2 head, 3-4 chest, 5 belly, 6 groin, 7 upper arm, 8 lower arm, 9 upper leg,
      10 lower leg
    source: game
    about: The target zone for each face of a d10
  zone.*.locations:
    type: text
    source: ruling
    about: A zone's location for each face of a d10; a fan's odds in our order
    rows:
      head: 1-3 neck, 4-7 face, 8-10 upper head
      chest: 1-3 belly, 4-7 chest, 8-9 shoulder, 10 neck
      belly: 1 groin, 2 hip, 3-7 side, 8-10 belly
      groin: 1-3 thigh, 4-7 groin, 8-10 belly
      upper_arm: 1-3 elbow, 4-7 upper arm, 8-10 shoulder
      lower_arm: 1-3 hand, 4-7 forearm, 8-10 elbow
      upper_leg: 1-3 knee, 4-7 thigh, 8-10 hip
      lower_leg: 1-3 foot, 4-7 shin, 8-10 knee
  zone.*.limb:
    type: flag
    source: game
    about: A hit in this zone always has a side
    rows: {upper_arm: yes, lower_arm: yes, upper_leg: yes, lower_leg: yes}
  location.*.paired:
    type: flag
    source: ruling
    about: Whether the body has two of this location
    rows: {upper_head: no, face: no, neck: no, shoulder: yes, chest: no, side: yes, belly: no,
           hip: yes, groin: no, upper_arm: yes, elbow: yes, forearm: yes, hand: yes, thigh: yes,
           knee: yes, shin: yes, foot: yes}
  hit.side_for_any_pair:
    type: flag
    value: yes
    source: ruling
    about: Any paired location gets a side, not only one in a limb's zone
  hit.left_up_to:
    {value: 5, min: 0, max: 10, source: game, about: The highest face that means the left side}

  # Movement, in yards
  engage.reach: {value: 10, min: 0, max: 1000, source: fan, about: The reach of an Engage}
  engage.slow_per_mob:
    {value: 2, min: 0, max: 100, source: fan, about: A slow character's Engage reach for each MOB}
  charge.reach: {value: 15, min: 0, max: 1000, source: fan, about: The reach of a Charge}
  charge.slow_per_mob:
    {value: 3, min: 0, max: 100, source: fan, about: A slow character's Charge reach for each MOB}
  charge.least:
    {value: 10, min: 0, max: 1000, source: fan, about: The shortest reach that allows a Charge}
  slow.mob:
    value: 5
    min: -1
    max: 100
    source: fan
    about: The highest MOB that shortens reach; -1 is off
  slow.reach_lost:
    {value: 2, min: 0, max: 100, source: fan, about: What a slow character's reach loses}
  sprint.rolled:
    {type: flag, value: yes, source: fan, about: A sprint is rolled; otherwise it is twice MOB}
  sprint.flat_tn: {value: 4, min: 1, max: 10, source: game, about: The TN of flat ground}
  sprint.easy_tn:
    value: 5
    min: 0
    max: 10
    source: fan
    about: The highest TN at which a sprint has a minimum; 0 is off
  sprint.easy_yards:
    {value: 12, min: 0, max: 1000, source: fan, about: "That minimum, unless twice MOB is less"}

  # Skirmishes
  skirmish.phases: {value: 3, min: 1, max: 10, source: game, about: Phases in a round}
  phase.*.min_adr:
    {min: 0, max: 100, source: ruling, about: "The ADR needed to act in phase 1, 2 or 3"}
  skirmish.split_phases:
    {type: flag, value: no, source: fan, about: A phase has an immediate and a deferred second}
  skirmish.aim_holds:
    {type: flag, value: yes, source: fan, about: "Aim is held, and its shot loosed, in any phase"}
  skirmish.declared_shot_resolves:
    type: flag
    value: yes
    source: fan
    about: A declared shot ignores cover that its target then reaches
  immediate.yards:
    value: 3
    min: 1
    max: 100
    source: fan
    about: Yards in the immediate second; half slowly, twice sprinting
  speed.moving_tenths:
    value: 15
    min: 1
    max: 1000
    source: fan
    about: Tenths of a yard a second that count as moving
  speed.sprinting_tenths:
    value: 40
    min: 1
    max: 1000
    source: fan
    about: Tenths of a yard a second that count as sprinting
  bout.even_initiative:
    type: key
    value: order
    choices: [order, engager]
    source: ruling
    about: Who has the token when two are equally bold
  bout.steal_needs_none:
    {type: flag, value: yes, source: fan, about: Only one who holds no token may steal one}
  bout.lock_stops_disengage:
    {type: flag, value: yes, source: fan, about: A Disengage fails while a foe locks}
  bout.standoffs_for_gm:
    value: 2
    min: 1
    max: 100
    source: fan
    about: Standoffs in a row that call for the game master
  after_bout.acts_first:
    {type: flag, value: yes, source: fan, about: One who left a bout acts first in the next phase}
  after_bout.may_charge:
    {type: flag, value: no, source: fan, about: One who left a bout may charge in the next phase}
  after_bout.may_reengage:
    type: flag
    value: no
    source: fan
    about: One who left a bout may engage the same foes in the next phase
  after_disengage.may_sprint:
    {type: flag, value: no, source: fan, about: One who disengaged may sprint in the next phase}
  after_disengage.max_yards:
    value: 10
    min: 0
    max: 1000
    source: fan
    about: The longest move in the phase after a Disengage

  # Fees for schools, and what load and fatigue do to skills
  school_join.costs_gold:
    {type: flag, value: no, source: fan, about: Joining a school also costs its gold}
  school.*.gold:
    min: 0
    max: 100000
    source: fan
    about: A school's fee in gp, where school_join.costs_gold is on
    rows: {officer: 5, noble: 15, traditional_fencer: 10, unorthodox_fencer: 5}
  test.skills_feel_burden:
    {type: flag, value: no, source: fan, about: Load and fatigue take dice from a skill test}
  load.*.skill:
    min: 0
    max: 100
    source: fan
    about: What a load takes from a skill test, where test.skills_feel_burden is on
    rows: {0: 0, 1: 1, 2: 2, 3: 3, 4: 4}
  fatigue.*.skill:
    min: 0
    max: 100
    source: fan
    about: What a step of fatigue takes from a skill test, where test.skills_feel_burden is on
    rows: {1: 1, 2: 2, 3: 4, 4: 6}
  load.*.exhaustion_percent:
    min: 0
    max: 1000
    source: fan
    about: What a load makes of the fatigue that `exert` adds
    rows: {0: 100, 1: 150, 2: 200, 3: 300, 4: 350}
  exert.rounds_up:
    {type: flag, value: no, source: ruling, about: Half a point of fatigue counts as a whole one}

  # What sets the types of weapon apart
  weapon.*.ease_of_aim: {type: flag, source: ruling, about: A type has Ease of Aim}
  weapon.crossbow.ease_of_aim:
    {type: flag, value: yes, older: no, source: ruling, about: A crossbow has Ease of Aim}
  weapon.firearm.ease_of_aim:
    {type: flag, value: yes, older: no, source: ruling, about: A firearm has Ease of Aim}
  weapon.crossbow.max_shots:
    value: 1
    older: 20
    min: 1
    max: 20
    source: ruling
    about: A crossbow's most shots in a phase; 1 is no Rapid Shot
  weapon.firearm.max_shots:
    value: 1
    older: 20
    min: 1
    max: 20
    source: ruling
    about: A firearm's most shots in a phase; 1 is no Rapid Shot
  weapon.*.ap: {min: 0, max: 100, source: ruling, about: The AV that a type usually pierces}
  weapon.*.str_required:
    {min: 0, max: 50, source: ruling, about: The STR that a type usually requires}
  weapon.*.needs_ammo:
    {type: flag, source: ruling, about: A type cannot shoot without a counted stack of ammunition}

  # Ammunition. Each number is added to the weapon's.
  ammo.*.fits:
    type: text
    source: fan
    about: The types of weapon that shoot a kind of ammunition; any, unless given
    rows:
      barbed_broadhead: bow, crossbow
      bludgeon: bow, crossbow
      bodkin: bow, crossbow
      broadhead: bow, crossbow
      fire: bow, crossbow
      heavy_broadhead: bow, crossbow
      lozenge: bow, crossbow
      swallowtail: bow, crossbow
  ammo.arrow.fits: {type: text, value: bow, source: ruling, about: What shoots a plain arrow}
  ammo.bolt.fits: {type: text, value: crossbow, source: ruling, about: What shoots a plain bolt}
  ammo.stone.fits: {type: text, value: sling, source: ruling, about: What shoots a plain stone}
  ammo.ball.fits: {type: text, value: firearm, source: ruling, about: What shoots a plain ball}
  ammo.*.band:
    min: -100000
    max: 100000
    source: fan
    about: Yards that ammunition adds to the range band
    rows: {bludgeon: -5, bodkin: 10, fire: -5, heavy_broadhead: -5, lozenge: -5}
  ammo.*.damage:
    min: -1000
    max: 1000
    source: fan
    about: What ammunition adds to the damage
    rows: {broadhead: 1, fire: -1, heavy_broadhead: 2}
  ammo.*.tn:
    {min: -9, max: 9, source: fan, about: What ammunition adds to the TN, rows: {fire: 1}}
  ammo.*.ap:
    {min: -100, max: 100, source: fan, about: The AV that ammunition pierces, rows: {lozenge: 2}}
  ammo.*.str_required:
    min: -50
    max: 50
    source: fan
    about: What ammunition adds to the STR that a bow requires
    rows: {swallowtail: -1}

  # Shots inside a bout
  weapon.*.uses_combat_pool:
    type: flag
    source: game
    about: Inside a bout, a type rolls the combat pool and not the missile pool
    rows: {throwing: yes}
  melee_shot.least_rs:
    value: 1
    min: 1
    max: 100
    source: ruling
    about: The RS of a shot inside a bout, unless the defense has more successes
  melee_shot.pool_lasts_phase:
    type: flag
    value: yes
    source: ruling
    about: The dice of a shot inside a bout are gone until the next phase

  # What the guide leaves to the game master: cover, ranges, speeds and bouts
  cover.*.hides_zones:
    {type: text, source: ruling, about: The whole zones that a kind of cover hides}
  cover.*.table:
    {type: text, source: ruling, about: "A kind of cover's own hit table, for any die up to a d100"}
  skirmish.cover_waits:
    {type: flag, value: yes, source: game, about: Cover counts from the phase after it is reached}
  defense.round_up_from_percent:
    value: 0
    min: 0
    max: 100
    source: ruling
    about: The part of a band that a range must cover for the band to count
  aim.lost_to_wound:
    {type: flag, value: yes, older: no, source: ruling, about: A wound disrupts Aim}
  moving_shot.penalty:
    {min: 0, max: 100, source: ruling, about: Dice lost for any shot while moving}
  moving_shot.slowly_percent:
    value: 0
    min: 0
    max: 100
    source: fan
    about: The part of the penalties for moving that a slow shooter takes
  speed.roll_borderline:
    {type: flag, value: no, source: fan, about: A percentile die settles a borderline speed}
  speed.maybe_moving_tenths:
    value: 0
    min: 0
    max: 1000
    source: ruling
    about: Tenths of a yard a second above which that die may count a target as moving
  speed.maybe_sprinting_tenths:
    value: 35
    min: 0
    max: 1000
    source: fan
    about: Tenths of a yard a second above which that die may count a Sprint as one
  bout.bolder_has_token:
    type: flag
    value: yes
    source: ruling
    about: One who is Aggressive starts with the token against one who is Cautious
  bout.thread_slips_lock:
    type: flag
    value: yes
    source: ruling
    about: The Lock of a foe who was threaded past does not stop a Disengage
  after_bout.melee_lasts_phase:
    type: flag
    value: no
    source: ruling
    about: One who is out of a bout has melee's RS until the phase ends
