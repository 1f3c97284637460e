# A game of levels, with Hero Points for each game session. docs/rules/custom.md explains each part.
#
#     campaign new city --rules lamplighters.yaml
#     campaign character add Wren calling=scout might=2 grace=4 wits=3
name: Lamplighters
summary: Night wardens of a city where the dark bites

stats:
  calling: {choices: [scout, scholar, bruiser], summary: true}
  might: {min: 1, max: 6}
  grace: {min: 1, max: 6}
  wits: {min: 1, max: 6}
  grit: {min: 0, start: 6}
  talent_points: {min: 0, start: 2, section: Advancement}
  wounds: {min: 0, max: 3, section: Condition, sparse: true}

families:
  talent:
    section: Talents
    members: [climbing, lampcraft, lore, streetwise, swordplay]
    min: 0
    max: 1 + level / 2
    cost: {talent_points: new_rank}

derived:
  attack: {formula: level, table: {1: 1, 3: 2, 6: 3}}
  guard: 8 + grace + attack - wounds

pools:
  vigor: {max: grit + might * 2, health: true}
  hero_points: {label: Hero Points, max: 3, start: 0, session_start: 1, session_end: 0}

levels:
  xp: [0, 100, 300, 600, 1000, 1500, 2100, 2800]
  gain: {grit: 1d6, talent_points: 1, vigor: full}
  at:
    4: {talent_points: 2}

coins: {crown: 12, penny: 1}

rests:
  breather:
    summary: Sit on a kerb and get your wind back
    duration: 15min
    if: vigor > 0
    recover: {vigor: 1d4}
  night:
    summary: Sleep through the daylight
    duration: 8h
    once_in: 1d
    includes: [breather]
    recover:
      vigor: {amount: full / 2, if: wounds == 0}
  infirmary:
    summary: Three days in a paid bed
    duration: 3d
    includes: [night, breather]
    cost: {coins.crown: 1}
    recover: {wounds: -1, vigor: full}

activities:
  patrol:
    summary: Walk a quiet beat for wages
    every: 7d
    if: wounds == 0
    gain: {coins.penny: 2d6 + level}
  convalesce:
    summary: Let a wound knit at home
    every: 1d
    restful: true
    if: wounds > 0
    cost: {coins.penny: 1}
    gain: {vigor: 1}
    goal: 10
    reward: {wounds: -1}

arcs:
  case: {summary: One mystery, default: true, xp: 100, reward: {coins.crown: 2}}
  vendetta: {summary: A long feud, xp: 300, reward: {talent_points: 1}}
