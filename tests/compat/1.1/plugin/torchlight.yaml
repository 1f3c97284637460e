# The values and numbers of torchlight.c, in the form that docs/rules-yaml.md describes.
name: Torchlight
summary: Delving by the light of a short torch
terms: {xp: xp, health: grit}

values:
  brawn: {section: Stats, min: 1, max: 6, required: true}
  xp: {label: XP, section: Stats, min: 0, summary: true}
  grit: {section: Condition, of: grit_max, min: 0, summary: true}
  grit_max: {derived: true, hidden: true}
  torches: {section: Light, min: 0, default: 3, summary: true}

records:
  flame: {title: Alight}

rests:
  breather: {summary: Catch your breath}

rules:
  grit_per_brawn: {value: 3, min: 1, max: 100, source: game, about: Grit for each point of Brawn}
  torch.burns: {type: duration, value: 1h, source: game, about: How long a torch gives light}
  rest.breather.duration: {type: duration, value: 10min, source: game, about: A breather's length}
  rest.breather.grit:
    {type: formula, value: 1d6 + brawn, source: game, about: The Grit that a breather returns}
