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
INSERT INTO record VALUES(5,'wound');
INSERT INTO record VALUES(6,'activity');
INSERT INTO record VALUES(7,'player');
INSERT INTO record VALUES(8,'group');
INSERT INTO record VALUES(9,'session');
INSERT INTO record VALUES(10,'arc');
INSERT INTO record VALUES(11,'note');
INSERT INTO record VALUES(12,'arc');
INSERT INTO record VALUES(13,'item');
INSERT INTO record VALUES(14,'note');
INSERT INTO record VALUES(15,'reminder');
CREATE TABLE value (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    value ANY NOT NULL,
    PRIMARY KEY (record, key)
) STRICT, WITHOUT ROWID;
INSERT INTO value VALUES(1,'clock',47314368000);
INSERT INTO value VALUES(1,'kind','world');
INSERT INTO value VALUES(1,'last_session',1);
INSERT INTO value VALUES(1,'pace.every',86400);
INSERT INTO value VALUES(1,'pace.in_session','defer');
INSERT INTO value VALUES(1,'pace.step','1d');
INSERT INTO value VALUES(2,'core:version',1);
INSERT INTO value VALUES(2,'data_version',2);
INSERT INTO value VALUES(2,'kind','rules');
INSERT INTO value VALUES(2,'rule_set','song-of-swords');
INSERT INTO value VALUES(2,'rulebook','{"name":"Song of Swords","summary":"Arcs, schools, wounds, shooting and skirmishes, after Beta 2.0","notice":"Song of Swords is by Opaque Industries. This rule set is unofficial and was made without the rulebook. Numbers marked \"game\" are Beta 2.0''s as a fan''s ranged combat guide reports them. Those marked \"fan\" are that guide''s own, or come from the programs Glidias/trosink and ondoheer/song-of-swords-npc-generator.","terms":{"xp":"arc_points","growth":"arc_earned"},"values":{"str":{"label":"STR","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"agi":{"label":"AGI","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"end":{"label":"END","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"hlt":{"label":"HLT","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"wil":{"label":"WIL","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"wit":{"label":"WIT","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"int":{"label":"INT","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"per":{"label":"PER","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"adr":{"label":"ADR","section":"Compound attributes","derived":"true"},"mob":{"label":"MOB","section":"Compound attributes","derived":"true"},"car":{"label":"CAR","section":"Compound attributes","derived":"true"},"cha":{"label":"CHA","section":"Compound attributes","derived":"true"},"tou":{"label":"TOU","section":"Compound attributes","min":"0","max":"100"},"grit":{"label":"Grit","section":"Compound attributes","min":"0","max":"1000"},"school":{"label":"School","section":"Training","type":"key","rows_of":"school","sparse":"true"},"school_level":{"label":"Level","section":"Training","min":"0","max":"100","summary":"true"},"arc_points":{"label":"Arc","section":"Training","min":"0","summary":"true"},"arc_earned":{"label":"Arc earned","section":"Training","sparse":"true"},"talents_pending":{"label":"Talents to pick","section":"Training","derived":"true","sparse":"true"},"superior_maneuvers_pending":{"label":"Maneuvers to pick","section":"Training","derived":"true","sparse":"true"},"mastery":{"label":"Mastery","section":"Training","type":"flag","derived":"true","sparse":"true"},"proficiency.*":{"section":"Proficiencies","type":"flag","sparse":"true"},"skill.*":{"section":"Skills","min":"0","max":"50","offered_by":"improve"},"combat_pool":{"label":"Combat pool","section":"Combat","derived":"true","summary":"true"},"missile_pool":{"label":"Missile pool","section":"Combat","derived":"true","sparse":"true"},"effective.mob":{"label":"Effective MOB","section":"Combat","derived":"true"},"engage_reach":{"label":"Engage reach","section":"Combat","derived":"true"},"charge_reach":{"label":"Charge reach","section":"Combat","derived":"true"},"armor.*":{"section":"Armor","min":"0","max":"100"},"shield_av":{"label":"AV","section":"Shield","min":"0","max":"100","sparse":"true"},"shield_covers":{"label":"Covers","section":"Shield","type":"text","sparse":"true"},"shield_slung":{"label":"Slung","section":"Shield","type":"flag","sparse":"true"},"fatigue":{"label":"Fatigue","section":"Condition","min":"0","max":"10000","summary":"true"},"fatigue_penalty":{"label":"Fatigue penalty","section":"Condition","derived":"true","sparse":"true"},"wounds":{"label":"Wounds","section":"Condition","derived":"true","sparse":"true","summary":"true"},"pain":{"label":"Pain","section":"Condition","derived":"true","sparse":"true"},"felt_pain":{"label":"Felt pain","section":"Condition","derived":"true","sparse":"true"},"blood_loss":{"label":"Blood loss","section":"Condition","derived":"true","sparse":"true"},"carried_weight":{"label":"Weight carried","section":"Condition","derived":"true","sparse":"true"},"load":{"label":"Load","section":"Condition","derived":"true","sparse":"true"}},"records":{"item":{"values":{"weight":{"min":"0","max":"100000","sparse":"true"},"stowed":{"type":"flag","sparse":"true"},"weapon":{"type":"key","rows_of":"weapon","sparse":"true"},"band":{"min":"1","max":"100000","sparse":"true"},"damage":{"min":"0","max":"1000","sparse":"true"},"tn":{"label":"TN","min":"1","max":"10","sparse":"true"},"ease_of_aim":{"label":"Ease of Aim","type":"flag","sparse":"true"},"str_required":{"label":"STR required","min":"0","max":"50","sparse":"true"},"max_shots":{"label":"Most shots","min":"1","max":"20","sparse":"true"},"ap":{"label":"AP","min":"0","max":"100","sparse":"true"},"ammo":{"type":"key","rows_of":"ammo","sparse":"true"}}},"talent":{"title":"Talents","values":{}},"superior_maneuver":{"title":"Superior Maneuvers","values":{}},"wound":{"title":"Wounds","values":{"number":{"label":"No.","min":"1"},"location":{"type":"key","hidden":"true"},"side":{"type":"key","choices":["left","right"],"hidden":"true"},"level":{"min":"1","max":"20"},"stun":{"min":"0","max":"1000"},"pain":{"min":"0","max":"1000"},"blood_loss":{"label":"Blood loss","min":"0","max":"1000"},"days":{"label":"Days to heal","min":"0","max":"3650"},"treated":{"type":"flag","sparse":"true"},"excess":{"internal":"true"},"graze":{"type":"flag","internal":"true"},"meets_shield":{"type":"flag","internal":"true"},"ap":{"internal":"true"}}},"skirmish":{"values":{"phases_ended":{"internal":"true"},"deferred":{"type":"flag","internal":"true"}}},"combatant":{"values":{"skirmish":{"type":"record","internal":"true"},"roll_off":{"internal":"true"},"action":{"type":"key","internal":"true"},"target":{"type":"record","internal":"true"},"target_cover":{"type":"key","internal":"true"},"aim":{"internal":"true"},"aim_target":{"type":"record","internal":"true"},"covering_fire":{"type":"flag","internal":"true"},"cover":{"type":"key","internal":"true"},"moved":{"internal":"true"},"moved_earlier":{"internal":"true"},"still_to_sprint":{"internal":"true"},"slowly":{"type":"flag","internal":"true"},"bout":{"type":"record","internal":"true"},"bout_side":{"type":"flag","internal":"true"},"orientation":{"type":"key","internal":"true"},"locking":{"type":"flag","internal":"true"},"left_by":{"type":"key","internal":"true"},"left_in_phase":{"internal":"true"},"changed_cover":{"type":"flag","internal":"true"},"earlier_cover":{"type":"key","internal":"true"},"was_in_bout":{"type":"flag","internal":"true"},"dice_spent":{"internal":"true"}}},"bout":{"values":{"standoffs":{"internal":"true"}}},"pairing":{"values":{"first":{"type":"record","internal":"true"},"second":{"type":"record","internal":"true"},"initiative":{"type":"record","internal":"true"},"threaded":{"type":"flag","internal":"true"}}},"parting":{"values":{"foe":{"type":"record","internal":"true"}}}},"rests":{"breather":{"summary":"Recover END in fatigue, less under a heavy load"},"night":{"summary":"Sleep off all fatigue","includes":["breather"]}},"activities":{"rest":{"summary":"Count healing days down until the wounds close"}},"arc_kinds":{"saga":{"summary":"The tale of the whole company","default":"true"},"epic":{"summary":"One character''s great undertaking"},"belief":{"summary":"A conviction to live by"},"glory":{"summary":"Deeds that win renown"},"flaw":{"summary":"A failing that brings trouble"}},"rules":{"test.tn":{"value":"7","min":"1","max":"10","source":"fan","about":"The target number unless another is stated"},"tou.base":{"value":"4","min":"0","max":"100","source":"fan","about":"A new character''s TOU"},"adr.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What AGI + WIT is divided by"},"mob.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What STR + AGI + END is divided by"},"cha.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What WIL + WIT + PER is divided by"},"grit.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What WIL is divided by"},"grit.follows_wil":{"type":"flag","value":"no","source":"ruling","about":"Grit keeps step with WIL after creation"},"coin.*":{"min":"0","source":"fan","about":"A coin''s worth in copper","rows":{"gp":"240","sp":"12","cp":"1"}},"school.*.cost":{"min":"0","max":"1000","source":"fan","about":"Arc to join a school","rows":{"scrapper":"0","soldier":"1","officer":"3","noble":"5","traditional_fencer":"5","unorthodox_fencer":"5","esoteric":"8"}},"school.*.proficiencies":{"min":"0","max":"100","source":"fan","about":"Proficiencies that a school teaches","rows":{"scrapper":"4","soldier":"10","officer":"4","noble":"3","traditional_fencer":"4","unorthodox_fencer":"6","esoteric":"4"}},"school.*.grit":{"min":"0","max":"100","source":"fan","about":"Grit that a school adds at creation","rows":{"soldier":"2"}},"level.*.cost":{"min":"0","max":"1000","source":"game","about":"Arc to reach a school level","rows":{"1":"1","2":"1","3":"1","4":"1","5":"2","6":"2","7":"2","8":"2","9":"3","10":"3","11":"3","12":"3","13":"3","14":"6","15":"6","16":"6","17":"6","18":"8","19":"10"}},"level.20.cost":{"value":"10","min":"0","max":"1000","source":"fan","about":"Arc to reach level 20"},"talent.every":{"value":"2","min":"1","max":"100","source":"game","about":"Levels between Talents, from level 1"},"superior_maneuver.every":{"value":"4","min":"1","max":"100","source":"game","about":"Levels for each Superior Maneuver"},"mastery.level":{"value":"20","min":"1","max":"100","source":"game","about":"The level that gives Mastery"},"combat_pool.school_bonus":{"value":"4","min":"0","max":"100","source":"game","about":"Dice that any school level adds"},"combat_pool.adds_adr":{"type":"flag","value":"yes","source":"fan","about":"ADR counts in the combat pool"},"wound.*.stun":{"min":"0","max":"1000","source":"ruling","about":"A wound''s stun, by level or LOCATION_LEVEL"},"wound.*.pain":{"min":"0","max":"1000","source":"ruling","about":"A wound''s pain, by level or LOCATION_LEVEL"},"wound.*.blood_loss":{"min":"0","max":"1000","source":"ruling","about":"A wound''s blood loss, by level or LOCATION_LEVEL"},"wound.*.days":{"min":"0","max":"3650","source":"ruling","about":"Days to heal, by level or LOCATION_LEVEL"},"treated.pain_percent":{"value":"50","min":"0","max":"100","source":"fan","about":"The part of its pain that a treated wound keeps"},"healing.at_rest":{"type":"flag","value":"yes","source":"ruling","about":"Downtime rest heals and closes wounds"},"healing.period":{"type":"duration","value":"1d","source":"ruling","about":"The rest that counts as one healing day"},"fatigue.*.over":{"min":"0","max":"10000","source":"fan","about":"A step begins when fatigue is over HLT by more than this","rows":{"1":"5","2":"10","3":"15","4":"20"}},"fatigue.*.penalty":{"min":"0","max":"100","source":"fan","about":"What a step of fatigue takes from the combat pool and MOB","rows":{"1":"1","2":"2","3":"4","4":"6"}},"load.*.combat_pool":{"min":"0","max":"100","source":"fan","about":"What a load takes from the combat pool","rows":{"0":"0","1":"1","2":"2","3":"3","4":"4"}},"load.*.mob":{"min":"0","max":"100","source":"fan","about":"What a load takes from MOB","rows":{"0":"0","1":"2","2":"4","3":"6","4":"8"}},"load.*.recovery_percent":{"min":"0","max":"1000","source":"fan","about":"The part of END that a breather recovers under a load","rows":{"0":"100","1":"100","2":"50","3":"25","4":"0"}},"overload.from":{"value":"5","min":"1","max":"100","source":"fan","about":"The load at which combat pool and MOB are 0"},"rest.breather.duration":{"type":"duration","value":"10min","source":"ruling","about":"A breather''s length"},"rest.night.duration":{"type":"duration","value":"8h","source":"ruling","about":"A night''s length"},"rest.night.recovery_percent":{"value":"100","min":"0","max":"100","source":"ruling","about":"The part of fatigue that a night recovers"},"weapon.*.eased_by_str":{"type":"flag","source":"fan","about":"Spare STR can ease this type''s Rapid Shot","rows":{"bow":"yes","sling":"no","crossbow":"no","firearm":"no","throwing":"no"}},"weapon.*.band":{"min":"1","max":"100000","source":"ruling","about":"A type''s usual range band, in yards"},"weapon.*.damage":{"min":"0","max":"1000","source":"ruling","about":"A type''s usual damage"},"weapon.*.tn":{"min":"1","max":"10","source":"ruling","about":"A type''s usual target number"},"weapon.*.max_shots":{"min":"1","max":"20","source":"ruling","about":"A type''s most shots in a phase"},"defense.base":{"value":"4","min":"1","max":"100","source":"game","about":"The RS of a plain shot"},"defense.per_band":{"value":"1","min":"0","max":"100","source":"game","about":"RS for each band after the first"},"defense.in_melee":{"value":"2","min":"0","max":"100","source":"game","about":"RS for a target in melee"},"defense.moved":{"value":"1","min":"0","max":"100","source":"fan","about":"RS for a target that moved"},"defense.sprinted":{"value":"2","min":"0","max":"100","source":"fan","about":"RS for a target that sprinted or charged"},"defense.movement_adds_to_melee":{"type":"flag","value":"no","source":"ruling","about":"Movement and melee always both count, not only for a charge"},"defense.roll_between_bands":{"type":"flag","value":"no","source":"fan","about":"A percentile die rounds a range between bands"},"cover.*.rs":{"min":"0","max":"100","source":"fan","about":"RS for a kind of cover","rows":{"half":"2","three_quarter":"3","murder_hole":"4"}},"cover.*.hides":{"type":"text","source":"ruling","about":"The locations that a kind of cover hides"},"aim.per_phase":{"value":"2","min":"0","max":"100","source":"game","about":"Dice for each phase of Aim"},"aim.max":{"value":"6","min":"0","max":"100","source":"game","about":"The most dice from Aim"},"aim.area":{"value":"2","min":"0","max":"100","source":"game","about":"Dice for Aim at an area"},"aim.needs_ease_of_aim":{"type":"flag","value":"no","source":"fan","about":"As in the book, only Ease of Aim lets Aim build up past one phase"},"aim.adds_per":{"type":"flag","value":"no","source":"fan","about":"As in older rules, a full Aim also adds PER"},"single_shot.ease_of_aim":{"value":"2","min":"0","max":"100","source":"fan","about":"Dice for a single shot with Ease of Aim; the book has 0"},"single_shot.close":{"value":"2","min":"0","max":"100","source":"fan","about":"Dice for a single shot within half the band; the book has 0"},"single_shot.close_yards":{"value":"50","min":"0","max":"100000","source":"fan","about":"The longest range that is close"},"rapid_shot.penalty":{"value":"1","min":"0","max":"100","source":"game","about":"Dice lost for each shot after the first"},"rapid_shot.aim_percent":{"value":"50","min":"0","max":"100","source":"fan","about":"The part of Aim that a Rapid Shot keeps"},"rapid_shot.str_step":{"value":"0","min":"0","max":"50","source":"fan","about":"Spare STR that eases a bow''s penalty by 1; 0 is off"},"rapid_shot.least_penalty":{"value":"1","min":"0","max":"100","source":"fan","about":"What spare STR cannot ease"},"covering_fire.moving_penalty":{"value":"4","min":"0","max":"100","source":"game","about":"Dice lost for Covering Fire while moving"},"new_target.base_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The part of the base dice left for a new target"},"damage.per_level":{"value":"1","min":"1","max":"100","source":"ruling","about":"Excess damage for each wound level"},"damage.max_level":{"value":"5","min":"1","max":"20","source":"ruling","about":"The highest wound level"},"graze.max_level":{"value":"1","min":"0","max":"20","source":"game","about":"The highest level with 0 BS; one passage of the book says 0"},"stray.chance":{"value":"5","min":"0","max":"10","source":"game","about":"Misses into melee, of 10, that hit someone else"},"stray.pool_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The part of the pool that gives a stray shot''s BS"},"hit.zones":{"type":"text","value":"1 critical, 2 head, 3-4 chest, 5 belly, 6 groin, 7 upper arm, 8 lower arm, 9 upper leg, 10 lower leg","source":"game","about":"The target zone for each face of a d10"},"zone.*.locations":{"type":"text","source":"ruling","about":"A zone''s location for each face of a d10; a fan''s odds in our order","rows":{"head":"1-3 neck, 4-7 face, 8-10 upper head","chest":"1-3 belly, 4-7 chest, 8-9 shoulder, 10 neck","belly":"1 groin, 2 hip, 3-7 side, 8-10 belly","groin":"1-3 thigh, 4-7 groin, 8-10 belly","upper_arm":"1-3 elbow, 4-7 upper arm, 8-10 shoulder","lower_arm":"1-3 hand, 4-7 forearm, 8-10 elbow","upper_leg":"1-3 knee, 4-7 thigh, 8-10 hip","lower_leg":"1-3 foot, 4-7 shin, 8-10 knee"}},"zone.*.limb":{"type":"flag","source":"game","about":"A hit in this zone always has a side","rows":{"upper_arm":"yes","lower_arm":"yes","upper_leg":"yes","lower_leg":"yes"}},"location.*.paired":{"type":"flag","source":"ruling","about":"Whether the body has two of this location","rows":{"upper_head":"no","face":"no","neck":"no","shoulder":"yes","chest":"no","side":"yes","belly":"no","hip":"yes","groin":"no","upper_arm":"yes","elbow":"yes","forearm":"yes","hand":"yes","thigh":"yes","knee":"yes","shin":"yes","foot":"yes"}},"hit.side_for_any_pair":{"type":"flag","value":"yes","source":"ruling","about":"Any paired location gets a side, not only one in a limb''s zone"},"hit.left_up_to":{"value":"5","min":"0","max":"10","source":"game","about":"The highest face that means the left side"},"engage.reach":{"value":"10","min":"0","max":"1000","source":"fan","about":"The reach of an Engage"},"engage.slow_per_mob":{"value":"2","min":"0","max":"100","source":"fan","about":"A slow character''s Engage reach for each MOB"},"charge.reach":{"value":"15","min":"0","max":"1000","source":"fan","about":"The reach of a Charge"},"charge.slow_per_mob":{"value":"3","min":"0","max":"100","source":"fan","about":"A slow character''s Charge reach for each MOB"},"charge.least":{"value":"10","min":"0","max":"1000","source":"fan","about":"The shortest reach that allows a Charge"},"slow.mob":{"value":"5","min":"-1","max":"100","source":"fan","about":"The highest MOB that shortens reach; -1 is off"},"slow.reach_lost":{"value":"2","min":"0","max":"100","source":"fan","about":"What a slow character''s reach loses"},"sprint.rolled":{"type":"flag","value":"yes","source":"fan","about":"A sprint is rolled; otherwise it is twice MOB"},"sprint.flat_tn":{"value":"4","min":"1","max":"10","source":"game","about":"The TN of flat ground"},"sprint.easy_tn":{"value":"5","min":"0","max":"10","source":"fan","about":"The highest TN at which a sprint has a minimum; 0 is off"},"sprint.easy_yards":{"value":"12","min":"0","max":"1000","source":"fan","about":"That minimum, unless twice MOB is less"},"skirmish.phases":{"value":"3","min":"1","max":"10","source":"game","about":"Phases in a round"},"phase.*.min_adr":{"min":"0","max":"100","source":"ruling","about":"The ADR needed to act in phase 1, 2 or 3"},"skirmish.split_phases":{"type":"flag","value":"no","source":"fan","about":"A phase has an immediate and a deferred second"},"skirmish.aim_holds":{"type":"flag","value":"yes","source":"fan","about":"Aim is held, and its shot loosed, in any phase"},"skirmish.declared_shot_resolves":{"type":"flag","value":"yes","source":"fan","about":"A declared shot ignores cover that its target then reaches"},"immediate.yards":{"value":"3","min":"1","max":"100","source":"fan","about":"Yards in the immediate second; half slowly, twice sprinting"},"speed.moving_tenths":{"value":"15","min":"1","max":"1000","source":"fan","about":"Tenths of a yard a second that count as moving"},"speed.sprinting_tenths":{"value":"40","min":"1","max":"1000","source":"fan","about":"Tenths of a yard a second that count as sprinting"},"bout.even_initiative":{"type":"key","value":"order","choices":["order","engager"],"source":"ruling","about":"Who has the token when two are equally bold"},"bout.steal_needs_none":{"type":"flag","value":"yes","source":"fan","about":"Only one who holds no token may steal one"},"bout.lock_stops_disengage":{"type":"flag","value":"yes","source":"fan","about":"A Disengage fails while a foe locks"},"bout.standoffs_for_gm":{"value":"2","min":"1","max":"100","source":"fan","about":"Standoffs in a row that call for the game master"},"after_bout.acts_first":{"type":"flag","value":"yes","source":"fan","about":"One who left a bout acts first in the next phase"},"after_bout.may_charge":{"type":"flag","value":"no","source":"fan","about":"One who left a bout may charge in the next phase"},"after_bout.may_reengage":{"type":"flag","value":"no","source":"fan","about":"One who left a bout may engage the same foes in the next phase"},"after_disengage.may_sprint":{"type":"flag","value":"no","source":"fan","about":"One who disengaged may sprint in the next phase"},"after_disengage.max_yards":{"value":"10","min":"0","max":"1000","source":"fan","about":"The longest move in the phase after a Disengage"},"school_join.costs_gold":{"type":"flag","value":"no","source":"fan","about":"Joining a school also costs its gold"},"school.*.gold":{"min":"0","max":"100000","source":"fan","about":"A school''s fee in gp, where school_join.costs_gold is on","rows":{"officer":"5","noble":"15","traditional_fencer":"10","unorthodox_fencer":"5"}},"test.skills_feel_burden":{"type":"flag","value":"no","source":"fan","about":"Load and fatigue take dice from a skill test"},"load.*.skill":{"min":"0","max":"100","source":"fan","about":"What a load takes from a skill test, where test.skills_feel_burden is on","rows":{"0":"0","1":"1","2":"2","3":"3","4":"4"}},"fatigue.*.skill":{"min":"0","max":"100","source":"fan","about":"What a step of fatigue takes from a skill test, where test.skills_feel_burden is on","rows":{"1":"1","2":"2","3":"4","4":"6"}},"load.*.exhaustion_percent":{"min":"0","max":"1000","source":"fan","about":"What a load makes of the fatigue that `exert` adds","rows":{"0":"100","1":"150","2":"200","3":"300","4":"350"}},"exert.rounds_up":{"type":"flag","value":"no","source":"ruling","about":"Half a point of fatigue counts as a whole one"},"weapon.*.ease_of_aim":{"type":"flag","source":"ruling","about":"A type has Ease of Aim"},"weapon.crossbow.ease_of_aim":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"A crossbow has Ease of Aim"},"weapon.firearm.ease_of_aim":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"A firearm has Ease of Aim"},"weapon.crossbow.max_shots":{"value":"1","older":"20","min":"1","max":"20","source":"ruling","about":"A crossbow''s most shots in a phase; 1 is no Rapid Shot"},"weapon.firearm.max_shots":{"value":"1","older":"20","min":"1","max":"20","source":"ruling","about":"A firearm''s most shots in a phase; 1 is no Rapid Shot"},"weapon.*.ap":{"min":"0","max":"100","source":"ruling","about":"The AV that a type usually pierces"},"weapon.*.str_required":{"min":"0","max":"50","source":"ruling","about":"The STR that a type usually requires"},"weapon.*.needs_ammo":{"type":"flag","source":"ruling","about":"A type cannot shoot without a counted stack of ammunition"},"ammo.*.fits":{"type":"text","source":"fan","about":"The types of weapon that shoot a kind of ammunition; any, unless given","rows":{"barbed_broadhead":"bow, crossbow","bludgeon":"bow, crossbow","bodkin":"bow, crossbow","broadhead":"bow, crossbow","fire":"bow, crossbow","heavy_broadhead":"bow, crossbow","lozenge":"bow, crossbow","swallowtail":"bow, crossbow"}},"ammo.arrow.fits":{"type":"text","value":"bow","source":"ruling","about":"What shoots a plain arrow"},"ammo.bolt.fits":{"type":"text","value":"crossbow","source":"ruling","about":"What shoots a plain bolt"},"ammo.stone.fits":{"type":"text","value":"sling","source":"ruling","about":"What shoots a plain stone"},"ammo.ball.fits":{"type":"text","value":"firearm","source":"ruling","about":"What shoots a plain ball"},"ammo.*.band":{"min":"-100000","max":"100000","source":"fan","about":"Yards that ammunition adds to the range band","rows":{"bludgeon":"-5","bodkin":"10","fire":"-5","heavy_broadhead":"-5","lozenge":"-5"}},"ammo.*.damage":{"min":"-1000","max":"1000","source":"fan","about":"What ammunition adds to the damage","rows":{"broadhead":"1","fire":"-1","heavy_broadhead":"2"}},"ammo.*.tn":{"min":"-9","max":"9","source":"fan","about":"What ammunition adds to the TN","rows":{"fire":"1"}},"ammo.*.ap":{"min":"-100","max":"100","source":"fan","about":"The AV that ammunition pierces","rows":{"lozenge":"2"}},"ammo.*.str_required":{"min":"-50","max":"50","source":"fan","about":"What ammunition adds to the STR that a bow requires","rows":{"swallowtail":"-1"}},"weapon.*.uses_combat_pool":{"type":"flag","source":"game","about":"Inside a bout, a type rolls the combat pool and not the missile pool","rows":{"throwing":"yes"}},"melee_shot.least_rs":{"value":"1","min":"1","max":"100","source":"ruling","about":"The RS of a shot inside a bout, unless the defense has more successes"},"melee_shot.pool_lasts_phase":{"type":"flag","value":"yes","source":"ruling","about":"The dice of a shot inside a bout are gone until the next phase"},"cover.*.hides_zones":{"type":"text","source":"ruling","about":"The whole zones that a kind of cover hides"},"cover.*.table":{"type":"text","source":"ruling","about":"A kind of cover''s own hit table, for any die up to a d100"},"skirmish.cover_waits":{"type":"flag","value":"yes","source":"game","about":"Cover counts from the phase after it is reached"},"defense.round_up_from_percent":{"value":"0","min":"0","max":"100","source":"ruling","about":"The part of a band that a range must cover for the band to count"},"aim.lost_to_wound":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"A wound disrupts Aim"},"moving_shot.penalty":{"min":"0","max":"100","source":"ruling","about":"Dice lost for any shot while moving"},"moving_shot.slowly_percent":{"value":"0","min":"0","max":"100","source":"fan","about":"The part of the penalties for moving that a slow shooter takes"},"speed.roll_borderline":{"type":"flag","value":"no","source":"fan","about":"A percentile die settles a borderline speed"},"speed.maybe_moving_tenths":{"value":"0","min":"0","max":"1000","source":"ruling","about":"Tenths of a yard a second above which that die may count a target as moving"},"speed.maybe_sprinting_tenths":{"value":"35","min":"0","max":"1000","source":"fan","about":"Tenths of a yard a second above which that die may count a Sprint as one"},"bout.bolder_has_token":{"type":"flag","value":"yes","source":"ruling","about":"One who is Aggressive starts with the token against one who is Cautious"},"bout.thread_slips_lock":{"type":"flag","value":"yes","source":"ruling","about":"The Lock of a foe who was threaded past does not stop a Disengage"},"after_bout.melee_lasts_phase":{"type":"flag","value":"no","source":"ruling","about":"One who is out of a bout has melee''s RS until the phase ends"}}}');
INSERT INTO value VALUES(3,'adr',4);
INSERT INTO value VALUES(3,'agi',5);
INSERT INTO value VALUES(3,'arc_earned',70);
INSERT INTO value VALUES(3,'arc_points',58);
INSERT INTO value VALUES(3,'blood_loss',0);
INSERT INTO value VALUES(3,'car',8);
INSERT INTO value VALUES(3,'carried_weight',0);
INSERT INTO value VALUES(3,'cha',7);
INSERT INTO value VALUES(3,'charge_reach',15);
INSERT INTO value VALUES(3,'combat_pool',16);
INSERT INTO value VALUES(3,'counter.luck',3);
INSERT INTO value VALUES(3,'counter_max.luck',3);
INSERT INTO value VALUES(3,'counter_reset.luck','session');
INSERT INTO value VALUES(3,'effective.mob',6);
INSERT INTO value VALUES(3,'end',4);
INSERT INTO value VALUES(3,'engage_reach',10);
INSERT INTO value VALUES(3,'fatigue_penalty',0);
INSERT INTO value VALUES(3,'felt_pain',0);
INSERT INTO value VALUES(3,'grit',2);
INSERT INTO value VALUES(3,'handle','character:0:ann');
INSERT INTO value VALUES(3,'hlt',4);
INSERT INTO value VALUES(3,'int',3);
INSERT INTO value VALUES(3,'kind','character');
INSERT INTO value VALUES(3,'load',0);
INSERT INTO value VALUES(3,'mastery',0);
INSERT INTO value VALUES(3,'missile_pool',8);
INSERT INTO value VALUES(3,'mob',6);
INSERT INTO value VALUES(3,'name','Ann');
INSERT INTO value VALUES(3,'open','character');
INSERT INTO value VALUES(3,'pain',0);
INSERT INTO value VALUES(3,'per',5);
INSERT INTO value VALUES(3,'proficiency.bow',1);
INSERT INTO value VALUES(3,'school_level',8);
INSERT INTO value VALUES(3,'status','active');
INSERT INTO value VALUES(3,'str',4);
INSERT INTO value VALUES(3,'superior_maneuvers_pending',2);
INSERT INTO value VALUES(3,'talents_pending',4);
INSERT INTO value VALUES(3,'tou',4);
INSERT INTO value VALUES(3,'wil',5);
INSERT INTO value VALUES(3,'wit',4);
INSERT INTO value VALUES(3,'wounds',0);
INSERT INTO value VALUES(4,'adr',3);
INSERT INTO value VALUES(4,'agi',3);
INSERT INTO value VALUES(4,'arc_earned',50);
INSERT INTO value VALUES(4,'arc_points',50);
INSERT INTO value VALUES(4,'blood_loss',2);
INSERT INTO value VALUES(4,'car',6);
INSERT INTO value VALUES(4,'carried_weight',0);
INSERT INTO value VALUES(4,'cha',4);
INSERT INTO value VALUES(4,'charge_reach',10);
INSERT INTO value VALUES(4,'combat_pool',0);
INSERT INTO value VALUES(4,'effective.mob',4);
INSERT INTO value VALUES(4,'end',3);
INSERT INTO value VALUES(4,'engage_reach',6);
INSERT INTO value VALUES(4,'fatigue_penalty',0);
INSERT INTO value VALUES(4,'felt_pain',5);
INSERT INTO value VALUES(4,'grit',1);
INSERT INTO value VALUES(4,'handle','character:0:bo');
INSERT INTO value VALUES(4,'hlt',3);
INSERT INTO value VALUES(4,'int',3);
INSERT INTO value VALUES(4,'kind','character');
INSERT INTO value VALUES(4,'load',0);
INSERT INTO value VALUES(4,'mastery',0);
INSERT INTO value VALUES(4,'missile_pool',0);
INSERT INTO value VALUES(4,'mob',4);
INSERT INTO value VALUES(4,'name','Bo');
INSERT INTO value VALUES(4,'open','character');
INSERT INTO value VALUES(4,'pain',6);
INSERT INTO value VALUES(4,'per',3);
INSERT INTO value VALUES(4,'status','active');
INSERT INTO value VALUES(4,'str',3);
INSERT INTO value VALUES(4,'superior_maneuvers_pending',0);
INSERT INTO value VALUES(4,'talents_pending',0);
INSERT INTO value VALUES(4,'tou',4);
INSERT INTO value VALUES(4,'wil',3);
INSERT INTO value VALUES(4,'wit',3);
INSERT INTO value VALUES(4,'wounds',1);
INSERT INTO value VALUES(5,'blood_loss',2);
INSERT INTO value VALUES(5,'days',12);
INSERT INTO value VALUES(5,'kind','wound');
INSERT INTO value VALUES(5,'level',2);
INSERT INTO value VALUES(5,'location','chest');
INSERT INTO value VALUES(5,'name','chest');
INSERT INTO value VALUES(5,'number',1);
INSERT INTO value VALUES(5,'owner',4);
INSERT INTO value VALUES(5,'pain',6);
INSERT INTO value VALUES(5,'stun',1);
INSERT INTO value VALUES(6,'anchor',47314195200);
INSERT INTO value VALUES(6,'due',47314454400);
INSERT INTO value VALUES(6,'every','1d');
INSERT INTO value VALUES(6,'handle','activity:4:');
INSERT INTO value VALUES(6,'kind','activity');
INSERT INTO value VALUES(6,'name','rest');
INSERT INTO value VALUES(6,'owner',4);
INSERT INTO value VALUES(6,'period',2);
INSERT INTO value VALUES(6,'started',47314195200);
INSERT INTO value VALUES(7,'allow','redo undo note.add');
INSERT INTO value VALUES(7,'handle','player:0:ann');
INSERT INTO value VALUES(7,'kind','player');
INSERT INTO value VALUES(7,'member.3',1);
INSERT INTO value VALUES(7,'name','ann');
INSERT INTO value VALUES(8,'handle','group:0:band');
INSERT INTO value VALUES(8,'kind','group');
INSERT INTO value VALUES(8,'member.3',1);
INSERT INTO value VALUES(8,'member.4',1);
INSERT INTO value VALUES(8,'name','band');
INSERT INTO value VALUES(9,'ended',47314195200);
INSERT INTO value VALUES(9,'first_entry',11);
INSERT INTO value VALUES(9,'handle','session:1');
INSERT INTO value VALUES(9,'kind','session');
INSERT INTO value VALUES(9,'last_entry',22);
INSERT INTO value VALUES(9,'member.3',1);
INSERT INTO value VALUES(9,'member.4',1);
INSERT INTO value VALUES(9,'name','The ford');
INSERT INTO value VALUES(9,'number',1);
INSERT INTO value VALUES(9,'opened_at',1798767229);
INSERT INTO value VALUES(9,'started',47314195200);
INSERT INTO value VALUES(10,'arc_kind','saga');
INSERT INTO value VALUES(10,'handle','arc:0:the toll');
INSERT INTO value VALUES(10,'kind','arc');
INSERT INTO value VALUES(10,'member.3',1);
INSERT INTO value VALUES(10,'name','The Toll');
INSERT INTO value VALUES(10,'open','arc');
INSERT INTO value VALUES(10,'started',47314195200);
INSERT INTO value VALUES(10,'status','open');
INSERT INTO value VALUES(11,'about',10);
INSERT INTO value VALUES(11,'author','gm');
INSERT INTO value VALUES(11,'handle','note:10:000000000011');
INSERT INTO value VALUES(11,'kind','note');
INSERT INTO value VALUES(11,'note_kind','premise');
INSERT INTO value VALUES(11,'session',1);
INSERT INTO value VALUES(11,'text','A chain across the river');
INSERT INTO value VALUES(11,'time',47314195200);
INSERT INTO value VALUES(12,'arc_kind','saga');
INSERT INTO value VALUES(12,'handle','arc:0:the traitor');
INSERT INTO value VALUES(12,'kind','arc');
INSERT INTO value VALUES(12,'name','The Traitor');
INSERT INTO value VALUES(12,'open','arc');
INSERT INTO value VALUES(12,'secret',1);
INSERT INTO value VALUES(12,'started',47314195200);
INSERT INTO value VALUES(12,'status','open');
INSERT INTO value VALUES(13,'count',2);
INSERT INTO value VALUES(13,'handle','item:3:rope');
INSERT INTO value VALUES(13,'kind','item');
INSERT INTO value VALUES(13,'name','rope');
INSERT INTO value VALUES(13,'owner',3);
INSERT INTO value VALUES(14,'about',3);
INSERT INTO value VALUES(14,'author','gm');
INSERT INTO value VALUES(14,'handle','note:3:000000000014');
INSERT INTO value VALUES(14,'kind','note');
INSERT INTO value VALUES(14,'note_kind','note');
INSERT INTO value VALUES(14,'session',1);
INSERT INTO value VALUES(14,'text','The ferryman lied');
INSERT INTO value VALUES(14,'time',47314195200);
INSERT INTO value VALUES(15,'anchor',47314627200);
INSERT INTO value VALUES(15,'due',47314627200);
INSERT INTO value VALUES(15,'every','1w');
INSERT INTO value VALUES(15,'kind','reminder');
INSERT INTO value VALUES(15,'period',-1);
INSERT INTO value VALUES(15,'text','The toll is due');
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
INSERT INTO entry VALUES(1,1,1798767229,'gm','new',NULL,NULL,0,0);
INSERT INTO entry VALUES(2,2,1798767229,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(3,3,1798767229,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(4,4,1798767229,'gm','xp.award',NULL,NULL,0,0);
INSERT INTO entry VALUES(5,5,1798767229,'gm','level.up',NULL,NULL,0,0);
INSERT INTO entry VALUES(6,6,1798767229,'gm','song-of-swords.wound.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(7,7,1798767229,'gm','downtime.start',NULL,NULL,0,0);
INSERT INTO entry VALUES(8,8,1798767229,'gm','player.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(9,9,1798767229,'gm','player.allow',NULL,NULL,0,0);
INSERT INTO entry VALUES(10,12,1798767229,'gm','group.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(11,15,1798767229,'gm','session.start',NULL,1,0,0);
INSERT INTO entry VALUES(12,16,1798767229,'gm','arc.add',NULL,1,0,0);
INSERT INTO entry VALUES(13,18,1798767229,'gm','arc.beat',NULL,1,0,0);
INSERT INTO entry VALUES(14,19,1798767229,'gm','arc.add',NULL,1,1,0);
INSERT INTO entry VALUES(15,20,1798767229,'gm','xp.award','Held the ford',1,0,0);
INSERT INTO entry VALUES(16,22,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(17,23,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(18,24,1798767229,'gm','undo',NULL,1,0,0);
INSERT INTO entry VALUES(19,25,1798767229,'gm','item.add',NULL,1,0,0);
INSERT INTO entry VALUES(20,26,1798767229,'gm','counter.add',NULL,1,0,0);
INSERT INTO entry VALUES(21,27,1798767229,'gm','note.add',NULL,1,0,0);
INSERT INTO entry VALUES(22,28,1798767229,'gm','session.end',NULL,1,0,0);
INSERT INTO entry VALUES(23,29,1798767229,'gm','remind.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(24,30,1798767229,'gm','pace.set',NULL,NULL,0,0);
INSERT INTO entry VALUES(25,31,1798767229,'gm','tick',NULL,NULL,0,0);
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
INSERT INTO event VALUES(1,1,'campaign.begin',47314195200,'A campaign of Song of Swords begins on 1 May 1500',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(2,2,'character.add',47314195200,'Ann joins the campaign: Combat pool 4',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(3,3,'character.add',47314195200,'Bo joins the campaign: Combat pool 3',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(4,4,'xp.award',47314195200,'Ann gains 13 Arc (now 13)',NULL,NULL,13,0,'[3]',NULL);
INSERT INTO event VALUES(5,5,'song-of-swords.level.up',47314195200,'Ann reaches school level 8 for 12 Arc (1 left) and gains 4 Talents, 2 Superior Maneuvers',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(6,6,'song-of-swords.wound.add',47314195200,'Bo takes a level 2 wound to the chest: stun 1, pain 6, blood loss 2, days 14 (felt pain now 5, combat pool 0)',NULL,NULL,NULL,0,'[4,5]',NULL);
INSERT INTO event VALUES(7,7,'downtime.start',47314195200,'Bo begins downtime: rest',NULL,NULL,NULL,0,'[4,6]',NULL);
INSERT INTO event VALUES(8,8,'player.add',47314195200,'ann plays Ann',NULL,NULL,NULL,0,'[7,3]',NULL);
INSERT INTO event VALUES(9,9,'player.allow',47314195200,'ann may now run `note add`',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(10,9,'player.allow',47314195200,'ann may now run `undo`',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(11,9,'player.allow',47314195200,'ann may now run `redo`',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(12,10,'group.add',47314195200,'The group @band is formed',NULL,NULL,NULL,0,'[8]',NULL);
INSERT INTO event VALUES(13,10,'group.join',47314195200,'Ann joins @band',NULL,NULL,NULL,0,'[8,3]',NULL);
INSERT INTO event VALUES(14,10,'group.join',47314195200,'Bo joins @band',NULL,NULL,NULL,0,'[8,4]',NULL);
INSERT INTO event VALUES(15,11,'session.start',47314195200,'Session 1: The ford begins, with Ann and Bo',NULL,1,NULL,0,'[9,3,4]',NULL);
INSERT INTO event VALUES(16,12,'arc.add',47314195200,'A new saga: The Toll',NULL,1,NULL,0,'[10]',NULL);
INSERT INTO event VALUES(17,12,'arc.join',47314195200,'Ann takes part in The Toll',NULL,1,NULL,0,'[10,3]',NULL);
INSERT INTO event VALUES(18,13,'arc.beat',47314195200,'The Toll, premise: A chain across the river',NULL,1,NULL,0,'[11,10]',NULL);
INSERT INTO event VALUES(19,14,'arc.add',47314195200,'A new saga: The Traitor',NULL,1,NULL,0,'[12]',NULL);
INSERT INTO event VALUES(20,15,'xp.award',47314195200,'Ann gains 50 Arc (now 51)',NULL,1,50,0,'[3]',NULL);
INSERT INTO event VALUES(21,15,'xp.award',47314195200,'Bo gains 50 Arc (now 50)',NULL,1,50,0,'[4]',NULL);
INSERT INTO event VALUES(22,16,'xp.award',47314195200,'Ann gains 7 Arc (now 58)',NULL,1,7,0,'[3]',NULL);
INSERT INTO event VALUES(23,17,'xp.award',47314195200,'Bo gains 400 Arc (now 450)',NULL,1,400,0,'[4]',NULL);
INSERT INTO event VALUES(24,18,'undo',47314195200,'Undid entry 17: Bo gains 400 Arc (now 450); back to Arc earned 50, Arc 50',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(25,19,'item.add',47314195200,'Ann gets 2 × rope',NULL,1,NULL,0,'[3,13]',NULL);
INSERT INTO event VALUES(26,20,'counter.add',47314195200,'Ann has Luck 3/3, refilled by each game session',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(27,21,'note.add',47314195200,'Note on Ann: The ferryman lied',NULL,1,NULL,0,'[14,3]',NULL);
INSERT INTO event VALUES(28,22,'session.end',47314195200,'Session 1: The ford ends',NULL,1,NULL,0,'[9]',NULL);
INSERT INTO event VALUES(29,23,'remind.add',47314195200,'A reminder for 6 May 1500, and every 1w: The toll is due',NULL,NULL,NULL,0,'[15]',NULL);
INSERT INTO event VALUES(30,24,'pace.set',47314195200,'The pace is 1d of game time for each 1 day of real time',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(31,25,'bookkeeping',47314281600,'',NULL,NULL,NULL,0,'[4,6,5]',NULL);
INSERT INTO event VALUES(32,25,'bookkeeping',47314368000,'',NULL,NULL,NULL,0,'[4,6,5]',NULL);
INSERT INTO event VALUES(33,25,'tick',47314368000,'It is now 3 May 1500',NULL,NULL,NULL,0,'[]',NULL);
CREATE TABLE change (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    how INTEGER NOT NULL,
    before ANY,
    after ANY,
    PRIMARY KEY (record, key, event)
) STRICT, WITHOUT ROWID;
INSERT INTO change VALUES(1,'clock',1,0,NULL,47314195200);
INSERT INTO change VALUES(1,'clock',33,0,47314195200,47314368000);
INSERT INTO change VALUES(1,'kind',1,0,NULL,'world');
INSERT INTO change VALUES(1,'last_session',15,0,NULL,1);
INSERT INTO change VALUES(1,'pace.every',30,0,NULL,86400);
INSERT INTO change VALUES(1,'pace.in_session',30,0,NULL,'defer');
INSERT INTO change VALUES(1,'pace.step',30,0,NULL,'1d');
INSERT INTO change VALUES(2,'core:version',1,0,NULL,1);
INSERT INTO change VALUES(2,'data_version',1,0,NULL,2);
INSERT INTO change VALUES(2,'kind',1,0,NULL,'rules');
INSERT INTO change VALUES(2,'rule_set',1,0,NULL,'song-of-swords');
INSERT INTO change VALUES(2,'rulebook',1,0,NULL,'{"name":"Song of Swords","summary":"Arcs, schools, wounds, shooting and skirmishes, after Beta 2.0","notice":"Song of Swords is by Opaque Industries. This rule set is unofficial and was made without the rulebook. Numbers marked \"game\" are Beta 2.0''s as a fan''s ranged combat guide reports them. Those marked \"fan\" are that guide''s own, or come from the programs Glidias/trosink and ondoheer/song-of-swords-npc-generator.","terms":{"xp":"arc_points","growth":"arc_earned"},"values":{"str":{"label":"STR","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"agi":{"label":"AGI","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"end":{"label":"END","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"hlt":{"label":"HLT","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"wil":{"label":"WIL","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"wit":{"label":"WIT","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"int":{"label":"INT","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"per":{"label":"PER","section":"Attributes","min":"1","max":"50","required":"true","offered_by":"improve"},"adr":{"label":"ADR","section":"Compound attributes","derived":"true"},"mob":{"label":"MOB","section":"Compound attributes","derived":"true"},"car":{"label":"CAR","section":"Compound attributes","derived":"true"},"cha":{"label":"CHA","section":"Compound attributes","derived":"true"},"tou":{"label":"TOU","section":"Compound attributes","min":"0","max":"100"},"grit":{"label":"Grit","section":"Compound attributes","min":"0","max":"1000"},"school":{"label":"School","section":"Training","type":"key","rows_of":"school","sparse":"true"},"school_level":{"label":"Level","section":"Training","min":"0","max":"100","summary":"true"},"arc_points":{"label":"Arc","section":"Training","min":"0","summary":"true"},"arc_earned":{"label":"Arc earned","section":"Training","sparse":"true"},"talents_pending":{"label":"Talents to pick","section":"Training","derived":"true","sparse":"true"},"superior_maneuvers_pending":{"label":"Maneuvers to pick","section":"Training","derived":"true","sparse":"true"},"mastery":{"label":"Mastery","section":"Training","type":"flag","derived":"true","sparse":"true"},"proficiency.*":{"section":"Proficiencies","type":"flag","sparse":"true"},"skill.*":{"section":"Skills","min":"0","max":"50","offered_by":"improve"},"combat_pool":{"label":"Combat pool","section":"Combat","derived":"true","summary":"true"},"missile_pool":{"label":"Missile pool","section":"Combat","derived":"true","sparse":"true"},"effective.mob":{"label":"Effective MOB","section":"Combat","derived":"true"},"engage_reach":{"label":"Engage reach","section":"Combat","derived":"true"},"charge_reach":{"label":"Charge reach","section":"Combat","derived":"true"},"armor.*":{"section":"Armor","min":"0","max":"100"},"shield_av":{"label":"AV","section":"Shield","min":"0","max":"100","sparse":"true"},"shield_covers":{"label":"Covers","section":"Shield","type":"text","sparse":"true"},"shield_slung":{"label":"Slung","section":"Shield","type":"flag","sparse":"true"},"fatigue":{"label":"Fatigue","section":"Condition","min":"0","max":"10000","summary":"true"},"fatigue_penalty":{"label":"Fatigue penalty","section":"Condition","derived":"true","sparse":"true"},"wounds":{"label":"Wounds","section":"Condition","derived":"true","sparse":"true","summary":"true"},"pain":{"label":"Pain","section":"Condition","derived":"true","sparse":"true"},"felt_pain":{"label":"Felt pain","section":"Condition","derived":"true","sparse":"true"},"blood_loss":{"label":"Blood loss","section":"Condition","derived":"true","sparse":"true"},"carried_weight":{"label":"Weight carried","section":"Condition","derived":"true","sparse":"true"},"load":{"label":"Load","section":"Condition","derived":"true","sparse":"true"}},"records":{"item":{"values":{"weight":{"min":"0","max":"100000","sparse":"true"},"stowed":{"type":"flag","sparse":"true"},"weapon":{"type":"key","rows_of":"weapon","sparse":"true"},"band":{"min":"1","max":"100000","sparse":"true"},"damage":{"min":"0","max":"1000","sparse":"true"},"tn":{"label":"TN","min":"1","max":"10","sparse":"true"},"ease_of_aim":{"label":"Ease of Aim","type":"flag","sparse":"true"},"str_required":{"label":"STR required","min":"0","max":"50","sparse":"true"},"max_shots":{"label":"Most shots","min":"1","max":"20","sparse":"true"},"ap":{"label":"AP","min":"0","max":"100","sparse":"true"},"ammo":{"type":"key","rows_of":"ammo","sparse":"true"}}},"talent":{"title":"Talents","values":{}},"superior_maneuver":{"title":"Superior Maneuvers","values":{}},"wound":{"title":"Wounds","values":{"number":{"label":"No.","min":"1"},"location":{"type":"key","hidden":"true"},"side":{"type":"key","choices":["left","right"],"hidden":"true"},"level":{"min":"1","max":"20"},"stun":{"min":"0","max":"1000"},"pain":{"min":"0","max":"1000"},"blood_loss":{"label":"Blood loss","min":"0","max":"1000"},"days":{"label":"Days to heal","min":"0","max":"3650"},"treated":{"type":"flag","sparse":"true"},"excess":{"internal":"true"},"graze":{"type":"flag","internal":"true"},"meets_shield":{"type":"flag","internal":"true"},"ap":{"internal":"true"}}},"skirmish":{"values":{"phases_ended":{"internal":"true"},"deferred":{"type":"flag","internal":"true"}}},"combatant":{"values":{"skirmish":{"type":"record","internal":"true"},"roll_off":{"internal":"true"},"action":{"type":"key","internal":"true"},"target":{"type":"record","internal":"true"},"target_cover":{"type":"key","internal":"true"},"aim":{"internal":"true"},"aim_target":{"type":"record","internal":"true"},"covering_fire":{"type":"flag","internal":"true"},"cover":{"type":"key","internal":"true"},"moved":{"internal":"true"},"moved_earlier":{"internal":"true"},"still_to_sprint":{"internal":"true"},"slowly":{"type":"flag","internal":"true"},"bout":{"type":"record","internal":"true"},"bout_side":{"type":"flag","internal":"true"},"orientation":{"type":"key","internal":"true"},"locking":{"type":"flag","internal":"true"},"left_by":{"type":"key","internal":"true"},"left_in_phase":{"internal":"true"},"changed_cover":{"type":"flag","internal":"true"},"earlier_cover":{"type":"key","internal":"true"},"was_in_bout":{"type":"flag","internal":"true"},"dice_spent":{"internal":"true"}}},"bout":{"values":{"standoffs":{"internal":"true"}}},"pairing":{"values":{"first":{"type":"record","internal":"true"},"second":{"type":"record","internal":"true"},"initiative":{"type":"record","internal":"true"},"threaded":{"type":"flag","internal":"true"}}},"parting":{"values":{"foe":{"type":"record","internal":"true"}}}},"rests":{"breather":{"summary":"Recover END in fatigue, less under a heavy load"},"night":{"summary":"Sleep off all fatigue","includes":["breather"]}},"activities":{"rest":{"summary":"Count healing days down until the wounds close"}},"arc_kinds":{"saga":{"summary":"The tale of the whole company","default":"true"},"epic":{"summary":"One character''s great undertaking"},"belief":{"summary":"A conviction to live by"},"glory":{"summary":"Deeds that win renown"},"flaw":{"summary":"A failing that brings trouble"}},"rules":{"test.tn":{"value":"7","min":"1","max":"10","source":"fan","about":"The target number unless another is stated"},"tou.base":{"value":"4","min":"0","max":"100","source":"fan","about":"A new character''s TOU"},"adr.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What AGI + WIT is divided by"},"mob.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What STR + AGI + END is divided by"},"cha.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What WIL + WIT + PER is divided by"},"grit.divisor":{"value":"2","min":"1","max":"10","source":"fan","about":"What WIL is divided by"},"grit.follows_wil":{"type":"flag","value":"no","source":"ruling","about":"Grit keeps step with WIL after creation"},"coin.*":{"min":"0","source":"fan","about":"A coin''s worth in copper","rows":{"gp":"240","sp":"12","cp":"1"}},"school.*.cost":{"min":"0","max":"1000","source":"fan","about":"Arc to join a school","rows":{"scrapper":"0","soldier":"1","officer":"3","noble":"5","traditional_fencer":"5","unorthodox_fencer":"5","esoteric":"8"}},"school.*.proficiencies":{"min":"0","max":"100","source":"fan","about":"Proficiencies that a school teaches","rows":{"scrapper":"4","soldier":"10","officer":"4","noble":"3","traditional_fencer":"4","unorthodox_fencer":"6","esoteric":"4"}},"school.*.grit":{"min":"0","max":"100","source":"fan","about":"Grit that a school adds at creation","rows":{"soldier":"2"}},"level.*.cost":{"min":"0","max":"1000","source":"game","about":"Arc to reach a school level","rows":{"1":"1","2":"1","3":"1","4":"1","5":"2","6":"2","7":"2","8":"2","9":"3","10":"3","11":"3","12":"3","13":"3","14":"6","15":"6","16":"6","17":"6","18":"8","19":"10"}},"level.20.cost":{"value":"10","min":"0","max":"1000","source":"fan","about":"Arc to reach level 20"},"talent.every":{"value":"2","min":"1","max":"100","source":"game","about":"Levels between Talents, from level 1"},"superior_maneuver.every":{"value":"4","min":"1","max":"100","source":"game","about":"Levels for each Superior Maneuver"},"mastery.level":{"value":"20","min":"1","max":"100","source":"game","about":"The level that gives Mastery"},"combat_pool.school_bonus":{"value":"4","min":"0","max":"100","source":"game","about":"Dice that any school level adds"},"combat_pool.adds_adr":{"type":"flag","value":"yes","source":"fan","about":"ADR counts in the combat pool"},"wound.*.stun":{"min":"0","max":"1000","source":"ruling","about":"A wound''s stun, by level or LOCATION_LEVEL"},"wound.*.pain":{"min":"0","max":"1000","source":"ruling","about":"A wound''s pain, by level or LOCATION_LEVEL"},"wound.*.blood_loss":{"min":"0","max":"1000","source":"ruling","about":"A wound''s blood loss, by level or LOCATION_LEVEL"},"wound.*.days":{"min":"0","max":"3650","source":"ruling","about":"Days to heal, by level or LOCATION_LEVEL"},"treated.pain_percent":{"value":"50","min":"0","max":"100","source":"fan","about":"The part of its pain that a treated wound keeps"},"healing.at_rest":{"type":"flag","value":"yes","source":"ruling","about":"Downtime rest heals and closes wounds"},"healing.period":{"type":"duration","value":"1d","source":"ruling","about":"The rest that counts as one healing day"},"fatigue.*.over":{"min":"0","max":"10000","source":"fan","about":"A step begins when fatigue is over HLT by more than this","rows":{"1":"5","2":"10","3":"15","4":"20"}},"fatigue.*.penalty":{"min":"0","max":"100","source":"fan","about":"What a step of fatigue takes from the combat pool and MOB","rows":{"1":"1","2":"2","3":"4","4":"6"}},"load.*.combat_pool":{"min":"0","max":"100","source":"fan","about":"What a load takes from the combat pool","rows":{"0":"0","1":"1","2":"2","3":"3","4":"4"}},"load.*.mob":{"min":"0","max":"100","source":"fan","about":"What a load takes from MOB","rows":{"0":"0","1":"2","2":"4","3":"6","4":"8"}},"load.*.recovery_percent":{"min":"0","max":"1000","source":"fan","about":"The part of END that a breather recovers under a load","rows":{"0":"100","1":"100","2":"50","3":"25","4":"0"}},"overload.from":{"value":"5","min":"1","max":"100","source":"fan","about":"The load at which combat pool and MOB are 0"},"rest.breather.duration":{"type":"duration","value":"10min","source":"ruling","about":"A breather''s length"},"rest.night.duration":{"type":"duration","value":"8h","source":"ruling","about":"A night''s length"},"rest.night.recovery_percent":{"value":"100","min":"0","max":"100","source":"ruling","about":"The part of fatigue that a night recovers"},"weapon.*.eased_by_str":{"type":"flag","source":"fan","about":"Spare STR can ease this type''s Rapid Shot","rows":{"bow":"yes","sling":"no","crossbow":"no","firearm":"no","throwing":"no"}},"weapon.*.band":{"min":"1","max":"100000","source":"ruling","about":"A type''s usual range band, in yards"},"weapon.*.damage":{"min":"0","max":"1000","source":"ruling","about":"A type''s usual damage"},"weapon.*.tn":{"min":"1","max":"10","source":"ruling","about":"A type''s usual target number"},"weapon.*.max_shots":{"min":"1","max":"20","source":"ruling","about":"A type''s most shots in a phase"},"defense.base":{"value":"4","min":"1","max":"100","source":"game","about":"The RS of a plain shot"},"defense.per_band":{"value":"1","min":"0","max":"100","source":"game","about":"RS for each band after the first"},"defense.in_melee":{"value":"2","min":"0","max":"100","source":"game","about":"RS for a target in melee"},"defense.moved":{"value":"1","min":"0","max":"100","source":"fan","about":"RS for a target that moved"},"defense.sprinted":{"value":"2","min":"0","max":"100","source":"fan","about":"RS for a target that sprinted or charged"},"defense.movement_adds_to_melee":{"type":"flag","value":"no","source":"ruling","about":"Movement and melee always both count, not only for a charge"},"defense.roll_between_bands":{"type":"flag","value":"no","source":"fan","about":"A percentile die rounds a range between bands"},"cover.*.rs":{"min":"0","max":"100","source":"fan","about":"RS for a kind of cover","rows":{"half":"2","three_quarter":"3","murder_hole":"4"}},"cover.*.hides":{"type":"text","source":"ruling","about":"The locations that a kind of cover hides"},"aim.per_phase":{"value":"2","min":"0","max":"100","source":"game","about":"Dice for each phase of Aim"},"aim.max":{"value":"6","min":"0","max":"100","source":"game","about":"The most dice from Aim"},"aim.area":{"value":"2","min":"0","max":"100","source":"game","about":"Dice for Aim at an area"},"aim.needs_ease_of_aim":{"type":"flag","value":"no","source":"fan","about":"As in the book, only Ease of Aim lets Aim build up past one phase"},"aim.adds_per":{"type":"flag","value":"no","source":"fan","about":"As in older rules, a full Aim also adds PER"},"single_shot.ease_of_aim":{"value":"2","min":"0","max":"100","source":"fan","about":"Dice for a single shot with Ease of Aim; the book has 0"},"single_shot.close":{"value":"2","min":"0","max":"100","source":"fan","about":"Dice for a single shot within half the band; the book has 0"},"single_shot.close_yards":{"value":"50","min":"0","max":"100000","source":"fan","about":"The longest range that is close"},"rapid_shot.penalty":{"value":"1","min":"0","max":"100","source":"game","about":"Dice lost for each shot after the first"},"rapid_shot.aim_percent":{"value":"50","min":"0","max":"100","source":"fan","about":"The part of Aim that a Rapid Shot keeps"},"rapid_shot.str_step":{"value":"0","min":"0","max":"50","source":"fan","about":"Spare STR that eases a bow''s penalty by 1; 0 is off"},"rapid_shot.least_penalty":{"value":"1","min":"0","max":"100","source":"fan","about":"What spare STR cannot ease"},"covering_fire.moving_penalty":{"value":"4","min":"0","max":"100","source":"game","about":"Dice lost for Covering Fire while moving"},"new_target.base_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The part of the base dice left for a new target"},"damage.per_level":{"value":"1","min":"1","max":"100","source":"ruling","about":"Excess damage for each wound level"},"damage.max_level":{"value":"5","min":"1","max":"20","source":"ruling","about":"The highest wound level"},"graze.max_level":{"value":"1","min":"0","max":"20","source":"game","about":"The highest level with 0 BS; one passage of the book says 0"},"stray.chance":{"value":"5","min":"0","max":"10","source":"game","about":"Misses into melee, of 10, that hit someone else"},"stray.pool_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The part of the pool that gives a stray shot''s BS"},"hit.zones":{"type":"text","value":"1 critical, 2 head, 3-4 chest, 5 belly, 6 groin, 7 upper arm, 8 lower arm, 9 upper leg, 10 lower leg","source":"game","about":"The target zone for each face of a d10"},"zone.*.locations":{"type":"text","source":"ruling","about":"A zone''s location for each face of a d10; a fan''s odds in our order","rows":{"head":"1-3 neck, 4-7 face, 8-10 upper head","chest":"1-3 belly, 4-7 chest, 8-9 shoulder, 10 neck","belly":"1 groin, 2 hip, 3-7 side, 8-10 belly","groin":"1-3 thigh, 4-7 groin, 8-10 belly","upper_arm":"1-3 elbow, 4-7 upper arm, 8-10 shoulder","lower_arm":"1-3 hand, 4-7 forearm, 8-10 elbow","upper_leg":"1-3 knee, 4-7 thigh, 8-10 hip","lower_leg":"1-3 foot, 4-7 shin, 8-10 knee"}},"zone.*.limb":{"type":"flag","source":"game","about":"A hit in this zone always has a side","rows":{"upper_arm":"yes","lower_arm":"yes","upper_leg":"yes","lower_leg":"yes"}},"location.*.paired":{"type":"flag","source":"ruling","about":"Whether the body has two of this location","rows":{"upper_head":"no","face":"no","neck":"no","shoulder":"yes","chest":"no","side":"yes","belly":"no","hip":"yes","groin":"no","upper_arm":"yes","elbow":"yes","forearm":"yes","hand":"yes","thigh":"yes","knee":"yes","shin":"yes","foot":"yes"}},"hit.side_for_any_pair":{"type":"flag","value":"yes","source":"ruling","about":"Any paired location gets a side, not only one in a limb''s zone"},"hit.left_up_to":{"value":"5","min":"0","max":"10","source":"game","about":"The highest face that means the left side"},"engage.reach":{"value":"10","min":"0","max":"1000","source":"fan","about":"The reach of an Engage"},"engage.slow_per_mob":{"value":"2","min":"0","max":"100","source":"fan","about":"A slow character''s Engage reach for each MOB"},"charge.reach":{"value":"15","min":"0","max":"1000","source":"fan","about":"The reach of a Charge"},"charge.slow_per_mob":{"value":"3","min":"0","max":"100","source":"fan","about":"A slow character''s Charge reach for each MOB"},"charge.least":{"value":"10","min":"0","max":"1000","source":"fan","about":"The shortest reach that allows a Charge"},"slow.mob":{"value":"5","min":"-1","max":"100","source":"fan","about":"The highest MOB that shortens reach; -1 is off"},"slow.reach_lost":{"value":"2","min":"0","max":"100","source":"fan","about":"What a slow character''s reach loses"},"sprint.rolled":{"type":"flag","value":"yes","source":"fan","about":"A sprint is rolled; otherwise it is twice MOB"},"sprint.flat_tn":{"value":"4","min":"1","max":"10","source":"game","about":"The TN of flat ground"},"sprint.easy_tn":{"value":"5","min":"0","max":"10","source":"fan","about":"The highest TN at which a sprint has a minimum; 0 is off"},"sprint.easy_yards":{"value":"12","min":"0","max":"1000","source":"fan","about":"That minimum, unless twice MOB is less"},"skirmish.phases":{"value":"3","min":"1","max":"10","source":"game","about":"Phases in a round"},"phase.*.min_adr":{"min":"0","max":"100","source":"ruling","about":"The ADR needed to act in phase 1, 2 or 3"},"skirmish.split_phases":{"type":"flag","value":"no","source":"fan","about":"A phase has an immediate and a deferred second"},"skirmish.aim_holds":{"type":"flag","value":"yes","source":"fan","about":"Aim is held, and its shot loosed, in any phase"},"skirmish.declared_shot_resolves":{"type":"flag","value":"yes","source":"fan","about":"A declared shot ignores cover that its target then reaches"},"immediate.yards":{"value":"3","min":"1","max":"100","source":"fan","about":"Yards in the immediate second; half slowly, twice sprinting"},"speed.moving_tenths":{"value":"15","min":"1","max":"1000","source":"fan","about":"Tenths of a yard a second that count as moving"},"speed.sprinting_tenths":{"value":"40","min":"1","max":"1000","source":"fan","about":"Tenths of a yard a second that count as sprinting"},"bout.even_initiative":{"type":"key","value":"order","choices":["order","engager"],"source":"ruling","about":"Who has the token when two are equally bold"},"bout.steal_needs_none":{"type":"flag","value":"yes","source":"fan","about":"Only one who holds no token may steal one"},"bout.lock_stops_disengage":{"type":"flag","value":"yes","source":"fan","about":"A Disengage fails while a foe locks"},"bout.standoffs_for_gm":{"value":"2","min":"1","max":"100","source":"fan","about":"Standoffs in a row that call for the game master"},"after_bout.acts_first":{"type":"flag","value":"yes","source":"fan","about":"One who left a bout acts first in the next phase"},"after_bout.may_charge":{"type":"flag","value":"no","source":"fan","about":"One who left a bout may charge in the next phase"},"after_bout.may_reengage":{"type":"flag","value":"no","source":"fan","about":"One who left a bout may engage the same foes in the next phase"},"after_disengage.may_sprint":{"type":"flag","value":"no","source":"fan","about":"One who disengaged may sprint in the next phase"},"after_disengage.max_yards":{"value":"10","min":"0","max":"1000","source":"fan","about":"The longest move in the phase after a Disengage"},"school_join.costs_gold":{"type":"flag","value":"no","source":"fan","about":"Joining a school also costs its gold"},"school.*.gold":{"min":"0","max":"100000","source":"fan","about":"A school''s fee in gp, where school_join.costs_gold is on","rows":{"officer":"5","noble":"15","traditional_fencer":"10","unorthodox_fencer":"5"}},"test.skills_feel_burden":{"type":"flag","value":"no","source":"fan","about":"Load and fatigue take dice from a skill test"},"load.*.skill":{"min":"0","max":"100","source":"fan","about":"What a load takes from a skill test, where test.skills_feel_burden is on","rows":{"0":"0","1":"1","2":"2","3":"3","4":"4"}},"fatigue.*.skill":{"min":"0","max":"100","source":"fan","about":"What a step of fatigue takes from a skill test, where test.skills_feel_burden is on","rows":{"1":"1","2":"2","3":"4","4":"6"}},"load.*.exhaustion_percent":{"min":"0","max":"1000","source":"fan","about":"What a load makes of the fatigue that `exert` adds","rows":{"0":"100","1":"150","2":"200","3":"300","4":"350"}},"exert.rounds_up":{"type":"flag","value":"no","source":"ruling","about":"Half a point of fatigue counts as a whole one"},"weapon.*.ease_of_aim":{"type":"flag","source":"ruling","about":"A type has Ease of Aim"},"weapon.crossbow.ease_of_aim":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"A crossbow has Ease of Aim"},"weapon.firearm.ease_of_aim":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"A firearm has Ease of Aim"},"weapon.crossbow.max_shots":{"value":"1","older":"20","min":"1","max":"20","source":"ruling","about":"A crossbow''s most shots in a phase; 1 is no Rapid Shot"},"weapon.firearm.max_shots":{"value":"1","older":"20","min":"1","max":"20","source":"ruling","about":"A firearm''s most shots in a phase; 1 is no Rapid Shot"},"weapon.*.ap":{"min":"0","max":"100","source":"ruling","about":"The AV that a type usually pierces"},"weapon.*.str_required":{"min":"0","max":"50","source":"ruling","about":"The STR that a type usually requires"},"weapon.*.needs_ammo":{"type":"flag","source":"ruling","about":"A type cannot shoot without a counted stack of ammunition"},"ammo.*.fits":{"type":"text","source":"fan","about":"The types of weapon that shoot a kind of ammunition; any, unless given","rows":{"barbed_broadhead":"bow, crossbow","bludgeon":"bow, crossbow","bodkin":"bow, crossbow","broadhead":"bow, crossbow","fire":"bow, crossbow","heavy_broadhead":"bow, crossbow","lozenge":"bow, crossbow","swallowtail":"bow, crossbow"}},"ammo.arrow.fits":{"type":"text","value":"bow","source":"ruling","about":"What shoots a plain arrow"},"ammo.bolt.fits":{"type":"text","value":"crossbow","source":"ruling","about":"What shoots a plain bolt"},"ammo.stone.fits":{"type":"text","value":"sling","source":"ruling","about":"What shoots a plain stone"},"ammo.ball.fits":{"type":"text","value":"firearm","source":"ruling","about":"What shoots a plain ball"},"ammo.*.band":{"min":"-100000","max":"100000","source":"fan","about":"Yards that ammunition adds to the range band","rows":{"bludgeon":"-5","bodkin":"10","fire":"-5","heavy_broadhead":"-5","lozenge":"-5"}},"ammo.*.damage":{"min":"-1000","max":"1000","source":"fan","about":"What ammunition adds to the damage","rows":{"broadhead":"1","fire":"-1","heavy_broadhead":"2"}},"ammo.*.tn":{"min":"-9","max":"9","source":"fan","about":"What ammunition adds to the TN","rows":{"fire":"1"}},"ammo.*.ap":{"min":"-100","max":"100","source":"fan","about":"The AV that ammunition pierces","rows":{"lozenge":"2"}},"ammo.*.str_required":{"min":"-50","max":"50","source":"fan","about":"What ammunition adds to the STR that a bow requires","rows":{"swallowtail":"-1"}},"weapon.*.uses_combat_pool":{"type":"flag","source":"game","about":"Inside a bout, a type rolls the combat pool and not the missile pool","rows":{"throwing":"yes"}},"melee_shot.least_rs":{"value":"1","min":"1","max":"100","source":"ruling","about":"The RS of a shot inside a bout, unless the defense has more successes"},"melee_shot.pool_lasts_phase":{"type":"flag","value":"yes","source":"ruling","about":"The dice of a shot inside a bout are gone until the next phase"},"cover.*.hides_zones":{"type":"text","source":"ruling","about":"The whole zones that a kind of cover hides"},"cover.*.table":{"type":"text","source":"ruling","about":"A kind of cover''s own hit table, for any die up to a d100"},"skirmish.cover_waits":{"type":"flag","value":"yes","source":"game","about":"Cover counts from the phase after it is reached"},"defense.round_up_from_percent":{"value":"0","min":"0","max":"100","source":"ruling","about":"The part of a band that a range must cover for the band to count"},"aim.lost_to_wound":{"type":"flag","value":"yes","older":"no","source":"ruling","about":"A wound disrupts Aim"},"moving_shot.penalty":{"min":"0","max":"100","source":"ruling","about":"Dice lost for any shot while moving"},"moving_shot.slowly_percent":{"value":"0","min":"0","max":"100","source":"fan","about":"The part of the penalties for moving that a slow shooter takes"},"speed.roll_borderline":{"type":"flag","value":"no","source":"fan","about":"A percentile die settles a borderline speed"},"speed.maybe_moving_tenths":{"value":"0","min":"0","max":"1000","source":"ruling","about":"Tenths of a yard a second above which that die may count a target as moving"},"speed.maybe_sprinting_tenths":{"value":"35","min":"0","max":"1000","source":"fan","about":"Tenths of a yard a second above which that die may count a Sprint as one"},"bout.bolder_has_token":{"type":"flag","value":"yes","source":"ruling","about":"One who is Aggressive starts with the token against one who is Cautious"},"bout.thread_slips_lock":{"type":"flag","value":"yes","source":"ruling","about":"The Lock of a foe who was threaded past does not stop a Disengage"},"after_bout.melee_lasts_phase":{"type":"flag","value":"no","source":"ruling","about":"One who is out of a bout has melee''s RS until the phase ends"}}}');
INSERT INTO change VALUES(3,'adr',2,2,NULL,4);
INSERT INTO change VALUES(3,'agi',2,0,NULL,5);
INSERT INTO change VALUES(3,'arc_earned',4,1,NULL,13);
INSERT INTO change VALUES(3,'arc_earned',20,1,13,63);
INSERT INTO change VALUES(3,'arc_earned',22,1,63,70);
INSERT INTO change VALUES(3,'arc_points',4,1,NULL,13);
INSERT INTO change VALUES(3,'arc_points',5,1,13,1);
INSERT INTO change VALUES(3,'arc_points',20,1,1,51);
INSERT INTO change VALUES(3,'arc_points',22,1,51,58);
INSERT INTO change VALUES(3,'blood_loss',2,2,NULL,0);
INSERT INTO change VALUES(3,'car',2,2,NULL,8);
INSERT INTO change VALUES(3,'carried_weight',2,2,NULL,0);
INSERT INTO change VALUES(3,'cha',2,2,NULL,7);
INSERT INTO change VALUES(3,'charge_reach',2,2,NULL,15);
INSERT INTO change VALUES(3,'combat_pool',2,2,NULL,4);
INSERT INTO change VALUES(3,'combat_pool',5,2,4,16);
INSERT INTO change VALUES(3,'counter.luck',26,0,NULL,3);
INSERT INTO change VALUES(3,'counter_max.luck',26,0,NULL,3);
INSERT INTO change VALUES(3,'counter_reset.luck',26,0,NULL,'session');
INSERT INTO change VALUES(3,'effective.mob',2,2,NULL,6);
INSERT INTO change VALUES(3,'end',2,0,NULL,4);
INSERT INTO change VALUES(3,'engage_reach',2,2,NULL,10);
INSERT INTO change VALUES(3,'fatigue_penalty',2,2,NULL,0);
INSERT INTO change VALUES(3,'felt_pain',2,2,NULL,0);
INSERT INTO change VALUES(3,'grit',2,0,NULL,2);
INSERT INTO change VALUES(3,'handle',2,0,NULL,'character:0:ann');
INSERT INTO change VALUES(3,'hlt',2,0,NULL,4);
INSERT INTO change VALUES(3,'int',2,0,NULL,3);
INSERT INTO change VALUES(3,'kind',2,0,NULL,'character');
INSERT INTO change VALUES(3,'load',2,2,NULL,0);
INSERT INTO change VALUES(3,'mastery',2,2,NULL,0);
INSERT INTO change VALUES(3,'missile_pool',2,2,NULL,0);
INSERT INTO change VALUES(3,'missile_pool',5,2,0,8);
INSERT INTO change VALUES(3,'mob',2,2,NULL,6);
INSERT INTO change VALUES(3,'name',2,0,NULL,'Ann');
INSERT INTO change VALUES(3,'open',2,0,NULL,'character');
INSERT INTO change VALUES(3,'pain',2,2,NULL,0);
INSERT INTO change VALUES(3,'per',2,0,NULL,5);
INSERT INTO change VALUES(3,'proficiency.bow',2,0,NULL,1);
INSERT INTO change VALUES(3,'school_level',5,1,NULL,8);
INSERT INTO change VALUES(3,'status',2,0,NULL,'active');
INSERT INTO change VALUES(3,'str',2,0,NULL,4);
INSERT INTO change VALUES(3,'superior_maneuvers_pending',2,2,NULL,0);
INSERT INTO change VALUES(3,'superior_maneuvers_pending',5,2,0,2);
INSERT INTO change VALUES(3,'talents_pending',2,2,NULL,0);
INSERT INTO change VALUES(3,'talents_pending',5,2,0,4);
INSERT INTO change VALUES(3,'tou',2,0,NULL,4);
INSERT INTO change VALUES(3,'wil',2,0,NULL,5);
INSERT INTO change VALUES(3,'wit',2,0,NULL,4);
INSERT INTO change VALUES(3,'wounds',2,2,NULL,0);
INSERT INTO change VALUES(4,'adr',3,2,NULL,3);
INSERT INTO change VALUES(4,'agi',3,0,NULL,3);
INSERT INTO change VALUES(4,'arc_earned',21,1,NULL,50);
INSERT INTO change VALUES(4,'arc_earned',23,1,50,450);
INSERT INTO change VALUES(4,'arc_earned',24,1,450,50);
INSERT INTO change VALUES(4,'arc_points',21,1,NULL,50);
INSERT INTO change VALUES(4,'arc_points',23,1,50,450);
INSERT INTO change VALUES(4,'arc_points',24,1,450,50);
INSERT INTO change VALUES(4,'blood_loss',3,2,NULL,0);
INSERT INTO change VALUES(4,'blood_loss',6,2,0,2);
INSERT INTO change VALUES(4,'car',3,2,NULL,6);
INSERT INTO change VALUES(4,'carried_weight',3,2,NULL,0);
INSERT INTO change VALUES(4,'cha',3,2,NULL,4);
INSERT INTO change VALUES(4,'charge_reach',3,2,NULL,10);
INSERT INTO change VALUES(4,'combat_pool',3,2,NULL,3);
INSERT INTO change VALUES(4,'combat_pool',6,2,3,0);
INSERT INTO change VALUES(4,'effective.mob',3,2,NULL,4);
INSERT INTO change VALUES(4,'end',3,0,NULL,3);
INSERT INTO change VALUES(4,'engage_reach',3,2,NULL,6);
INSERT INTO change VALUES(4,'fatigue_penalty',3,2,NULL,0);
INSERT INTO change VALUES(4,'felt_pain',3,2,NULL,0);
INSERT INTO change VALUES(4,'felt_pain',6,2,0,5);
INSERT INTO change VALUES(4,'grit',3,0,NULL,1);
INSERT INTO change VALUES(4,'handle',3,0,NULL,'character:0:bo');
INSERT INTO change VALUES(4,'hlt',3,0,NULL,3);
INSERT INTO change VALUES(4,'int',3,0,NULL,3);
INSERT INTO change VALUES(4,'kind',3,0,NULL,'character');
INSERT INTO change VALUES(4,'load',3,2,NULL,0);
INSERT INTO change VALUES(4,'mastery',3,2,NULL,0);
INSERT INTO change VALUES(4,'missile_pool',3,2,NULL,0);
INSERT INTO change VALUES(4,'mob',3,2,NULL,4);
INSERT INTO change VALUES(4,'name',3,0,NULL,'Bo');
INSERT INTO change VALUES(4,'open',3,0,NULL,'character');
INSERT INTO change VALUES(4,'pain',3,2,NULL,0);
INSERT INTO change VALUES(4,'pain',6,2,0,6);
INSERT INTO change VALUES(4,'per',3,0,NULL,3);
INSERT INTO change VALUES(4,'status',3,0,NULL,'active');
INSERT INTO change VALUES(4,'str',3,0,NULL,3);
INSERT INTO change VALUES(4,'superior_maneuvers_pending',3,2,NULL,0);
INSERT INTO change VALUES(4,'talents_pending',3,2,NULL,0);
INSERT INTO change VALUES(4,'tou',3,0,NULL,4);
INSERT INTO change VALUES(4,'wil',3,0,NULL,3);
INSERT INTO change VALUES(4,'wit',3,0,NULL,3);
INSERT INTO change VALUES(4,'wounds',3,2,NULL,0);
INSERT INTO change VALUES(4,'wounds',6,2,0,1);
INSERT INTO change VALUES(5,'blood_loss',6,0,NULL,2);
INSERT INTO change VALUES(5,'days',6,0,NULL,14);
INSERT INTO change VALUES(5,'days',31,1,14,13);
INSERT INTO change VALUES(5,'days',32,1,13,12);
INSERT INTO change VALUES(5,'kind',6,0,NULL,'wound');
INSERT INTO change VALUES(5,'level',6,0,NULL,2);
INSERT INTO change VALUES(5,'location',6,0,NULL,'chest');
INSERT INTO change VALUES(5,'name',6,0,NULL,'chest');
INSERT INTO change VALUES(5,'number',6,0,NULL,1);
INSERT INTO change VALUES(5,'owner',6,0,NULL,4);
INSERT INTO change VALUES(5,'pain',6,0,NULL,6);
INSERT INTO change VALUES(5,'stun',6,0,NULL,1);
INSERT INTO change VALUES(6,'anchor',7,0,NULL,47314195200);
INSERT INTO change VALUES(6,'due',7,0,NULL,47314281600);
INSERT INTO change VALUES(6,'due',31,0,47314281600,47314368000);
INSERT INTO change VALUES(6,'due',32,0,47314368000,47314454400);
INSERT INTO change VALUES(6,'every',7,0,NULL,'1d');
INSERT INTO change VALUES(6,'handle',7,0,NULL,'activity:4:');
INSERT INTO change VALUES(6,'kind',7,0,NULL,'activity');
INSERT INTO change VALUES(6,'name',7,0,NULL,'rest');
INSERT INTO change VALUES(6,'owner',7,0,NULL,4);
INSERT INTO change VALUES(6,'period',7,0,NULL,0);
INSERT INTO change VALUES(6,'period',31,1,0,1);
INSERT INTO change VALUES(6,'period',32,1,1,2);
INSERT INTO change VALUES(6,'started',7,0,NULL,47314195200);
INSERT INTO change VALUES(7,'allow',9,0,NULL,'note.add');
INSERT INTO change VALUES(7,'allow',10,0,'note.add','undo note.add');
INSERT INTO change VALUES(7,'allow',11,0,'undo note.add','redo undo note.add');
INSERT INTO change VALUES(7,'handle',8,0,NULL,'player:0:ann');
INSERT INTO change VALUES(7,'kind',8,0,NULL,'player');
INSERT INTO change VALUES(7,'member.3',8,0,NULL,1);
INSERT INTO change VALUES(7,'name',8,0,NULL,'ann');
INSERT INTO change VALUES(8,'handle',12,0,NULL,'group:0:band');
INSERT INTO change VALUES(8,'kind',12,0,NULL,'group');
INSERT INTO change VALUES(8,'member.3',13,0,NULL,1);
INSERT INTO change VALUES(8,'member.4',14,0,NULL,1);
INSERT INTO change VALUES(8,'name',12,0,NULL,'band');
INSERT INTO change VALUES(9,'ended',28,0,NULL,47314195200);
INSERT INTO change VALUES(9,'everyone',15,0,NULL,0);
INSERT INTO change VALUES(9,'everyone',28,0,0,NULL);
INSERT INTO change VALUES(9,'first_entry',15,0,NULL,11);
INSERT INTO change VALUES(9,'handle',15,0,NULL,'session:1');
INSERT INTO change VALUES(9,'kind',15,0,NULL,'session');
INSERT INTO change VALUES(9,'last_entry',28,0,NULL,22);
INSERT INTO change VALUES(9,'member.3',15,0,NULL,1);
INSERT INTO change VALUES(9,'member.4',15,0,NULL,1);
INSERT INTO change VALUES(9,'name',15,0,NULL,'The ford');
INSERT INTO change VALUES(9,'number',15,0,NULL,1);
INSERT INTO change VALUES(9,'open',15,0,NULL,'session');
INSERT INTO change VALUES(9,'open',28,0,'session',NULL);
INSERT INTO change VALUES(9,'opened_at',15,0,NULL,1798767229);
INSERT INTO change VALUES(9,'started',15,0,NULL,47314195200);
INSERT INTO change VALUES(10,'arc_kind',16,0,NULL,'saga');
INSERT INTO change VALUES(10,'handle',16,0,NULL,'arc:0:the toll');
INSERT INTO change VALUES(10,'kind',16,0,NULL,'arc');
INSERT INTO change VALUES(10,'member.3',17,0,NULL,1);
INSERT INTO change VALUES(10,'name',16,0,NULL,'The Toll');
INSERT INTO change VALUES(10,'open',16,0,NULL,'arc');
INSERT INTO change VALUES(10,'started',16,0,NULL,47314195200);
INSERT INTO change VALUES(10,'status',16,0,NULL,'open');
INSERT INTO change VALUES(11,'about',18,0,NULL,10);
INSERT INTO change VALUES(11,'author',18,0,NULL,'gm');
INSERT INTO change VALUES(11,'handle',18,0,NULL,'note:10:000000000011');
INSERT INTO change VALUES(11,'kind',18,0,NULL,'note');
INSERT INTO change VALUES(11,'note_kind',18,0,NULL,'premise');
INSERT INTO change VALUES(11,'session',18,0,NULL,1);
INSERT INTO change VALUES(11,'text',18,0,NULL,'A chain across the river');
INSERT INTO change VALUES(11,'time',18,0,NULL,47314195200);
INSERT INTO change VALUES(12,'arc_kind',19,0,NULL,'saga');
INSERT INTO change VALUES(12,'handle',19,0,NULL,'arc:0:the traitor');
INSERT INTO change VALUES(12,'kind',19,0,NULL,'arc');
INSERT INTO change VALUES(12,'name',19,0,NULL,'The Traitor');
INSERT INTO change VALUES(12,'open',19,0,NULL,'arc');
INSERT INTO change VALUES(12,'secret',19,0,NULL,1);
INSERT INTO change VALUES(12,'started',19,0,NULL,47314195200);
INSERT INTO change VALUES(12,'status',19,0,NULL,'open');
INSERT INTO change VALUES(13,'count',25,1,NULL,2);
INSERT INTO change VALUES(13,'handle',25,0,NULL,'item:3:rope');
INSERT INTO change VALUES(13,'kind',25,0,NULL,'item');
INSERT INTO change VALUES(13,'name',25,0,NULL,'rope');
INSERT INTO change VALUES(13,'owner',25,0,NULL,3);
INSERT INTO change VALUES(14,'about',27,0,NULL,3);
INSERT INTO change VALUES(14,'author',27,0,NULL,'gm');
INSERT INTO change VALUES(14,'handle',27,0,NULL,'note:3:000000000014');
INSERT INTO change VALUES(14,'kind',27,0,NULL,'note');
INSERT INTO change VALUES(14,'note_kind',27,0,NULL,'note');
INSERT INTO change VALUES(14,'session',27,0,NULL,1);
INSERT INTO change VALUES(14,'text',27,0,NULL,'The ferryman lied');
INSERT INTO change VALUES(14,'time',27,0,NULL,47314195200);
INSERT INTO change VALUES(15,'anchor',29,0,NULL,47314627200);
INSERT INTO change VALUES(15,'due',29,0,NULL,47314627200);
INSERT INTO change VALUES(15,'every',29,0,NULL,'1w');
INSERT INTO change VALUES(15,'kind',29,0,NULL,'reminder');
INSERT INTO change VALUES(15,'period',29,0,NULL,-1);
INSERT INTO change VALUES(15,'text',29,0,NULL,'The toll is due');
CREATE TABLE reversal (
    target INTEGER NOT NULL REFERENCES entry,
    entry INTEGER NOT NULL REFERENCES entry,
    restores INTEGER NOT NULL,
    PRIMARY KEY (target, entry)
) STRICT, WITHOUT ROWID;
INSERT INTO reversal VALUES(17,18,0);
CREATE TABLE mention (
    record INTEGER NOT NULL REFERENCES record,
    event INTEGER NOT NULL REFERENCES event,
    PRIMARY KEY (record, event)
) STRICT, WITHOUT ROWID;
INSERT INTO mention VALUES(3,2);
INSERT INTO mention VALUES(3,4);
INSERT INTO mention VALUES(3,5);
INSERT INTO mention VALUES(3,8);
INSERT INTO mention VALUES(3,13);
INSERT INTO mention VALUES(3,15);
INSERT INTO mention VALUES(3,17);
INSERT INTO mention VALUES(3,20);
INSERT INTO mention VALUES(3,22);
INSERT INTO mention VALUES(3,25);
INSERT INTO mention VALUES(3,26);
INSERT INTO mention VALUES(3,27);
INSERT INTO mention VALUES(4,3);
INSERT INTO mention VALUES(4,6);
INSERT INTO mention VALUES(4,7);
INSERT INTO mention VALUES(4,14);
INSERT INTO mention VALUES(4,15);
INSERT INTO mention VALUES(4,21);
INSERT INTO mention VALUES(4,23);
INSERT INTO mention VALUES(4,24);
INSERT INTO mention VALUES(4,31);
INSERT INTO mention VALUES(4,32);
INSERT INTO mention VALUES(5,6);
INSERT INTO mention VALUES(5,31);
INSERT INTO mention VALUES(5,32);
INSERT INTO mention VALUES(6,7);
INSERT INTO mention VALUES(6,31);
INSERT INTO mention VALUES(6,32);
INSERT INTO mention VALUES(7,8);
INSERT INTO mention VALUES(7,9);
INSERT INTO mention VALUES(7,10);
INSERT INTO mention VALUES(7,11);
INSERT INTO mention VALUES(8,12);
INSERT INTO mention VALUES(8,13);
INSERT INTO mention VALUES(8,14);
INSERT INTO mention VALUES(9,15);
INSERT INTO mention VALUES(9,28);
INSERT INTO mention VALUES(10,16);
INSERT INTO mention VALUES(10,17);
INSERT INTO mention VALUES(10,18);
INSERT INTO mention VALUES(11,18);
INSERT INTO mention VALUES(12,19);
INSERT INTO mention VALUES(13,25);
INSERT INTO mention VALUES(14,27);
INSERT INTO mention VALUES(15,29);
CREATE TABLE timeline (
    time INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES event
) STRICT;
INSERT INTO timeline VALUES(47314195200,1);
INSERT INTO timeline VALUES(47314281600,31);
INSERT INTO timeline VALUES(47314368000,32);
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
INSERT INTO once VALUES('~f254694d56b02f3740a387e13a4760fc','gm','7e3a70351c7c141d0ae51ba580152c99e9c658e7',1,'{"current_campaign":"song-of-swords","entry":1,"events":[{"kind":"campaign.begin","date":"1500-05-01","time":"00:00","text":"A campaign of Song of Swords begins on 1 May 1500","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~8810da20043df81d46a75b699a25679b','gm','2e864d13e3f502b922cf258e127c81549709d485',2,'{"id":3,"entry":2,"events":[{"kind":"character.add","date":"1500-05-01","time":"00:00","text":"Ann joins the campaign: Combat pool 4","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"str","how":"set","before":null,"after":4},{"record":3,"key":"agi","how":"set","before":null,"after":5},{"record":3,"key":"end","how":"set","before":null,"after":4},{"record":3,"key":"hlt","how":"set","before":null,"after":4},{"record":3,"key":"wil","how":"set","before":null,"after":5},{"record":3,"key":"wit","how":"set","before":null,"after":4},{"record":3,"key":"int","how":"set","before":null,"after":3},{"record":3,"key":"per","how":"set","before":null,"after":5},{"record":3,"key":"proficiency.bow","how":"set","before":null,"after":true},{"record":3,"key":"tou","how":"set","before":null,"after":4},{"record":3,"key":"grit","how":"set","before":null,"after":2},{"record":3,"key":"carried_weight","how":"derived","before":null,"after":0},{"record":3,"key":"load","how":"derived","before":null,"after":0},{"record":3,"key":"fatigue_penalty","how":"derived","before":null,"after":0},{"record":3,"key":"wounds","how":"derived","before":null,"after":0},{"record":3,"key":"pain","how":"derived","before":null,"after":0},{"record":3,"key":"felt_pain","how":"derived","before":null,"after":0},{"record":3,"key":"blood_loss","how":"derived","before":null,"after":0},{"record":3,"key":"adr","how":"derived","before":null,"after":4},{"record":3,"key":"mob","how":"derived","before":null,"after":6},{"record":3,"key":"car","how":"derived","before":null,"after":8},{"record":3,"key":"cha","how":"derived","before":null,"after":7},{"record":3,"key":"combat_pool","how":"derived","before":null,"after":4},{"record":3,"key":"missile_pool","how":"derived","before":null,"after":0},{"record":3,"key":"effective.mob","how":"derived","before":null,"after":6},{"record":3,"key":"engage_reach","how":"derived","before":null,"after":10},{"record":3,"key":"charge_reach","how":"derived","before":null,"after":15},{"record":3,"key":"talents_pending","how":"derived","before":null,"after":0},{"record":3,"key":"superior_maneuvers_pending","how":"derived","before":null,"after":0},{"record":3,"key":"mastery","how":"derived","before":null,"after":false}]}]}');
INSERT INTO once VALUES('~c691fa99b14b982a399d4b293124433a','gm','b6de8ffef2b8d5cd42c598fcd3116a629fb646f8',3,'{"id":4,"entry":3,"events":[{"kind":"character.add","date":"1500-05-01","time":"00:00","text":"Bo joins the campaign: Combat pool 3","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"str","how":"set","before":null,"after":3},{"record":4,"key":"agi","how":"set","before":null,"after":3},{"record":4,"key":"end","how":"set","before":null,"after":3},{"record":4,"key":"hlt","how":"set","before":null,"after":3},{"record":4,"key":"wil","how":"set","before":null,"after":3},{"record":4,"key":"wit","how":"set","before":null,"after":3},{"record":4,"key":"int","how":"set","before":null,"after":3},{"record":4,"key":"per","how":"set","before":null,"after":3},{"record":4,"key":"tou","how":"set","before":null,"after":4},{"record":4,"key":"grit","how":"set","before":null,"after":1},{"record":4,"key":"carried_weight","how":"derived","before":null,"after":0},{"record":4,"key":"load","how":"derived","before":null,"after":0},{"record":4,"key":"fatigue_penalty","how":"derived","before":null,"after":0},{"record":4,"key":"wounds","how":"derived","before":null,"after":0},{"record":4,"key":"pain","how":"derived","before":null,"after":0},{"record":4,"key":"felt_pain","how":"derived","before":null,"after":0},{"record":4,"key":"blood_loss","how":"derived","before":null,"after":0},{"record":4,"key":"adr","how":"derived","before":null,"after":3},{"record":4,"key":"mob","how":"derived","before":null,"after":4},{"record":4,"key":"car","how":"derived","before":null,"after":6},{"record":4,"key":"cha","how":"derived","before":null,"after":4},{"record":4,"key":"combat_pool","how":"derived","before":null,"after":3},{"record":4,"key":"missile_pool","how":"derived","before":null,"after":0},{"record":4,"key":"effective.mob","how":"derived","before":null,"after":4},{"record":4,"key":"engage_reach","how":"derived","before":null,"after":6},{"record":4,"key":"charge_reach","how":"derived","before":null,"after":10},{"record":4,"key":"talents_pending","how":"derived","before":null,"after":0},{"record":4,"key":"superior_maneuvers_pending","how":"derived","before":null,"after":0},{"record":4,"key":"mastery","how":"derived","before":null,"after":false}]}]}');
INSERT INTO once VALUES('~a23413fb616607deec37f0ac71df4905','gm','e2fdc87d0245f947ec5d386d15744e45643c78e3',4,'{"entry":4,"events":[{"kind":"xp.award","date":"1500-05-01","time":"00:00","text":"Ann gains 13 Arc (now 13)","amount":13,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"arc_points","how":"added","before":null,"after":13},{"record":3,"key":"arc_earned","how":"added","before":null,"after":13}]}]}');
INSERT INTO once VALUES('~ef09f6c7d26c21110bde0f055e4d44d8','gm','a6a94bfcf3c8905391d581af39ffee17b7fdff19',5,'{"level":8,"entry":5,"events":[{"kind":"song-of-swords.level.up","date":"1500-05-01","time":"00:00","text":"Ann reaches school level 8 for 12 Arc (1 left) and gains 4 Talents, 2 Superior Maneuvers","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"arc_points","how":"added","before":13,"after":1},{"record":3,"key":"school_level","how":"added","before":null,"after":8},{"record":3,"key":"combat_pool","how":"derived","before":4,"after":16},{"record":3,"key":"missile_pool","how":"derived","before":0,"after":8},{"record":3,"key":"talents_pending","how":"derived","before":0,"after":4},{"record":3,"key":"superior_maneuvers_pending","how":"derived","before":0,"after":2}]}]}');
INSERT INTO once VALUES('~94efd177fb17d5730484ebfa6774a9fa','gm','051157f7a8aaf2da135443245a697c7ca3ac996a',6,'{"wound":1,"entry":6,"events":[{"kind":"song-of-swords.wound.add","date":"1500-05-01","time":"00:00","text":"Bo takes a level 2 wound to the chest: stun 1, pain 6, blood loss 2, days 14 (felt pain now 5, combat pool 0)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"},{"id":5,"kind":"wound","name":"chest"}],"changes":[{"record":5,"key":"number","how":"set","before":null,"after":1},{"record":5,"key":"level","how":"set","before":null,"after":2},{"record":5,"key":"location","how":"set","before":null,"after":"chest"},{"record":5,"key":"stun","how":"set","before":null,"after":1},{"record":5,"key":"pain","how":"set","before":null,"after":6},{"record":5,"key":"blood_loss","how":"set","before":null,"after":2},{"record":5,"key":"days","how":"set","before":null,"after":14},{"record":4,"key":"wounds","how":"derived","before":0,"after":1},{"record":4,"key":"pain","how":"derived","before":0,"after":6},{"record":4,"key":"felt_pain","how":"derived","before":0,"after":5},{"record":4,"key":"blood_loss","how":"derived","before":0,"after":2},{"record":4,"key":"combat_pool","how":"derived","before":3,"after":0}]}]}');
INSERT INTO once VALUES('~c101e3794e883ad6b8ec15fd55bb1c05','gm','a5b90d4bd28f06122c196d45802501d36d6f4ced',7,'{"entry":7,"events":[{"kind":"downtime.start","date":"1500-05-01","time":"00:00","text":"Bo begins downtime: rest","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"},{"id":6,"kind":"activity","name":"rest"}],"changes":[]}]}');
INSERT INTO once VALUES('~d1d085c5d3c66de74ddc7438c9b3dfb2','gm','0cfa8f4073a9954e4a4c75fa1e1bc01c1779e08d',8,'{"id":7,"entry":8,"events":[{"kind":"player.add","date":"1500-05-01","time":"00:00","text":"ann plays Ann","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~22d19c3a7d2d0da3e4e9993eb028e75d','gm','0b747f9f390fb08a4b54d9b1043283fdd5bb7a64',9,'{"entry":9,"events":[{"kind":"player.allow","date":"1500-05-01","time":"00:00","text":"ann may now run `note add`","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1500-05-01","time":"00:00","text":"ann may now run `undo`","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1500-05-01","time":"00:00","text":"ann may now run `redo`","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~214a757f346cb8edd8afaadf52333209','gm','e5bf0eab7cf9b1f311d7b6172cdfcba405d6f2a4',10,'{"id":8,"entry":10,"events":[{"kind":"group.add","date":"1500-05-01","time":"00:00","text":"The group @band is formed","dice":[],"mentions":[{"id":8,"kind":"group","name":"band"}],"changes":[]},{"kind":"group.join","date":"1500-05-01","time":"00:00","text":"Ann joins @band","dice":[],"mentions":[{"id":8,"kind":"group","name":"band"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"group.join","date":"1500-05-01","time":"00:00","text":"Bo joins @band","dice":[],"mentions":[{"id":8,"kind":"group","name":"band"},{"id":4,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~4eaa73a75fa730bfd55467dc7fad09b5','gm','b44f79e871d3c7a96840c1ea2e986d05a0593325',11,'{"id":9,"session":1,"entry":11,"events":[{"kind":"session.start","date":"1500-05-01","time":"00:00","text":"Session 1: The ford begins, with Ann and Bo","session":1,"dice":[],"mentions":[{"id":9,"kind":"session","name":"The ford"},{"id":3,"kind":"character","name":"Ann"},{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":9,"key":"started","how":"set","before":null,"after":"1500-05-01 00:00"}]}]}');
INSERT INTO once VALUES('~3c8b972602c908ebbc7c212e997a6918','gm','94a2ee9edd010e233993f0729780695c573c8e28',12,'{"id":10,"entry":12,"events":[{"kind":"arc.add","date":"1500-05-01","time":"00:00","text":"A new saga: The Toll","session":1,"dice":[],"mentions":[{"id":10,"kind":"arc","name":"The Toll"}],"changes":[]},{"kind":"arc.join","date":"1500-05-01","time":"00:00","text":"Ann takes part in The Toll","session":1,"dice":[],"mentions":[{"id":10,"kind":"arc","name":"The Toll"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~28bf1df8bb4cf3374dbdf043cbca5343','gm','8912b3a9af4e0f64cb44edac6227aa8a2962eb09',13,'{"entry":13,"events":[{"kind":"arc.beat","date":"1500-05-01","time":"00:00","text":"The Toll, premise: A chain across the river","session":1,"dice":[],"mentions":[{"id":11,"kind":"note","name":null},{"id":10,"kind":"arc","name":"The Toll"}],"changes":[{"record":11,"key":"note_kind","how":"set","before":null,"after":"premise"},{"record":11,"key":"author","how":"set","before":null,"after":"gm"},{"record":11,"key":"time","how":"set","before":null,"after":"1500-05-01 00:00"},{"record":11,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~528b321d68b623cb9b0a23e248879e96','gm','c69969dcf8768b15f5712255336c379db7a2e8c8',14,'{"id":12,"entry":14,"events":[{"kind":"arc.add","date":"1500-05-01","time":"00:00","text":"A new saga: The Traitor","session":1,"dice":[],"mentions":[{"id":12,"kind":"arc","name":"The Traitor"}],"changes":[]}]}');
INSERT INTO once VALUES('~8b33fd014b25a3b09c07e7859c0389f1','gm','eb38e536ad1823fbcfb24ac998fcaed3c1cd1e59',15,'{"entry":15,"events":[{"kind":"xp.award","date":"1500-05-01","time":"00:00","text":"Ann gains 50 Arc (now 51)","amount":50,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"arc_points","how":"added","before":1,"after":51},{"record":3,"key":"arc_earned","how":"added","before":13,"after":63}]},{"kind":"xp.award","date":"1500-05-01","time":"00:00","text":"Bo gains 50 Arc (now 50)","amount":50,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"arc_points","how":"added","before":null,"after":50},{"record":4,"key":"arc_earned","how":"added","before":null,"after":50}]}]}');
INSERT INTO once VALUES('week-1','gm','9c649220dd8936a783e74232cda4f7f46e0ce43b',16,'{"entry":16,"events":[{"kind":"xp.award","date":"1500-05-01","time":"00:00","text":"Ann gains 7 Arc (now 58)","amount":7,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"arc_points","how":"added","before":51,"after":58},{"record":3,"key":"arc_earned","how":"added","before":63,"after":70}]}]}');
INSERT INTO once VALUES('~208cd876f403b9d9244252f1b696f8e6','gm','7e9911a8aabba90cf6838b9be00c66f976e18356',17,'{"entry":17,"events":[{"kind":"xp.award","date":"1500-05-01","time":"00:00","text":"Bo gains 400 Arc (now 450)","amount":400,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"arc_points","how":"added","before":50,"after":450},{"record":4,"key":"arc_earned","how":"added","before":50,"after":450}]}]}');
INSERT INTO once VALUES('~fd05179f214b3e4579c3ccc7eef40a29','gm','34c190cf09ccf495b0bfbdb6463caf0d136e9a5c',18,'{"entry":18,"events":[{"kind":"undo","date":"1500-05-01","time":"00:00","text":"Undid entry 17: Bo gains 400 Arc (now 450); back to Arc earned 50, Arc 50","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"arc_earned","how":"added","before":450,"after":50},{"record":4,"key":"arc_points","how":"added","before":450,"after":50}]}]}');
INSERT INTO once VALUES('~6990910863a8197d11c505586e543a8b','gm','218854585d597ef6bbf18cb4c6efe1509d5ae7b6',19,'{"id":13,"entry":19,"events":[{"kind":"item.add","date":"1500-05-01","time":"00:00","text":"Ann gets 2 × rope","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"},{"id":13,"kind":"item","name":"rope"}],"changes":[{"record":13,"key":"count","how":"added","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~c16f7d3012fca42999e17e1ecc026df7','gm','d86524192cd65c2e09b81c0a0acf2ddaaff40673',20,'{"entry":20,"events":[{"kind":"counter.add","date":"1500-05-01","time":"00:00","text":"Ann has Luck 3/3, refilled by each game session","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"counter_max.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter_reset.luck","how":"set","before":null,"after":"session"}]}]}');
INSERT INTO once VALUES('~5c7fde49a43acc7ca6289ca1da561ad3','gm','2431f3249a06c85c387e5cd4815c4e43196654c4',21,'{"id":14,"entry":21,"events":[{"kind":"note.add","date":"1500-05-01","time":"00:00","text":"Note on Ann: The ferryman lied","session":1,"dice":[],"mentions":[{"id":14,"kind":"note","name":null},{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":14,"key":"note_kind","how":"set","before":null,"after":"note"},{"record":14,"key":"author","how":"set","before":null,"after":"gm"},{"record":14,"key":"time","how":"set","before":null,"after":"1500-05-01 00:00"},{"record":14,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~7f2ec36644858f796122860f3c319b9e','gm','8f6891ff1b83eb0c2edaff93ffeb39b7f338830d',22,'{"session":1,"entry":22,"events":[{"kind":"session.end","date":"1500-05-01","time":"00:00","text":"Session 1: The ford ends","session":1,"dice":[],"mentions":[{"id":9,"kind":"session","name":"The ford"}],"changes":[{"record":9,"key":"ended","how":"set","before":null,"after":"1500-05-01 00:00"}]}]}');
INSERT INTO once VALUES('~2c330cbbaca9d68d0c828de3b4cdff34','gm','c06a777a2b1f2e44b47e52e71bf39bb2ad6d4f6c',23,'{"id":15,"entry":23,"events":[{"kind":"remind.add","date":"1500-05-01","time":"00:00","text":"A reminder for 6 May 1500, and every 1w: The toll is due","dice":[],"mentions":[{"id":15,"kind":"reminder","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~96a9781344329976903d6b28fe013f8f','gm','bbcb7a9ed5bfd7468d9add7bfa1168fe8a55f368',24,'{"entry":24,"events":[{"kind":"pace.set","date":"1500-05-01","time":"00:00","text":"The pace is 1d of game time for each 1 day of real time","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~5f957b3ff61a9d7618b7e8107b4b2a74','gm','691f319f7f6a448c87255592dfde9651e9d42d57',25,'{"more":false,"waits_until":null,"periods":2,"date":"1500-05-03","time":"00:00","entry":25,"events":[{"kind":"tick","date":"1500-05-03","time":"00:00","text":"It is now 3 May 1500","dice":[],"mentions":[],"changes":[]}]}');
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
INSERT INTO search_data VALUES(1,X'1f817a06');
INSERT INTO search_data VALUES(10,X'00000000020a19000a1101010101010201010301010401010501010601010701010801010901010000');
INSERT INTO search_data VALUES(137438953473,X'0000003304303430301702040202353017020701036172631702050102626f17020201046761696e17020301036e6f77170206040807080709');
INSERT INTO search_data VALUES(274877906945,X'0000006f0330313718020401033430301802070202353018020a0102353018040f040103617263180608070501046261636b18020b02016f18020501046561726e18020e02046e74726918020301046761696e18020601036e6f771802090102746f18020c0105756e64696418020204070807080a09060909090807');
INSERT INTO search_data VALUES(412316860417,X'000000230230321902040103616e6e19020201036765741902030104726f706519020504060808');
INSERT INTO search_data VALUES(549755813889,X'000000520230331a0405030103616e6e1a0202010262791a02080104656163681a0209010467616d651a020a010268611a020301046c75636b1a02040105726566696c1a0207010773657373696f6e1a020b04070807090907090a');
INSERT INTO search_data VALUES(687194767361,X'0000003b0430616e6e1b0204010866657272796d616e1b04060501026c691b04070501046e6f74651b020201026f6e1b020301037468651b04050504080e080907');
INSERT INTO search_data VALUES(824633720833,X'0000002f0230311c02030103656e641c02060104666f72641c0205010773657373696f6e1c020201037468651c0204040608090c');
INSERT INTO search_data VALUES(962072674305,X'0000006e0530313530301d02070201771d020a0101361d02050101611d020202026e641d020801036475651d040e06010565766572691d02090103666f721d0204010269731d040d0601036d61691d0206010672656d696e641d020301037468651d040b0602036f6c6c1d040c06040906060607090a0808080b09');
INSERT INTO search_data VALUES(1099511627777,X'000000640230311e020b0201641e020501036461691e020c0104656163681e020a0103666f721e0209010467616d651e0207010269731e020401026f661e0406090104706163651e020301047265616c1e020e01037468651e02020203696d651e040809040606080908090708090908');
INSERT INTO search_data VALUES(1236950581249,X'000000300530313530302102070101332102050102697321020302017421020201036d616921020601036e6f77210204040906070608');
INSERT INTO search_data VALUES(2336462209025,X'0000036d02303006021a01013101020a04020a01020c09020302013205020802013304040405020134060213020335303001020c0101320502100104060d01013303020801013402020803020e0101350602170201301402040104040502013114020702013816020701013606020e0101371602040101380502060101610102020502040a020202040507010202020563726f7373120407070202646409020702026e6405020c0a020903016e02020202020201020203040204010202010202010202020202020208020202030202020202020272630402050102090f0205010205010205010462616e640c020401020401020402046567696e01020806020308020602046c6f6f6406020f02016f03020203020201020207020201020a060202010863616d706169676e01020301020501020502046861696e12040607030365737406020a02056f6d626174020206010206030218010364616906021202066f776e74696d070204010466656c7406021402026f720502070401640f02050506010104010601010404016d0c020601046761696e04020301020d0f02030102030102030204726f75700c0203010468656c64140601010201060101020102696e1102050201730c020501046a6f696e0202030102030a020301020301046c65667405020b030376656c05020501020502036f737306021001036d616901020b08020301020301020303046e65757605021201036e657710020303020302036f746509020603017704020602021603020401020401020409020601020601020601026f660104040402016e01020901047061696e06040d0a0302727411020402036c616908020302036f6f6c020207010207030219020572656d6973120204010572656163680502030302646f0b020603027374070205020469766572120409070202756e090205010205010205010473616761100204030204020563686f6f6c0502040206657373696f6e0f020202036f6e67010205020374756e06020b020775706572696f720502110204776f7264010207010474616b650602030b020303046c656e7405020f0202686502020401020403020906020203020401020501020601060208070102050106010103010601010302016f06020803026c6c1002060102070102030206726169746f721302060104756e646f0a02060104776974680f020702046f756e6406020704060f060706080a0609060a0606060606130b070a28130f0f0915130a0810080b09071006150910070612090b0811090b081b08060a07080e0a0a07070a0d0c0a0b08080c090c092b060d0b0909');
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
INSERT INTO search_idx VALUES(17,X'',2);
CREATE TABLE IF NOT EXISTS 'search_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO search_config VALUES('version',4);
CREATE TABLE naming (
    name TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    record INTEGER NOT NULL REFERENCES record,
    PRIMARY KEY (name, event, record)
) STRICT, WITHOUT ROWID;
INSERT INTO naming VALUES('ann',2,3);
INSERT INTO naming VALUES('ann',8,7);
INSERT INTO naming VALUES('band',12,8);
INSERT INTO naming VALUES('bo',3,4);
INSERT INTO naming VALUES('chest',6,5);
INSERT INTO naming VALUES('rest',7,6);
INSERT INTO naming VALUES('rope',25,13);
INSERT INTO naming VALUES('the ford',15,9);
INSERT INTO naming VALUES('the toll',16,10);
INSERT INTO naming VALUES('the traitor',19,12);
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
