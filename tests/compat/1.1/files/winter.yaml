# A yearly winter phase, for any game. These rules are our own.
#     campaign rules add winter.yaml --script winter.lua
name: Winter phase
summary: Each midwinter everyone grows older, and the harvest decides how the cold months go

stats:
  age: {min: 0, default: 20, section: Years}
  frailty: {min: 0, section: Years, sparse: true}

activities:
  take_the_waters:
    summary: A season at the springs
    every: 3mo
    gain: {frailty: -1}

# The rest is for the script.
records:
  world: {values: {stores: {min: 0}}}

rules:
  winter.harvest: {type: formula, value: 2d6, about: The stores that a year brings in}
  winter.need: {value: 7, min: 0, about: The stores that a winter eats}
  winter.old_age: {value: 35, min: 0, about: The age from which each winter may bring frailty}
