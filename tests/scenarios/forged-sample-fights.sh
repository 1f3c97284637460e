#!/usr/bin/env bash
# FORGED: the two sample fights of the design posts, round by round.
# shellcheck source=lib.sh
. "$(dirname "$0")/lib.sh"

# round SCORES BLOWS ARGS...: both sides' offense/defense, and each blow as [to, damage, taken].
round() {
    json '"\([.character, .foe] | map("\(.offense)/\(.defense)") | join(" ")) \(.blows | map([.to, .damage, .taken]))"' \
        "$1 $2" "${@:3}"
}

test_case "Cormac against Thaern: charge, parry and bash"
run new road --rules forged --date 1012-03-01
run character add Cormac size=13 strength=14 dexterity=12 prowess=14 skill.axe=18 \
    weapon=long_axe shield=medium armor=6
run character add Thaern size=11 strength=12 dexterity=13 prowess=12 skill.axe=16 \
    weapon=long_axe armor=4 heroic.agility=1 heroic.deftness=1 npc=yes

round '14/1 5/10' '[]' fight Cormac Thaern --maneuver charge --forgo defense --foe-maneuver guard \
    --dice 4,13,7
round '9/11 10/5' '[["Thaern",10,2]]' fight Cormac Thaern --foe-maneuver parry --dice 7,3,1,4,3,3,4
has Thaern health=21
round '16/4 0/15' '[]' fight Cormac Thaern --maneuver bash --foe-maneuver defensive --dice 9,14,13

test_case "Thaern's 5 is critical, for 5d6; Cormac fails Dexterity at -10, and never strikes"
berserk=(fight Cormac Thaern --maneuver berserk --foe-maneuver improvised --dice '5,6,5,4,4,4,15')
says "Dexterity 12 - 10" "${berserk[@]}" --dry-run
json '[.foe.critical, .character.offense_roll]' '[true,null]' "${berserk[@]}" --dry-run
round '24/-4 5/5' '[["Cormac",23,0]]' "${berserk[@]}"
has Cormac health=27 knocked_down=yes offense=5 defense=6

test_case "had Thaern missed, Cormac too would have rolled 5d6"
run undo
round '24/-4 5/5' '[["Thaern",10,2]]' fight Cormac Thaern --maneuver berserk \
    --foe-maneuver improvised --dice 6,12,9,2,2,2,2,2

run character add Baeron size=13 strength=13 dexterity=11 prowess=13 skill.spear=14 skill.sword=12 \
    weapon=lance shield=kite armor=9 mount_movement=10 mount_damage=6d6
run character add Hobilar size=11 strength=12 dexterity=11 prowess=12 skill.axe=12 skill.riding=16 \
    weapon=long_axe armor=3 mount_movement=9 npc=yes
run character add Skirmisher size=11 strength=11 dexterity=14 prowess=11 skill.javelin=10 \
    skill.dagger=8 weapon=javelin shield=buckler armor=3 npc=yes

test_case "the lance strikes first: 7d6, the Riding check, three Prowess checks, the fall"
lance=(fight Baeron Hobilar --maneuver charge --foe-maneuver charge --dice '14,6,6,4,3,3,2,1,9,9,9,9,4')
says "Riding 16 - 14" "${lance[@]}" --dry-run
json '[.character.critical, .foe.offense_roll, .blows[0].wounds]' \
    '[true,null,["major","critical","mortal"]]' "${lance[@]}" --dry-run
json '.blows[0].impaled' true "${lance[@]}" --dry-run
round '19/4 17/-6' '[["Hobilar",25,22]]' "${lance[@]}"
has Hobilar health=-3 knocked_down=yes wounds.major=1 wounds.critical=1 wounds.mortal=1

test_case "the first javelin wounds Baeron, who gallops past"
run set Baeron weapon=longsword
round '9/3 3/8' '[["Baeron",12,3]]' throw Skirmisher Baeron --range 14 --maneuver cunning-shot \
    --dice 8,5,62,4,4,4
has Baeron health=23 knocked_down=no
json '[.character.offense, .character.defense, .character.landed, .character.rounds_away]' \
    '[15,10,false,3]' fight Baeron Skirmisher --maneuver gallop --forgo defense --foe-forgo both --dice 17

test_case "the second javelin sticks in the shield"
javelin=(throw Skirmisher Baeron --range 10 --flank --maneuver charge --maneuver cunning-shot-offense
    --foe-maneuver defensive --dice '14,12,15')
says "shield stops the missile: passive cover 20%" "${javelin[@]}" --dry-run
round '17/-3 -7/16' '[]' "${javelin[@]}"
has Baeron health=23
run verify
