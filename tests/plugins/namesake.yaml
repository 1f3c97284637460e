# Every name here is one that the core took after release 1.0.
name: Namesake
terms: {xp: xp}

values:
  xp: {min: 0}
  place: {type: text}
  condition.*: {min: 0}
  source: {default: 7}
  text: {type: text}

records:
  track: {title: Trails, values: {progress: {}, size: {}}}
  lore: {values: {alias: {type: text}}}
  relation: {}
  table: {}
  condition: {}
  debt: {}
  field: {}
  request: {}

rules:
  change: {value: 3, source: game, about: The chance of a change in the weather}
