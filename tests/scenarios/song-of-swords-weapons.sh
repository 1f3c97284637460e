#!/usr/bin/env bash
# Song of Swords: the types of weapon, and ammunition.
# shellcheck source=song-of-swords-lib.sh
. "$(dirname "$0")/song-of-swords-lib.sh"

miss=1,1,1,1,1,1,1,1 two_bs=7,7,7,7,7,7,1,1
count_is() { json "[.items[] | select(.name == \"$1\") | .count] | add" "$2" item list Wren; }

test_case "crossbows and firearms have Ease of Aim and no Rapid Shot, unless the item says otherwise"
run set Wren proficiency.crossbow=yes proficiency.firearm=yes proficiency.sling=yes proficiency.throwing=yes
for type in crossbow firearm; do
    json .pool 10 odds Wren Raider --weapon $type --band 50 --range 50
    with_rule weapon.$type.ease_of_aim=no json .pool 8 odds Wren Raider --weapon $type --band 50 --range 50
    refused_for "the $type cannot make a Rapid Shot" shoot Wren Raider --weapon $type --band 50 --range 50 --shots 2
    json .pool 7 shoot Wren Raider --weapon $type --band 50 --range 50 --shots 2 --force --dry-run
done
for type in bow sling throwing; do
    json .pool 8 odds Wren Raider --weapon $type --band 50 --range 50
    json .pool 7 odds Wren Raider --weapon $type --band 50 --range 50 --shots 2
done
run item add Wren Repeater weapon=crossbow band=50 ease_of_aim=no max_shots=3
json .pool 8 odds Wren Raider --range 50
json .pool 6 odds Wren Raider --range 50 --shots 3
refused_for "makes 3 shots" odds Wren Raider --range 50 --shots 4
run item remove Wren Repeater

test_case "each kind of arrow changes the bow's band, damage, TN and AP"
for row in arrow:50,8,7,0 barbed-broadhead:50,8,7,0 bludgeon:45,8,7,0 bodkin:60,8,7,0 broadhead:50,9,7,0 \
    fire:45,7,8,0 heavy-broadhead:45,10,7,0 lozenge:45,8,7,2 swallowtail:50,8,7,0; do
    odds '[.band, .damage, .tn, .ap]' "[${row#*:}]" --range 40 --damage 8 --ammo "${row%:*}"
done
says "fire: band -5, damage -1, TN +1" odds Wren Raider --weapon bow --band 50 --range 40 --ammo fire
json '[.band, .damage, .tn]' '[1,0,10]' odds Wren Raider --weapon bow --range 1 --damage 0 --tn 10 --ammo fire --band 3

test_case "the band that ammunition leaves sets the RS, and what is close"
rs_is 5 --range 60
rs_is 4 --range 60 --ammo bodkin
rs_is 5 --range 50 --ammo lozenge
pool_is 10 --range 30 --ammo bodkin
pool_is 8 --range 25 --ammo lozenge

test_case "a swallowtail lowers the STR that a bow requires, where that is known"
run rules set rapid_shot.str_step=1
pool_is 4 --range 50 --shots 5 --str-required 4
pool_is 5 --range 50 --shots 5 --str-required 4 --ammo swallowtail
pool_is 4 --range 50 --shots 5 --ammo swallowtail
with_rule weapon.bow.str_required=3 pool_is 6 --range 50 --shots 5 --ammo swallowtail

test_case "AP pierces armor and shield but not TOU, for a critical hit too"
run set Raider armor.chest=3 armor.face=1 shield_av=1 shield_covers=face
shot .wound_level 1 $two_bs,3,5 --damage 6
shot .wound_level 3 $two_bs,3,5 --damage 6 --ammo lozenge
shot .wound_level 4 $two_bs,3,5 --damage 6 --ammo lozenge --ap 5
with_rule weapon.bow.ap=1 shot .wound_level 2 $two_bs,3,5 --damage 6
shot .wound_level 4 $two_bs,2,5 --damage 6 --ap 2
says "4 TOU + 3 armor - 2 AP" shoot Wren Raider --weapon bow --band 50 --range 40 --damage 6 --ap 2 \
    --dice $two_bs,3,5 --dry-run
run shoot Wren Raider --weapon bow --band 50 --range 40 --damage 6 --ammo lozenge --dice $two_bs,1
json .wound_level 3 wound set Raider --location chest

test_case "ammunition must fit the weapon, and a house rule adds a kind"
refused_for "does not fit a sling" odds Wren Raider --weapon sling --band 50 --range 40 --ammo bodkin
run rules set ammo.lead_shot.band=15 ammo.lead_shot.fits=sling
json .band 65 odds Wren Raider --weapon sling --band 50 --range 40 --ammo "lead shot"
refused_for "'laser'" rules set ammo.lead_shot.fits=laser

test_case "a stack at hand is used by itself, and counted down"
run item add Wren Longbow weapon=bow band=50 damage=8
run item add Wren Bodkins ammo=bodkin --count 4
run item add Wren Bolts ammo=bolt --count 9
run item add Wren Spares ammo=broadhead stowed=yes --count 20
json '[.ammo, .band]' '["bodkin",60]' odds Wren Raider --range 60
json '[.ammo, .band]' '[null,50]' odds Wren Raider --range 60 --ammo none
count_is Bodkins 4
says "(Longbow; Bodkins, 3 left)" shoot Wren Raider --range 60 --dice $miss
refused_for "only 3 left" shoot Wren Raider --range 60 --shots 4
says "the last of the Bodkins" shoot Wren Raider --range 60 --shots 3
count_is Bodkins null
run undo
count_is Bodkins 3
count_is Bolts 9

test_case "among several stacks, the flag or the weapon's usual kind chooses"
run item set Wren Spares stowed=no
refused_for "both Bodkins and Spares" shoot Wren Raider --range 60
for ammo in spares broadhead; do says "Spares, 19 left" shoot Wren Raider --range 60 --ammo $ammo --dry-run; done
says "(Longbow; fire)" shoot Wren Raider --range 60 --ammo fire --dry-run
run item set Wren Longbow ammo=bodkin
says "Bodkins, 2 left" shoot Wren Raider --range 60 --dry-run
refused_for "Longbow is no ammunition" shoot Wren Raider --range 60 --ammo longbow

test_case "by a house rule, a bow cannot shoot without a stack"
run item remove Wren Bodkins
run shoot Wren Raider --range 60 --dry-run
with_rule weapon.bow.needs_ammo=yes refused_for "no bodkin ammunition at hand" shoot Wren Raider --range 60

test_case "a player's shot spends their own ammunition"
run player add ann --character Wren
run player allow ann shoot
run shoot Wren Raider --range 60 --ammo spares --as ann
count_is Spares 19
run verify
