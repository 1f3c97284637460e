# An invented calendar, to use as it is or to start your own from:
#
#     campaign new coast --rules forged --calendar saltmarch.yaml --date "1 Thaw 412"
#
# Ten months of six six-day weeks, and five festival days outside the week, so that every month
# starts on Netday. A sixth festival, Drowned Bell, comes in leap years.
name: Saltmarch Reckoning
weekdays: [Netday, Oarday, Marketday, Kilnday, Lampday, Restday]
first_weekday: Netday
leap: {every: 4, except: 128}

months:
  - {name: First Light, days: 1, outside_week: true}
  - {name: Thaw, days: 36}
  - {name: Herring, days: 36}
  - {name: Sowing, days: 36}
  - {name: Boat Blessing, days: 1, outside_week: true}
  - {name: Longsun, days: 36}
  - {name: Haymow, days: 36}
  - {name: Salt Fair, days: 2, outside_week: true}
  - {name: Drowned Bell, days: 0, leap_days: 1, outside_week: true}
  - {name: Reaping, days: 36}
  - {name: Smoke, days: 36}
  - {name: Gales, days: 36}
  - {name: Night of Lanterns, days: 1, outside_week: true}
  - {name: Rime, days: 36}
  - {name: Wolfdark, days: 36}

seasons:
  - {name: Spring, month: Thaw, day: 19}
  - {name: Summer, month: Longsun}
  - {name: Autumn, month: Reaping, day: 19}
  - {name: Winter, month: Rime}

moons:
  - {name: The Pearl, cycle: 28.4, new: 1 Thaw 400}
  - {name: The Ember, cycle: 73, new: 12 Smoke 398}

eras:
  - {name: Before the Dykes}
  - {name: Age of the Dykes, year: 1}
  - {name: The Free Ports, year: 377, month: Salt Fair}
