# The sheets and the numbers of Blades in the Dark. game.lua holds the rules that use them.
name: Blades in the Dark
summary: Scoundrels and their crew, with stress, harm, heat, factions and downtime by the score
notice: >-
  This work is based on Blades in the Dark (found at http://www.bladesinthedark.com/), product of
  One Seven Design, developed and authored by John Harper, and licensed for our use under the
  Creative Commons Attribution 3.0 Unported license (http://creativecommons.org/licenses/by/3.0/).

stats:
  playbook: {type: text, section: Scoundrel, summary: true}
  heritage: {type: text, section: Scoundrel}
  background: {type: text, section: Scoundrel}
  vice: {type: text, section: Scoundrel}
  trauma: {min: 0, start: 0, section: Condition, summary: true}
  healing: {min: 0, label: Healing clock, section: Condition, sparse: true}
  insight_xp: {min: 0, label: Insight XP, section: Advancement}
  prowess_xp: {min: 0, label: Prowess XP, section: Advancement}
  resolve_xp: {min: 0, label: Resolve XP, section: Advancement}
  stash: {min: 0, max: 40, section: Wealth}
  vice_satisfied: {type: flag, section: Downtime}

families:
  action:
    section: Actions
    min: 0
    max: 4
    members:
      [hunt, study, survey, tinker, finesse, prowl, skirmish, wreck, attune, command, consort, sway]
  trauma_condition:
    section: Trauma conditions
    type: flag
    members: [cold, haunted, obsessed, paranoid, reckless, soft, unstable, vicious]

derived:
  insight:
    formula: (action.hunt > 0) + (action.study > 0) + (action.survey > 0) + (action.tinker > 0)
    section: Attributes
  prowess:
    formula: (action.finesse > 0) + (action.prowl > 0) + (action.skirmish > 0) + (action.wreck > 0)
    section: Attributes
  resolve:
    formula: (action.attune > 0) + (action.command > 0) + (action.consort > 0) + (action.sway > 0)
    section: Attributes
  lifestyle: {formula: stash / 10, section: Wealth}

xp: {label: Playbook XP}
coins: {coin: 1}

arcs:
  score: {summary: A job for the crew, default: true}
  story: {summary: Anything longer}

values:
  stress: {min: 0, of: stress_max, section: Condition, summary: true}
  stress_max: {label: Stress boxes, derived: true, hidden: true}
  worst_harm: {label: Harm, type: text, derived: true, section: Condition, sparse: true, summary: true}
  activities: {min: 0, label: Free activities, section: Downtime, sparse: true, summary: true}
  trained.*: {type: flag, internal: true}

records:
  harm: {title: Harm, values: {level: {min: 1, max: 4}}}
  ability: {title: Special abilities}
  # The campaign has one crew, whose sheet is `campaign crew show`.
  world:
    values:
      crew: {type: text, default: The crew, internal: true}
      type: {type: text}
      tier: {min: 0, max: 6}
      hold: {type: key, choices: [weak, strong], default: strong}
      rep: {min: 0}
      turf: {min: 0, max: 6}
      heat: {min: 0}
      wanted: {min: 0, max: 4}
      coin: {min: 0}
      xp: {min: 0}
      vaults: {min: 0, max: 2}
      mastery: {type: flag}
      training.insight: {type: flag}
      training.prowess: {type: flag}
      training.resolve: {type: flag}
      training.playbook: {type: flag}
      advances: {type: text}
      in_downtime: {type: flag, internal: true}
      downtime_at_war: {type: flag, internal: true}

rules:
  boxes.stress: {value: 9, min: 1, source: fan, about: The stress that brings a trauma}
  boxes.trauma: {value: 4, min: 1, source: game, about: The trauma that ends a career}
  boxes.healing: {value: 4, min: 1, source: fan, about: Segments of the healing clock}
  boxes.crew: {value: 10, min: 1, source: fan, about: XP for a crew advance}
  boxes.heat: {value: 9, min: 1, source: game, about: The heat that raises the wanted level}
  boxes.rep: {value: 12, min: 7, source: game, about: "Rep to develop the crew, less its turf"}
  xp_track.*:
    min: 1
    source: fan
    about: The XP that fills that track
    rows: {playbook: 8, insight: 6, prowess: 6, resolve: 6}
  action.*:
    type: key
    choices: [insight, prowess, resolve]
    source: game
    about: The attribute whose XP that action marks and spends
    rows:
      {hunt: insight, study: insight, survey: insight, tinker: insight,
       finesse: prowess, prowl: prowess, skirmish: prowess, wreck: prowess,
       attune: resolve, command: resolve, consort: resolve, sway: resolve}
  position.*:
    min: 0
    source: game
    about: XP for an action roll from that position
    rows: {controlled: 0, risky: 0, desperate: 1}
  attribute.*:
    min: 0
    source: game
    about: "Stress for resisting with it, less the highest die"
    rows: {insight: 6, prowess: 6, resolve: 6}
  harm_slots.*: {min: 0, source: game, about: Room for harm of that level, rows: {1: 2, 2: 2, 3: 1}}
  ticks.*:
    min: 0
    source: game
    about: Segments that a result marks
    rows: {bad: 1, partial: 2, full: 3, critical: 5}
  stress.push: {value: 2, min: 0, source: game, about: What pushing yourself costs}
  stress.assist: {value: 1, min: 0, source: game, about: What assisting costs}
  stress.untreated: {value: 1, min: 0, source: game, about: What recovering with no healer costs}
  dots.most: {value: 3, min: 1, max: 4, source: game, about: The highest action without Mastery}
  purse.scoundrel: {value: 4, min: 0, source: game, about: The coin that a scoundrel can keep}
  purse.vaults.*:
    {min: 0, source: game, about: The coin that a crew can keep, rows: {0: 4, 1: 8, 2: 16}}
  stash.per_coin: {value: 2, min: 1, source: game, about: The stash that one coin in cash takes}
  score.rep: {value: 2, min: 0, source: game, about: Rep for a target of the crew's own Tier}
  exposure.*:
    min: 0
    source: game
    about: Heat from a score
    rows: {smooth: 0, contained: 2, loud: 4, wild: 6}
  heat.*:
    min: 0
    source: game
    about: More heat from a score
    rows: {prominent: 1, hostile: 1, war: 1, killing: 2}
  develop.coin: {value: 8, min: 0, source: game, about: Coin for each Tier of the one to be reached}
  downtime.activities: {value: 2, min: 0, source: game, about: Free activities after a score}
  downtime.at_war: {value: 1, min: 0, source: game, about: The same while the crew is at war}
  clock.size: {value: 8, min: 1, max: 100, source: game, about: Segments of a basic project}
  advance.carries_over:
    {type: flag, value: yes, source: ruling, about: XP beyond a full track is kept after the advance}
  vice.ends_with_score:
    type: flag
    value: yes
    source: ruling
    about: A score that finds downtime still open gives the stress of unsatisfied vices
