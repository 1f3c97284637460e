name: FORGED
summary: Mortal Heroes without classes or levels, who grow by Hero Points
notice: >-
  FORGED is by Greystaff Legends. These numbers come from its design posts of May 2012; where the
  posts are silent they are campaignd's rulings, and are marked so.
terms: {xp: xp, health: health, growth: xp_total}

values:
  size: {section: Stats, min: 1, max: 999, required: true, offered_by: [hero spend, hero grant, check]}
  strength:
    {section: Stats, min: 1, max: 999, required: true, offered_by: [hero spend, hero grant, check]}
  dexterity:
    {section: Stats, min: 1, max: 999, required: true, offered_by: [hero spend, hero grant, check]}
  prowess:
    {section: Stats, min: 1, max: 999, required: true, offered_by: [hero spend, hero grant, check]}
  appearance:
    {section: Stats, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant, check]}
  movement: {section: Stats, derived: true, offered_by: hero grant}
  check.strength: {label: Strength check, section: Stats, derived: true}
  check.*: {label: "* check", derived: true, hidden: true}
  bonus.health_max: {label: Health bonus, section: Stats, min: 0, max: 999, sparse: true}
  bonus.movement: {label: Movement bonus, section: Stats, min: 0, max: 999, sparse: true}

  sight: {section: Senses, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant, check]}
  hearing:
    {section: Senses, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant, check]}
  awareness:
    {section: Senses, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant, check]}
  memory: {section: Senses, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant, check]}
  cunning:
    {section: Senses, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant, check]}

  health: {section: Condition, of: health_max, summary: true}
  health_max: {label: Full Health, derived: true, hidden: true, offered_by: hero grant}
  knockout_level: {label: Knockout at, section: Condition, derived: true}
  wounds.major:
    {label: Major Wounds, section: Condition, min: 0, max: 999, alert: true}
  wounds.critical:
    {label: Critical Wounds, section: Condition, min: 0, max: 999, alert: true}
  wounds.mortal:
    {label: Mortal Wounds, section: Condition, min: 0, max: 999, alert: true}
  knocked_down: {type: flag, section: Condition, alert: true}
  stanched: {label: Wounds stanched, section: Condition, min: 0, max: 9999, sparse: true}
  bleeding:
    {label: Bleeding a round, section: Condition, derived: true, alert: true}

  skill.*:
    {section: Skills, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant, check]}
  mastery.*:
    {label: "* Mastery", section: Masteries, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant]}
  heroic.*:
    {section: Heroic Attributes, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant]}
  style.*:
    {label: "* Style", section: Fighting Styles, min: 0, max: 999, sparse: true, offered_by: [hero spend, hero grant]}
  trait.*: {type: flag, section: Personal traits, sparse: true}

  weapon: {type: key, rows_of: weapon, section: Combat, sparse: true}
  shield: {type: key, rows_of: shield, section: Combat, sparse: true}
  offense: {section: Combat, derived: true, sparse: true}
  defense: {section: Combat, derived: true, sparse: true}
  damage: {type: formula, default: 3d6, section: Combat}
  weapon_damage: {label: With this weapon, type: formula, section: Combat, derived: true, sparse: true}
  armor: {label: Armor AR, section: Combat, min: 0, max: 999, sparse: true}
  dodge_ar: {label: Dodge AR, section: Combat, derived: true, sparse: true}
  dexterity_ar: {label: Dexterity AR, min: 0, max: 999, hidden: true}
  charge_bonus: {section: Combat, min: -999, max: 999, sparse: true}
  mount_movement: {section: Combat, min: 0, max: 999, sparse: true}
  mount_damage: {type: formula, section: Combat, sparse: true}

  xp: {label: XP, section: Advancement, min: 0, summary: true}
  xp_total: {label: XP ever earned, section: Advancement, derived: true}
  xp_turned_in: {label: XP turned in, min: 0, hidden: true}
  xp_owed: {label: XP owed, section: Advancement, min: 0, sparse: true}
  hero_points: {label: Hero Points, section: Advancement, min: 0, summary: true}
  hero_dice: {label: Dice to roll, section: Advancement, min: 0, sparse: true}
  free_bubbles: {section: Advancement, min: 0, max: 999, sparse: true}
  invested.*: {label: "Points toward *", section: Invested, min: 0, sparse: true}
  invested.skill.*: {label: "Points toward *", section: Invested, min: 0, sparse: true}
  invested.mastery.*: {label: "Points toward * Mastery", section: Invested, min: 0, sparse: true}
  invested.heroic.*: {label: "Points toward *", section: Invested, min: 0, sparse: true}
  invested.style.*: {label: "Points toward * Style", section: Invested, min: 0, sparse: true}
  milestone.*: {label: "* milestone", type: flag, section: Milestones, sparse: true}

  last_closed_phase: {internal: true}
  first_day: {type: time, internal: true}
  tally.*.*: {internal: true}
  tally.*.*.*: {internal: true}

