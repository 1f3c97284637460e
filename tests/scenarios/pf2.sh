#!/usr/bin/env bash
# The second edition remaster: one game session, and the downtime after it.
# shellcheck source=pf2-lib.sh
. "$(dirname "$0")/pf2-lib.sh"

test_case "hit points come from ancestry, class and Constitution"
run new march --rules pf2 --date 1200-01-01
run character add Hale ancestry=human class=fighter level=3 xp=950 con=3 int=2 skill.crafting=1
for name in Ila Jory Kest; do
    run character add $name ancestry=elf class=wizard level=3 skill.medicine=1
done
has Hale hp_max=47

test_case "a game session brings Hero Points, XP and a level"
run session start One
run hero grant Hale
run hero grant Hale
has Hale hero_points=3
json .xp 108 encounter --creature 4 --creature 1 --creature 1 --hazard 3 --award
run level up Hale
has Hale level=4 xp=58 hp_max=60
run session end
has Hale hero_points=0

test_case "Treat Wounds heals once in an hour, and a night heals more"
run damage Hale 40
run treat Ila Hale --dice 10,3,4
has Hale hp=27
refused_for "immune to Treat Wounds" treat Jory Hale --dice 10,3,4
run rest night @party
has Hale hp=39

test_case "one failed check fixes the pay of four days"
run downtime start earn Hale skill=crafting task=5 days=4
run advance 5d --dice 4
owns Hale 80

test_case "the rules carry their licence's notice"
says "ORC License" rules show

test_case "a secret character who is passed over hides nobody's Hero Point"
run character add Shade ancestry=elf class=wizard hero_points=3 --secret
run set Ila hero_points=0
run player add ann --character Ila
says "Shade has 3 Hero Points already" hero grant Shade Ila
says "Ila gains a Hero Point" --as ann log -n 1
