# The kinds of record that the core keeps, in the form of docs/rules-yaml.md. Each rule set's
# declarations are added to these.
name: core

values:
  status: {type: key, choices: [active, retired, dead], internal: true}
  npc: {type: flag, label: NPC, hidden: true}
  away_until: {type: time, internal: true}
  coins.*: {min: 0, hidden: true}
  counter.*: {min: 0, hidden: true}
  counter_max.*: {min: 0, hidden: true}
  counter_reset.*: {type: key, hidden: true}

records:
  # What a record of every kind has.
  any:
    values:
      kind: {type: text, internal: true}
      name: {type: text, internal: true}
      owner: {type: record, internal: true}
      about: {type: record, internal: true} # it is as secret as that record
      secret: {type: flag, internal: true}
      handle: {type: text, internal: true} # no two records have the same
      open: {type: text, internal: true} # its kind, while it is open
      member.*: {type: flag, internal: true} # by the member's id
      due: {type: time, internal: true}
      every: {type: text, internal: true} # a repeating timer's duration,
      anchor: {type: time, internal: true} # start,
      period: {internal: true} # and count of periods that have ended
  world:
    values:
      clock: {type: time, internal: true}
      archived: {type: flag, internal: true}
      last_session: {internal: true}
      corrections.*: {internal: true} # how many stand, by the entry that they correct
      pace.step: {type: text, internal: true}
      pace.every: {internal: true}
      pace.in_session: {type: key, internal: true}
      pace.paused: {type: flag, internal: true}
  rules:
    values:
      rule_set: {type: text}
      data_version: {}
      upgraded: {} # the entry of the last data upgrade
      rulebook: {type: text}
      rule_file: {type: text}
      calendar: {type: text}
  group:
    values:
      coins.*: {min: 0, hidden: true}
  item:
    values:
      count: {min: 1}
      note: {type: text}
  payment:
    values:
      amount.*: {}
      income: {type: flag}
      text: {type: text}
  reminder:
    values:
      text: {type: text}
  todo:
    values:
      text: {type: text}
      command: {type: text}
      time: {type: time}
  activity:
    values:
      started: {type: time, internal: true}
  absence: {}
  arc:
    values:
      arc_kind: {type: key, internal: true}
      status: {type: key, choices: [open, resolved, abandoned], internal: true}
      parent: {type: record, internal: true}
      link.*: {type: flag, internal: true}
      outcome: {type: text, internal: true}
      started: {type: time, internal: true}
      ended: {type: time, internal: true}
  note:
    values:
      text: {type: text}
      note_kind: {type: key} # note, lore, or an arc's kind of beat
      time: {type: time}
      session: {}
      author: {type: text}
  session:
    values:
      number: {internal: true}
      everyone: {type: flag, internal: true} # the whole party is there, whoever joins it
      started: {type: time}
      ended: {type: time}
      opened_at: {internal: true} # real time
      oldest_open: {internal: true} # the oldest other that was open as this one began, by number
      first_entry: {internal: true}
      last_entry: {internal: true}
  player:
    values:
      user: {type: text}
      allow: {type: text} # methods, with spaces between
  reveal: {}

rules:
  coin.*: {min: 0, source: table, about: "A coin's worth in a common unit, or 0 for no rate"}
