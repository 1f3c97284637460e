# An add-on for fifth edition, in YAML alone. These rules are our own.
#     campaign rules add town-life.yaml
name: Town life
summary: Carousing, odd jobs, a good inn, and the name that they make you

stats:
  renown: {min: 0, section: Town life, summary: true}
  contacts: {min: 0, max: 1 + renown / 5, section: Town life}
  hung_over: {type: flag, section: Town life}

derived:
  standing: {formula: renown, table: {0: 0, 5: 1, 15: 2, 30: 3}, section: Town life}

activities:
  carouse:
    summary: Stand the town its drinks
    every: 7d
    cost: {coins.gp: 10}
    gain: {renown: 1d4 + level, hung_over: yes}
  odd_jobs:
    summary: Work for whoever has heard of you
    every: 7d
    gain: {coins.gp: 1d6 * (1 + standing)}
  make_friends:
    summary: Court someone who is worth knowing
    every: 7d
    if: contacts < 1 + renown / 5
    cost: {coins.gp: 2}
    goal: 10
    progress: 1d6 + standing
    reward: {contacts: 1}

rests:
  # The rules beneath have this rest, so these effects are added to it.
  long: {recover: {hung_over: no}}
  inn:
    summary: Three days of hot meals and clean sheets
    duration: 3d
    cost: {coins.gp: 5}
    recover: {hp: full, exhaustion: -2, hung_over: no}
    includes: [short, long]

arcs:
  favor: {summary: A good turn for the town, reward: {renown: 3}}
