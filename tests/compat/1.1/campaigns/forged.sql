PRAGMA application_id = 1131245668;
PRAGMA user_version = 4;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE record (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL
) STRICT;
INSERT INTO record VALUES(1,'world');
INSERT INTO record VALUES(2,'rules');
INSERT INTO record VALUES(3,'character');
INSERT INTO record VALUES(4,'character');
INSERT INTO record VALUES(5,'activity');
INSERT INTO record VALUES(6,'player');
INSERT INTO record VALUES(7,'group');
INSERT INTO record VALUES(8,'session');
INSERT INTO record VALUES(9,'arc');
INSERT INTO record VALUES(10,'note');
INSERT INTO record VALUES(11,'arc');
INSERT INTO record VALUES(12,'item');
INSERT INTO record VALUES(13,'note');
INSERT INTO record VALUES(14,'reminder');
CREATE TABLE value (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    value ANY NOT NULL,
    PRIMARY KEY (record, key)
) STRICT, WITHOUT ROWID;
INSERT INTO value VALUES(1,'clock',12970022400);
INSERT INTO value VALUES(1,'due',13001472000);
INSERT INTO value VALUES(1,'kind','world');
INSERT INTO value VALUES(1,'last_session',1);
INSERT INTO value VALUES(1,'pace.every',86400);
INSERT INTO value VALUES(1,'pace.in_session','defer');
INSERT INTO value VALUES(1,'pace.step','1d');
INSERT INTO value VALUES(1,'phase_opened_early',1);
INSERT INTO value VALUES(1,'phases',1);
INSERT INTO value VALUES(1,'session_before_phase',0);
INSERT INTO value VALUES(2,'calendar','{"name":"Saltmarch Reckoning","weekdays":["Netday","Oarday","Marketday","Kilnday","Lampday","Restday"],"first_weekday":"Netday","leap":{"every":"4","except":"128"},"months":[{"name":"First Light","days":"1","outside_week":"true"},{"name":"Thaw","days":"36"},{"name":"Herring","days":"36"},{"name":"Sowing","days":"36"},{"name":"Boat Blessing","days":"1","outside_week":"true"},{"name":"Longsun","days":"36"},{"name":"Haymow","days":"36"},{"name":"Salt Fair","days":"2","outside_week":"true"},{"name":"Drowned Bell","days":"0","leap_days":"1","outside_week":"true"},{"name":"Reaping","days":"36"},{"name":"Smoke","days":"36"},{"name":"Gales","days":"36"},{"name":"Night of Lanterns","days":"1","outside_week":"true"},{"name":"Rime","days":"36"},{"name":"Wolfdark","days":"36"}],"seasons":[{"name":"Spring","month":"Thaw","day":"19"},{"name":"Summer","month":"Longsun"},{"name":"Autumn","month":"Reaping","day":"19"},{"name":"Winter","month":"Rime"}],"moons":[{"name":"The Pearl","cycle":"28.4","new":"1 Thaw 400"},{"name":"The Ember","cycle":"73","new":"12 Smoke 398"}],"eras":[{"name":"Before the Dykes"},{"name":"Age of the Dykes","year":"1"},{"name":"The Free Ports","year":"377","month":"Salt Fair"}]}');
INSERT INTO value VALUES(2,'core:version',1);
INSERT INTO value VALUES(2,'data_version',2);
INSERT INTO value VALUES(2,'kind','rules');
INSERT INTO value VALUES(2,'rule_set','forged');
INSERT INTO value VALUES(2,'rulebook','{"name":"FORGED","summary":"Mortal Heroes without classes or levels, who grow by Hero Points","notice":"FORGED is by Greystaff Legends. These numbers come from its design posts of May 2012; where the posts are silent they are campaignd''s rulings, and are marked so.","terms":{"xp":"xp","health":"health","growth":"xp_total"},"values":{"size":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"strength":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"dexterity":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"prowess":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"appearance":{"section":"Stats","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"movement":{"section":"Stats","derived":"true","offered_by":"hero grant"},"check.strength":{"label":"Strength check","section":"Stats","derived":"true"},"check.*":{"label":"* check","derived":"true","hidden":"true"},"bonus.health_max":{"label":"Health bonus","section":"Stats","min":"0","max":"999","sparse":"true"},"bonus.movement":{"label":"Movement bonus","section":"Stats","min":"0","max":"999","sparse":"true"},"sight":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"hearing":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"awareness":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"memory":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"cunning":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"health":{"section":"Condition","of":"health_max","summary":"true"},"health_max":{"label":"Full Health","derived":"true","hidden":"true","offered_by":"hero grant"},"knockout_level":{"label":"Knockout at","section":"Condition","derived":"true"},"wounds.major":{"label":"Major Wounds","section":"Condition","min":"0","max":"999","alert":"true"},"wounds.critical":{"label":"Critical Wounds","section":"Condition","min":"0","max":"999","alert":"true"},"wounds.mortal":{"label":"Mortal Wounds","section":"Condition","min":"0","max":"999","alert":"true"},"knocked_down":{"type":"flag","section":"Condition","alert":"true"},"stanched":{"label":"Wounds stanched","section":"Condition","min":"0","max":"9999","sparse":"true"},"bleeding":{"label":"Bleeding a round","section":"Condition","derived":"true","alert":"true"},"skill.*":{"section":"Skills","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"mastery.*":{"label":"* Mastery","section":"Masteries","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant"]},"heroic.*":{"section":"Heroic Attributes","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant"]},"style.*":{"label":"* Style","section":"Fighting Styles","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant"]},"trait.*":{"type":"flag","section":"Personal traits","sparse":"true"},"weapon":{"type":"key","rows_of":"weapon","section":"Combat","sparse":"true"},"shield":{"type":"key","rows_of":"shield","section":"Combat","sparse":"true"},"offense":{"section":"Combat","derived":"true","sparse":"true"},"defense":{"section":"Combat","derived":"true","sparse":"true"},"damage":{"type":"formula","default":"3d6","section":"Combat"},"weapon_damage":{"label":"With this weapon","type":"formula","section":"Combat","derived":"true","sparse":"true"},"armor":{"label":"Armor AR","section":"Combat","min":"0","max":"999","sparse":"true"},"dodge_ar":{"label":"Dodge AR","section":"Combat","derived":"true","sparse":"true"},"dexterity_ar":{"label":"Dexterity AR","min":"0","max":"999","hidden":"true"},"charge_bonus":{"section":"Combat","min":"-999","max":"999","sparse":"true"},"mount_movement":{"section":"Combat","min":"0","max":"999","sparse":"true"},"mount_damage":{"type":"formula","section":"Combat","sparse":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","summary":"true"},"xp_total":{"label":"XP ever earned","section":"Advancement","derived":"true"},"xp_turned_in":{"label":"XP turned in","min":"0","hidden":"true"},"xp_owed":{"label":"XP owed","section":"Advancement","min":"0","sparse":"true"},"hero_points":{"label":"Hero Points","section":"Advancement","min":"0","summary":"true"},"hero_dice":{"label":"Dice to roll","section":"Advancement","min":"0","sparse":"true"},"free_bubbles":{"section":"Advancement","min":"0","max":"999","sparse":"true"},"invested.*":{"label":"Points toward *","section":"Invested","min":"0","sparse":"true"},"invested.skill.*":{"label":"Points toward *","section":"Invested","min":"0","sparse":"true"},"invested.mastery.*":{"label":"Points toward * Mastery","section":"Invested","min":"0","sparse":"true"},"invested.heroic.*":{"label":"Points toward *","section":"Invested","min":"0","sparse":"true"},"invested.style.*":{"label":"Points toward * Style","section":"Invested","min":"0","sparse":"true"},"milestone.*":{"label":"* milestone","type":"flag","section":"Milestones","sparse":"true"},"last_closed_phase":{"internal":"true"},"first_day":{"type":"time","internal":"true"},"tally.*.*":{"internal":"true"},"tally.*.*.*":{"internal":"true"}},"records":{"world":{"values":{"phases":{"internal":"true"},"last_closed_phase":{"internal":"true"},"phase_opened_early":{"type":"flag","internal":"true"},"session_before_phase":{"internal":"true"}}},"declaration":{"values":{"maneuver.*":{"type":"flag","internal":"true"},"weapon":{"type":"key","internal":"true"},"forgo":{"type":"key","internal":"true"}}},"blood_loss":{"incidental":"true"}},"rests":{"week":{"summary":"A week''s rest to regain Health"}},"activities":{"rest":{"summary":"Regain Health each week until it is full","restful":"true","values":{"changed_period":{"type":"duration","internal":"true"}}},"train":{"summary":"Put a held-over Hero Point into one item each month","values":{"key":{"label":"Toward","type":"key","required":"true","about":"A stat, a sense, a skill, a Mastery, a Heroic Attribute or a Fighting Style"},"changed_period":{"type":"duration","internal":"true"}}}},"arc_kinds":{"adventure":{"summary":"An Adventure Companion of one to three game sessions"},"story_arc":{"summary":"One hero''s own tale","default":"true"},"campaign_line":{"summary":"A line of adventures that make one tale"}},"rules":{"movement_divisor":{"value":"10","min":"1","max":"999","source":"game","about":"Movement is Strength + Dexterity over this"},"bubbles.heroic":{"value":"5","min":"1","max":"999","source":"game","about":"Bubbles in a Heroic Attribute"},"bubbles.mastery":{"value":"5","min":"1","max":"999","source":"game","about":"Bubbles in a Mastery"},"bubbles.style":{"value":"5","min":"1","max":"999","source":"ruling","about":"Bubbles in a Fighting Style"},"bubbles.free":{"value":"1","min":"0","max":"999","source":"game","about":"A new hero''s free bubbles"},"bubbles.free_for_all":{"type":"flag","value":"no","source":"ruling","about":"Whether a hero created with bubbles still gets the free one"},"bubbles.stack":{"type":"flag","value":"yes","source":"ruling","about":"Whether each further bubble adds the first one''s bonus again"},"heroic.*.ar":{"min":"0","max":"999","source":"game","about":"AR from a bubble","rows":{"brawn":"0","agility":"3","deftness":"1","command":"0"}},"heroic.*.stat":{"type":"key","choices":["size","strength","dexterity","prowess","appearance","sight","hearing","awareness","memory","cunning"],"source":"game","about":"The stat or sense whose checks it helps","rows":{"brawn":"strength"}},"heroic.*.check":{"min":"0","max":"999","source":"game","about":"What a bubble adds to those checks","rows":{"brawn":"2"}},"heroic.*.damage":{"min":"0","max":"999","source":"ruling","about":"Damage from a bubble (unknown)","rows":{"brawn":"0"}},"heroic.*.skill":{"min":"0","max":"999","source":"ruling","about":"Skill with large weapons from a bubble (unknown)","rows":{"brawn":"0"}},"advancement":{"type":"key","value":"yearly","choices":["yearly","block"],"source":"game","about":"Whether XP is turned in at the Advancement Phase or as soon as there is enough"},"xp_per_die":{"value":"1000","min":"1","source":"game","about":"XP that turns into one die of Hero Points"},"hero_die":{"value":"6","min":"2","max":"100","source":"game","about":"The sides of that die"},"turn_in":{"type":"key","value":"automatic","choices":["automatic","table"],"source":"ruling","about":"Whether Hero Points are rolled at once or wait for `hero roll`"},"block_points_free":{"type":"flag","value":"yes","source":"ruling","about":"Whether block advancement''s points are free of the monthly limit on the day they come"},"starting_points_free":{"type":"flag","value":"yes","source":"ruling","about":"Whether a hero spends free of the monthly limit on the day of creation"},"phase.month":{"value":"1","min":"1","max":"999","source":"ruling","about":"The month in which the Phase opens"},"phase.day":{"value":"1","min":"1","max":"9999","source":"ruling","about":"The day on which the Phase opens"},"phase.early":{"type":"key","value":"replaces","choices":["replaces","extra"],"source":"ruling","about":"Whether `phase open` takes the place of the next automatic Phase"},"phase.closes":{"type":"key","value":"next_session","choices":["next_session","any_session","by_hand"],"source":"ruling","about":"Which session''s end closes a hero''s Phase; any_session counts one already under way"},"limit.points_per_month":{"value":"1","min":"0","source":"game","about":"Held-over points that one item may take in a month"},"limit.bubbles_per_year":{"value":"1","min":"1","max":"999","source":"game","about":"Bubbles that one item may gain in a year"},"limit.year":{"type":"key","value":"phase","choices":["phase","calendar"],"source":"ruling","about":"Whether that year runs from Phase to Phase; with block advancement it is the calendar''s"},"limit.grants":{"type":"flag","value":"no","source":"ruling","about":"Whether points from `hero grant` count against the monthly limit"},"cost.heroic":{"value":"5","min":"1","max":"9999","source":"game","about":"A Heroic Attribute''s first bubble"},"cost.mastery":{"value":"5","min":"1","max":"9999","source":"ruling","about":"A Mastery''s first bubble"},"cost.style":{"value":"5","min":"1","max":"9999","source":"ruling","about":"A Fighting Style''s first bubble"},"cost.skill":{"value":"1","min":"1","max":"9999","source":"ruling","about":"A point of skill"},"cost.stat":{"min":"1","max":"9999","source":"ruling","about":"A point of a stat (unknown)"},"cost.sense":{"min":"1","max":"9999","source":"ruling","about":"A point of a sense (unknown)"},"cost_step.heroic":{"value":"2","min":"0","max":"9999","source":"game","about":"How much more each further bubble costs"},"cost_step.mastery":{"value":"2","min":"0","max":"9999","source":"ruling","about":"The same for a Mastery"},"cost_step.style":{"value":"2","min":"0","max":"9999","source":"ruling","about":"The same for a Fighting Style"},"deed.*.min":{"min":"0","max":"1000000000","source":"game","about":"The least XP for a deed","rows":{"risky":"25","risky_surpassing":"75","deadly":"100","deadly_surpassing":"250","critical":"50","trait":"100","scope":"250"}},"deed.*.max":{"min":"0","max":"1000000000","source":"game","about":"The most XP for a deed","rows":{"risky":"50","risky_surpassing":"100","deadly":"100","deadly_surpassing":"250","critical":"50","trait":"250"}},"deed.*.style":{"type":"flag","source":"game","about":"Whether style counts","rows":{"risky":"yes","risky_surpassing":"yes","deadly":"yes","deadly_surpassing":"yes"}},"deed.*.leadership":{"type":"flag","source":"game","about":"Whether leadership counts","rows":{"risky":"yes","risky_surpassing":"yes","deadly":"yes","deadly_surpassing":"yes","critical":"yes"}},"deeds.style_factor":{"value":"2","min":"1","max":"100","source":"game","about":"Style multiplies XP by this"},"deeds.fame_factor":{"value":"2","min":"1","max":"100","source":"game","about":"Fame multiplies XP by this"},"deeds.leadership_min":{"value":"50","min":"0","source":"game","about":"The least XP for leadership"},"deeds.leadership_max":{"value":"100","min":"0","source":"game","about":"The most XP for leadership"},"deeds.leadership_added":{"type":"key","value":"last","choices":["last","first"],"source":"ruling","about":"Whether leadership is added after style and fame or before them"},"deeds.ranges_bind":{"type":"flag","value":"yes","source":"ruling","about":"Whether XP outside a range takes --force"},"milestone.*.xp":{"min":"0","source":"game","about":"XP once in a life","rows":{"three_bubbles":"250","five_bubbles":"500","critical_wound":"100","mortal_wound":"250"}},"milestone.*.bubbles":{"min":"1","max":"999","source":"game","about":"The bubbles in one Mastery or Heroic Attribute that reach it","rows":{"three_bubbles":"3","five_bubbles":"5"}},"milestone.*.wound":{"type":"key","choices":["major","critical","mortal"],"source":"game","about":"The wound whose survival reaches it","rows":{"critical_wound":"critical","mortal_wound":"mortal"}},"milestones.at_creation":{"type":"key","value":"used_up","choices":["used_up","paid"],"source":"ruling","about":"What becomes of a milestone that a hero has reached before play"},"milestones.wound_survived":{"type":"key","value":"healed","choices":["healed","taken"],"source":"ruling","about":"When a wound counts as survived"},"arc.adventure.xp":{"value":"500","min":"0","source":"game","about":"XP for an Adventure Companion"},"arc.story_arc.xp":{"value":"1000","min":"0","source":"game","about":"XP for a Story Arc"},"arc.campaign_line.xp":{"value":"2000","min":"0","source":"game","about":"XP for a Campaign Line"},"line.fewest_adventures":{"value":"5","min":"0","source":"game","about":"A usual line has at least so many"},"line.most_adventures":{"value":"8","min":"0","source":"game","about":"A usual line has at most so many"},"rest.week.duration":{"type":"duration","value":"1w","source":"ruling","about":"How long one rest takes"},"rest.week.health":{"type":"formula","value":"1d3","source":"ruling","about":"The Health that it restores"},"rest.needless_dice":{"type":"flag","value":"no","source":"ruling","about":"Whether a rest rolls its die at full Health"},"stat_raises_health":{"type":"flag","value":"yes","source":"ruling","about":"Whether Size, Strength or full Health that points raise adds to present Health too"},"wounds_heal":{"type":"key","value":"at_full_health","choices":["at_full_health","by_hand"],"source":"ruling","about":"Whether wounds heal when Health is full or only by `set`"},"train.period":{"type":"duration","value":"1mo","source":"ruling","about":"How often training takes points"},"train.points":{"value":"1","min":"1","max":"9999","source":"ruling","about":"How many it takes each time"},"combat.round_seconds":{"value":"6","min":"1","max":"3600","source":"game","about":"A round''s length"},"combat.die":{"value":"20","min":"2","max":"100","source":"ruling","about":"The die for rolls and checks"},"combat.odd_point":{"type":"key","value":"offense","choices":["offense","defense"],"source":"ruling","about":"Where an odd point of skill goes"},"combat.tie":{"type":"key","value":"defends","choices":["defends","lands"],"source":"ruling","about":"What happens when offense and defense roll the same"},"combat.critical_margin":{"value":"20","min":"1","max":"999","source":"ruling","about":"Beating the defense by this is critical"},"combat.critical_damage":{"type":"formula","value":"1d6","source":"game","about":"What a critical success adds to damage"},"combat.critical_failure_damage":{"type":"formula","value":"0","source":"ruling","about":"Health lost to a critical failure (unknown)"},"combat.critical_failure_knocks_down":{"type":"flag","value":"no","source":"ruling","about":"Whether a critical failure knocks down (unknown)"},"combat.master_bubbles":{"value":"1","min":"1","max":"999","source":"ruling","about":"The bubbles of Mastery that make a Master"},"combat.charge_defense_on_foot":{"value":"2","min":"0","max":"99","source":"game","about":"Defense lost for each point of charge on foot"},"combat.charge_defense_mounted":{"value":"1","min":"0","max":"99","source":"game","about":"Defense lost for each point of mounted charge"},"combat.point_blank":{"value":"5","min":"-999","max":"999","source":"game","about":"Offense for a throw within Dexterity feet"},"combat.bleeding":{"value":"0","min":"0","max":"999","source":"ruling","about":"Health lost to each open wound a round (unknown)"},"rider.offense":{"value":"10","min":"-999","max":"999","source":"game","about":"A rider''s offense against foot"},"rider.defense":{"value":"-5","min":"-999","max":"999","source":"game","about":"A rider''s defense against foot"},"rider.wheel_rounds":{"value":"2","min":"0","max":"99","source":"game","about":"Rounds to wheel from a gallop"},"rider.close_rounds":{"value":"1","min":"0","max":"99","source":"game","about":"Rounds to close again"},"rider.fall_damage":{"type":"formula","value":"1d6","source":"game","about":"Damage for falling off a mount"},"knockdown.halves":{"type":"key","value":"skill","choices":["skill","scores"],"source":"ruling","about":"Whether being down halves the skill first or the two scores last"},"knockdown.ends":{"type":"key","value":"stand","choices":["stand","next_round"],"source":"ruling","about":"Whether it lasts until `stand` or for one more round of fighting"},"knockdown.armor_percent":{"value":"0","min":"0","max":"100","source":"ruling","about":"How much armor counts against it (unknown)"},"knockout_percent":{"value":"25","min":"0","max":"100","source":"ruling","about":"The knockout level as a share of full Health"},"mortal_penalty":{"type":"key","value":"major","choices":["major","critical","none"],"source":"ruling","about":"Which check''s penalty the check for a Mortal Wound takes"},"style.*.defense":{"min":"0","max":"999","source":"ruling","about":"Defense from a bubble of a Fighting Style (unknown)"},"weapon.*.offense":{"min":"-999","max":"999","source":"game","about":"A weapon''s offense","rows":{"long_axe":"2","longsword":"2","lance":"5","javelin":"0"}},"weapon.*.defense":{"min":"-999","max":"999","source":"game","about":"A weapon''s defense","rows":{"long_axe":"-3","longsword":"2","lance":"0","javelin":"0"}},"weapon.dagger.offense":{"value":"0","min":"-999","max":"999","source":"ruling","about":"A dagger''s offense"},"weapon.dagger.defense":{"value":"0","min":"-999","max":"999","source":"ruling","about":"A dagger''s defense"},"weapon.*.skill":{"type":"key","source":"game","about":"The skill that it uses, if not the one of its own name","rows":{"long_axe":"axe","longsword":"sword","lance":"spear"}},"weapon.*.strikes":{"type":"key","choices":["first","together","last"],"source":"game","about":"When it strikes","rows":{"lance":"first"}},"weapon.*.mount_damage":{"type":"flag","source":"game","about":"Whether it deals the mount''s damage","rows":{"lance":"yes"}},"weapon.*.stops_riders":{"type":"flag","source":"game","about":"Whether it cancels a rider''s bonus","rows":{"lance":"yes","spear":"yes","pike":"yes","halberd":"yes"}},"weapon.*.large":{"type":"flag","source":"ruling","about":"Whether Brawn''s skill counts with it","rows":{"long_axe":"yes","lance":"yes","pike":"yes","halberd":"yes"}},"shield.*.offense":{"min":"-999","max":"999","source":"game","about":"A shield''s offense","rows":{"none":"0","buckler":"-1","medium":"-2","kite":"-3"}},"shield.*.defense":{"min":"-999","max":"999","source":"game","about":"A shield''s defense","rows":{"none":"0","buckler":"3","medium":"5","kite":"7"}},"shield.*.cover":{"min":"0","max":"100","source":"game","about":"The percent of missiles that it stops","rows":{"kite":"45"}},"shield.*.passive_cover":{"min":"0","max":"100","source":"game","about":"The same from the flank","rows":{"kite":"20"}},"maneuver.*.offense":{"min":"-999","max":"999","source":"game","about":"A maneuver''s offense","rows":{"guard":"-5","defensive":"-10","berserk":"15","improvised":"-5","cunning_shot_offense":"5"}},"maneuver.*.defense":{"min":"-999","max":"999","source":"game","about":"A maneuver''s defense","rows":{"guard":"5","defensive":"10","berserk":"-15","cunning_shot":"-5","cunning_shot_offense":"-5"}},"maneuver.*.foe_defense":{"min":"-999","max":"999","source":"game","about":"What it adds to the foe''s defense","rows":{"cunning_shot":"-5"}},"maneuver.*.damage":{"type":"formula","source":"game","about":"What it adds to damage","rows":{"improvised":"1d6"}},"maneuver.berserk.damage":{"type":"formula","value":"2d6","source":"ruling","about":"Berserk''s damage (inferred from one example)"},"maneuver.*.strikes":{"type":"key","choices":["first","together","last"],"source":"game","about":"When it strikes, whatever the weapon","rows":{"berserk":"last"}},"maneuver.*.effect":{"type":"key","choices":["none","bash","parry","charge","gallop","knockdown_only"],"source":"game","about":"What else it does","rows":{"bash":"bash","parry":"parry","charge":"charge","gallop":"gallop","improvised":"knockdown_only"}},"maneuver.*.ar":{"min":"0","max":"999","source":"ruling","about":"AR from deflecting a blow with it (unknown)"},"critical.roll":{"type":"key","value":"score","choices":["score","highest_success","one","none"],"source":"ruling","about":"Which roll is a critical success; highest_success lets a score above the die have one"},"critical.points":{"value":"1","min":"0","max":"9999","source":"ruling","about":"The `hero grant` that a critical offers"},"cost.derived":{"value":"1","min":"1","max":"9999","source":"ruling","about":"Granted points for 1 full Health or Movement"},"heroic.*.helps_skill":{"type":"key","source":"ruling","about":"A skill whose checks it helps by heroic.NAME.check (unknown)"},"phase.newcomers":{"type":"key","value":"wait","choices":["wait","join"],"source":"ruling","about":"Whether a hero created while a Phase is open waits for the next or joins it"},"arc.*.pays":{"type":"key","choices":["characters","present","party"],"source":"ruling","about":"Whom `arc resolve` pays without --for; characters are its own, or else those present","rows":{"adventure":"characters","story_arc":"characters","campaign_line":"characters"}},"adventure.most_sessions":{"value":"3","min":"1","source":"game","about":"A usual adventure takes at most so many game sessions"},"combat.damage":{"type":"formula","value":"3d6","source":"ruling","about":"Damage where neither weapon nor sheet gives any (inferred from the examples)"},"weapon.*.damage":{"type":"formula","source":"ruling","about":"A weapon''s own damage in place of the sheet''s (unknown)"},"weapon.*.impales":{"type":"flag","source":"ruling","about":"Whether it can impale","rows":{"lance":"yes","javelin":"yes","spear":"yes","pike":"yes"}},"impale.over":{"type":"formula","value":"prowess","source":"ruling","about":"A blow that takes more Health impales"},"impale.damage":{"type":"formula","value":"0","source":"ruling","about":"Further Health lost to impaling (unknown)"},"wound.*.skill":{"min":"0","max":"999","source":"ruling","about":"Weapon skill lost to each such wound (unknown)","rows":{"major":"0","critical":"0","mortal":"0"}},"bleeding.with_clock":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"Whether open wounds bleed as the clock moves too"},"bleeding.floor_percent":{"value":"100","min":"0","max":"1000","source":"ruling","about":"Bleeding ends when Health is this share of full Health below 0"},"knockout_ends_fighting":{"type":"flag","value":"yes","source":"ruling","about":"Whether one at or below the knockout level is out of the fight"},"knockdown.may_charge":{"type":"flag","value":"no","source":"ruling","about":"Whether one who is knocked down may charge"},"charge.from_stats":{"type":"flag","value":"yes","older":"no","source":"game","about":"Whether Size and Strength add to a charge on foot where no charge_bonus is set"},"charge.first_bonus_at":{"value":"13","min":"1","max":"999","source":"ruling","about":"The least Size or Strength that adds 1"},"charge.points_per_bonus":{"value":"3","min":"1","max":"999","source":"ruling","about":"The further points of either that add 1 more"},"style.*.needs_shield":{"type":"flag","source":"game","about":"Whether it works only with a shield","rows":{"sword_and_board":"yes"}},"outnumbered.strikes":{"type":"key","value":"first_foe","choices":["first_foe","every_foe"],"source":"ruling","about":"Whom the one offense roll of a fighter against several strikes at"},"outnumbered.defends":{"type":"key","value":"every_foe","choices":["every_foe","first_foe"],"source":"ruling","about":"Whose strikes that fighter''s one defense roll opposes"},"outnumbered.defense":{"value":"0","min":"-999","max":"999","source":"ruling","about":"Defense for each further foe (unknown)"},"weapon.*.on_foot":{"type":"key","source":"ruling","about":"The weapon that it counts as on foot; `spear` takes away a lance''s bonus and first strike","rows":{"lance":"lance"}},"rider.lance_against_spear":{"type":"key","value":"first","choices":["first","together","last"],"source":"ruling","about":"When a rider''s lance strikes against a spear, pike or halberd on foot"},"obstacle.*.riding":{"min":"-999","max":"999","source":"ruling","about":"Added to the Riding check of a rider who must get past it to strike","rows":{"difficult":"-5"}},"rider.obstacle_unhorses":{"type":"flag","value":"no","source":"ruling","about":"Whether failing that check throws the rider"},"weapon.*.shoots":{"type":"flag","source":"ruling","about":"Whether it is shot, as a bow is, and not thrown","rows":{"bow":"yes","shortbow":"yes","longbow":"yes","crossbow":"yes"}},"weapon.*.range":{"min":"0","max":"1000000","source":"ruling","about":"The feet that it carries, or 0 for any distance","rows":{"javelin":"90","spear":"60","dagger":"30","long_axe":"20","longsword":"20","lance":"20","pike":"20","halberd":"20","bow":"600","shortbow":"450","longbow":"750","crossbow":"600"}},"bow.point_blank_feet":{"value":"0","min":"0","max":"1000000","source":"ruling","about":"A bow''s point-blank range (unknown)"},"bow.with_shield":{"type":"flag","value":"no","older":"yes","source":"ruling","about":"Whether a shield counts while a bow is in hand"},"bow.in_melee":{"type":"flag","value":"no","older":"yes","source":"ruling","about":"Whether a bow may strike in melee"}}}');
INSERT INTO value VALUES(3,'check.dexterity',12);
INSERT INTO value VALUES(3,'check.prowess',14);
INSERT INTO value VALUES(3,'check.size',13);
INSERT INTO value VALUES(3,'check.strength',16);
INSERT INTO value VALUES(3,'counter.luck',3);
INSERT INTO value VALUES(3,'counter_max.luck',3);
INSERT INTO value VALUES(3,'counter_reset.luck','session');
INSERT INTO value VALUES(3,'defense',6);
INSERT INTO value VALUES(3,'dexterity',12);
INSERT INTO value VALUES(3,'dodge_ar',0);
INSERT INTO value VALUES(3,'first_day',12969849600);
INSERT INTO value VALUES(3,'free_bubbles',1);
INSERT INTO value VALUES(3,'handle','character:0:ann');
INSERT INTO value VALUES(3,'health',27);
INSERT INTO value VALUES(3,'health_max',27);
INSERT INTO value VALUES(3,'hero_points',5);
INSERT INTO value VALUES(3,'heroic.brawn',1);
INSERT INTO value VALUES(3,'kind','character');
INSERT INTO value VALUES(3,'knockout_level',6);
INSERT INTO value VALUES(3,'last_closed_phase',1);
INSERT INTO value VALUES(3,'movement',3);
INSERT INTO value VALUES(3,'name','Ann');
INSERT INTO value VALUES(3,'offense',11);
INSERT INTO value VALUES(3,'open','character');
INSERT INTO value VALUES(3,'prowess',14);
INSERT INTO value VALUES(3,'size',13);
INSERT INTO value VALUES(3,'skill.axe',18);
INSERT INTO value VALUES(3,'status','active');
INSERT INTO value VALUES(3,'strength',14);
INSERT INTO value VALUES(3,'tally.phase_1.heroic.brawn',1);
INSERT INTO value VALUES(3,'tally.year_412.heroic.brawn',1);
INSERT INTO value VALUES(3,'weapon','long_axe');
INSERT INTO value VALUES(3,'xp',557);
INSERT INTO value VALUES(3,'xp_total',2557);
INSERT INTO value VALUES(3,'xp_turned_in',2000);
INSERT INTO value VALUES(4,'check.dexterity',13);
INSERT INTO value VALUES(4,'check.prowess',12);
INSERT INTO value VALUES(4,'check.size',11);
INSERT INTO value VALUES(4,'check.strength',12);
INSERT INTO value VALUES(4,'defense',5);
INSERT INTO value VALUES(4,'dexterity',13);
INSERT INTO value VALUES(4,'dodge_ar',0);
INSERT INTO value VALUES(4,'first_day',12969849600);
INSERT INTO value VALUES(4,'free_bubbles',1);
INSERT INTO value VALUES(4,'handle','character:0:bo');
INSERT INTO value VALUES(4,'health',18);
INSERT INTO value VALUES(4,'health_max',23);
INSERT INTO value VALUES(4,'kind','character');
INSERT INTO value VALUES(4,'knockout_level',5);
INSERT INTO value VALUES(4,'last_closed_phase',1);
INSERT INTO value VALUES(4,'movement',3);
INSERT INTO value VALUES(4,'name','Bo');
INSERT INTO value VALUES(4,'offense',10);
INSERT INTO value VALUES(4,'open','character');
INSERT INTO value VALUES(4,'prowess',12);
INSERT INTO value VALUES(4,'size',11);
INSERT INTO value VALUES(4,'skill.axe',16);
INSERT INTO value VALUES(4,'status','active');
INSERT INTO value VALUES(4,'strength',12);
INSERT INTO value VALUES(4,'weapon','long_axe');
INSERT INTO value VALUES(4,'xp',50);
INSERT INTO value VALUES(4,'xp_total',50);
INSERT INTO value VALUES(5,'anchor',12969849600);
INSERT INTO value VALUES(5,'due',12970368000);
INSERT INTO value VALUES(5,'every','1w');
INSERT INTO value VALUES(5,'handle','activity:4:');
INSERT INTO value VALUES(5,'kind','activity');
INSERT INTO value VALUES(5,'name','rest');
INSERT INTO value VALUES(5,'owner',4);
INSERT INTO value VALUES(5,'period',0);
INSERT INTO value VALUES(5,'started',12969849600);
INSERT INTO value VALUES(6,'allow','redo undo note.add');
INSERT INTO value VALUES(6,'handle','player:0:ann');
INSERT INTO value VALUES(6,'kind','player');
INSERT INTO value VALUES(6,'member.3',1);
INSERT INTO value VALUES(6,'name','ann');
INSERT INTO value VALUES(7,'handle','group:0:band');
INSERT INTO value VALUES(7,'kind','group');
INSERT INTO value VALUES(7,'member.3',1);
INSERT INTO value VALUES(7,'member.4',1);
INSERT INTO value VALUES(7,'name','band');
INSERT INTO value VALUES(8,'ended',12969849600);
INSERT INTO value VALUES(8,'first_entry',12);
INSERT INTO value VALUES(8,'handle','session:1');
INSERT INTO value VALUES(8,'kind','session');
INSERT INTO value VALUES(8,'last_entry',23);
INSERT INTO value VALUES(8,'member.3',1);
INSERT INTO value VALUES(8,'member.4',1);
INSERT INTO value VALUES(8,'name','The ford');
INSERT INTO value VALUES(8,'number',1);
INSERT INTO value VALUES(8,'opened_at',1798767228);
INSERT INTO value VALUES(8,'started',12969849600);
INSERT INTO value VALUES(9,'arc_kind','story_arc');
INSERT INTO value VALUES(9,'handle','arc:0:the toll');
INSERT INTO value VALUES(9,'kind','arc');
INSERT INTO value VALUES(9,'member.3',1);
INSERT INTO value VALUES(9,'name','The Toll');
INSERT INTO value VALUES(9,'open','arc');
INSERT INTO value VALUES(9,'started',12969849600);
INSERT INTO value VALUES(9,'status','open');
INSERT INTO value VALUES(10,'about',9);
INSERT INTO value VALUES(10,'author','gm');
INSERT INTO value VALUES(10,'handle','note:9:000000000010');
INSERT INTO value VALUES(10,'kind','note');
INSERT INTO value VALUES(10,'note_kind','premise');
INSERT INTO value VALUES(10,'session',1);
INSERT INTO value VALUES(10,'text','A chain across the river');
INSERT INTO value VALUES(10,'time',12969849600);
INSERT INTO value VALUES(11,'arc_kind','story_arc');
INSERT INTO value VALUES(11,'handle','arc:0:the traitor');
INSERT INTO value VALUES(11,'kind','arc');
INSERT INTO value VALUES(11,'name','The Traitor');
INSERT INTO value VALUES(11,'open','arc');
INSERT INTO value VALUES(11,'secret',1);
INSERT INTO value VALUES(11,'started',12969849600);
INSERT INTO value VALUES(11,'status','open');
INSERT INTO value VALUES(12,'count',2);
INSERT INTO value VALUES(12,'handle','item:3:rope');
INSERT INTO value VALUES(12,'kind','item');
INSERT INTO value VALUES(12,'name','rope');
INSERT INTO value VALUES(12,'owner',3);
INSERT INTO value VALUES(13,'about',3);
INSERT INTO value VALUES(13,'author','gm');
INSERT INTO value VALUES(13,'handle','note:3:000000000013');
INSERT INTO value VALUES(13,'kind','note');
INSERT INTO value VALUES(13,'note_kind','note');
INSERT INTO value VALUES(13,'session',1);
INSERT INTO value VALUES(13,'text','The ferryman lied');
INSERT INTO value VALUES(13,'time',12969849600);
INSERT INTO value VALUES(14,'anchor',12970281600);
INSERT INTO value VALUES(14,'due',12970281600);
INSERT INTO value VALUES(14,'every','1w');
INSERT INTO value VALUES(14,'kind','reminder');
INSERT INTO value VALUES(14,'period',-1);
INSERT INTO value VALUES(14,'text','The toll is due');
CREATE TABLE entry (
    id INTEGER PRIMARY KEY,
    first_event INTEGER NOT NULL,
    at INTEGER NOT NULL,
    author TEXT NOT NULL,
    command TEXT NOT NULL,
    reason TEXT,
    session INTEGER,
    secret INTEGER NOT NULL,
    forced INTEGER NOT NULL
) STRICT;
INSERT INTO entry VALUES(1,1,1798767228,'gm','new',NULL,NULL,0,0);
INSERT INTO entry VALUES(2,3,1798767228,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(3,4,1798767228,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(4,5,1798767228,'gm','xp.award',NULL,NULL,0,0);
INSERT INTO entry VALUES(5,6,1798767228,'gm','forged.phase.open',NULL,NULL,0,0);
INSERT INTO entry VALUES(6,8,1798767228,'gm','forged.hero.spend',NULL,NULL,0,0);
INSERT INTO entry VALUES(7,9,1798767228,'gm','forged.hit',NULL,NULL,0,0);
INSERT INTO entry VALUES(8,10,1798767228,'gm','downtime.start',NULL,NULL,0,0);
INSERT INTO entry VALUES(9,11,1798767228,'gm','player.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(10,12,1798767228,'gm','player.allow',NULL,NULL,0,0);
INSERT INTO entry VALUES(11,15,1798767228,'gm','group.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(12,18,1798767228,'gm','session.start',NULL,1,0,0);
INSERT INTO entry VALUES(13,19,1798767228,'gm','arc.add',NULL,1,0,0);
INSERT INTO entry VALUES(14,21,1798767228,'gm','arc.beat',NULL,1,0,0);
INSERT INTO entry VALUES(15,22,1798767228,'gm','arc.add',NULL,1,1,0);
INSERT INTO entry VALUES(16,23,1798767229,'gm','xp.award','Held the ford',1,0,0);
INSERT INTO entry VALUES(17,25,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(18,26,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(19,27,1798767229,'gm','undo',NULL,1,0,0);
INSERT INTO entry VALUES(20,28,1798767229,'gm','item.add',NULL,1,0,0);
INSERT INTO entry VALUES(21,29,1798767229,'gm','counter.add',NULL,1,0,0);
INSERT INTO entry VALUES(22,30,1798767229,'gm','note.add',NULL,1,0,0);
INSERT INTO entry VALUES(23,31,1798767229,'gm','session.end',NULL,1,0,0);
INSERT INTO entry VALUES(24,34,1798767229,'gm','remind.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(25,35,1798767229,'gm','pace.set',NULL,NULL,0,0);
INSERT INTO entry VALUES(26,36,1798767229,'gm','tick',NULL,NULL,0,0);
CREATE TABLE event (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES entry,
    kind TEXT NOT NULL,
    time INTEGER NOT NULL,
    text TEXT NOT NULL,
    reason TEXT,
    session INTEGER,
    amount INTEGER,
    past INTEGER NOT NULL,
    mentions TEXT NOT NULL,
    dice TEXT
) STRICT;
INSERT INTO event VALUES(1,1,'campaign.begin',12969849600,'A campaign of FORGED begins on 1 First Light 412',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(2,1,'bookkeeping',12969849600,'',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(3,2,'character.add',12969849600,'Ann joins the campaign: Health 27/27',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(4,3,'character.add',12969849600,'Bo joins the campaign: Health 23/23',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(5,4,'xp.award',12969849600,'Ann gains 2,500 XP (now 2,500)',NULL,NULL,2500,0,'[3]',NULL);
INSERT INTO event VALUES(6,5,'forged.phase.open',12969849600,'The Advancement Phase opens, in place of the one on 1 First Light 413',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(7,5,'forged.xp.turn_in',12969849600,'Ann turns in 2,000 XP for 10 Hero Points (now 10), and keeps 500 XP',NULL,NULL,NULL,0,'[3]','[{"purpose":"Ann''s Hero Points","sides":6,"faces":[6,4],"table":true}]');
INSERT INTO event VALUES(8,6,'forged.hero.spend',12969849600,'Ann puts 5 Hero Points into Brawn: now 1 bubble (5 points left)',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(9,7,'forged.hit',12969849600,'Bo is hit for 5: takes 5 (Health 18/23)',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(10,8,'downtime.start',12969849600,'Bo begins downtime: rest',NULL,NULL,NULL,0,'[4,5]',NULL);
INSERT INTO event VALUES(11,9,'player.add',12969849600,'ann plays Ann',NULL,NULL,NULL,0,'[6,3]',NULL);
INSERT INTO event VALUES(12,10,'player.allow',12969849600,'ann may now run `note add`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(13,10,'player.allow',12969849600,'ann may now run `undo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(14,10,'player.allow',12969849600,'ann may now run `redo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(15,11,'group.add',12969849600,'The group @band is formed',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(16,11,'group.join',12969849600,'Ann joins @band',NULL,NULL,NULL,0,'[7,3]',NULL);
INSERT INTO event VALUES(17,11,'group.join',12969849600,'Bo joins @band',NULL,NULL,NULL,0,'[7,4]',NULL);
INSERT INTO event VALUES(18,12,'session.start',12969849600,'Session 1: The ford begins, with Ann and Bo',NULL,1,NULL,0,'[8,3,4]',NULL);
INSERT INTO event VALUES(19,13,'arc.add',12969849600,'A new story-arc: The Toll',NULL,1,NULL,0,'[9]',NULL);
INSERT INTO event VALUES(20,13,'arc.join',12969849600,'Ann takes part in The Toll',NULL,1,NULL,0,'[9,3]',NULL);
INSERT INTO event VALUES(21,14,'arc.beat',12969849600,'The Toll, premise: A chain across the river',NULL,1,NULL,0,'[10,9]',NULL);
INSERT INTO event VALUES(22,15,'arc.add',12969849600,'A new story-arc: The Traitor',NULL,1,NULL,0,'[11]',NULL);
INSERT INTO event VALUES(23,16,'xp.award',12969849600,'Ann gains 50 XP (now 550)',NULL,1,50,0,'[3]',NULL);
INSERT INTO event VALUES(24,16,'xp.award',12969849600,'Bo gains 50 XP (now 50)',NULL,1,50,0,'[4]',NULL);
INSERT INTO event VALUES(25,17,'xp.award',12969849600,'Ann gains 7 XP (now 557)',NULL,1,7,0,'[3]',NULL);
INSERT INTO event VALUES(26,18,'xp.award',12969849600,'Bo gains 400 XP (now 450)',NULL,1,400,0,'[4]',NULL);
INSERT INTO event VALUES(27,19,'undo',12969849600,'Undid entry 18: Bo gains 400 XP (now 450); back to XP 50',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(28,20,'item.add',12969849600,'Ann gets 2 × rope',NULL,1,NULL,0,'[3,12]',NULL);
INSERT INTO event VALUES(29,21,'counter.add',12969849600,'Ann has Luck 3/3, refilled by each game session',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(30,22,'note.add',12969849600,'Note on Ann: The ferryman lied',NULL,1,NULL,0,'[13,3]',NULL);
INSERT INTO event VALUES(31,23,'forged.phase.close',12969849600,'The Advancement Phase closes for Ann, with 5 Hero Points held over',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(32,23,'forged.phase.close',12969849600,'The Advancement Phase closes for Bo',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(33,23,'session.end',12969849600,'Session 1: The ford ends',NULL,1,NULL,0,'[8]',NULL);
INSERT INTO event VALUES(34,24,'remind.add',12969849600,'A reminder for 5 Thaw 412, and every 1w: The toll is due',NULL,NULL,NULL,0,'[14]',NULL);
INSERT INTO event VALUES(35,25,'pace.set',12969849600,'The pace is 1d of game time for each 1 day of real time',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(36,26,'tick',12970022400,'It is now 2 Thaw 412',NULL,NULL,NULL,0,'[]',NULL);
CREATE TABLE change (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    how INTEGER NOT NULL,
    before ANY,
    after ANY,
    PRIMARY KEY (record, key, event)
) STRICT, WITHOUT ROWID;
INSERT INTO change VALUES(1,'clock',1,0,NULL,12969849600);
INSERT INTO change VALUES(1,'clock',36,0,12969849600,12970022400);
INSERT INTO change VALUES(1,'due',2,0,NULL,13001472000);
INSERT INTO change VALUES(1,'kind',1,0,NULL,'world');
INSERT INTO change VALUES(1,'last_session',18,0,NULL,1);
INSERT INTO change VALUES(1,'pace.every',35,0,NULL,86400);
INSERT INTO change VALUES(1,'pace.in_session',35,0,NULL,'defer');
INSERT INTO change VALUES(1,'pace.step',35,0,NULL,'1d');
INSERT INTO change VALUES(1,'phase_opened_early',6,0,NULL,1);
INSERT INTO change VALUES(1,'phases',6,1,NULL,1);
INSERT INTO change VALUES(1,'session_before_phase',6,0,NULL,0);
INSERT INTO change VALUES(2,'calendar',1,0,NULL,'{"name":"Saltmarch Reckoning","weekdays":["Netday","Oarday","Marketday","Kilnday","Lampday","Restday"],"first_weekday":"Netday","leap":{"every":"4","except":"128"},"months":[{"name":"First Light","days":"1","outside_week":"true"},{"name":"Thaw","days":"36"},{"name":"Herring","days":"36"},{"name":"Sowing","days":"36"},{"name":"Boat Blessing","days":"1","outside_week":"true"},{"name":"Longsun","days":"36"},{"name":"Haymow","days":"36"},{"name":"Salt Fair","days":"2","outside_week":"true"},{"name":"Drowned Bell","days":"0","leap_days":"1","outside_week":"true"},{"name":"Reaping","days":"36"},{"name":"Smoke","days":"36"},{"name":"Gales","days":"36"},{"name":"Night of Lanterns","days":"1","outside_week":"true"},{"name":"Rime","days":"36"},{"name":"Wolfdark","days":"36"}],"seasons":[{"name":"Spring","month":"Thaw","day":"19"},{"name":"Summer","month":"Longsun"},{"name":"Autumn","month":"Reaping","day":"19"},{"name":"Winter","month":"Rime"}],"moons":[{"name":"The Pearl","cycle":"28.4","new":"1 Thaw 400"},{"name":"The Ember","cycle":"73","new":"12 Smoke 398"}],"eras":[{"name":"Before the Dykes"},{"name":"Age of the Dykes","year":"1"},{"name":"The Free Ports","year":"377","month":"Salt Fair"}]}');
INSERT INTO change VALUES(2,'core:version',1,0,NULL,1);
INSERT INTO change VALUES(2,'data_version',1,0,NULL,2);
INSERT INTO change VALUES(2,'kind',1,0,NULL,'rules');
INSERT INTO change VALUES(2,'rule_set',1,0,NULL,'forged');
INSERT INTO change VALUES(2,'rulebook',1,0,NULL,'{"name":"FORGED","summary":"Mortal Heroes without classes or levels, who grow by Hero Points","notice":"FORGED is by Greystaff Legends. These numbers come from its design posts of May 2012; where the posts are silent they are campaignd''s rulings, and are marked so.","terms":{"xp":"xp","health":"health","growth":"xp_total"},"values":{"size":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"strength":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"dexterity":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"prowess":{"section":"Stats","min":"1","max":"999","required":"true","offered_by":["hero spend","hero grant","check"]},"appearance":{"section":"Stats","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"movement":{"section":"Stats","derived":"true","offered_by":"hero grant"},"check.strength":{"label":"Strength check","section":"Stats","derived":"true"},"check.*":{"label":"* check","derived":"true","hidden":"true"},"bonus.health_max":{"label":"Health bonus","section":"Stats","min":"0","max":"999","sparse":"true"},"bonus.movement":{"label":"Movement bonus","section":"Stats","min":"0","max":"999","sparse":"true"},"sight":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"hearing":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"awareness":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"memory":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"cunning":{"section":"Senses","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"health":{"section":"Condition","of":"health_max","summary":"true"},"health_max":{"label":"Full Health","derived":"true","hidden":"true","offered_by":"hero grant"},"knockout_level":{"label":"Knockout at","section":"Condition","derived":"true"},"wounds.major":{"label":"Major Wounds","section":"Condition","min":"0","max":"999","alert":"true"},"wounds.critical":{"label":"Critical Wounds","section":"Condition","min":"0","max":"999","alert":"true"},"wounds.mortal":{"label":"Mortal Wounds","section":"Condition","min":"0","max":"999","alert":"true"},"knocked_down":{"type":"flag","section":"Condition","alert":"true"},"stanched":{"label":"Wounds stanched","section":"Condition","min":"0","max":"9999","sparse":"true"},"bleeding":{"label":"Bleeding a round","section":"Condition","derived":"true","alert":"true"},"skill.*":{"section":"Skills","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant","check"]},"mastery.*":{"label":"* Mastery","section":"Masteries","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant"]},"heroic.*":{"section":"Heroic Attributes","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant"]},"style.*":{"label":"* Style","section":"Fighting Styles","min":"0","max":"999","sparse":"true","offered_by":["hero spend","hero grant"]},"trait.*":{"type":"flag","section":"Personal traits","sparse":"true"},"weapon":{"type":"key","rows_of":"weapon","section":"Combat","sparse":"true"},"shield":{"type":"key","rows_of":"shield","section":"Combat","sparse":"true"},"offense":{"section":"Combat","derived":"true","sparse":"true"},"defense":{"section":"Combat","derived":"true","sparse":"true"},"damage":{"type":"formula","default":"3d6","section":"Combat"},"weapon_damage":{"label":"With this weapon","type":"formula","section":"Combat","derived":"true","sparse":"true"},"armor":{"label":"Armor AR","section":"Combat","min":"0","max":"999","sparse":"true"},"dodge_ar":{"label":"Dodge AR","section":"Combat","derived":"true","sparse":"true"},"dexterity_ar":{"label":"Dexterity AR","min":"0","max":"999","hidden":"true"},"charge_bonus":{"section":"Combat","min":"-999","max":"999","sparse":"true"},"mount_movement":{"section":"Combat","min":"0","max":"999","sparse":"true"},"mount_damage":{"type":"formula","section":"Combat","sparse":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","summary":"true"},"xp_total":{"label":"XP ever earned","section":"Advancement","derived":"true"},"xp_turned_in":{"label":"XP turned in","min":"0","hidden":"true"},"xp_owed":{"label":"XP owed","section":"Advancement","min":"0","sparse":"true"},"hero_points":{"label":"Hero Points","section":"Advancement","min":"0","summary":"true"},"hero_dice":{"label":"Dice to roll","section":"Advancement","min":"0","sparse":"true"},"free_bubbles":{"section":"Advancement","min":"0","max":"999","sparse":"true"},"invested.*":{"label":"Points toward *","section":"Invested","min":"0","sparse":"true"},"invested.skill.*":{"label":"Points toward *","section":"Invested","min":"0","sparse":"true"},"invested.mastery.*":{"label":"Points toward * Mastery","section":"Invested","min":"0","sparse":"true"},"invested.heroic.*":{"label":"Points toward *","section":"Invested","min":"0","sparse":"true"},"invested.style.*":{"label":"Points toward * Style","section":"Invested","min":"0","sparse":"true"},"milestone.*":{"label":"* milestone","type":"flag","section":"Milestones","sparse":"true"},"last_closed_phase":{"internal":"true"},"first_day":{"type":"time","internal":"true"},"tally.*.*":{"internal":"true"},"tally.*.*.*":{"internal":"true"}},"records":{"world":{"values":{"phases":{"internal":"true"},"last_closed_phase":{"internal":"true"},"phase_opened_early":{"type":"flag","internal":"true"},"session_before_phase":{"internal":"true"}}},"declaration":{"values":{"maneuver.*":{"type":"flag","internal":"true"},"weapon":{"type":"key","internal":"true"},"forgo":{"type":"key","internal":"true"}}},"blood_loss":{"incidental":"true"}},"rests":{"week":{"summary":"A week''s rest to regain Health"}},"activities":{"rest":{"summary":"Regain Health each week until it is full","restful":"true","values":{"changed_period":{"type":"duration","internal":"true"}}},"train":{"summary":"Put a held-over Hero Point into one item each month","values":{"key":{"label":"Toward","type":"key","required":"true","about":"A stat, a sense, a skill, a Mastery, a Heroic Attribute or a Fighting Style"},"changed_period":{"type":"duration","internal":"true"}}}},"arc_kinds":{"adventure":{"summary":"An Adventure Companion of one to three game sessions"},"story_arc":{"summary":"One hero''s own tale","default":"true"},"campaign_line":{"summary":"A line of adventures that make one tale"}},"rules":{"movement_divisor":{"value":"10","min":"1","max":"999","source":"game","about":"Movement is Strength + Dexterity over this"},"bubbles.heroic":{"value":"5","min":"1","max":"999","source":"game","about":"Bubbles in a Heroic Attribute"},"bubbles.mastery":{"value":"5","min":"1","max":"999","source":"game","about":"Bubbles in a Mastery"},"bubbles.style":{"value":"5","min":"1","max":"999","source":"ruling","about":"Bubbles in a Fighting Style"},"bubbles.free":{"value":"1","min":"0","max":"999","source":"game","about":"A new hero''s free bubbles"},"bubbles.free_for_all":{"type":"flag","value":"no","source":"ruling","about":"Whether a hero created with bubbles still gets the free one"},"bubbles.stack":{"type":"flag","value":"yes","source":"ruling","about":"Whether each further bubble adds the first one''s bonus again"},"heroic.*.ar":{"min":"0","max":"999","source":"game","about":"AR from a bubble","rows":{"brawn":"0","agility":"3","deftness":"1","command":"0"}},"heroic.*.stat":{"type":"key","choices":["size","strength","dexterity","prowess","appearance","sight","hearing","awareness","memory","cunning"],"source":"game","about":"The stat or sense whose checks it helps","rows":{"brawn":"strength"}},"heroic.*.check":{"min":"0","max":"999","source":"game","about":"What a bubble adds to those checks","rows":{"brawn":"2"}},"heroic.*.damage":{"min":"0","max":"999","source":"ruling","about":"Damage from a bubble (unknown)","rows":{"brawn":"0"}},"heroic.*.skill":{"min":"0","max":"999","source":"ruling","about":"Skill with large weapons from a bubble (unknown)","rows":{"brawn":"0"}},"advancement":{"type":"key","value":"yearly","choices":["yearly","block"],"source":"game","about":"Whether XP is turned in at the Advancement Phase or as soon as there is enough"},"xp_per_die":{"value":"1000","min":"1","source":"game","about":"XP that turns into one die of Hero Points"},"hero_die":{"value":"6","min":"2","max":"100","source":"game","about":"The sides of that die"},"turn_in":{"type":"key","value":"automatic","choices":["automatic","table"],"source":"ruling","about":"Whether Hero Points are rolled at once or wait for `hero roll`"},"block_points_free":{"type":"flag","value":"yes","source":"ruling","about":"Whether block advancement''s points are free of the monthly limit on the day they come"},"starting_points_free":{"type":"flag","value":"yes","source":"ruling","about":"Whether a hero spends free of the monthly limit on the day of creation"},"phase.month":{"value":"1","min":"1","max":"999","source":"ruling","about":"The month in which the Phase opens"},"phase.day":{"value":"1","min":"1","max":"9999","source":"ruling","about":"The day on which the Phase opens"},"phase.early":{"type":"key","value":"replaces","choices":["replaces","extra"],"source":"ruling","about":"Whether `phase open` takes the place of the next automatic Phase"},"phase.closes":{"type":"key","value":"next_session","choices":["next_session","any_session","by_hand"],"source":"ruling","about":"Which session''s end closes a hero''s Phase; any_session counts one already under way"},"limit.points_per_month":{"value":"1","min":"0","source":"game","about":"Held-over points that one item may take in a month"},"limit.bubbles_per_year":{"value":"1","min":"1","max":"999","source":"game","about":"Bubbles that one item may gain in a year"},"limit.year":{"type":"key","value":"phase","choices":["phase","calendar"],"source":"ruling","about":"Whether that year runs from Phase to Phase; with block advancement it is the calendar''s"},"limit.grants":{"type":"flag","value":"no","source":"ruling","about":"Whether points from `hero grant` count against the monthly limit"},"cost.heroic":{"value":"5","min":"1","max":"9999","source":"game","about":"A Heroic Attribute''s first bubble"},"cost.mastery":{"value":"5","min":"1","max":"9999","source":"ruling","about":"A Mastery''s first bubble"},"cost.style":{"value":"5","min":"1","max":"9999","source":"ruling","about":"A Fighting Style''s first bubble"},"cost.skill":{"value":"1","min":"1","max":"9999","source":"ruling","about":"A point of skill"},"cost.stat":{"min":"1","max":"9999","source":"ruling","about":"A point of a stat (unknown)"},"cost.sense":{"min":"1","max":"9999","source":"ruling","about":"A point of a sense (unknown)"},"cost_step.heroic":{"value":"2","min":"0","max":"9999","source":"game","about":"How much more each further bubble costs"},"cost_step.mastery":{"value":"2","min":"0","max":"9999","source":"ruling","about":"The same for a Mastery"},"cost_step.style":{"value":"2","min":"0","max":"9999","source":"ruling","about":"The same for a Fighting Style"},"deed.*.min":{"min":"0","max":"1000000000","source":"game","about":"The least XP for a deed","rows":{"risky":"25","risky_surpassing":"75","deadly":"100","deadly_surpassing":"250","critical":"50","trait":"100","scope":"250"}},"deed.*.max":{"min":"0","max":"1000000000","source":"game","about":"The most XP for a deed","rows":{"risky":"50","risky_surpassing":"100","deadly":"100","deadly_surpassing":"250","critical":"50","trait":"250"}},"deed.*.style":{"type":"flag","source":"game","about":"Whether style counts","rows":{"risky":"yes","risky_surpassing":"yes","deadly":"yes","deadly_surpassing":"yes"}},"deed.*.leadership":{"type":"flag","source":"game","about":"Whether leadership counts","rows":{"risky":"yes","risky_surpassing":"yes","deadly":"yes","deadly_surpassing":"yes","critical":"yes"}},"deeds.style_factor":{"value":"2","min":"1","max":"100","source":"game","about":"Style multiplies XP by this"},"deeds.fame_factor":{"value":"2","min":"1","max":"100","source":"game","about":"Fame multiplies XP by this"},"deeds.leadership_min":{"value":"50","min":"0","source":"game","about":"The least XP for leadership"},"deeds.leadership_max":{"value":"100","min":"0","source":"game","about":"The most XP for leadership"},"deeds.leadership_added":{"type":"key","value":"last","choices":["last","first"],"source":"ruling","about":"Whether leadership is added after style and fame or before them"},"deeds.ranges_bind":{"type":"flag","value":"yes","source":"ruling","about":"Whether XP outside a range takes --force"},"milestone.*.xp":{"min":"0","source":"game","about":"XP once in a life","rows":{"three_bubbles":"250","five_bubbles":"500","critical_wound":"100","mortal_wound":"250"}},"milestone.*.bubbles":{"min":"1","max":"999","source":"game","about":"The bubbles in one Mastery or Heroic Attribute that reach it","rows":{"three_bubbles":"3","five_bubbles":"5"}},"milestone.*.wound":{"type":"key","choices":["major","critical","mortal"],"source":"game","about":"The wound whose survival reaches it","rows":{"critical_wound":"critical","mortal_wound":"mortal"}},"milestones.at_creation":{"type":"key","value":"used_up","choices":["used_up","paid"],"source":"ruling","about":"What becomes of a milestone that a hero has reached before play"},"milestones.wound_survived":{"type":"key","value":"healed","choices":["healed","taken"],"source":"ruling","about":"When a wound counts as survived"},"arc.adventure.xp":{"value":"500","min":"0","source":"game","about":"XP for an Adventure Companion"},"arc.story_arc.xp":{"value":"1000","min":"0","source":"game","about":"XP for a Story Arc"},"arc.campaign_line.xp":{"value":"2000","min":"0","source":"game","about":"XP for a Campaign Line"},"line.fewest_adventures":{"value":"5","min":"0","source":"game","about":"A usual line has at least so many"},"line.most_adventures":{"value":"8","min":"0","source":"game","about":"A usual line has at most so many"},"rest.week.duration":{"type":"duration","value":"1w","source":"ruling","about":"How long one rest takes"},"rest.week.health":{"type":"formula","value":"1d3","source":"ruling","about":"The Health that it restores"},"rest.needless_dice":{"type":"flag","value":"no","source":"ruling","about":"Whether a rest rolls its die at full Health"},"stat_raises_health":{"type":"flag","value":"yes","source":"ruling","about":"Whether Size, Strength or full Health that points raise adds to present Health too"},"wounds_heal":{"type":"key","value":"at_full_health","choices":["at_full_health","by_hand"],"source":"ruling","about":"Whether wounds heal when Health is full or only by `set`"},"train.period":{"type":"duration","value":"1mo","source":"ruling","about":"How often training takes points"},"train.points":{"value":"1","min":"1","max":"9999","source":"ruling","about":"How many it takes each time"},"combat.round_seconds":{"value":"6","min":"1","max":"3600","source":"game","about":"A round''s length"},"combat.die":{"value":"20","min":"2","max":"100","source":"ruling","about":"The die for rolls and checks"},"combat.odd_point":{"type":"key","value":"offense","choices":["offense","defense"],"source":"ruling","about":"Where an odd point of skill goes"},"combat.tie":{"type":"key","value":"defends","choices":["defends","lands"],"source":"ruling","about":"What happens when offense and defense roll the same"},"combat.critical_margin":{"value":"20","min":"1","max":"999","source":"ruling","about":"Beating the defense by this is critical"},"combat.critical_damage":{"type":"formula","value":"1d6","source":"game","about":"What a critical success adds to damage"},"combat.critical_failure_damage":{"type":"formula","value":"0","source":"ruling","about":"Health lost to a critical failure (unknown)"},"combat.critical_failure_knocks_down":{"type":"flag","value":"no","source":"ruling","about":"Whether a critical failure knocks down (unknown)"},"combat.master_bubbles":{"value":"1","min":"1","max":"999","source":"ruling","about":"The bubbles of Mastery that make a Master"},"combat.charge_defense_on_foot":{"value":"2","min":"0","max":"99","source":"game","about":"Defense lost for each point of charge on foot"},"combat.charge_defense_mounted":{"value":"1","min":"0","max":"99","source":"game","about":"Defense lost for each point of mounted charge"},"combat.point_blank":{"value":"5","min":"-999","max":"999","source":"game","about":"Offense for a throw within Dexterity feet"},"combat.bleeding":{"value":"0","min":"0","max":"999","source":"ruling","about":"Health lost to each open wound a round (unknown)"},"rider.offense":{"value":"10","min":"-999","max":"999","source":"game","about":"A rider''s offense against foot"},"rider.defense":{"value":"-5","min":"-999","max":"999","source":"game","about":"A rider''s defense against foot"},"rider.wheel_rounds":{"value":"2","min":"0","max":"99","source":"game","about":"Rounds to wheel from a gallop"},"rider.close_rounds":{"value":"1","min":"0","max":"99","source":"game","about":"Rounds to close again"},"rider.fall_damage":{"type":"formula","value":"1d6","source":"game","about":"Damage for falling off a mount"},"knockdown.halves":{"type":"key","value":"skill","choices":["skill","scores"],"source":"ruling","about":"Whether being down halves the skill first or the two scores last"},"knockdown.ends":{"type":"key","value":"stand","choices":["stand","next_round"],"source":"ruling","about":"Whether it lasts until `stand` or for one more round of fighting"},"knockdown.armor_percent":{"value":"0","min":"0","max":"100","source":"ruling","about":"How much armor counts against it (unknown)"},"knockout_percent":{"value":"25","min":"0","max":"100","source":"ruling","about":"The knockout level as a share of full Health"},"mortal_penalty":{"type":"key","value":"major","choices":["major","critical","none"],"source":"ruling","about":"Which check''s penalty the check for a Mortal Wound takes"},"style.*.defense":{"min":"0","max":"999","source":"ruling","about":"Defense from a bubble of a Fighting Style (unknown)"},"weapon.*.offense":{"min":"-999","max":"999","source":"game","about":"A weapon''s offense","rows":{"long_axe":"2","longsword":"2","lance":"5","javelin":"0"}},"weapon.*.defense":{"min":"-999","max":"999","source":"game","about":"A weapon''s defense","rows":{"long_axe":"-3","longsword":"2","lance":"0","javelin":"0"}},"weapon.dagger.offense":{"value":"0","min":"-999","max":"999","source":"ruling","about":"A dagger''s offense"},"weapon.dagger.defense":{"value":"0","min":"-999","max":"999","source":"ruling","about":"A dagger''s defense"},"weapon.*.skill":{"type":"key","source":"game","about":"The skill that it uses, if not the one of its own name","rows":{"long_axe":"axe","longsword":"sword","lance":"spear"}},"weapon.*.strikes":{"type":"key","choices":["first","together","last"],"source":"game","about":"When it strikes","rows":{"lance":"first"}},"weapon.*.mount_damage":{"type":"flag","source":"game","about":"Whether it deals the mount''s damage","rows":{"lance":"yes"}},"weapon.*.stops_riders":{"type":"flag","source":"game","about":"Whether it cancels a rider''s bonus","rows":{"lance":"yes","spear":"yes","pike":"yes","halberd":"yes"}},"weapon.*.large":{"type":"flag","source":"ruling","about":"Whether Brawn''s skill counts with it","rows":{"long_axe":"yes","lance":"yes","pike":"yes","halberd":"yes"}},"shield.*.offense":{"min":"-999","max":"999","source":"game","about":"A shield''s offense","rows":{"none":"0","buckler":"-1","medium":"-2","kite":"-3"}},"shield.*.defense":{"min":"-999","max":"999","source":"game","about":"A shield''s defense","rows":{"none":"0","buckler":"3","medium":"5","kite":"7"}},"shield.*.cover":{"min":"0","max":"100","source":"game","about":"The percent of missiles that it stops","rows":{"kite":"45"}},"shield.*.passive_cover":{"min":"0","max":"100","source":"game","about":"The same from the flank","rows":{"kite":"20"}},"maneuver.*.offense":{"min":"-999","max":"999","source":"game","about":"A maneuver''s offense","rows":{"guard":"-5","defensive":"-10","berserk":"15","improvised":"-5","cunning_shot_offense":"5"}},"maneuver.*.defense":{"min":"-999","max":"999","source":"game","about":"A maneuver''s defense","rows":{"guard":"5","defensive":"10","berserk":"-15","cunning_shot":"-5","cunning_shot_offense":"-5"}},"maneuver.*.foe_defense":{"min":"-999","max":"999","source":"game","about":"What it adds to the foe''s defense","rows":{"cunning_shot":"-5"}},"maneuver.*.damage":{"type":"formula","source":"game","about":"What it adds to damage","rows":{"improvised":"1d6"}},"maneuver.berserk.damage":{"type":"formula","value":"2d6","source":"ruling","about":"Berserk''s damage (inferred from one example)"},"maneuver.*.strikes":{"type":"key","choices":["first","together","last"],"source":"game","about":"When it strikes, whatever the weapon","rows":{"berserk":"last"}},"maneuver.*.effect":{"type":"key","choices":["none","bash","parry","charge","gallop","knockdown_only"],"source":"game","about":"What else it does","rows":{"bash":"bash","parry":"parry","charge":"charge","gallop":"gallop","improvised":"knockdown_only"}},"maneuver.*.ar":{"min":"0","max":"999","source":"ruling","about":"AR from deflecting a blow with it (unknown)"},"critical.roll":{"type":"key","value":"score","choices":["score","highest_success","one","none"],"source":"ruling","about":"Which roll is a critical success; highest_success lets a score above the die have one"},"critical.points":{"value":"1","min":"0","max":"9999","source":"ruling","about":"The `hero grant` that a critical offers"},"cost.derived":{"value":"1","min":"1","max":"9999","source":"ruling","about":"Granted points for 1 full Health or Movement"},"heroic.*.helps_skill":{"type":"key","source":"ruling","about":"A skill whose checks it helps by heroic.NAME.check (unknown)"},"phase.newcomers":{"type":"key","value":"wait","choices":["wait","join"],"source":"ruling","about":"Whether a hero created while a Phase is open waits for the next or joins it"},"arc.*.pays":{"type":"key","choices":["characters","present","party"],"source":"ruling","about":"Whom `arc resolve` pays without --for; characters are its own, or else those present","rows":{"adventure":"characters","story_arc":"characters","campaign_line":"characters"}},"adventure.most_sessions":{"value":"3","min":"1","source":"game","about":"A usual adventure takes at most so many game sessions"},"combat.damage":{"type":"formula","value":"3d6","source":"ruling","about":"Damage where neither weapon nor sheet gives any (inferred from the examples)"},"weapon.*.damage":{"type":"formula","source":"ruling","about":"A weapon''s own damage in place of the sheet''s (unknown)"},"weapon.*.impales":{"type":"flag","source":"ruling","about":"Whether it can impale","rows":{"lance":"yes","javelin":"yes","spear":"yes","pike":"yes"}},"impale.over":{"type":"formula","value":"prowess","source":"ruling","about":"A blow that takes more Health impales"},"impale.damage":{"type":"formula","value":"0","source":"ruling","about":"Further Health lost to impaling (unknown)"},"wound.*.skill":{"min":"0","max":"999","source":"ruling","about":"Weapon skill lost to each such wound (unknown)","rows":{"major":"0","critical":"0","mortal":"0"}},"bleeding.with_clock":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"Whether open wounds bleed as the clock moves too"},"bleeding.floor_percent":{"value":"100","min":"0","max":"1000","source":"ruling","about":"Bleeding ends when Health is this share of full Health below 0"},"knockout_ends_fighting":{"type":"flag","value":"yes","source":"ruling","about":"Whether one at or below the knockout level is out of the fight"},"knockdown.may_charge":{"type":"flag","value":"no","source":"ruling","about":"Whether one who is knocked down may charge"},"charge.from_stats":{"type":"flag","value":"yes","older":"no","source":"game","about":"Whether Size and Strength add to a charge on foot where no charge_bonus is set"},"charge.first_bonus_at":{"value":"13","min":"1","max":"999","source":"ruling","about":"The least Size or Strength that adds 1"},"charge.points_per_bonus":{"value":"3","min":"1","max":"999","source":"ruling","about":"The further points of either that add 1 more"},"style.*.needs_shield":{"type":"flag","source":"game","about":"Whether it works only with a shield","rows":{"sword_and_board":"yes"}},"outnumbered.strikes":{"type":"key","value":"first_foe","choices":["first_foe","every_foe"],"source":"ruling","about":"Whom the one offense roll of a fighter against several strikes at"},"outnumbered.defends":{"type":"key","value":"every_foe","choices":["every_foe","first_foe"],"source":"ruling","about":"Whose strikes that fighter''s one defense roll opposes"},"outnumbered.defense":{"value":"0","min":"-999","max":"999","source":"ruling","about":"Defense for each further foe (unknown)"},"weapon.*.on_foot":{"type":"key","source":"ruling","about":"The weapon that it counts as on foot; `spear` takes away a lance''s bonus and first strike","rows":{"lance":"lance"}},"rider.lance_against_spear":{"type":"key","value":"first","choices":["first","together","last"],"source":"ruling","about":"When a rider''s lance strikes against a spear, pike or halberd on foot"},"obstacle.*.riding":{"min":"-999","max":"999","source":"ruling","about":"Added to the Riding check of a rider who must get past it to strike","rows":{"difficult":"-5"}},"rider.obstacle_unhorses":{"type":"flag","value":"no","source":"ruling","about":"Whether failing that check throws the rider"},"weapon.*.shoots":{"type":"flag","source":"ruling","about":"Whether it is shot, as a bow is, and not thrown","rows":{"bow":"yes","shortbow":"yes","longbow":"yes","crossbow":"yes"}},"weapon.*.range":{"min":"0","max":"1000000","source":"ruling","about":"The feet that it carries, or 0 for any distance","rows":{"javelin":"90","spear":"60","dagger":"30","long_axe":"20","longsword":"20","lance":"20","pike":"20","halberd":"20","bow":"600","shortbow":"450","longbow":"750","crossbow":"600"}},"bow.point_blank_feet":{"value":"0","min":"0","max":"1000000","source":"ruling","about":"A bow''s point-blank range (unknown)"},"bow.with_shield":{"type":"flag","value":"no","older":"yes","source":"ruling","about":"Whether a shield counts while a bow is in hand"},"bow.in_melee":{"type":"flag","value":"no","older":"yes","source":"ruling","about":"Whether a bow may strike in melee"}}}');
INSERT INTO change VALUES(3,'check.dexterity',3,2,NULL,12);
INSERT INTO change VALUES(3,'check.prowess',3,2,NULL,14);
INSERT INTO change VALUES(3,'check.size',3,2,NULL,13);
INSERT INTO change VALUES(3,'check.strength',3,2,NULL,14);
INSERT INTO change VALUES(3,'check.strength',8,2,14,16);
INSERT INTO change VALUES(3,'counter.luck',29,0,NULL,3);
INSERT INTO change VALUES(3,'counter_max.luck',29,0,NULL,3);
INSERT INTO change VALUES(3,'counter_reset.luck',29,0,NULL,'session');
INSERT INTO change VALUES(3,'defense',3,2,NULL,6);
INSERT INTO change VALUES(3,'dexterity',3,0,NULL,12);
INSERT INTO change VALUES(3,'dodge_ar',3,2,NULL,0);
INSERT INTO change VALUES(3,'first_day',3,0,NULL,12969849600);
INSERT INTO change VALUES(3,'free_bubbles',3,1,NULL,1);
INSERT INTO change VALUES(3,'handle',3,0,NULL,'character:0:ann');
INSERT INTO change VALUES(3,'health',3,0,NULL,27);
INSERT INTO change VALUES(3,'health_max',3,2,NULL,27);
INSERT INTO change VALUES(3,'hero_points',7,1,NULL,10);
INSERT INTO change VALUES(3,'hero_points',8,1,10,5);
INSERT INTO change VALUES(3,'heroic.brawn',8,1,NULL,1);
INSERT INTO change VALUES(3,'kind',3,0,NULL,'character');
INSERT INTO change VALUES(3,'knockout_level',3,2,NULL,6);
INSERT INTO change VALUES(3,'last_closed_phase',31,0,NULL,1);
INSERT INTO change VALUES(3,'movement',3,2,NULL,3);
INSERT INTO change VALUES(3,'name',3,0,NULL,'Ann');
INSERT INTO change VALUES(3,'offense',3,2,NULL,11);
INSERT INTO change VALUES(3,'open',3,0,NULL,'character');
INSERT INTO change VALUES(3,'prowess',3,0,NULL,14);
INSERT INTO change VALUES(3,'size',3,0,NULL,13);
INSERT INTO change VALUES(3,'skill.axe',3,0,NULL,18);
INSERT INTO change VALUES(3,'status',3,0,NULL,'active');
INSERT INTO change VALUES(3,'strength',3,0,NULL,14);
INSERT INTO change VALUES(3,'tally.phase_1.heroic.brawn',8,1,NULL,1);
INSERT INTO change VALUES(3,'tally.year_412.heroic.brawn',8,1,NULL,1);
INSERT INTO change VALUES(3,'weapon',3,0,NULL,'long_axe');
INSERT INTO change VALUES(3,'xp',5,1,NULL,2500);
INSERT INTO change VALUES(3,'xp',7,1,2500,500);
INSERT INTO change VALUES(3,'xp',23,1,500,550);
INSERT INTO change VALUES(3,'xp',25,1,550,557);
INSERT INTO change VALUES(3,'xp_total',3,2,NULL,0);
INSERT INTO change VALUES(3,'xp_total',5,2,0,2500);
INSERT INTO change VALUES(3,'xp_total',23,2,2500,2550);
INSERT INTO change VALUES(3,'xp_total',25,2,2550,2557);
INSERT INTO change VALUES(3,'xp_turned_in',7,1,NULL,2000);
INSERT INTO change VALUES(4,'check.dexterity',4,2,NULL,13);
INSERT INTO change VALUES(4,'check.prowess',4,2,NULL,12);
INSERT INTO change VALUES(4,'check.size',4,2,NULL,11);
INSERT INTO change VALUES(4,'check.strength',4,2,NULL,12);
INSERT INTO change VALUES(4,'defense',4,2,NULL,5);
INSERT INTO change VALUES(4,'dexterity',4,0,NULL,13);
INSERT INTO change VALUES(4,'dodge_ar',4,2,NULL,0);
INSERT INTO change VALUES(4,'first_day',4,0,NULL,12969849600);
INSERT INTO change VALUES(4,'free_bubbles',4,1,NULL,1);
INSERT INTO change VALUES(4,'handle',4,0,NULL,'character:0:bo');
INSERT INTO change VALUES(4,'health',4,0,NULL,23);
INSERT INTO change VALUES(4,'health',9,1,23,18);
INSERT INTO change VALUES(4,'health_max',4,2,NULL,23);
INSERT INTO change VALUES(4,'kind',4,0,NULL,'character');
INSERT INTO change VALUES(4,'knockout_level',4,2,NULL,5);
INSERT INTO change VALUES(4,'last_closed_phase',32,0,NULL,1);
INSERT INTO change VALUES(4,'movement',4,2,NULL,3);
INSERT INTO change VALUES(4,'name',4,0,NULL,'Bo');
INSERT INTO change VALUES(4,'offense',4,2,NULL,10);
INSERT INTO change VALUES(4,'open',4,0,NULL,'character');
INSERT INTO change VALUES(4,'prowess',4,0,NULL,12);
INSERT INTO change VALUES(4,'size',4,0,NULL,11);
INSERT INTO change VALUES(4,'skill.axe',4,0,NULL,16);
INSERT INTO change VALUES(4,'status',4,0,NULL,'active');
INSERT INTO change VALUES(4,'strength',4,0,NULL,12);
INSERT INTO change VALUES(4,'weapon',4,0,NULL,'long_axe');
INSERT INTO change VALUES(4,'xp',24,1,NULL,50);
INSERT INTO change VALUES(4,'xp',26,1,50,450);
INSERT INTO change VALUES(4,'xp',27,1,450,50);
INSERT INTO change VALUES(4,'xp_total',4,2,NULL,0);
INSERT INTO change VALUES(4,'xp_total',24,2,0,50);
INSERT INTO change VALUES(4,'xp_total',26,2,50,450);
INSERT INTO change VALUES(4,'xp_total',27,2,450,50);
INSERT INTO change VALUES(5,'anchor',10,0,NULL,12969849600);
INSERT INTO change VALUES(5,'due',10,0,NULL,12970368000);
INSERT INTO change VALUES(5,'every',10,0,NULL,'1w');
INSERT INTO change VALUES(5,'handle',10,0,NULL,'activity:4:');
INSERT INTO change VALUES(5,'kind',10,0,NULL,'activity');
INSERT INTO change VALUES(5,'name',10,0,NULL,'rest');
INSERT INTO change VALUES(5,'owner',10,0,NULL,4);
INSERT INTO change VALUES(5,'period',10,0,NULL,0);
INSERT INTO change VALUES(5,'started',10,0,NULL,12969849600);
INSERT INTO change VALUES(6,'allow',12,0,NULL,'note.add');
INSERT INTO change VALUES(6,'allow',13,0,'note.add','undo note.add');
INSERT INTO change VALUES(6,'allow',14,0,'undo note.add','redo undo note.add');
INSERT INTO change VALUES(6,'handle',11,0,NULL,'player:0:ann');
INSERT INTO change VALUES(6,'kind',11,0,NULL,'player');
INSERT INTO change VALUES(6,'member.3',11,0,NULL,1);
INSERT INTO change VALUES(6,'name',11,0,NULL,'ann');
INSERT INTO change VALUES(7,'handle',15,0,NULL,'group:0:band');
INSERT INTO change VALUES(7,'kind',15,0,NULL,'group');
INSERT INTO change VALUES(7,'member.3',16,0,NULL,1);
INSERT INTO change VALUES(7,'member.4',17,0,NULL,1);
INSERT INTO change VALUES(7,'name',15,0,NULL,'band');
INSERT INTO change VALUES(8,'ended',33,0,NULL,12969849600);
INSERT INTO change VALUES(8,'everyone',18,0,NULL,0);
INSERT INTO change VALUES(8,'everyone',33,0,0,NULL);
INSERT INTO change VALUES(8,'first_entry',18,0,NULL,12);
INSERT INTO change VALUES(8,'handle',18,0,NULL,'session:1');
INSERT INTO change VALUES(8,'kind',18,0,NULL,'session');
INSERT INTO change VALUES(8,'last_entry',33,0,NULL,23);
INSERT INTO change VALUES(8,'member.3',18,0,NULL,1);
INSERT INTO change VALUES(8,'member.4',18,0,NULL,1);
INSERT INTO change VALUES(8,'name',18,0,NULL,'The ford');
INSERT INTO change VALUES(8,'number',18,0,NULL,1);
INSERT INTO change VALUES(8,'open',18,0,NULL,'session');
INSERT INTO change VALUES(8,'open',33,0,'session',NULL);
INSERT INTO change VALUES(8,'opened_at',18,0,NULL,1798767228);
INSERT INTO change VALUES(8,'started',18,0,NULL,12969849600);
INSERT INTO change VALUES(9,'arc_kind',19,0,NULL,'story_arc');
INSERT INTO change VALUES(9,'handle',19,0,NULL,'arc:0:the toll');
INSERT INTO change VALUES(9,'kind',19,0,NULL,'arc');
INSERT INTO change VALUES(9,'member.3',20,0,NULL,1);
INSERT INTO change VALUES(9,'name',19,0,NULL,'The Toll');
INSERT INTO change VALUES(9,'open',19,0,NULL,'arc');
INSERT INTO change VALUES(9,'started',19,0,NULL,12969849600);
INSERT INTO change VALUES(9,'status',19,0,NULL,'open');
INSERT INTO change VALUES(10,'about',21,0,NULL,9);
INSERT INTO change VALUES(10,'author',21,0,NULL,'gm');
INSERT INTO change VALUES(10,'handle',21,0,NULL,'note:9:000000000010');
INSERT INTO change VALUES(10,'kind',21,0,NULL,'note');
INSERT INTO change VALUES(10,'note_kind',21,0,NULL,'premise');
INSERT INTO change VALUES(10,'session',21,0,NULL,1);
INSERT INTO change VALUES(10,'text',21,0,NULL,'A chain across the river');
INSERT INTO change VALUES(10,'time',21,0,NULL,12969849600);
INSERT INTO change VALUES(11,'arc_kind',22,0,NULL,'story_arc');
INSERT INTO change VALUES(11,'handle',22,0,NULL,'arc:0:the traitor');
INSERT INTO change VALUES(11,'kind',22,0,NULL,'arc');
INSERT INTO change VALUES(11,'name',22,0,NULL,'The Traitor');
INSERT INTO change VALUES(11,'open',22,0,NULL,'arc');
INSERT INTO change VALUES(11,'secret',22,0,NULL,1);
INSERT INTO change VALUES(11,'started',22,0,NULL,12969849600);
INSERT INTO change VALUES(11,'status',22,0,NULL,'open');
INSERT INTO change VALUES(12,'count',28,1,NULL,2);
INSERT INTO change VALUES(12,'handle',28,0,NULL,'item:3:rope');
INSERT INTO change VALUES(12,'kind',28,0,NULL,'item');
INSERT INTO change VALUES(12,'name',28,0,NULL,'rope');
INSERT INTO change VALUES(12,'owner',28,0,NULL,3);
INSERT INTO change VALUES(13,'about',30,0,NULL,3);
INSERT INTO change VALUES(13,'author',30,0,NULL,'gm');
INSERT INTO change VALUES(13,'handle',30,0,NULL,'note:3:000000000013');
INSERT INTO change VALUES(13,'kind',30,0,NULL,'note');
INSERT INTO change VALUES(13,'note_kind',30,0,NULL,'note');
INSERT INTO change VALUES(13,'session',30,0,NULL,1);
INSERT INTO change VALUES(13,'text',30,0,NULL,'The ferryman lied');
INSERT INTO change VALUES(13,'time',30,0,NULL,12969849600);
INSERT INTO change VALUES(14,'anchor',34,0,NULL,12970281600);
INSERT INTO change VALUES(14,'due',34,0,NULL,12970281600);
INSERT INTO change VALUES(14,'every',34,0,NULL,'1w');
INSERT INTO change VALUES(14,'kind',34,0,NULL,'reminder');
INSERT INTO change VALUES(14,'period',34,0,NULL,-1);
INSERT INTO change VALUES(14,'text',34,0,NULL,'The toll is due');
CREATE TABLE reversal (
    target INTEGER NOT NULL REFERENCES entry,
    entry INTEGER NOT NULL REFERENCES entry,
    restores INTEGER NOT NULL,
    PRIMARY KEY (target, entry)
) STRICT, WITHOUT ROWID;
INSERT INTO reversal VALUES(18,19,0);
CREATE TABLE mention (
    record INTEGER NOT NULL REFERENCES record,
    event INTEGER NOT NULL REFERENCES event,
    PRIMARY KEY (record, event)
) STRICT, WITHOUT ROWID;
INSERT INTO mention VALUES(3,3);
INSERT INTO mention VALUES(3,5);
INSERT INTO mention VALUES(3,7);
INSERT INTO mention VALUES(3,8);
INSERT INTO mention VALUES(3,11);
INSERT INTO mention VALUES(3,16);
INSERT INTO mention VALUES(3,18);
INSERT INTO mention VALUES(3,20);
INSERT INTO mention VALUES(3,23);
INSERT INTO mention VALUES(3,25);
INSERT INTO mention VALUES(3,28);
INSERT INTO mention VALUES(3,29);
INSERT INTO mention VALUES(3,30);
INSERT INTO mention VALUES(3,31);
INSERT INTO mention VALUES(4,4);
INSERT INTO mention VALUES(4,9);
INSERT INTO mention VALUES(4,10);
INSERT INTO mention VALUES(4,17);
INSERT INTO mention VALUES(4,18);
INSERT INTO mention VALUES(4,24);
INSERT INTO mention VALUES(4,26);
INSERT INTO mention VALUES(4,27);
INSERT INTO mention VALUES(4,32);
INSERT INTO mention VALUES(5,10);
INSERT INTO mention VALUES(6,11);
INSERT INTO mention VALUES(6,12);
INSERT INTO mention VALUES(6,13);
INSERT INTO mention VALUES(6,14);
INSERT INTO mention VALUES(7,15);
INSERT INTO mention VALUES(7,16);
INSERT INTO mention VALUES(7,17);
INSERT INTO mention VALUES(8,18);
INSERT INTO mention VALUES(8,33);
INSERT INTO mention VALUES(9,19);
INSERT INTO mention VALUES(9,20);
INSERT INTO mention VALUES(9,21);
INSERT INTO mention VALUES(10,21);
INSERT INTO mention VALUES(11,22);
INSERT INTO mention VALUES(12,28);
INSERT INTO mention VALUES(13,30);
INSERT INTO mention VALUES(14,34);
CREATE TABLE timeline (
    time INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES event
) STRICT;
INSERT INTO timeline VALUES(12969849600,1);
INSERT INTO timeline VALUES(12970022400,36);
CREATE TABLE mark (
    name TEXT PRIMARY KEY,
    value INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO mark VALUES('pace',1767398400);
INSERT INTO mark VALUES('pace deferred',0);
INSERT INTO mark VALUES('pace owed',0);
CREATE TABLE once (
    key TEXT NOT NULL,
    author TEXT NOT NULL,
    request TEXT NOT NULL,
    entry INTEGER NOT NULL,
    result TEXT NOT NULL,
    PRIMARY KEY (key, author)
) STRICT;
INSERT INTO once VALUES('~e3f78e934c88edb9fe676bb9563e6c3b','gm','8a32c99f963053925de809c2789b143a19218015',1,'{"encoding":"UTF-8","left_out":[],"current_campaign":"forged","entry":1,"events":[{"kind":"campaign.begin","date":"0412-01-01","time":"00:00","text":"A campaign of FORGED begins on 1 First Light 412","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~104999d84c4241ade875b5f12e25373c','gm','e45e10925a75c915cc7260bafdd9ceb294b22183',2,'{"id":3,"entry":2,"events":[{"kind":"character.add","date":"0412-01-01","time":"00:00","text":"Ann joins the campaign: Health 27/27","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"size","how":"set","before":null,"after":13},{"record":3,"key":"strength","how":"set","before":null,"after":14},{"record":3,"key":"dexterity","how":"set","before":null,"after":12},{"record":3,"key":"prowess","how":"set","before":null,"after":14},{"record":3,"key":"skill.axe","how":"set","before":null,"after":18},{"record":3,"key":"weapon","how":"set","before":null,"after":"long_axe"},{"record":3,"key":"free_bubbles","how":"added","before":null,"after":1},{"record":3,"key":"xp_total","how":"derived","before":null,"after":0},{"record":3,"key":"health_max","how":"derived","before":null,"after":27},{"record":3,"key":"knockout_level","how":"derived","before":null,"after":6},{"record":3,"key":"movement","how":"derived","before":null,"after":3},{"record":3,"key":"check.size","how":"derived","before":null,"after":13},{"record":3,"key":"check.strength","how":"derived","before":null,"after":14},{"record":3,"key":"check.dexterity","how":"derived","before":null,"after":12},{"record":3,"key":"check.prowess","how":"derived","before":null,"after":14},{"record":3,"key":"offense","how":"derived","before":null,"after":11},{"record":3,"key":"defense","how":"derived","before":null,"after":6},{"record":3,"key":"dodge_ar","how":"derived","before":null,"after":0},{"record":3,"key":"health","how":"set","before":null,"after":27}]}]}');
INSERT INTO once VALUES('~215f8dd19e8488733fb94c830ad56c60','gm','5c4b48f67bf17804594581ff407a6395d4f554b9',3,'{"id":4,"entry":3,"events":[{"kind":"character.add","date":"0412-01-01","time":"00:00","text":"Bo joins the campaign: Health 23/23","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"size","how":"set","before":null,"after":11},{"record":4,"key":"strength","how":"set","before":null,"after":12},{"record":4,"key":"dexterity","how":"set","before":null,"after":13},{"record":4,"key":"prowess","how":"set","before":null,"after":12},{"record":4,"key":"skill.axe","how":"set","before":null,"after":16},{"record":4,"key":"weapon","how":"set","before":null,"after":"long_axe"},{"record":4,"key":"free_bubbles","how":"added","before":null,"after":1},{"record":4,"key":"xp_total","how":"derived","before":null,"after":0},{"record":4,"key":"health_max","how":"derived","before":null,"after":23},{"record":4,"key":"knockout_level","how":"derived","before":null,"after":5},{"record":4,"key":"movement","how":"derived","before":null,"after":3},{"record":4,"key":"check.size","how":"derived","before":null,"after":11},{"record":4,"key":"check.strength","how":"derived","before":null,"after":12},{"record":4,"key":"check.dexterity","how":"derived","before":null,"after":13},{"record":4,"key":"check.prowess","how":"derived","before":null,"after":12},{"record":4,"key":"offense","how":"derived","before":null,"after":10},{"record":4,"key":"defense","how":"derived","before":null,"after":5},{"record":4,"key":"dodge_ar","how":"derived","before":null,"after":0},{"record":4,"key":"health","how":"set","before":null,"after":23}]}]}');
INSERT INTO once VALUES('~21bfc2badbe9d6550559fe641ebe7871','gm','b09a2f9dc0556c009a4ca6da7d38856d27675f67',4,'{"entry":4,"events":[{"kind":"xp.award","date":"0412-01-01","time":"00:00","text":"Ann gains 2,500 XP (now 2,500)","amount":2500,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":null,"after":2500},{"record":3,"key":"xp_total","how":"derived","before":0,"after":2500}]}]}');
INSERT INTO once VALUES('~f55aabcf4902c1ad457b93661837c260','gm','46ad131c94f3f19e19c6903f03a55bf2c32fa779',5,'{"entry":5,"events":[{"kind":"forged.phase.open","date":"0412-01-01","time":"00:00","text":"The Advancement Phase opens, in place of the one on 1 First Light 413","dice":[],"mentions":[],"changes":[]},{"kind":"forged.xp.turn_in","date":"0412-01-01","time":"00:00","text":"Ann turns in 2,000 XP for 10 Hero Points (now 10), and keeps 500 XP","dice":[{"purpose":"Ann''s Hero Points","sides":6,"faces":[6,4],"table":true}],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":2500,"after":500},{"record":3,"key":"xp_turned_in","how":"added","before":null,"after":2000},{"record":3,"key":"hero_points","how":"added","before":null,"after":10}]}]}');
INSERT INTO once VALUES('~78f6a69deb54fdac8c793a773d817681','gm','daf201f32e9dbe8ee6f6aa83131f14bee27e5319',6,'{"key":"heroic.brawn","value":1,"invested":0,"hero_points":5,"entry":6,"events":[{"kind":"forged.hero.spend","date":"0412-01-01","time":"00:00","text":"Ann puts 5 Hero Points into Brawn: now 1 bubble (5 points left)","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"heroic.brawn","how":"added","before":null,"after":1},{"record":3,"key":"hero_points","how":"added","before":10,"after":5},{"record":3,"key":"check.strength","how":"derived","before":14,"after":16}]}]}');
INSERT INTO once VALUES('~9f46b59e51beb533ac01da8a8cb439d1','gm','e3e4465c8e94ba0fca4c6d8c84727ce5f20e6bfe',7,'{"wounds":[],"impaled":false,"damage":5,"taken":5,"health":18,"knocked_down":false,"entry":7,"events":[{"kind":"forged.hit","date":"0412-01-01","time":"00:00","text":"Bo is hit for 5: takes 5 (Health 18/23)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"health","how":"added","before":23,"after":18}]}]}');
INSERT INTO once VALUES('~8bdeab437ef020dc6e011840eff9d2aa','gm','d9d99fcadbbaaf7045ab92352ac4512c253764a4',8,'{"entry":8,"events":[{"kind":"downtime.start","date":"0412-01-01","time":"00:00","text":"Bo begins downtime: rest","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"},{"id":5,"kind":"activity","name":"rest"}],"changes":[]}]}');
INSERT INTO once VALUES('~0dff7093be9b91f7a83c0316930dcf9f','gm','7cb8b8e2c66609bf263093a147c0791bf76a7e78',9,'{"id":6,"entry":9,"events":[{"kind":"player.add","date":"0412-01-01","time":"00:00","text":"ann plays Ann","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~74c86dcab5e6cb3aa1ead4bc9bd5d0c6','gm','ff9d07678d131ab524c7b92113533af789502828',10,'{"entry":10,"events":[{"kind":"player.allow","date":"0412-01-01","time":"00:00","text":"ann may now run `note add`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"0412-01-01","time":"00:00","text":"ann may now run `undo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"0412-01-01","time":"00:00","text":"ann may now run `redo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~da3db8c6dfdf654b4ef51517534a7fa6','gm','b586f44d5458e5beb6d08050c7f4529b4c6fba46',11,'{"id":7,"entry":11,"events":[{"kind":"group.add","date":"0412-01-01","time":"00:00","text":"The group @band is formed","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"}],"changes":[]},{"kind":"group.join","date":"0412-01-01","time":"00:00","text":"Ann joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"group.join","date":"0412-01-01","time":"00:00","text":"Bo joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":4,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~5252eab14751381722f475aa3693f1d8','gm','fba6e886885c07fdce755857d102f21213b3513a',12,'{"id":8,"session":1,"entry":12,"events":[{"kind":"session.start","date":"0412-01-01","time":"00:00","text":"Session 1: The ford begins, with Ann and Bo","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"},{"id":3,"kind":"character","name":"Ann"},{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":8,"key":"started","how":"set","before":null,"after":"0412-01-01 00:00"}]}]}');
INSERT INTO once VALUES('~5cf02cb4dfbb61b175ed836280aee4ad','gm','7f4024d67909a53b216b5c1a227a2a83d7d2c2bf',13,'{"id":9,"entry":13,"events":[{"kind":"arc.add","date":"0412-01-01","time":"00:00","text":"A new story-arc: The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"}],"changes":[]},{"kind":"arc.join","date":"0412-01-01","time":"00:00","text":"Ann takes part in The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~4e4a90a995cc9129d4bce467128c2edf','gm','26182d48193dffaed5b826e0242f0b6e6a61624d',14,'{"entry":14,"events":[{"kind":"arc.beat","date":"0412-01-01","time":"00:00","text":"The Toll, premise: A chain across the river","session":1,"dice":[],"mentions":[{"id":10,"kind":"note","name":null},{"id":9,"kind":"arc","name":"The Toll"}],"changes":[{"record":10,"key":"note_kind","how":"set","before":null,"after":"premise"},{"record":10,"key":"author","how":"set","before":null,"after":"gm"},{"record":10,"key":"time","how":"set","before":null,"after":"0412-01-01 00:00"},{"record":10,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~fedb9ebf5e95cd2ae8fde315883ac915','gm','32511d8c41cf23392497af1ed2dd1fa4a0e2d99c',15,'{"id":11,"entry":15,"events":[{"kind":"arc.add","date":"0412-01-01","time":"00:00","text":"A new story-arc: The Traitor","session":1,"dice":[],"mentions":[{"id":11,"kind":"arc","name":"The Traitor"}],"changes":[]}]}');
INSERT INTO once VALUES('~5a3a1d0e82934e4d43510391a2a46fe8','gm','a64343b864171a976679a803d301c3ffb548985a',16,'{"entry":16,"events":[{"kind":"xp.award","date":"0412-01-01","time":"00:00","text":"Ann gains 50 XP (now 550)","amount":50,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":500,"after":550},{"record":3,"key":"xp_total","how":"derived","before":2500,"after":2550}]},{"kind":"xp.award","date":"0412-01-01","time":"00:00","text":"Bo gains 50 XP (now 50)","amount":50,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":null,"after":50},{"record":4,"key":"xp_total","how":"derived","before":0,"after":50}]}]}');
INSERT INTO once VALUES('week-1','gm','9c649220dd8936a783e74232cda4f7f46e0ce43b',17,'{"entry":17,"events":[{"kind":"xp.award","date":"0412-01-01","time":"00:00","text":"Ann gains 7 XP (now 557)","amount":7,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":550,"after":557},{"record":3,"key":"xp_total","how":"derived","before":2550,"after":2557}]}]}');
INSERT INTO once VALUES('~05de3a288d6c8855c7e2e0ca95c73e0b','gm','f372e105763ac988d007a3ef47d9b1bf231688e1',18,'{"entry":18,"events":[{"kind":"xp.award","date":"0412-01-01","time":"00:00","text":"Bo gains 400 XP (now 450)","amount":400,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":50,"after":450},{"record":4,"key":"xp_total","how":"derived","before":50,"after":450}]}]}');
INSERT INTO once VALUES('~2c724b847733df07d413766ebf243898','gm','4650215f3c2aa0f2d820fb92e3b89586add290e3',19,'{"entry":19,"events":[{"kind":"undo","date":"0412-01-01","time":"00:00","text":"Undid entry 18: Bo gains 400 XP (now 450); back to XP 50","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":450,"after":50},{"record":4,"key":"xp_total","how":"derived","before":450,"after":50}]}]}');
INSERT INTO once VALUES('~341472cae83a5c6f141037fa48ebe541','gm','f3e95eab3dfc1e44069a4ea814e6a2d4a7586d5a',20,'{"id":12,"entry":20,"events":[{"kind":"item.add","date":"0412-01-01","time":"00:00","text":"Ann gets 2 × rope","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"},{"id":12,"kind":"item","name":"rope"}],"changes":[{"record":12,"key":"count","how":"added","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~b52fa4fba466d8c5dc013bbc68d431c8','gm','9ce58543edc902bdd8fbcf282c47e8783d902f78',21,'{"entry":21,"events":[{"kind":"counter.add","date":"0412-01-01","time":"00:00","text":"Ann has Luck 3/3, refilled by each game session","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"counter_max.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter_reset.luck","how":"set","before":null,"after":"session"}]}]}');
INSERT INTO once VALUES('~c26d16a8ad829577c9caff2256c3b04f','gm','bf9c0436230b818b362d203be21d146896a426b9',22,'{"id":13,"entry":22,"events":[{"kind":"note.add","date":"0412-01-01","time":"00:00","text":"Note on Ann: The ferryman lied","session":1,"dice":[],"mentions":[{"id":13,"kind":"note","name":null},{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":13,"key":"note_kind","how":"set","before":null,"after":"note"},{"record":13,"key":"author","how":"set","before":null,"after":"gm"},{"record":13,"key":"time","how":"set","before":null,"after":"0412-01-01 00:00"},{"record":13,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~40c0e77b52b0e785fea5c4097c7140e0','gm','934d0f18c9f77c6792f923fc433e308564ab85f3',23,'{"session":1,"entry":23,"events":[{"kind":"forged.phase.close","date":"0412-01-01","time":"00:00","text":"The Advancement Phase closes for Ann, with 5 Hero Points held over","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"forged.phase.close","date":"0412-01-01","time":"00:00","text":"The Advancement Phase closes for Bo","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[]},{"kind":"session.end","date":"0412-01-01","time":"00:00","text":"Session 1: The ford ends","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"}],"changes":[{"record":8,"key":"ended","how":"set","before":null,"after":"0412-01-01 00:00"}]}]}');
INSERT INTO once VALUES('~290a84029e4dab25deee4b627e36dbc8','gm','7ca663e0e66f57cb3b43061e90e30532d366304e',24,'{"id":14,"entry":24,"events":[{"kind":"remind.add","date":"0412-01-01","time":"00:00","text":"A reminder for 5 Thaw 412, and every 1w: The toll is due","dice":[],"mentions":[{"id":14,"kind":"reminder","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~aa2bccd80a29367485ba6c81f7efcfa6','gm','8c15b05bf7bef919813559179265fc39e95eb617',25,'{"entry":25,"events":[{"kind":"pace.set","date":"0412-01-01","time":"00:00","text":"The pace is 1d of game time for each 1 day of real time","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~f904bc7dc02cb5128f872bb1f42bacff','gm','c1fdc3e03425b4b47640fc2a356be246a6636355',26,'{"more":false,"waits_until":null,"periods":2,"date":"0412-02-02","time":"00:00","entry":26,"events":[{"kind":"tick","date":"0412-02-02","time":"00:00","text":"It is now 2 Thaw 412","dice":[],"mentions":[],"changes":[]}]}');
CREATE TABLE seen (
    identity INTEGER PRIMARY KEY,
    content INTEGER NOT NULL,
    entry INTEGER NOT NULL
) STRICT;
PRAGMA writable_schema=ON;
INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES('table','search','search',0,'CREATE VIRTUAL TABLE search USING fts5 (
    text, reason, content = '''', columnsize = 0, tokenize = ''porter ascii''
)');
CREATE TABLE IF NOT EXISTS 'search_data'(id INTEGER PRIMARY KEY, block BLOB);
INSERT INTO search_data VALUES(1,X'23821706');
INSERT INTO search_data VALUES(10,X'00000000020b1a000b1101010101010201010301010401010501010601010701010801010901010a01010000');
INSERT INTO search_data VALUES(137438953473,X'0000003204303535371902070101371902040103616e6e19020201046761696e19020301036e6f7719020601027870190205040806080908');
INSERT INTO search_data VALUES(274877906945,X'0000003204303430301a0204020235301a02070102626f1a020201046761696e1a020301036e6f771a0206010278701a0205040807070908');
INSERT INTO search_data VALUES(412316860417,X'00000064033031381b020401033430301b0207020235301b020a010235301b020e01046261636b1b020b02016f1b02050105656e7472691b020301046761696e1b020601036e6f771b02090102746f1b020c0105756e6469641b0202010278701b040807040708070709060a0908070a');
INSERT INTO search_data VALUES(549755813889,X'000000230230321c02040103616e6e1c020201036765741c02030104726f70651c020504060808');
INSERT INTO search_data VALUES(687194767361,X'000000520230331d0405030103616e6e1d0202010262791d02080104656163681d0209010467616d651d020a010268611d020301046c75636b1d02040105726566696c1d0207010773657373696f6e1d020b04070807090907090a');
INSERT INTO search_data VALUES(824633720833,X'0000003b0430616e6e1e0204010866657272796d616e1e04060501026c691e04070501046e6f74651e020201026f6e1e020301037468651e04050504080e080907');
INSERT INTO search_data VALUES(962072674305,X'000000a40230312102030101351f02090106616476616e631f020301020302026e6e1f02070102626f2002070105636c6f73651f02050102050103656e642102060103666f721f0206010206040164210205010468656c641f020c0302726f1f020a01046f7665721f020d010570686173651f020401020402046f696e741f020b010773657373696f6e21020201037468651f02020102020102040104776974681f02080406060e07070d080b060907090d090c0e');
INSERT INTO search_data VALUES(1099511627777,X'0000006d0330317722020a010334313222020701013522020501016122020202026e64220208010364756522040e06010565766572692202090103666f722202040102697322040d06010672656d696e6422020301047468617722020603016522040b0602036f6c6c22040c06040708060607090a08080b0907');
INSERT INTO search_data VALUES(1236950581249,X'0000006402303123020b020164230205010364616923020c01046561636823020a0103666f72230209010467616d652302070102697323020401026f662304060901047061636523020301047265616c23020e01037468652302020203696d6523040809040606080908090708090908');
INSERT INTO search_data VALUES(1374389534721,X'0000003002303224020501033431322402070102697324020302017424020201036e6f77240204010474686177240206040608070608');
INSERT INTO search_data VALUES(2336462209025,X'00000366043030303007020601013101020805020c02020a0a02030201300704090602013809020a010132050404060202050201330404070305020b02013703040703010334313201020b03013306020f0101350804040a0104060402013017020401040405030130050405060202100202353017020701016101020212020202040507010202020563726f737315040707020264640c0207030476616e6306020302026e6407020e0b020903016e0302020202020202020102020304020401020201020201020202020202020802020203020202027263130205030205010462616e640f020401020401020402046567696e01020609020308020602016f04020205020201020207020201020a06020202047261776e08020802047562626c08020b010863616d706169676e01020302020501020502046861696e150406070107646f776e74696d0a02040105666972737401020905020d02026f720702080202050401641202050506010104010601010404016701020504016d0f020601046761696e0502031202030102030204726f75700f020301066865616c746803020601020605020903026c64170601010201060101020302726f07020a010205020269740902040102696e0602060102040d02050302746f08020702017309020306020501046a6f696e0302030102030c020301020301046b65657007020f01046c65667408020e02046967687401020a05020e01036d61690c020301020301020301036e657713020303020302036f74650c020603017705020702020c01020904020401020401020409020601020601026f6601020405020802016e01020705040a03020370656e06020501047061727414020402046861736506020402046c6163650602070401690b020302046f696e7407020b01040609020572656d69731502040202757408020301047265646f0e0206030273740a0205020469766572150409070202756e0c0205010205010205010773657373696f6e1202020204746f7269130204030204010474616b650902070b0203020268650302040102040204020909020203020401020601020601060208070102060106010103010601010302036f6c6c1302070102070102030206726169746f72160207020375726e0702030104756e646f0d0206010477697468120207010278700502060204070c10020501020504080f07060a0a0708060b0a0a07100b07090a280a0f0f150909130a0c0d0a1006060f09110e0a070d07091209090c0e0b081b0a0a08090909060d0a0709070a0d0c0c0c2c0e0b080909');
CREATE TABLE IF NOT EXISTS 'search_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO search_idx VALUES(1,X'',2);
INSERT INTO search_idx VALUES(2,X'',2);
INSERT INTO search_idx VALUES(3,X'',2);
INSERT INTO search_idx VALUES(4,X'',2);
INSERT INTO search_idx VALUES(5,X'',2);
INSERT INTO search_idx VALUES(6,X'',2);
INSERT INTO search_idx VALUES(7,X'',2);
INSERT INTO search_idx VALUES(8,X'',2);
INSERT INTO search_idx VALUES(9,X'',2);
INSERT INTO search_idx VALUES(10,X'',2);
INSERT INTO search_idx VALUES(17,X'',2);
CREATE TABLE IF NOT EXISTS 'search_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO search_config VALUES('version',4);
CREATE TABLE naming (
    name TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    record INTEGER NOT NULL REFERENCES record,
    PRIMARY KEY (name, event, record)
) STRICT, WITHOUT ROWID;
INSERT INTO naming VALUES('ann',3,3);
INSERT INTO naming VALUES('ann',11,6);
INSERT INTO naming VALUES('band',15,7);
INSERT INTO naming VALUES('bo',4,4);
INSERT INTO naming VALUES('rest',10,5);
INSERT INTO naming VALUES('rope',28,12);
INSERT INTO naming VALUES('the ford',18,8);
INSERT INTO naming VALUES('the toll',19,9);
INSERT INTO naming VALUES('the traitor',22,11);
CREATE TABLE link (
    name TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    source INTEGER NOT NULL,
    PRIMARY KEY (name, event, source)
) STRICT, WITHOUT ROWID;
CREATE INDEX value_lookup ON value (key, value, record)
    WHERE key = 'kind' OR key = 'owner' OR key = 'handle' OR key = 'open' OR key = 'due';
CREATE INDEX event_session ON event (session) WHERE session IS NOT NULL;
CREATE INDEX change_event ON change (event);
CREATE INDEX change_owner ON change (after) WHERE key = 'owner';
CREATE INDEX reversal_entry ON reversal (entry);
CREATE VIEW characters AS
SELECT k.record AS id,
    (SELECT value FROM value WHERE record = k.record AND key = 'name') AS name,
    (SELECT value FROM value WHERE record = k.record AND key = 'status') AS status,
    (SELECT json_group_object(key, value) FROM value WHERE record = k.record) AS sheet
FROM value k WHERE key = 'kind' AND value = 'character';
CREATE VIEW arcs AS
SELECT k.record AS id,
    (SELECT value FROM value WHERE record = k.record AND key = 'name') AS title,
    (SELECT value FROM value WHERE record = k.record AND key = 'arc_kind') AS kind,
    (SELECT value FROM value WHERE record = k.record AND key = 'status') AS status,
    (SELECT value FROM value WHERE record = k.record AND key = 'parent') AS parent,
    (SELECT value FROM value WHERE record = k.record AND key = 'outcome') AS outcome
FROM value k WHERE key = 'kind' AND value = 'arc';
CREATE VIEW awards AS
SELECT journal.entry, at, journal.session, game_time,
    (SELECT value FROM value
     WHERE record = json_extract(event.mentions, '$[0]') AND key = 'name') AS character,
    journal.amount, journal.reason
FROM journal JOIN event ON event.id = journal.event
WHERE journal.kind = 'xp.award' AND NOT undone;
CREATE VIEW rests AS
SELECT journal.entry, at, journal.session, game_time,
    (SELECT value FROM value
     WHERE record = json_extract(event.mentions, '$[0]') AND key = 'name') AS character,
    journal.text, journal.dice
FROM journal JOIN event ON event.id = journal.event
WHERE journal.kind = 'rest' AND NOT undone;
CREATE INDEX change_reference ON change (key, after, record)
    WHERE key = 'core:place' OR key = 'core:target';
CREATE INDEX value_member ON value (key, record) WHERE key > 'member.' AND key < 'member/';
CREATE INDEX event_backdated ON event (time) WHERE past = 2;
CREATE VIEW journal AS
SELECT entry.id AS entry, datetime(entry.at, 'unixepoch') AS at, author, command, event.id AS event,
    event.session, kind, time AS game_time, text,
    coalesce(event.reason, nullif(coalesce(
        (SELECT amended.value FROM value AS handle JOIN value AS amended USING (record)
         WHERE handle.key = 'handle' AND handle.value = 'amendment:' || entry.id
             AND amended.key = 'core:reason'),
        entry.reason), '')) AS reason,
    amount, dice,
    coalesce((SELECT NOT restores FROM reversal WHERE target = entry.id
              ORDER BY reversal.entry DESC LIMIT 1), 0) AS undone
FROM event JOIN entry ON entry.id = event.entry
WHERE text != '';
PRAGMA writable_schema=OFF;
COMMIT;