records:
  world:
    values:
      phases: {internal: true}
      last_closed_phase: {internal: true}
      phase_opened_early: {type: flag, internal: true}
      session_before_phase: {internal: true}
  declaration:
    values:
      maneuver.*: {type: flag, internal: true}
      weapon: {type: key, internal: true}
      forgo: {type: key, internal: true}
  blood_loss: {incidental: true}

rests:
  week: {summary: A week's rest to regain Health}

activities:
  rest:
    summary: Regain Health each week until it is full
    restful: true
    values:
      changed_period: {type: duration, internal: true}
  train:
    summary: Put a held-over Hero Point into one item each month
    values:
      key:
        label: Toward
        type: key
        required: true
        about: "A stat, a sense, a skill, a Mastery, a Heroic Attribute or a Fighting Style"
      changed_period: {type: duration, internal: true}

arc_kinds:
  adventure: {summary: An Adventure Companion of one to three game sessions}
  story_arc: {summary: One hero's own tale, default: true}
  campaign_line: {summary: A line of adventures that make one tale}

rules:
  # Character
  movement_divisor:
    {value: 10, min: 1, max: 999, source: game, about: Movement is Strength + Dexterity over this}
  bubbles.heroic: {value: 5, min: 1, max: 999, source: game, about: Bubbles in a Heroic Attribute}
  bubbles.mastery: {value: 5, min: 1, max: 999, source: game, about: Bubbles in a Mastery}
  bubbles.style: {value: 5, min: 1, max: 999, source: ruling, about: Bubbles in a Fighting Style}
  bubbles.free: {value: 1, min: 0, max: 999, source: game, about: A new hero's free bubbles}
  bubbles.free_for_all:
    type: flag
    value: no
    source: ruling
    about: Whether a hero created with bubbles still gets the free one
  bubbles.stack:
    type: flag
    value: yes
    source: ruling
    about: Whether each further bubble adds the first one's bonus again
  heroic.*.ar:
    min: 0
    max: 999
    source: game
    about: AR from a bubble
    rows: {brawn: 0, agility: 3, deftness: 1, command: 0}
  heroic.*.stat:
    type: key
    choices: [size, strength, dexterity, prowess, appearance, sight, hearing, awareness, memory, cunning]
    source: game
    about: The stat or sense whose checks it helps
    rows: {brawn: strength}
  heroic.*.check:
    {min: 0, max: 999, source: game, about: What a bubble adds to those checks, rows: {brawn: 2}}
  heroic.*.damage:
    {min: 0, max: 999, source: ruling, about: Damage from a bubble (unknown), rows: {brawn: 0}}
  heroic.*.skill:
    min: 0
    max: 999
    source: ruling
    about: Skill with large weapons from a bubble (unknown)
    rows: {brawn: 0}

  # Hero Points
  advancement:
    type: key
    value: yearly
    choices: [yearly, block]
    source: game
    about: Whether XP is turned in at the Advancement Phase or as soon as there is enough
  xp_per_die: {value: 1000, min: 1, source: game, about: XP that turns into one die of Hero Points}
  hero_die: {value: 6, min: 2, max: 100, source: game, about: The sides of that die}
  turn_in:
    type: key
    value: automatic
    choices: [automatic, table]
    source: ruling
    about: Whether Hero Points are rolled at once or wait for `hero roll`
  block_points_free:
    type: flag
    value: yes
    source: ruling
    about: Whether block advancement's points are free of the monthly limit on the day they come
  starting_points_free:
    type: flag
    value: yes
    source: ruling
    about: Whether a hero spends free of the monthly limit on the day of creation
  phase.month: {value: 1, min: 1, max: 999, source: ruling, about: The month in which the Phase opens}
  phase.day: {value: 1, min: 1, max: 9999, source: ruling, about: The day on which the Phase opens}
  phase.early:
    type: key
    value: replaces
    choices: [replaces, extra]
    source: ruling
    about: Whether `phase open` takes the place of the next automatic Phase
  phase.closes:
    type: key
    value: next_session
    choices: [next_session, any_session, by_hand]
    source: ruling
    about: Which session's end closes a hero's Phase; any_session counts one already under way
  limit.points_per_month:
    {value: 1, min: 0, source: game, about: Held-over points that one item may take in a month}
  limit.bubbles_per_year:
    {value: 1, min: 1, max: 999, source: game, about: Bubbles that one item may gain in a year}
  limit.year:
    type: key
    value: phase
    choices: [phase, calendar]
    source: ruling
    about: Whether that year runs from Phase to Phase; with block advancement it is the calendar's
  limit.grants:
    type: flag
    value: no
    source: ruling
    about: Whether points from `hero grant` count against the monthly limit
  cost.heroic: {value: 5, min: 1, max: 9999, source: game, about: A Heroic Attribute's first bubble}
  cost.mastery: {value: 5, min: 1, max: 9999, source: ruling, about: A Mastery's first bubble}
  cost.style: {value: 5, min: 1, max: 9999, source: ruling, about: A Fighting Style's first bubble}
  cost.skill: {value: 1, min: 1, max: 9999, source: ruling, about: A point of skill}
  cost.stat: {min: 1, max: 9999, source: ruling, about: A point of a stat (unknown)}
  cost.sense: {min: 1, max: 9999, source: ruling, about: A point of a sense (unknown)}
  cost_step.heroic:
    {value: 2, min: 0, max: 9999, source: game, about: How much more each further bubble costs}
  cost_step.mastery: {value: 2, min: 0, max: 9999, source: ruling, about: The same for a Mastery}
  cost_step.style: {value: 2, min: 0, max: 9999, source: ruling, about: The same for a Fighting Style}

  # Experience
  deed.*.min:
    min: 0
    max: 1000000000
    source: game
    about: The least XP for a deed
    rows:
      {risky: 25, risky_surpassing: 75, deadly: 100, deadly_surpassing: 250, critical: 50, trait: 100, scope: 250}
  deed.*.max:
    min: 0
    max: 1000000000
    source: game
    about: The most XP for a deed
    rows:
      {risky: 50, risky_surpassing: 100, deadly: 100, deadly_surpassing: 250, critical: 50, trait: 250}
  deed.*.style:
    type: flag
    source: game
    about: Whether style counts
    rows: {risky: yes, risky_surpassing: yes, deadly: yes, deadly_surpassing: yes}
  deed.*.leadership:
    type: flag
    source: game
    about: Whether leadership counts
    rows: {risky: yes, risky_surpassing: yes, deadly: yes, deadly_surpassing: yes, critical: yes}
  deeds.style_factor: {value: 2, min: 1, max: 100, source: game, about: Style multiplies XP by this}
  deeds.fame_factor: {value: 2, min: 1, max: 100, source: game, about: Fame multiplies XP by this}
  deeds.leadership_min: {value: 50, min: 0, source: game, about: The least XP for leadership}
  deeds.leadership_max: {value: 100, min: 0, source: game, about: The most XP for leadership}
  deeds.leadership_added:
    type: key
    value: last
    choices: [last, first]
    source: ruling
    about: Whether leadership is added after style and fame or before them
  deeds.ranges_bind:
    {type: flag, value: yes, source: ruling, about: Whether XP outside a range takes --force}
  milestone.*.xp:
    min: 0
    source: game
    about: XP once in a life
    rows: {three_bubbles: 250, five_bubbles: 500, critical_wound: 100, mortal_wound: 250}
  milestone.*.bubbles:
    min: 1
    max: 999
    source: game
    about: The bubbles in one Mastery or Heroic Attribute that reach it
    rows: {three_bubbles: 3, five_bubbles: 5}
  milestone.*.wound:
    type: key
    choices: [major, critical, mortal]
    source: game
    about: The wound whose survival reaches it
    rows: {critical_wound: critical, mortal_wound: mortal}
  milestones.at_creation:
    type: key
    value: used_up
    choices: [used_up, paid]
    source: ruling
    about: What becomes of a milestone that a hero has reached before play
  milestones.wound_survived:
    type: key
    value: healed
    choices: [healed, taken]
    source: ruling
    about: When a wound counts as survived

  # Story
  arc.adventure.xp: {value: 500, min: 0, source: game, about: XP for an Adventure Companion}
  arc.story_arc.xp: {value: 1000, min: 0, source: game, about: XP for a Story Arc}
  arc.campaign_line.xp: {value: 2000, min: 0, source: game, about: XP for a Campaign Line}
  line.fewest_adventures: {value: 5, min: 0, source: game, about: A usual line has at least so many}
  line.most_adventures: {value: 8, min: 0, source: game, about: A usual line has at most so many}

  # Rest
  rest.week.duration: {type: duration, value: 1w, source: ruling, about: How long one rest takes}
  rest.week.health: {type: formula, value: 1d3, source: ruling, about: The Health that it restores}
  rest.needless_dice:
    {type: flag, value: no, source: ruling, about: Whether a rest rolls its die at full Health}
  stat_raises_health:
    type: flag
    value: yes
    source: ruling
    about: Whether Size, Strength or full Health that points raise adds to present Health too
  wounds_heal:
    type: key
    value: at_full_health
    choices: [at_full_health, by_hand]
    source: ruling
    about: Whether wounds heal when Health is full or only by `set`
  train.period: {type: duration, value: 1mo, source: ruling, about: How often training takes points}
  train.points: {value: 1, min: 1, max: 9999, source: ruling, about: How many it takes each time}

  # Combat
  combat.round_seconds: {value: 6, min: 1, max: 3600, source: game, about: A round's length}
  combat.die: {value: 20, min: 2, max: 100, source: ruling, about: The die for rolls and checks}
  combat.odd_point:
    type: key
    value: offense
    choices: [offense, defense]
    source: ruling
    about: Where an odd point of skill goes
  combat.tie:
    type: key
    value: defends
    choices: [defends, lands]
    source: ruling
    about: What happens when offense and defense roll the same
  combat.critical_margin:
    {value: 20, min: 1, max: 999, source: ruling, about: Beating the defense by this is critical}
  combat.critical_damage:
    {type: formula, value: 1d6, source: game, about: What a critical success adds to damage}
  combat.critical_failure_damage:
    {type: formula, value: "0", source: ruling, about: Health lost to a critical failure (unknown)}
  combat.critical_failure_knocks_down:
    {type: flag, value: no, source: ruling, about: Whether a critical failure knocks down (unknown)}
  combat.master_bubbles:
    {value: 1, min: 1, max: 999, source: ruling, about: The bubbles of Mastery that make a Master}
  combat.charge_defense_on_foot:
    {value: 2, min: 0, max: 99, source: game, about: Defense lost for each point of charge on foot}
  combat.charge_defense_mounted:
    {value: 1, min: 0, max: 99, source: game, about: Defense lost for each point of mounted charge}
  combat.point_blank:
    {value: 5, min: -999, max: 999, source: game, about: Offense for a throw within Dexterity feet}
  combat.bleeding:
    {value: 0, min: 0, max: 999, source: ruling, about: Health lost to each open wound a round (unknown)}
  rider.offense: {value: 10, min: -999, max: 999, source: game, about: A rider's offense against foot}
  rider.defense: {value: -5, min: -999, max: 999, source: game, about: A rider's defense against foot}
  rider.wheel_rounds: {value: 2, min: 0, max: 99, source: game, about: Rounds to wheel from a gallop}
  rider.close_rounds: {value: 1, min: 0, max: 99, source: game, about: Rounds to close again}
  rider.fall_damage: {type: formula, value: 1d6, source: game, about: Damage for falling off a mount}
  knockdown.halves:
    type: key
    value: skill
    choices: [skill, scores]
    source: ruling
    about: Whether being down halves the skill first or the two scores last
  knockdown.ends:
    type: key
    value: stand
    choices: [stand, next_round]
    source: ruling
    about: Whether it lasts until `stand` or for one more round of fighting
  knockdown.armor_percent:
    {value: 0, min: 0, max: 100, source: ruling, about: How much armor counts against it (unknown)}
  knockout_percent:
    {value: 25, min: 0, max: 100, source: ruling, about: The knockout level as a share of full Health}
  mortal_penalty:
    type: key
    value: major
    choices: [major, critical, none]
    source: ruling
    about: Which check's penalty the check for a Mortal Wound takes
  style.*.defense:
    {min: 0, max: 999, source: ruling, about: Defense from a bubble of a Fighting Style (unknown)}

  weapon.*.offense:
    min: -999
    max: 999
    source: game
    about: A weapon's offense
    rows: {long_axe: 2, longsword: 2, lance: 5, javelin: 0}
  weapon.*.defense:
    min: -999
    max: 999
    source: game
    about: A weapon's defense
    rows: {long_axe: -3, longsword: 2, lance: 0, javelin: 0}
  weapon.dagger.offense: {value: 0, min: -999, max: 999, source: ruling, about: A dagger's offense}
  weapon.dagger.defense: {value: 0, min: -999, max: 999, source: ruling, about: A dagger's defense}
  weapon.*.skill:
    type: key
    source: game
    about: The skill that it uses, if not the one of its own name
    rows: {long_axe: axe, longsword: sword, lance: spear}
  weapon.*.strikes:
    type: key
    choices: [first, together, last]
    source: game
    about: When it strikes
    rows: {lance: first}
  weapon.*.mount_damage:
    {type: flag, source: game, about: Whether it deals the mount's damage, rows: {lance: yes}}
  weapon.*.stops_riders:
    type: flag
    source: game
    about: Whether it cancels a rider's bonus
    rows: {lance: yes, spear: yes, pike: yes, halberd: yes}
  weapon.*.large:
    type: flag
    source: ruling
    about: Whether Brawn's skill counts with it
    rows: {long_axe: yes, lance: yes, pike: yes, halberd: yes}

  shield.*.offense:
    min: -999
    max: 999
    source: game
    about: A shield's offense
    rows: {none: 0, buckler: -1, medium: -2, kite: -3}
  shield.*.defense:
    min: -999
    max: 999
    source: game
    about: A shield's defense
    rows: {none: 0, buckler: 3, medium: 5, kite: 7}
  shield.*.cover:
    {min: 0, max: 100, source: game, about: The percent of missiles that it stops, rows: {kite: 45}}
  shield.*.passive_cover:
    {min: 0, max: 100, source: game, about: The same from the flank, rows: {kite: 20}}

  maneuver.*.offense:
    min: -999
    max: 999
    source: game
    about: A maneuver's offense
    rows: {guard: -5, defensive: -10, berserk: 15, improvised: -5, cunning_shot_offense: 5}
  maneuver.*.defense:
    min: -999
    max: 999
    source: game
    about: A maneuver's defense
    rows: {guard: 5, defensive: 10, berserk: -15, cunning_shot: -5, cunning_shot_offense: -5}
  maneuver.*.foe_defense:
    min: -999
    max: 999
    source: game
    about: What it adds to the foe's defense
    rows: {cunning_shot: -5}
  maneuver.*.damage:
    {type: formula, source: game, about: What it adds to damage, rows: {improvised: 1d6}}
  maneuver.berserk.damage:
    {type: formula, value: 2d6, source: ruling, about: Berserk's damage (inferred from one example)}
  maneuver.*.strikes:
    type: key
    choices: [first, together, last]
    source: game
    about: When it strikes, whatever the weapon
    rows: {berserk: last}
  maneuver.*.effect:
    type: key
    choices: [none, bash, parry, charge, gallop, knockdown_only]
    source: game
    about: What else it does
    rows: {bash: bash, parry: parry, charge: charge, gallop: gallop, improvised: knockdown_only}
  maneuver.*.ar:
    {min: 0, max: 999, source: ruling, about: AR from deflecting a blow with it (unknown)}

  # Checks and criticals
  critical.roll:
    type: key
    value: score
    choices: [score, highest_success, one, none]
    source: ruling
    about: Which roll is a critical success; highest_success lets a score above the die have one
  critical.points:
    {value: 1, min: 0, max: 9999, source: ruling, about: The `hero grant` that a critical offers}
  cost.derived:
    {value: 1, min: 1, max: 9999, source: ruling, about: Granted points for 1 full Health or Movement}
  heroic.*.helps_skill:
    {type: key, source: ruling, about: A skill whose checks it helps by heroic.NAME.check (unknown)}

  # Who is paid, and when
  phase.newcomers:
    type: key
    value: wait
    choices: [wait, join]
    source: ruling
    about: Whether a hero created while a Phase is open waits for the next or joins it
  arc.*.pays:
    type: key
    choices: [characters, present, party]
    source: ruling
    about: Whom `arc resolve` pays without --for; characters are its own, or else those present
    rows: {adventure: characters, story_arc: characters, campaign_line: characters}
  adventure.most_sessions:
    {value: 3, min: 1, source: game, about: A usual adventure takes at most so many game sessions}

  # Damage and wounds
  combat.damage:
    type: formula
    value: 3d6
    source: ruling
    about: Damage where neither weapon nor sheet gives any (inferred from the examples)
  weapon.*.damage:
    {type: formula, source: ruling, about: A weapon's own damage in place of the sheet's (unknown)}
  weapon.*.impales:
    type: flag
    source: ruling
    about: Whether it can impale
    rows: {lance: yes, javelin: yes, spear: yes, pike: yes}
  impale.over:
    {type: formula, value: prowess, source: ruling, about: A blow that takes more Health impales}
  impale.damage:
    {type: formula, value: "0", source: ruling, about: Further Health lost to impaling (unknown)}
  wound.*.skill:
    min: 0
    max: 999
    source: ruling
    about: Weapon skill lost to each such wound (unknown)
    rows: {major: 0, critical: 0, mortal: 0}
  bleeding.with_clock:
    type: flag
    value: yes
    older: no
    source: ruling
    about: Whether open wounds bleed as the clock moves too
  bleeding.floor_percent:
    value: 100
    min: 0
    max: 1000
    source: ruling
    about: Bleeding ends when Health is this share of full Health below 0
  knockout_ends_fighting:
    type: flag
    value: yes
    source: ruling
    about: Whether one at or below the knockout level is out of the fight
  knockdown.may_charge:
    {type: flag, value: no, source: ruling, about: Whether one who is knocked down may charge}

  # Charges, styles and numbers
  charge.from_stats:
    type: flag
    value: yes
    older: no
    source: game
    about: Whether Size and Strength add to a charge on foot where no charge_bonus is set
  charge.first_bonus_at:
    {value: 13, min: 1, max: 999, source: ruling, about: The least Size or Strength that adds 1}
  charge.points_per_bonus:
    {value: 3, min: 1, max: 999, source: ruling, about: The further points of either that add 1 more}
  style.*.needs_shield:
    {type: flag, source: game, about: Whether it works only with a shield, rows: {sword_and_board: yes}}
  outnumbered.strikes:
    type: key
    value: first_foe
    choices: [first_foe, every_foe]
    source: ruling
    about: Whom the one offense roll of a fighter against several strikes at
  outnumbered.defends:
    type: key
    value: every_foe
    choices: [every_foe, first_foe]
    source: ruling
    about: Whose strikes that fighter's one defense roll opposes
  outnumbered.defense:
    {value: 0, min: -999, max: 999, source: ruling, about: Defense for each further foe (unknown)}

  # Riders
  weapon.*.on_foot:
    type: key
    source: ruling
    about: The weapon that it counts as on foot; `spear` takes away a lance's bonus and first strike
    rows: {lance: lance}
  rider.lance_against_spear:
    type: key
    value: first
    choices: [first, together, last]
    source: ruling
    about: When a rider's lance strikes against a spear, pike or halberd on foot
  obstacle.*.riding:
    min: -999
    max: 999
    source: ruling
    about: Added to the Riding check of a rider who must get past it to strike
    rows: {difficult: -5}
  rider.obstacle_unhorses:
    {type: flag, value: no, source: ruling, about: Whether failing that check throws the rider}

  # Bows and ranges
  weapon.*.shoots:
    type: flag
    source: ruling
    about: Whether it is shot, as a bow is, and not thrown
    rows: {bow: yes, shortbow: yes, longbow: yes, crossbow: yes}
  weapon.*.range:
    min: 0
    max: 1000000
    source: ruling
    about: The feet that it carries, or 0 for any distance
    rows:
      {javelin: 90, spear: 60, dagger: 30, long_axe: 20, longsword: 20, lance: 20, pike: 20, halberd: 20,
       bow: 600, shortbow: 450, longbow: 750, crossbow: 600}
  bow.point_blank_feet:
    {value: 0, min: 0, max: 1000000, source: ruling, about: A bow's point-blank range (unknown)}
  bow.with_shield:
    type: flag
    value: no
    older: yes
    source: ruling
    about: Whether a shield counts while a bow is in hand
  bow.in_melee:
    {type: flag, value: no, older: yes, source: ruling, about: Whether a bow may strike in melee}
