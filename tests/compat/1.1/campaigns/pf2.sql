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
INSERT INTO record VALUES(5,'loot');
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
INSERT INTO value VALUES(1,'clock',37836892800);
INSERT INTO value VALUES(1,'kind','world');
INSERT INTO value VALUES(1,'last_session',1);
INSERT INTO value VALUES(1,'pace.every',86400);
INSERT INTO value VALUES(1,'pace.in_session','defer');
INSERT INTO value VALUES(1,'pace.step','1d');
INSERT INTO value VALUES(2,'core:version',1);
INSERT INTO value VALUES(2,'data_version',1);
INSERT INTO value VALUES(2,'kind','rules');
INSERT INTO value VALUES(2,'rule_set','pf2');
INSERT INTO value VALUES(2,'rulebook','{"name":"Second edition remaster","summary":"Levels, Hero Points, dying and downtime in the remastered second edition","notice":"This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 and available online at various locations. All warranties are disclaimed as set forth therein. Attribution: it is based on Pathfinder Player Core © 2023, Pathfinder GM Core © 2023 and Pathfinder Player Core 2 © 2024, Paizo Inc., whose designers and authors are named in docs/rules/pf2.md of campaignd. If you use our Licensed Material, credit it as \"campaignd''s pf2 rule set © 2026, the campaignd contributors\". Reserved Material: we reserve none, and use none of the publisher''s. This product contains no Expressly Designated Licensed Material.","terms":{"xp":"xp","health":"hp","growth":"level"},"values":{"ancestry":{"section":"Character","type":"key"},"heritage":{"section":"Character","type":"text"},"background":{"section":"Character","type":"text"},"class":{"section":"Character","type":"key","summary":"true"},"size":{"section":"Character","type":"key","rows_of":"size"},"level":{"section":"Character","min":"-1","max":"25","summary":"true"},"xp":{"label":"XP","section":"Character","min":"0","default":"0","summary":"true"},"str":{"label":"Strength","section":"Attributes","min":"-5","max":"15","default":"0"},"dex":{"label":"Dexterity","section":"Attributes","min":"-5","max":"15","default":"0"},"con":{"label":"Constitution","section":"Attributes","min":"-5","max":"15","default":"0"},"int":{"label":"Intelligence","section":"Attributes","min":"-5","max":"15","default":"0"},"wis":{"label":"Wisdom","section":"Attributes","min":"-5","max":"15","default":"0"},"cha":{"label":"Charisma","section":"Attributes","min":"-5","max":"15","default":"0"},"partial.str":{"label":"Strength","section":"Partial boosts","type":"flag","sparse":"true"},"partial.dex":{"label":"Dexterity","section":"Partial boosts","type":"flag","sparse":"true"},"partial.con":{"label":"Constitution","section":"Partial boosts","type":"flag","sparse":"true"},"partial.int":{"label":"Intelligence","section":"Partial boosts","type":"flag","sparse":"true"},"partial.wis":{"label":"Wisdom","section":"Partial boosts","type":"flag","sparse":"true"},"partial.cha":{"label":"Charisma","section":"Partial boosts","type":"flag","sparse":"true"},"hp":{"label":"HP","section":"Condition","of":"hp_max","min":"0","summary":"true"},"hp_max":{"label":"HP maximum","derived":"true","hidden":"true","given_as":"hp_max_given"},"hp_max_given":{"min":"0","max":"100000","internal":"true"},"hp_full":{"label":"HP maximum when not drained","derived":"true","hidden":"true"},"hp_temp":{"label":"Temporary HP","section":"Condition","min":"0","sparse":"true"},"hp_bonus":{"label":"HP bonus","section":"Condition","min":"-100000","max":"100000","sparse":"true"},"hp_per_level":{"label":"HP bonus a level","section":"Condition","min":"-100","max":"100","sparse":"true"},"ancestry_hp":{"label":"Ancestry HP","min":"0","max":"1000","hidden":"true"},"class_hp":{"label":"Class HP","min":"0","max":"1000","hidden":"true"},"hero_points":{"label":"Hero Points","section":"Condition","of":"hero_points_max","min":"0","summary":"true"},"hero_points_max":{"label":"Most Hero Points","derived":"true","hidden":"true"},"focus":{"label":"Focus Points","section":"Condition","of":"focus_max","min":"0","sparse":"true"},"focus_max":{"label":"Focus pool","min":"0","max":"3","hidden":"true"},"dying":{"section":"Condition","min":"0","max":"100","alert":"true"},"wounded":{"section":"Condition","min":"0","max":"100","alert":"true"},"drained":{"section":"Condition","min":"0","max":"100","alert":"true"},"doomed":{"section":"Condition","min":"0","max":"100","alert":"true"},"fatigued":{"section":"Condition","type":"flag","sparse":"true"},"hungry":{"section":"Condition","type":"flag","sparse":"true"},"blow":{"type":"key","choices":["nonlethal","ordinary","critical","massive"],"internal":"true"},"treated_until":{"label":"Immune to Treat Wounds until","type":"time","hidden":"true"},"last_night":{"label":"Last night''s rest","type":"time","hidden":"true"},"perception":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"fortitude":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"reflex":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"will":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"skill.*":{"section":"Skills (ranks)","min":"0","max":"4","sparse":"true"},"lore.*":{"section":"Lore (ranks)","min":"0","max":"4","sparse":"true"},"bonus.*":{"section":"Item bonuses","min":"-100","max":"100","sparse":"true"},"feat.*":{"section":"Feats","type":"flag","sparse":"true"},"language.*":{"section":"Languages","type":"flag","sparse":"true"},"bulk":{"section":"Load","derived":"true"},"bulk_limit":{"label":"Encumbered above","section":"Load","derived":"true"},"bulk_max":{"label":"At most","section":"Load","derived":"true"},"bulk_bonus":{"label":"Bulk bonus","section":"Load","min":"-100","max":"100","sparse":"true"},"encumbered":{"section":"Load","type":"flag","derived":"true","sparse":"true"},"lifestyle":{"section":"Between adventures","type":"key","rows_of":"lifestyle"},"days_subsisted":{"min":"0","internal":"true"},"living_due":{"type":"flag","internal":"true"},"subsist_penalty_until":{"label":"Penalty to Subsist until","type":"time","hidden":"true"}},"records":{"item":{"values":{"bulk":{"type":"text"},"per":{"min":"1","max":"1000000"},"kept":{"type":"key","choices":["on_hand","backpack","elsewhere"]},"level":{"min":"0","max":"30","sparse":"true"},"price":{"type":"text"}}},"choice":{"title":"Choices to make","incidental":"true","values":{"level":{"min":"1","max":"20"}}},"project":{"title":"Work in progress","values":{"price":{"min":"1","internal":"true"},"item_level":{"min":"0","internal":"true"},"bulk":{"type":"text","internal":"true"},"dc":{"internal":"true"},"setup_days":{"label":"Days of set-up left","min":"0","sparse":"true"},"owed":{"min":"0","internal":"true"},"to_pay":{"label":"Still to pay","type":"text"},"materials":{"min":"0","internal":"true"},"critical":{"label":"Critical success","type":"flag"}}},"loot":{"values":{"party_level":{"min":"1","max":"20"},"sort":{"type":"key","choices":["currency","permanent","consumable"]},"worth":{"min":"0"},"item_level":{"min":"0"},"count":{"min":"1"}}}},"rests":{"refocus":{"summary":"Ten minutes: regain a Focus Point"},"night":{"summary":"Sleep and make daily preparations","includes":["refocus"]}},"activities":{"earn":{"summary":"Earn Income (skill=NAME task=LEVEL days=N)","values":{"skill":{"type":"key","required":"true","about":"A trained skill or Lore"},"task":{"min":"0","max":"20","required":"true","about":"The task''s level: 0–1 in a village, 2–4 in a town, 5–7 in a city"},"days":{"min":"1","max":"100000","about":"How many days; else the usual length of a job"},"dc":{"label":"DC","min":"0","max":"1000","about":"In place of the usual DC"},"bonus":{"min":"-100","max":"100","about":"Added to the check, or below 0 taken off"},"assurance":{"type":"flag","about":"Use Assurance in place of a roll"},"days_done":{"internal":"true"},"pay":{"internal":"true"},"earned":{"internal":"true"}}},"craft":{"summary":"Craft an item (name=ITEM price=GP item_level=N, and days=N to work off the price)","values":{"subject":{"type":"text","required":"true","about":"The item to make"},"price":{"type":"text","about":"The item''s Price, such as 65 for gp, or 5sp"},"item_level":{"min":"0","max":"25","about":"The item''s level; else 0"},"days":{"label":"Further days","min":"0","max":"100000","about":"Days of work after the check, which lower what is left to pay"},"formula":{"type":"flag","about":"They have its formula, which shortens the set-up"},"rarity":{"type":"key","choices":["common","uncommon","rare","unique"],"about":"A rarer item has a higher DC"},"subject_kind":{"label":"Kind","type":"key","choices":["mundane","alchemical","magical"],"about":"An alchemical or magical item needs its crafting feat"},"bulk":{"type":"text","about":"A whole number, L for light, or - for none"},"dc":{"label":"DC","min":"0","max":"1000","about":"In place of the usual DC"},"bonus":{"min":"-100","max":"100","about":"Added to the check, or below 0 taken off"},"assurance":{"type":"flag","about":"Use Assurance in place of a roll"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"}}},"subsist":{"summary":"Find food and shelter (place=NAME or dc=N)","values":{"place":{"type":"key","rows_of":"place","about":"Where they are, which sets the DC; or give a DC"},"skill":{"type":"key","about":"Else Survival in the wild, and Society in a settlement"},"days":{"min":"1","max":"100000","about":"How many days; else until it is stopped"},"explored":{"type":"flag","about":"The days include some exploration, for a penalty"},"dc":{"label":"DC","min":"0","max":"1000","about":"In place of the place''s DC"},"bonus":{"min":"-100","max":"100","about":"Added to the check, or below 0 taken off"},"assurance":{"type":"flag","about":"Use Assurance in place of a roll"},"days_done":{"internal":"true"},"days_fed":{"internal":"true"}}},"retrain":{"summary":"Swap a feat or a skill increase (from=KEY to=KEY), or another choice (name=TEXT)","values":{"subject":{"type":"text","about":"A choice that is no feat or skill increase"},"from":{"type":"key","about":"The feat or the skill to give up"},"to":{"type":"key","about":"The feat or the skill to gain"},"major":{"type":"flag","about":"A larger class choice, which takes longer"},"days":{"min":"1","max":"100000","about":"In place of the usual time"},"days_done":{"internal":"true"}}},"rest":{"summary":"Rest all day, and heal twice as much as in a night","restful":"true","values":{"days":{"min":"1","max":"100000","about":"How many days; else until they have recovered"},"days_done":{"internal":"true"}}}},"rules":{"advancement":{"type":"key","choices":["xp","milestone"],"value":"xp","source":"game","about":"Whether levels come by XP, or when the game master says"},"xp.per_level":{"value":"1000","min":"1","max":"1000000","source":"game","about":"The XP for a level: 800 is fast, 1,200 slow"},"xp.behind_percent":{"value":"200","min":"0","max":"1000","source":"game","about":"The share of an award for those below the party''s level"},"accomplishment.*":{"min":"0","max":"1000000","source":"game","about":"The XP for an accomplishment","rows":{"minor":"10","moderate":"30","major":"80"}},"creature_xp.*":{"min":"0","max":"1000000","source":"game","about":"The XP for a creature or a complex hazard, by its level less the party''s","rows":{"minus_4":"10","minus_3":"15","minus_2":"20","minus_1":"30","plus_0":"40","plus_1":"60","plus_2":"80","plus_3":"120","plus_4":"160"}},"hazard_xp.*":{"min":"0","max":"1000000","source":"game","about":"The XP for a simple hazard, by its level less the party''s","rows":{"minus_4":"2","minus_3":"3","minus_2":"4","minus_1":"6","plus_0":"8","plus_1":"12","plus_2":"16","plus_3":"24","plus_4":"32"}},"threat.*.budget":{"min":"0","max":"1000000","source":"game","about":"The XP of a threat to four characters","rows":{"trivial":"40","low":"60","moderate":"80","severe":"120","extreme":"160"}},"threat.*.per_character":{"min":"0","max":"1000000","source":"game","about":"What each character more or fewer changes it by","rows":{"trivial":"10","low":"20","moderate":"20","severe":"30","extreme":"40"}},"encounter.trivial_pays":{"type":"flag","value":"no","source":"game","about":"The creatures of a trivial encounter give XP"},"encounter.hazards_always_pay":{"type":"flag","value":"yes","source":"ruling","about":"Hazards give XP even in a trivial encounter"},"encounter.award":{"type":"key","choices":["scaled","threat","total"],"value":"scaled","source":"ruling","about":"The award in a party not of four; the total × 4 ÷ its size, the threat''s budget, or the total"},"encounter.between_budgets":{"type":"key","choices":["higher","lower"],"value":"higher","source":"ruling","about":"The threat of an encounter that falls between two budgets"},"encounter.off_table":{"type":"key","choices":["nearest","refuse"],"value":"nearest","source":"ruling","about":"What a foe counts as, whose level is past the table''s ends"},"party_level":{"type":"key","choices":["highest","average"],"value":"highest","source":"ruling","about":"The level of a party whose members differ"},"grant.*":{"type":"text","source":"game","about":"The levels that give a choice, where the class has no list of its own","rows":{"ancestry_feat":"5 9 13 17","class_feat":"2 4 6 8 10 12 14 16 18 20","general_feat":"3 7 11 15 19","skill_feat":"2 4 6 8 10 12 14 16 18 20","skill_increase":"3 5 7 9 11 13 15 17 19","attribute_boosts":"5 10 15 20"}},"class.*.hp":{"min":"0","max":"1000","source":"game","about":"A class''s hit points for each level","rows":{"alchemist":"8","barbarian":"12","bard":"8","champion":"10","cleric":"8","druid":"8","fighter":"10","investigator":"8","monk":"10","oracle":"8","ranger":"10","rogue":"8","sorcerer":"6","swashbuckler":"10","witch":"6","wizard":"6"}},"class.*.skill_feat":{"type":"text","source":"game","about":"The levels that give a class a skill feat","rows":{"investigator":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20","rogue":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20","swashbuckler":"2 3 4 6 7 8 10 12 14 15 16 18 20"}},"class.*.skill_increase":{"type":"text","source":"game","about":"The levels that give a class a skill increase","rows":{"investigator":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20","rogue":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20"}},"ancestry.*.hp":{"min":"0","max":"1000","source":"game","about":"An ancestry''s hit points","rows":{"catfolk":"8","dwarf":"10","elf":"6","gnome":"8","goblin":"6","halfling":"6","hobgoblin":"8","human":"8","kholo":"8","kobold":"6","leshy":"8","lizardfolk":"8","orc":"10","ratfolk":"6","tengu":"6","tripkee":"6"}},"boosts.count":{"value":"4","min":"1","max":"6","source":"game","about":"The attributes that a set of boosts raises"},"boosts.partial_from":{"value":"4","min":"0","max":"15","source":"game","about":"The modifier from which it takes two boosts to rise"},"rank.*.from_level":{"min":"0","max":"20","source":"game","about":"The level from which a skill can have a rank","rows":{"master":"7","legendary":"15"}},"feat.*.hp_per_level":{"min":"0","max":"100","source":"game","about":"A feat''s hit points for each level","rows":{"toughness":"1"}},"feat.*.recovery_dc":{"min":"-20","max":"20","source":"game","about":"What a feat adds to the recovery DC","rows":{"toughness":"-1"}},"feat.*.dying":{"min":"0","max":"10","source":"game","about":"What a feat adds to the dying value that kills","rows":{"diehard":"1"}},"feat.*.rest_percent":{"min":"0","max":"1000","source":"game","about":"The percentage that a feat adds to rest''s healing","rows":{"fast_recovery":"100"}},"feat.*.drained":{"min":"0","max":"10","source":"game","about":"How much further a feat lowers drained in a night","rows":{"fast_recovery":"1"}},"feat.*.bulk":{"min":"0","max":"100","source":"game","about":"What a feat adds to both limits of Bulk","rows":{"hefty_hauler":"2"}},"skill.*.attribute":{"type":"key","choices":["str","dex","con","int","wis","cha"],"source":"game","about":"The attribute that a skill adds","rows":{"acrobatics":"dex","arcana":"int","athletics":"str","crafting":"int","deception":"cha","diplomacy":"cha","intimidation":"cha","medicine":"wis","nature":"wis","occultism":"int","performance":"cha","religion":"wis","society":"int","stealth":"dex","survival":"wis","thievery":"dex"}},"rank.*.bonus":{"min":"0","max":"100","source":"game","about":"What a rank adds, beside the level","rows":{"trained":"2","expert":"4","master":"6","legendary":"8"}},"simple_dc.*":{"min":"0","max":"1000","source":"game","about":"The DC of a task that needs a rank","rows":{"untrained":"10","trained":"15","expert":"20","master":"30","legendary":"40"}},"level_dc.*":{"min":"0","max":"1000","source":"game","about":"The DC for a level","rows":{"0":"14","1":"15","2":"16","3":"18","4":"19","5":"20","6":"22","7":"23","8":"24","9":"26","10":"27","11":"28","12":"30","13":"31","14":"32","15":"34","16":"35","17":"36","18":"38","19":"39","20":"40","21":"42","22":"44","23":"46","24":"48","25":"50"}},"spell_dc.*":{"min":"0","max":"1000","source":"game","about":"The DC for a spell''s rank","rows":{"1":"15","2":"18","3":"20","4":"23","5":"26","6":"28","7":"31","8":"34","9":"36","10":"39"}},"adjustment.*":{"min":"-100","max":"100","source":"game","about":"What difficulty or rarity adds to a DC","rows":{"incredibly_easy":"-10","very_easy":"-5","easy":"-2","common":"0","hard":"2","uncommon":"2","very_hard":"5","rare":"5","incredibly_hard":"10","unique":"10"}},"hero_points.at_start":{"value":"1","min":"0","max":"100","source":"game","about":"The Hero Points that each starts a game session with"},"hero_points.most":{"value":"3","min":"0","max":"100","source":"game","about":"The most Hero Points to hold"},"hero_points.carry_over":{"type":"flag","value":"no","source":"game","about":"Hero Points outlast their game session"},"hp.rise_with_maximum":{"type":"flag","value":"yes","source":"ruling","about":"Current hit points rise as a level, a feat or Constitution raises the maximum"},"dying.kills_at":{"value":"4","min":"1","max":"50","source":"game","about":"The dying value that kills"},"dying.recovery_dc":{"value":"10","min":"0","max":"100","source":"game","about":"The DC of a recovery check, before dying is added"},"dying.massive_percent":{"value":"200","min":"0","max":"100000","source":"game","about":"The share of maximum hit points that kills in one blow; 0 for no such death"},"rest.refocus.duration":{"type":"duration","value":"10min","source":"game","about":"How long Refocus takes"},"rest.night.duration":{"type":"duration","value":"8h","source":"game","about":"A night''s length"},"rest.night.once_in":{"type":"duration","value":"1d","source":"game","about":"The least time from the end of one night''s rest to the end of the next"},"rest.night.heals_first":{"type":"flag","value":"yes","source":"ruling","about":"A night heals up to the drained maximum, and only then does drained fall"},"rest.night.ends_wounded":{"type":"flag","value":"yes","source":"ruling","about":"Whoever wakes with all their hit points is no longer wounded"},"rest.long_term.percent":{"value":"200","min":"0","max":"10000","source":"game","about":"What a day of rest heals, as a share of a night"},"rest.long_term.conditions":{"value":"1","min":"0","max":"10","source":"ruling","about":"How far drained and doomed fall in a day of rest"},"downtime.nights":{"type":"flag","value":"yes","source":"ruling","about":"Each day of any downtime includes a night''s rest"},"treatment.*.dc":{"min":"0","max":"1000","source":"game","about":"The DC of Treat Wounds that a rank may choose","rows":{"trained":"15","expert":"20","master":"30","legendary":"40"}},"treatment.*.bonus":{"min":"0","max":"1000","source":"game","about":"What that DC adds to the healing","rows":{"trained":"0","expert":"10","master":"30","legendary":"50"}},"treatment.*.ward":{"min":"1","max":"100","source":"game","about":"The patients that a Ward Medic of a rank treats at once","rows":{"trained":"2","expert":"2","master":"4","legendary":"8"}},"treat.success":{"type":"formula","value":"2d8","source":"game","about":"What a success heals"},"treat.critical_success":{"type":"formula","value":"4d8","source":"game","about":"What a critical success heals"},"treat.critical_failure":{"type":"formula","value":"1d8","source":"game","about":"The damage of a critical failure"},"treat.immunity":{"type":"duration","value":"1h","source":"game","about":"How long a patient is immune, from the start"},"treat.continual_immunity":{"type":"duration","value":"10min","source":"game","about":"The same after a healer with Continual Recovery"},"income.*.failure":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper after a failure, by the task''s level","rows":{"0":"1","1":"2","2":"4","3":"8","4":"10","5":"20","6":"30","7":"40","8":"50","9":"60","10":"70","11":"80","12":"90","13":"100","14":"150","15":"200","16":"250","17":"300","18":"400","19":"600","20":"800"}},"income.*.trained":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for someone trained, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"70","5":"90","6":"150","7":"200","8":"250","9":"300","10":"400","11":"500","12":"600","13":"700","14":"800","15":"1000","16":"1300","17":"1500","18":"2000","19":"3000","20":"4000","21":"5000"}},"income.*.expert":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for an expert, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"80","5":"100","6":"200","7":"250","8":"300","9":"400","10":"500","11":"600","12":"800","13":"1000","14":"1500","15":"2000","16":"2500","17":"3000","18":"4500","19":"6000","20":"7500","21":"9000"}},"income.*.master":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for a master, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"80","5":"100","6":"200","7":"250","8":"300","9":"400","10":"600","11":"800","12":"1000","13":"1500","14":"2000","15":"2800","16":"3600","17":"4500","18":"7000","19":"10000","20":"15000","21":"17500"}},"income.*.legendary":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for someone legendary, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"80","5":"100","6":"200","7":"250","8":"300","9":"400","10":"600","11":"800","12":"1000","13":"1500","14":"2000","15":"2800","16":"4000","17":"5500","18":"9000","19":"13000","20":"20000","21":"30000"}},"earn.days":{"value":"7","min":"1","max":"100000","source":"ruling","about":"A job''s days, unless days= says"},"craft.setup_days":{"value":"2","min":"1","max":"1000","source":"game","about":"The days before the check"},"craft.setup_days_with_formula":{"value":"1","min":"1","max":"1000","source":"game","about":"The same for someone with the formula"},"craft.materials_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The share of the Price that is supplied first"},"craft.ruined_percent":{"value":"10","min":"0","max":"100","source":"game","about":"The materials that a critical failure ruins"},"craft.master_from":{"value":"9","min":"0","max":"30","source":"game","about":"The item level that needs a master"},"craft.legendary_from":{"value":"17","min":"0","max":"30","source":"game","about":"The item level that needs a legendary crafter"},"craft.rounding":{"type":"key","choices":["down","up"],"value":"down","source":"ruling","about":"Which way the materials, and those ruined, round to a copper piece"},"place.*.dc":{"min":"0","max":"1000","source":"game","about":"The DC to Subsist in a place","rows":{"forest":"10","city":"10","hills":"15","village":"15","mountains":"20","hamlet":"20","desert":"30","siege":"30","wasteland":"40"}},"place.*.skill":{"type":"key","rows_of":"skill","source":"game","about":"The skill to Subsist with there","rows":{"forest":"survival","city":"society","hills":"survival","village":"society","mountains":"survival","hamlet":"society","desert":"survival","siege":"society","wasteland":"survival"}},"subsist.after_exploring":{"value":"-5","min":"-100","max":"0","source":"game","about":"The penalty on a day with some exploration"},"subsist.setback":{"value":"-2","min":"-100","max":"0","source":"game","about":"The penalty after a critical failure"},"subsist.setback_lasts":{"type":"duration","value":"7d","source":"game","about":"How long that lasts"},"subsist.spares_costs":{"type":"flag","value":"yes","source":"ruling","about":"A day of Subsist that provides someone''s lifestyle comes off their next cost of living"},"retrain.minor":{"type":"duration","value":"7d","source":"game","about":"The time to retrain a feat, a skill or a spell"},"retrain.major":{"type":"duration","value":"1mo","source":"game","about":"The least time to retrain a larger class choice"},"coin.*":{"min":"1","max":"100000","source":"game","about":"A coin''s worth in copper","rows":{"pp":"1000","gp":"100","sp":"10","cp":"1"}},"lifestyle.*.week":{"min":"0","max":"1000000000","source":"game","about":"What a week of a standard of living costs, in copper","rows":{"subsistence":"40","comfortable":"100","fine":"3000","extravagant":"10000"}},"lifestyle.*.month":{"min":"0","max":"1000000000","source":"game","about":"What a month of it costs","rows":{"subsistence":"200","comfortable":"400","fine":"13000","extravagant":"43000"}},"lifestyle.*.year":{"min":"0","max":"1000000000","source":"game","about":"What a year of it costs","rows":{"subsistence":"2400","comfortable":"5200","fine":"160000","extravagant":"520000"}},"living.period":{"type":"key","choices":["week","month","year"],"value":"week","source":"ruling","about":"How often the cost of living is paid, by those who have a lifestyle"},"treasure.*.total":{"min":"0","max":"1000000000","source":"game","about":"The gp that four characters find in a level","rows":{"1":"175","2":"300","3":"500","4":"850","5":"1350","6":"2000","7":"2900","8":"4000","9":"5700","10":"8000","11":"11500","12":"16500","13":"25000","14":"36500","15":"54500","16":"82500","17":"128000","18":"208000","19":"355000","20":"490000"}},"treasure.*.currency":{"min":"0","max":"1000000000","source":"game","about":"How much of that is currency","rows":{"1":"40","2":"70","3":"120","4":"200","5":"320","6":"500","7":"720","8":"1000","9":"1400","10":"2000","11":"2800","12":"4000","13":"6000","14":"9000","15":"13000","16":"20000","17":"30000","18":"48000","19":"80000","20":"140000"}},"treasure.*.extra_currency":{"min":"0","max":"1000000000","source":"game","about":"The currency for each character beyond four","rows":{"1":"10","2":"18","3":"30","4":"50","5":"80","6":"125","7":"180","8":"250","9":"350","10":"500","11":"700","12":"1000","13":"1500","14":"2250","15":"3250","16":"5000","17":"7500","18":"12000","19":"20000","20":"35000"}},"treasure.*.new_currency":{"min":"0","max":"1000000000","source":"game","about":"A new character''s gp, beside their items","rows":{"1":"15","2":"20","3":"25","4":"30","5":"50","6":"80","7":"125","8":"180","9":"250","10":"350","11":"500","12":"700","13":"1000","14":"1500","15":"2250","16":"3250","17":"5000","18":"7500","19":"12000","20":"20000"}},"treasure.*.lump_sum":{"min":"0","max":"1000000000","source":"game","about":"A new character''s gp, with no items","rows":{"1":"15","2":"30","3":"75","4":"140","5":"270","6":"450","7":"720","8":"1100","9":"1600","10":"2300","11":"3200","12":"4500","13":"6400","14":"9300","15":"13500","16":"20000","17":"30000","18":"45000","19":"69000","20":"112000"}},"bulk.encumbered_above":{"value":"5","min":"0","max":"1000","source":"game","about":"The Bulk that is carried freely, before Strength"},"bulk.most":{"value":"10","min":"0","max":"1000","source":"game","about":"The most Bulk, before Strength"},"bulk.light_items":{"value":"10","min":"1","max":"1000","source":"game","about":"The light items in 1 Bulk"},"bulk.coins":{"value":"1000","min":"1","max":"1000000000","source":"game","about":"The coins in 1 Bulk"},"bulk.free_in_backpack":{"value":"2","min":"0","max":"1000","source":"game","about":"The Bulk in a worn backpack that does not count"},"size.*.bulk_percent":{"min":"0","max":"10000","source":"game","about":"A size''s share of both limits of Bulk","rows":{"tiny":"50","small":"100","medium":"100","large":"200","huge":"400","gargantuan":"800"}}}}');
INSERT INTO value VALUES(3,'ancestry','human');
INSERT INTO value VALUES(3,'bulk',0);
INSERT INTO value VALUES(3,'bulk_limit',9);
INSERT INTO value VALUES(3,'bulk_max',14);
INSERT INTO value VALUES(3,'class','fighter');
INSERT INTO value VALUES(3,'coins.gp',40);
INSERT INTO value VALUES(3,'con',3);
INSERT INTO value VALUES(3,'counter.luck',3);
INSERT INTO value VALUES(3,'counter_max.luck',3);
INSERT INTO value VALUES(3,'counter_reset.luck','session');
INSERT INTO value VALUES(3,'encumbered',0);
INSERT INTO value VALUES(3,'focus',0);
INSERT INTO value VALUES(3,'handle','character:0:ann');
INSERT INTO value VALUES(3,'hero_points',0);
INSERT INTO value VALUES(3,'hero_points_max',3);
INSERT INTO value VALUES(3,'hp',35);
INSERT INTO value VALUES(3,'hp_full',47);
INSERT INTO value VALUES(3,'hp_max',47);
INSERT INTO value VALUES(3,'kind','character');
INSERT INTO value VALUES(3,'level',3);
INSERT INTO value VALUES(3,'name','Ann');
INSERT INTO value VALUES(3,'open','character');
INSERT INTO value VALUES(3,'skill.crafting',1);
INSERT INTO value VALUES(3,'status','active');
INSERT INTO value VALUES(3,'str',4);
INSERT INTO value VALUES(3,'xp',57);
INSERT INTO value VALUES(4,'ancestry','elf');
INSERT INTO value VALUES(4,'bulk',0);
INSERT INTO value VALUES(4,'bulk_limit',5);
INSERT INTO value VALUES(4,'bulk_max',10);
INSERT INTO value VALUES(4,'class','cleric');
INSERT INTO value VALUES(4,'encumbered',0);
INSERT INTO value VALUES(4,'focus',0);
INSERT INTO value VALUES(4,'handle','character:0:bo');
INSERT INTO value VALUES(4,'hero_points',0);
INSERT INTO value VALUES(4,'hero_points_max',3);
INSERT INTO value VALUES(4,'hp',30);
INSERT INTO value VALUES(4,'hp_full',30);
INSERT INTO value VALUES(4,'hp_max',30);
INSERT INTO value VALUES(4,'kind','character');
INSERT INTO value VALUES(4,'level',3);
INSERT INTO value VALUES(4,'name','Bo');
INSERT INTO value VALUES(4,'open','character');
INSERT INTO value VALUES(4,'skill.medicine',1);
INSERT INTO value VALUES(4,'status','active');
INSERT INTO value VALUES(4,'wis',4);
INSERT INTO value VALUES(4,'xp',50);
INSERT INTO value VALUES(5,'count',1);
INSERT INTO value VALUES(5,'item_level',0);
INSERT INTO value VALUES(5,'kind','loot');
INSERT INTO value VALUES(5,'party_level',3);
INSERT INTO value VALUES(5,'sort','currency');
INSERT INTO value VALUES(5,'worth',4000);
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
INSERT INTO value VALUES(8,'ended',37836720000);
INSERT INTO value VALUES(8,'first_entry',9);
INSERT INTO value VALUES(8,'handle','session:1');
INSERT INTO value VALUES(8,'kind','session');
INSERT INTO value VALUES(8,'last_entry',20);
INSERT INTO value VALUES(8,'member.3',1);
INSERT INTO value VALUES(8,'member.4',1);
INSERT INTO value VALUES(8,'name','The ford');
INSERT INTO value VALUES(8,'number',1);
INSERT INTO value VALUES(8,'opened_at',1798767229);
INSERT INTO value VALUES(8,'started',37836720000);
INSERT INTO value VALUES(9,'arc_kind','story');
INSERT INTO value VALUES(9,'handle','arc:0:the toll');
INSERT INTO value VALUES(9,'kind','arc');
INSERT INTO value VALUES(9,'member.3',1);
INSERT INTO value VALUES(9,'name','The Toll');
INSERT INTO value VALUES(9,'open','arc');
INSERT INTO value VALUES(9,'started',37836720000);
INSERT INTO value VALUES(9,'status','open');
INSERT INTO value VALUES(10,'about',9);
INSERT INTO value VALUES(10,'author','gm');
INSERT INTO value VALUES(10,'handle','note:9:000000000010');
INSERT INTO value VALUES(10,'kind','note');
INSERT INTO value VALUES(10,'note_kind','premise');
INSERT INTO value VALUES(10,'session',1);
INSERT INTO value VALUES(10,'text','A chain across the river');
INSERT INTO value VALUES(10,'time',37836720000);
INSERT INTO value VALUES(11,'arc_kind','story');
INSERT INTO value VALUES(11,'handle','arc:0:the traitor');
INSERT INTO value VALUES(11,'kind','arc');
INSERT INTO value VALUES(11,'name','The Traitor');
INSERT INTO value VALUES(11,'open','arc');
INSERT INTO value VALUES(11,'secret',1);
INSERT INTO value VALUES(11,'started',37836720000);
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
INSERT INTO value VALUES(13,'time',37836720000);
INSERT INTO value VALUES(14,'anchor',37837152000);
INSERT INTO value VALUES(14,'due',37837152000);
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
INSERT INTO entry VALUES(1,1,1798767229,'gm','new',NULL,NULL,0,0);
INSERT INTO entry VALUES(2,2,1798767229,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(3,3,1798767229,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(4,4,1798767229,'gm','pf2.loot.coins',NULL,NULL,0,0);
INSERT INTO entry VALUES(5,5,1798767229,'gm','damage',NULL,NULL,0,0);
INSERT INTO entry VALUES(6,6,1798767229,'gm','player.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(7,7,1798767229,'gm','player.allow',NULL,NULL,0,0);
INSERT INTO entry VALUES(8,10,1798767229,'gm','group.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(9,13,1798767229,'gm','session.start',NULL,1,0,0);
INSERT INTO entry VALUES(10,16,1798767229,'gm','arc.add',NULL,1,0,0);
INSERT INTO entry VALUES(11,18,1798767229,'gm','arc.beat',NULL,1,0,0);
INSERT INTO entry VALUES(12,19,1798767229,'gm','arc.add',NULL,1,1,0);
INSERT INTO entry VALUES(13,20,1798767229,'gm','xp.award','Held the ford',1,0,0);
INSERT INTO entry VALUES(14,22,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(15,23,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(16,24,1798767229,'gm','undo',NULL,1,0,0);
INSERT INTO entry VALUES(17,25,1798767229,'gm','item.add',NULL,1,0,0);
INSERT INTO entry VALUES(18,26,1798767229,'gm','counter.add',NULL,1,0,0);
INSERT INTO entry VALUES(19,27,1798767229,'gm','note.add',NULL,1,0,0);
INSERT INTO entry VALUES(20,28,1798767229,'gm','session.end',NULL,1,0,0);
INSERT INTO entry VALUES(21,31,1798767229,'gm','remind.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(22,32,1798767229,'gm','pace.set',NULL,NULL,0,0);
INSERT INTO entry VALUES(23,33,1798767229,'gm','tick',NULL,NULL,0,0);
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
INSERT INTO event VALUES(1,1,'campaign.begin',37836720000,'A campaign of Second edition remaster begins on 1 January 1200',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(2,2,'character.add',37836720000,'Ann joins the campaign: Class fighter, Level 3, XP 0, HP 47/47, Hero Points 0/3',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(3,3,'character.add',37836720000,'Bo joins the campaign: Class cleric, Level 3, XP 0, HP 30/30, Hero Points 0/3',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(4,4,'pf2.loot',37836720000,'Ann finds coins worth 40 gp',NULL,NULL,NULL,0,'[3,5]',NULL);
INSERT INTO event VALUES(5,5,'damage',37836720000,'Ann takes 12 damage (now 35/47 HP)',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(6,6,'player.add',37836720000,'ann plays Ann',NULL,NULL,NULL,0,'[6,3]',NULL);
INSERT INTO event VALUES(7,7,'player.allow',37836720000,'ann may now run `note add`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(8,7,'player.allow',37836720000,'ann may now run `undo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(9,7,'player.allow',37836720000,'ann may now run `redo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(10,8,'group.add',37836720000,'The group @band is formed',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(11,8,'group.join',37836720000,'Ann joins @band',NULL,NULL,NULL,0,'[7,3]',NULL);
INSERT INTO event VALUES(12,8,'group.join',37836720000,'Bo joins @band',NULL,NULL,NULL,0,'[7,4]',NULL);
INSERT INTO event VALUES(13,9,'session.start',37836720000,'Session 1: The ford begins, with Ann and Bo',NULL,1,NULL,0,'[8,3,4]',NULL);
INSERT INTO event VALUES(14,9,'pf2.hero.start',37836720000,'Ann starts with 1 Hero Point',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(15,9,'pf2.hero.start',37836720000,'Bo starts with 1 Hero Point',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(16,10,'arc.add',37836720000,'A new story: The Toll',NULL,1,NULL,0,'[9]',NULL);
INSERT INTO event VALUES(17,10,'arc.join',37836720000,'Ann takes part in The Toll',NULL,1,NULL,0,'[9,3]',NULL);
INSERT INTO event VALUES(18,11,'arc.beat',37836720000,'The Toll, premise: A chain across the river',NULL,1,NULL,0,'[10,9]',NULL);
INSERT INTO event VALUES(19,12,'arc.add',37836720000,'A new story: The Traitor',NULL,1,NULL,0,'[11]',NULL);
INSERT INTO event VALUES(20,13,'xp.award',37836720000,'Ann gains 50 XP (now 50)',NULL,1,50,0,'[3]',NULL);
INSERT INTO event VALUES(21,13,'xp.award',37836720000,'Bo gains 50 XP (now 50)',NULL,1,50,0,'[4]',NULL);
INSERT INTO event VALUES(22,14,'xp.award',37836720000,'Ann gains 7 XP (now 57)',NULL,1,7,0,'[3]',NULL);
INSERT INTO event VALUES(23,15,'xp.award',37836720000,'Bo gains 400 XP (now 450)',NULL,1,400,0,'[4]',NULL);
INSERT INTO event VALUES(24,16,'undo',37836720000,'Undid entry 15: Bo gains 400 XP (now 450); back to XP 50',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(25,17,'item.add',37836720000,'Ann gets 2 × rope',NULL,1,NULL,0,'[3,12]',NULL);
INSERT INTO event VALUES(26,18,'counter.add',37836720000,'Ann has Luck 3/3, refilled by each game session',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(27,19,'note.add',37836720000,'Note on Ann: The ferryman lied',NULL,1,NULL,0,'[13,3]',NULL);
INSERT INTO event VALUES(28,20,'pf2.hero.end',37836720000,'Ann loses 1 Hero Point unspent',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(29,20,'pf2.hero.end',37836720000,'Bo loses 1 Hero Point unspent',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(30,20,'session.end',37836720000,'Session 1: The ford ends',NULL,1,NULL,0,'[8]',NULL);
INSERT INTO event VALUES(31,21,'remind.add',37836720000,'A reminder for 6 January 1200, and every 1w: The toll is due',NULL,NULL,NULL,0,'[14]',NULL);
INSERT INTO event VALUES(32,22,'pace.set',37836720000,'The pace is 1d of game time for each 1 day of real time',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(33,23,'tick',37836892800,'It is now 3 January 1200',NULL,NULL,NULL,0,'[]',NULL);
CREATE TABLE change (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    how INTEGER NOT NULL,
    before ANY,
    after ANY,
    PRIMARY KEY (record, key, event)
) STRICT, WITHOUT ROWID;
INSERT INTO change VALUES(1,'clock',1,0,NULL,37836720000);
INSERT INTO change VALUES(1,'clock',33,0,37836720000,37836892800);
INSERT INTO change VALUES(1,'kind',1,0,NULL,'world');
INSERT INTO change VALUES(1,'last_session',13,0,NULL,1);
INSERT INTO change VALUES(1,'pace.every',32,0,NULL,86400);
INSERT INTO change VALUES(1,'pace.in_session',32,0,NULL,'defer');
INSERT INTO change VALUES(1,'pace.step',32,0,NULL,'1d');
INSERT INTO change VALUES(2,'core:version',1,0,NULL,1);
INSERT INTO change VALUES(2,'data_version',1,0,NULL,1);
INSERT INTO change VALUES(2,'kind',1,0,NULL,'rules');
INSERT INTO change VALUES(2,'rule_set',1,0,NULL,'pf2');
INSERT INTO change VALUES(2,'rulebook',1,0,NULL,'{"name":"Second edition remaster","summary":"Levels, Hero Points, dying and downtime in the remastered second edition","notice":"This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 and available online at various locations. All warranties are disclaimed as set forth therein. Attribution: it is based on Pathfinder Player Core © 2023, Pathfinder GM Core © 2023 and Pathfinder Player Core 2 © 2024, Paizo Inc., whose designers and authors are named in docs/rules/pf2.md of campaignd. If you use our Licensed Material, credit it as \"campaignd''s pf2 rule set © 2026, the campaignd contributors\". Reserved Material: we reserve none, and use none of the publisher''s. This product contains no Expressly Designated Licensed Material.","terms":{"xp":"xp","health":"hp","growth":"level"},"values":{"ancestry":{"section":"Character","type":"key"},"heritage":{"section":"Character","type":"text"},"background":{"section":"Character","type":"text"},"class":{"section":"Character","type":"key","summary":"true"},"size":{"section":"Character","type":"key","rows_of":"size"},"level":{"section":"Character","min":"-1","max":"25","summary":"true"},"xp":{"label":"XP","section":"Character","min":"0","default":"0","summary":"true"},"str":{"label":"Strength","section":"Attributes","min":"-5","max":"15","default":"0"},"dex":{"label":"Dexterity","section":"Attributes","min":"-5","max":"15","default":"0"},"con":{"label":"Constitution","section":"Attributes","min":"-5","max":"15","default":"0"},"int":{"label":"Intelligence","section":"Attributes","min":"-5","max":"15","default":"0"},"wis":{"label":"Wisdom","section":"Attributes","min":"-5","max":"15","default":"0"},"cha":{"label":"Charisma","section":"Attributes","min":"-5","max":"15","default":"0"},"partial.str":{"label":"Strength","section":"Partial boosts","type":"flag","sparse":"true"},"partial.dex":{"label":"Dexterity","section":"Partial boosts","type":"flag","sparse":"true"},"partial.con":{"label":"Constitution","section":"Partial boosts","type":"flag","sparse":"true"},"partial.int":{"label":"Intelligence","section":"Partial boosts","type":"flag","sparse":"true"},"partial.wis":{"label":"Wisdom","section":"Partial boosts","type":"flag","sparse":"true"},"partial.cha":{"label":"Charisma","section":"Partial boosts","type":"flag","sparse":"true"},"hp":{"label":"HP","section":"Condition","of":"hp_max","min":"0","summary":"true"},"hp_max":{"label":"HP maximum","derived":"true","hidden":"true","given_as":"hp_max_given"},"hp_max_given":{"min":"0","max":"100000","internal":"true"},"hp_full":{"label":"HP maximum when not drained","derived":"true","hidden":"true"},"hp_temp":{"label":"Temporary HP","section":"Condition","min":"0","sparse":"true"},"hp_bonus":{"label":"HP bonus","section":"Condition","min":"-100000","max":"100000","sparse":"true"},"hp_per_level":{"label":"HP bonus a level","section":"Condition","min":"-100","max":"100","sparse":"true"},"ancestry_hp":{"label":"Ancestry HP","min":"0","max":"1000","hidden":"true"},"class_hp":{"label":"Class HP","min":"0","max":"1000","hidden":"true"},"hero_points":{"label":"Hero Points","section":"Condition","of":"hero_points_max","min":"0","summary":"true"},"hero_points_max":{"label":"Most Hero Points","derived":"true","hidden":"true"},"focus":{"label":"Focus Points","section":"Condition","of":"focus_max","min":"0","sparse":"true"},"focus_max":{"label":"Focus pool","min":"0","max":"3","hidden":"true"},"dying":{"section":"Condition","min":"0","max":"100","alert":"true"},"wounded":{"section":"Condition","min":"0","max":"100","alert":"true"},"drained":{"section":"Condition","min":"0","max":"100","alert":"true"},"doomed":{"section":"Condition","min":"0","max":"100","alert":"true"},"fatigued":{"section":"Condition","type":"flag","sparse":"true"},"hungry":{"section":"Condition","type":"flag","sparse":"true"},"blow":{"type":"key","choices":["nonlethal","ordinary","critical","massive"],"internal":"true"},"treated_until":{"label":"Immune to Treat Wounds until","type":"time","hidden":"true"},"last_night":{"label":"Last night''s rest","type":"time","hidden":"true"},"perception":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"fortitude":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"reflex":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"will":{"section":"Perception and saves (ranks)","min":"0","max":"4","sparse":"true"},"skill.*":{"section":"Skills (ranks)","min":"0","max":"4","sparse":"true"},"lore.*":{"section":"Lore (ranks)","min":"0","max":"4","sparse":"true"},"bonus.*":{"section":"Item bonuses","min":"-100","max":"100","sparse":"true"},"feat.*":{"section":"Feats","type":"flag","sparse":"true"},"language.*":{"section":"Languages","type":"flag","sparse":"true"},"bulk":{"section":"Load","derived":"true"},"bulk_limit":{"label":"Encumbered above","section":"Load","derived":"true"},"bulk_max":{"label":"At most","section":"Load","derived":"true"},"bulk_bonus":{"label":"Bulk bonus","section":"Load","min":"-100","max":"100","sparse":"true"},"encumbered":{"section":"Load","type":"flag","derived":"true","sparse":"true"},"lifestyle":{"section":"Between adventures","type":"key","rows_of":"lifestyle"},"days_subsisted":{"min":"0","internal":"true"},"living_due":{"type":"flag","internal":"true"},"subsist_penalty_until":{"label":"Penalty to Subsist until","type":"time","hidden":"true"}},"records":{"item":{"values":{"bulk":{"type":"text"},"per":{"min":"1","max":"1000000"},"kept":{"type":"key","choices":["on_hand","backpack","elsewhere"]},"level":{"min":"0","max":"30","sparse":"true"},"price":{"type":"text"}}},"choice":{"title":"Choices to make","incidental":"true","values":{"level":{"min":"1","max":"20"}}},"project":{"title":"Work in progress","values":{"price":{"min":"1","internal":"true"},"item_level":{"min":"0","internal":"true"},"bulk":{"type":"text","internal":"true"},"dc":{"internal":"true"},"setup_days":{"label":"Days of set-up left","min":"0","sparse":"true"},"owed":{"min":"0","internal":"true"},"to_pay":{"label":"Still to pay","type":"text"},"materials":{"min":"0","internal":"true"},"critical":{"label":"Critical success","type":"flag"}}},"loot":{"values":{"party_level":{"min":"1","max":"20"},"sort":{"type":"key","choices":["currency","permanent","consumable"]},"worth":{"min":"0"},"item_level":{"min":"0"},"count":{"min":"1"}}}},"rests":{"refocus":{"summary":"Ten minutes: regain a Focus Point"},"night":{"summary":"Sleep and make daily preparations","includes":["refocus"]}},"activities":{"earn":{"summary":"Earn Income (skill=NAME task=LEVEL days=N)","values":{"skill":{"type":"key","required":"true","about":"A trained skill or Lore"},"task":{"min":"0","max":"20","required":"true","about":"The task''s level: 0–1 in a village, 2–4 in a town, 5–7 in a city"},"days":{"min":"1","max":"100000","about":"How many days; else the usual length of a job"},"dc":{"label":"DC","min":"0","max":"1000","about":"In place of the usual DC"},"bonus":{"min":"-100","max":"100","about":"Added to the check, or below 0 taken off"},"assurance":{"type":"flag","about":"Use Assurance in place of a roll"},"days_done":{"internal":"true"},"pay":{"internal":"true"},"earned":{"internal":"true"}}},"craft":{"summary":"Craft an item (name=ITEM price=GP item_level=N, and days=N to work off the price)","values":{"subject":{"type":"text","required":"true","about":"The item to make"},"price":{"type":"text","about":"The item''s Price, such as 65 for gp, or 5sp"},"item_level":{"min":"0","max":"25","about":"The item''s level; else 0"},"days":{"label":"Further days","min":"0","max":"100000","about":"Days of work after the check, which lower what is left to pay"},"formula":{"type":"flag","about":"They have its formula, which shortens the set-up"},"rarity":{"type":"key","choices":["common","uncommon","rare","unique"],"about":"A rarer item has a higher DC"},"subject_kind":{"label":"Kind","type":"key","choices":["mundane","alchemical","magical"],"about":"An alchemical or magical item needs its crafting feat"},"bulk":{"type":"text","about":"A whole number, L for light, or - for none"},"dc":{"label":"DC","min":"0","max":"1000","about":"In place of the usual DC"},"bonus":{"min":"-100","max":"100","about":"Added to the check, or below 0 taken off"},"assurance":{"type":"flag","about":"Use Assurance in place of a roll"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"}}},"subsist":{"summary":"Find food and shelter (place=NAME or dc=N)","values":{"place":{"type":"key","rows_of":"place","about":"Where they are, which sets the DC; or give a DC"},"skill":{"type":"key","about":"Else Survival in the wild, and Society in a settlement"},"days":{"min":"1","max":"100000","about":"How many days; else until it is stopped"},"explored":{"type":"flag","about":"The days include some exploration, for a penalty"},"dc":{"label":"DC","min":"0","max":"1000","about":"In place of the place''s DC"},"bonus":{"min":"-100","max":"100","about":"Added to the check, or below 0 taken off"},"assurance":{"type":"flag","about":"Use Assurance in place of a roll"},"days_done":{"internal":"true"},"days_fed":{"internal":"true"}}},"retrain":{"summary":"Swap a feat or a skill increase (from=KEY to=KEY), or another choice (name=TEXT)","values":{"subject":{"type":"text","about":"A choice that is no feat or skill increase"},"from":{"type":"key","about":"The feat or the skill to give up"},"to":{"type":"key","about":"The feat or the skill to gain"},"major":{"type":"flag","about":"A larger class choice, which takes longer"},"days":{"min":"1","max":"100000","about":"In place of the usual time"},"days_done":{"internal":"true"}}},"rest":{"summary":"Rest all day, and heal twice as much as in a night","restful":"true","values":{"days":{"min":"1","max":"100000","about":"How many days; else until they have recovered"},"days_done":{"internal":"true"}}}},"rules":{"advancement":{"type":"key","choices":["xp","milestone"],"value":"xp","source":"game","about":"Whether levels come by XP, or when the game master says"},"xp.per_level":{"value":"1000","min":"1","max":"1000000","source":"game","about":"The XP for a level: 800 is fast, 1,200 slow"},"xp.behind_percent":{"value":"200","min":"0","max":"1000","source":"game","about":"The share of an award for those below the party''s level"},"accomplishment.*":{"min":"0","max":"1000000","source":"game","about":"The XP for an accomplishment","rows":{"minor":"10","moderate":"30","major":"80"}},"creature_xp.*":{"min":"0","max":"1000000","source":"game","about":"The XP for a creature or a complex hazard, by its level less the party''s","rows":{"minus_4":"10","minus_3":"15","minus_2":"20","minus_1":"30","plus_0":"40","plus_1":"60","plus_2":"80","plus_3":"120","plus_4":"160"}},"hazard_xp.*":{"min":"0","max":"1000000","source":"game","about":"The XP for a simple hazard, by its level less the party''s","rows":{"minus_4":"2","minus_3":"3","minus_2":"4","minus_1":"6","plus_0":"8","plus_1":"12","plus_2":"16","plus_3":"24","plus_4":"32"}},"threat.*.budget":{"min":"0","max":"1000000","source":"game","about":"The XP of a threat to four characters","rows":{"trivial":"40","low":"60","moderate":"80","severe":"120","extreme":"160"}},"threat.*.per_character":{"min":"0","max":"1000000","source":"game","about":"What each character more or fewer changes it by","rows":{"trivial":"10","low":"20","moderate":"20","severe":"30","extreme":"40"}},"encounter.trivial_pays":{"type":"flag","value":"no","source":"game","about":"The creatures of a trivial encounter give XP"},"encounter.hazards_always_pay":{"type":"flag","value":"yes","source":"ruling","about":"Hazards give XP even in a trivial encounter"},"encounter.award":{"type":"key","choices":["scaled","threat","total"],"value":"scaled","source":"ruling","about":"The award in a party not of four; the total × 4 ÷ its size, the threat''s budget, or the total"},"encounter.between_budgets":{"type":"key","choices":["higher","lower"],"value":"higher","source":"ruling","about":"The threat of an encounter that falls between two budgets"},"encounter.off_table":{"type":"key","choices":["nearest","refuse"],"value":"nearest","source":"ruling","about":"What a foe counts as, whose level is past the table''s ends"},"party_level":{"type":"key","choices":["highest","average"],"value":"highest","source":"ruling","about":"The level of a party whose members differ"},"grant.*":{"type":"text","source":"game","about":"The levels that give a choice, where the class has no list of its own","rows":{"ancestry_feat":"5 9 13 17","class_feat":"2 4 6 8 10 12 14 16 18 20","general_feat":"3 7 11 15 19","skill_feat":"2 4 6 8 10 12 14 16 18 20","skill_increase":"3 5 7 9 11 13 15 17 19","attribute_boosts":"5 10 15 20"}},"class.*.hp":{"min":"0","max":"1000","source":"game","about":"A class''s hit points for each level","rows":{"alchemist":"8","barbarian":"12","bard":"8","champion":"10","cleric":"8","druid":"8","fighter":"10","investigator":"8","monk":"10","oracle":"8","ranger":"10","rogue":"8","sorcerer":"6","swashbuckler":"10","witch":"6","wizard":"6"}},"class.*.skill_feat":{"type":"text","source":"game","about":"The levels that give a class a skill feat","rows":{"investigator":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20","rogue":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20","swashbuckler":"2 3 4 6 7 8 10 12 14 15 16 18 20"}},"class.*.skill_increase":{"type":"text","source":"game","about":"The levels that give a class a skill increase","rows":{"investigator":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20","rogue":"2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20"}},"ancestry.*.hp":{"min":"0","max":"1000","source":"game","about":"An ancestry''s hit points","rows":{"catfolk":"8","dwarf":"10","elf":"6","gnome":"8","goblin":"6","halfling":"6","hobgoblin":"8","human":"8","kholo":"8","kobold":"6","leshy":"8","lizardfolk":"8","orc":"10","ratfolk":"6","tengu":"6","tripkee":"6"}},"boosts.count":{"value":"4","min":"1","max":"6","source":"game","about":"The attributes that a set of boosts raises"},"boosts.partial_from":{"value":"4","min":"0","max":"15","source":"game","about":"The modifier from which it takes two boosts to rise"},"rank.*.from_level":{"min":"0","max":"20","source":"game","about":"The level from which a skill can have a rank","rows":{"master":"7","legendary":"15"}},"feat.*.hp_per_level":{"min":"0","max":"100","source":"game","about":"A feat''s hit points for each level","rows":{"toughness":"1"}},"feat.*.recovery_dc":{"min":"-20","max":"20","source":"game","about":"What a feat adds to the recovery DC","rows":{"toughness":"-1"}},"feat.*.dying":{"min":"0","max":"10","source":"game","about":"What a feat adds to the dying value that kills","rows":{"diehard":"1"}},"feat.*.rest_percent":{"min":"0","max":"1000","source":"game","about":"The percentage that a feat adds to rest''s healing","rows":{"fast_recovery":"100"}},"feat.*.drained":{"min":"0","max":"10","source":"game","about":"How much further a feat lowers drained in a night","rows":{"fast_recovery":"1"}},"feat.*.bulk":{"min":"0","max":"100","source":"game","about":"What a feat adds to both limits of Bulk","rows":{"hefty_hauler":"2"}},"skill.*.attribute":{"type":"key","choices":["str","dex","con","int","wis","cha"],"source":"game","about":"The attribute that a skill adds","rows":{"acrobatics":"dex","arcana":"int","athletics":"str","crafting":"int","deception":"cha","diplomacy":"cha","intimidation":"cha","medicine":"wis","nature":"wis","occultism":"int","performance":"cha","religion":"wis","society":"int","stealth":"dex","survival":"wis","thievery":"dex"}},"rank.*.bonus":{"min":"0","max":"100","source":"game","about":"What a rank adds, beside the level","rows":{"trained":"2","expert":"4","master":"6","legendary":"8"}},"simple_dc.*":{"min":"0","max":"1000","source":"game","about":"The DC of a task that needs a rank","rows":{"untrained":"10","trained":"15","expert":"20","master":"30","legendary":"40"}},"level_dc.*":{"min":"0","max":"1000","source":"game","about":"The DC for a level","rows":{"0":"14","1":"15","2":"16","3":"18","4":"19","5":"20","6":"22","7":"23","8":"24","9":"26","10":"27","11":"28","12":"30","13":"31","14":"32","15":"34","16":"35","17":"36","18":"38","19":"39","20":"40","21":"42","22":"44","23":"46","24":"48","25":"50"}},"spell_dc.*":{"min":"0","max":"1000","source":"game","about":"The DC for a spell''s rank","rows":{"1":"15","2":"18","3":"20","4":"23","5":"26","6":"28","7":"31","8":"34","9":"36","10":"39"}},"adjustment.*":{"min":"-100","max":"100","source":"game","about":"What difficulty or rarity adds to a DC","rows":{"incredibly_easy":"-10","very_easy":"-5","easy":"-2","common":"0","hard":"2","uncommon":"2","very_hard":"5","rare":"5","incredibly_hard":"10","unique":"10"}},"hero_points.at_start":{"value":"1","min":"0","max":"100","source":"game","about":"The Hero Points that each starts a game session with"},"hero_points.most":{"value":"3","min":"0","max":"100","source":"game","about":"The most Hero Points to hold"},"hero_points.carry_over":{"type":"flag","value":"no","source":"game","about":"Hero Points outlast their game session"},"hp.rise_with_maximum":{"type":"flag","value":"yes","source":"ruling","about":"Current hit points rise as a level, a feat or Constitution raises the maximum"},"dying.kills_at":{"value":"4","min":"1","max":"50","source":"game","about":"The dying value that kills"},"dying.recovery_dc":{"value":"10","min":"0","max":"100","source":"game","about":"The DC of a recovery check, before dying is added"},"dying.massive_percent":{"value":"200","min":"0","max":"100000","source":"game","about":"The share of maximum hit points that kills in one blow; 0 for no such death"},"rest.refocus.duration":{"type":"duration","value":"10min","source":"game","about":"How long Refocus takes"},"rest.night.duration":{"type":"duration","value":"8h","source":"game","about":"A night''s length"},"rest.night.once_in":{"type":"duration","value":"1d","source":"game","about":"The least time from the end of one night''s rest to the end of the next"},"rest.night.heals_first":{"type":"flag","value":"yes","source":"ruling","about":"A night heals up to the drained maximum, and only then does drained fall"},"rest.night.ends_wounded":{"type":"flag","value":"yes","source":"ruling","about":"Whoever wakes with all their hit points is no longer wounded"},"rest.long_term.percent":{"value":"200","min":"0","max":"10000","source":"game","about":"What a day of rest heals, as a share of a night"},"rest.long_term.conditions":{"value":"1","min":"0","max":"10","source":"ruling","about":"How far drained and doomed fall in a day of rest"},"downtime.nights":{"type":"flag","value":"yes","source":"ruling","about":"Each day of any downtime includes a night''s rest"},"treatment.*.dc":{"min":"0","max":"1000","source":"game","about":"The DC of Treat Wounds that a rank may choose","rows":{"trained":"15","expert":"20","master":"30","legendary":"40"}},"treatment.*.bonus":{"min":"0","max":"1000","source":"game","about":"What that DC adds to the healing","rows":{"trained":"0","expert":"10","master":"30","legendary":"50"}},"treatment.*.ward":{"min":"1","max":"100","source":"game","about":"The patients that a Ward Medic of a rank treats at once","rows":{"trained":"2","expert":"2","master":"4","legendary":"8"}},"treat.success":{"type":"formula","value":"2d8","source":"game","about":"What a success heals"},"treat.critical_success":{"type":"formula","value":"4d8","source":"game","about":"What a critical success heals"},"treat.critical_failure":{"type":"formula","value":"1d8","source":"game","about":"The damage of a critical failure"},"treat.immunity":{"type":"duration","value":"1h","source":"game","about":"How long a patient is immune, from the start"},"treat.continual_immunity":{"type":"duration","value":"10min","source":"game","about":"The same after a healer with Continual Recovery"},"income.*.failure":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper after a failure, by the task''s level","rows":{"0":"1","1":"2","2":"4","3":"8","4":"10","5":"20","6":"30","7":"40","8":"50","9":"60","10":"70","11":"80","12":"90","13":"100","14":"150","15":"200","16":"250","17":"300","18":"400","19":"600","20":"800"}},"income.*.trained":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for someone trained, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"70","5":"90","6":"150","7":"200","8":"250","9":"300","10":"400","11":"500","12":"600","13":"700","14":"800","15":"1000","16":"1300","17":"1500","18":"2000","19":"3000","20":"4000","21":"5000"}},"income.*.expert":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for an expert, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"80","5":"100","6":"200","7":"250","8":"300","9":"400","10":"500","11":"600","12":"800","13":"1000","14":"1500","15":"2000","16":"2500","17":"3000","18":"4500","19":"6000","20":"7500","21":"9000"}},"income.*.master":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for a master, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"80","5":"100","6":"200","7":"250","8":"300","9":"400","10":"600","11":"800","12":"1000","13":"1500","14":"2000","15":"2800","16":"3600","17":"4500","18":"7000","19":"10000","20":"15000","21":"17500"}},"income.*.legendary":{"min":"0","max":"1000000000","source":"game","about":"A day''s copper for someone legendary, by the task''s level","rows":{"0":"5","1":"20","2":"30","3":"50","4":"80","5":"100","6":"200","7":"250","8":"300","9":"400","10":"600","11":"800","12":"1000","13":"1500","14":"2000","15":"2800","16":"4000","17":"5500","18":"9000","19":"13000","20":"20000","21":"30000"}},"earn.days":{"value":"7","min":"1","max":"100000","source":"ruling","about":"A job''s days, unless days= says"},"craft.setup_days":{"value":"2","min":"1","max":"1000","source":"game","about":"The days before the check"},"craft.setup_days_with_formula":{"value":"1","min":"1","max":"1000","source":"game","about":"The same for someone with the formula"},"craft.materials_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The share of the Price that is supplied first"},"craft.ruined_percent":{"value":"10","min":"0","max":"100","source":"game","about":"The materials that a critical failure ruins"},"craft.master_from":{"value":"9","min":"0","max":"30","source":"game","about":"The item level that needs a master"},"craft.legendary_from":{"value":"17","min":"0","max":"30","source":"game","about":"The item level that needs a legendary crafter"},"craft.rounding":{"type":"key","choices":["down","up"],"value":"down","source":"ruling","about":"Which way the materials, and those ruined, round to a copper piece"},"place.*.dc":{"min":"0","max":"1000","source":"game","about":"The DC to Subsist in a place","rows":{"forest":"10","city":"10","hills":"15","village":"15","mountains":"20","hamlet":"20","desert":"30","siege":"30","wasteland":"40"}},"place.*.skill":{"type":"key","rows_of":"skill","source":"game","about":"The skill to Subsist with there","rows":{"forest":"survival","city":"society","hills":"survival","village":"society","mountains":"survival","hamlet":"society","desert":"survival","siege":"society","wasteland":"survival"}},"subsist.after_exploring":{"value":"-5","min":"-100","max":"0","source":"game","about":"The penalty on a day with some exploration"},"subsist.setback":{"value":"-2","min":"-100","max":"0","source":"game","about":"The penalty after a critical failure"},"subsist.setback_lasts":{"type":"duration","value":"7d","source":"game","about":"How long that lasts"},"subsist.spares_costs":{"type":"flag","value":"yes","source":"ruling","about":"A day of Subsist that provides someone''s lifestyle comes off their next cost of living"},"retrain.minor":{"type":"duration","value":"7d","source":"game","about":"The time to retrain a feat, a skill or a spell"},"retrain.major":{"type":"duration","value":"1mo","source":"game","about":"The least time to retrain a larger class choice"},"coin.*":{"min":"1","max":"100000","source":"game","about":"A coin''s worth in copper","rows":{"pp":"1000","gp":"100","sp":"10","cp":"1"}},"lifestyle.*.week":{"min":"0","max":"1000000000","source":"game","about":"What a week of a standard of living costs, in copper","rows":{"subsistence":"40","comfortable":"100","fine":"3000","extravagant":"10000"}},"lifestyle.*.month":{"min":"0","max":"1000000000","source":"game","about":"What a month of it costs","rows":{"subsistence":"200","comfortable":"400","fine":"13000","extravagant":"43000"}},"lifestyle.*.year":{"min":"0","max":"1000000000","source":"game","about":"What a year of it costs","rows":{"subsistence":"2400","comfortable":"5200","fine":"160000","extravagant":"520000"}},"living.period":{"type":"key","choices":["week","month","year"],"value":"week","source":"ruling","about":"How often the cost of living is paid, by those who have a lifestyle"},"treasure.*.total":{"min":"0","max":"1000000000","source":"game","about":"The gp that four characters find in a level","rows":{"1":"175","2":"300","3":"500","4":"850","5":"1350","6":"2000","7":"2900","8":"4000","9":"5700","10":"8000","11":"11500","12":"16500","13":"25000","14":"36500","15":"54500","16":"82500","17":"128000","18":"208000","19":"355000","20":"490000"}},"treasure.*.currency":{"min":"0","max":"1000000000","source":"game","about":"How much of that is currency","rows":{"1":"40","2":"70","3":"120","4":"200","5":"320","6":"500","7":"720","8":"1000","9":"1400","10":"2000","11":"2800","12":"4000","13":"6000","14":"9000","15":"13000","16":"20000","17":"30000","18":"48000","19":"80000","20":"140000"}},"treasure.*.extra_currency":{"min":"0","max":"1000000000","source":"game","about":"The currency for each character beyond four","rows":{"1":"10","2":"18","3":"30","4":"50","5":"80","6":"125","7":"180","8":"250","9":"350","10":"500","11":"700","12":"1000","13":"1500","14":"2250","15":"3250","16":"5000","17":"7500","18":"12000","19":"20000","20":"35000"}},"treasure.*.new_currency":{"min":"0","max":"1000000000","source":"game","about":"A new character''s gp, beside their items","rows":{"1":"15","2":"20","3":"25","4":"30","5":"50","6":"80","7":"125","8":"180","9":"250","10":"350","11":"500","12":"700","13":"1000","14":"1500","15":"2250","16":"3250","17":"5000","18":"7500","19":"12000","20":"20000"}},"treasure.*.lump_sum":{"min":"0","max":"1000000000","source":"game","about":"A new character''s gp, with no items","rows":{"1":"15","2":"30","3":"75","4":"140","5":"270","6":"450","7":"720","8":"1100","9":"1600","10":"2300","11":"3200","12":"4500","13":"6400","14":"9300","15":"13500","16":"20000","17":"30000","18":"45000","19":"69000","20":"112000"}},"bulk.encumbered_above":{"value":"5","min":"0","max":"1000","source":"game","about":"The Bulk that is carried freely, before Strength"},"bulk.most":{"value":"10","min":"0","max":"1000","source":"game","about":"The most Bulk, before Strength"},"bulk.light_items":{"value":"10","min":"1","max":"1000","source":"game","about":"The light items in 1 Bulk"},"bulk.coins":{"value":"1000","min":"1","max":"1000000000","source":"game","about":"The coins in 1 Bulk"},"bulk.free_in_backpack":{"value":"2","min":"0","max":"1000","source":"game","about":"The Bulk in a worn backpack that does not count"},"size.*.bulk_percent":{"min":"0","max":"10000","source":"game","about":"A size''s share of both limits of Bulk","rows":{"tiny":"50","small":"100","medium":"100","large":"200","huge":"400","gargantuan":"800"}}}}');
INSERT INTO change VALUES(3,'ancestry',2,0,NULL,'human');
INSERT INTO change VALUES(3,'bulk',2,2,NULL,0);
INSERT INTO change VALUES(3,'bulk_limit',2,2,NULL,9);
INSERT INTO change VALUES(3,'bulk_max',2,2,NULL,14);
INSERT INTO change VALUES(3,'class',2,0,NULL,'fighter');
INSERT INTO change VALUES(3,'coins.gp',4,1,NULL,40);
INSERT INTO change VALUES(3,'con',2,0,NULL,3);
INSERT INTO change VALUES(3,'counter.luck',26,0,NULL,3);
INSERT INTO change VALUES(3,'counter_max.luck',26,0,NULL,3);
INSERT INTO change VALUES(3,'counter_reset.luck',26,0,NULL,'session');
INSERT INTO change VALUES(3,'encumbered',2,2,NULL,0);
INSERT INTO change VALUES(3,'focus',2,0,NULL,0);
INSERT INTO change VALUES(3,'handle',2,0,NULL,'character:0:ann');
INSERT INTO change VALUES(3,'hero_points',2,0,NULL,0);
INSERT INTO change VALUES(3,'hero_points',14,1,0,1);
INSERT INTO change VALUES(3,'hero_points',28,1,1,0);
INSERT INTO change VALUES(3,'hero_points_max',2,2,NULL,3);
INSERT INTO change VALUES(3,'hp',2,0,NULL,47);
INSERT INTO change VALUES(3,'hp',5,1,47,35);
INSERT INTO change VALUES(3,'hp_full',2,2,NULL,47);
INSERT INTO change VALUES(3,'hp_max',2,2,NULL,47);
INSERT INTO change VALUES(3,'kind',2,0,NULL,'character');
INSERT INTO change VALUES(3,'level',2,0,NULL,3);
INSERT INTO change VALUES(3,'name',2,0,NULL,'Ann');
INSERT INTO change VALUES(3,'open',2,0,NULL,'character');
INSERT INTO change VALUES(3,'skill.crafting',2,0,NULL,1);
INSERT INTO change VALUES(3,'status',2,0,NULL,'active');
INSERT INTO change VALUES(3,'str',2,0,NULL,4);
INSERT INTO change VALUES(3,'xp',20,1,NULL,50);
INSERT INTO change VALUES(3,'xp',22,1,50,57);
INSERT INTO change VALUES(4,'ancestry',3,0,NULL,'elf');
INSERT INTO change VALUES(4,'bulk',3,2,NULL,0);
INSERT INTO change VALUES(4,'bulk_limit',3,2,NULL,5);
INSERT INTO change VALUES(4,'bulk_max',3,2,NULL,10);
INSERT INTO change VALUES(4,'class',3,0,NULL,'cleric');
INSERT INTO change VALUES(4,'encumbered',3,2,NULL,0);
INSERT INTO change VALUES(4,'focus',3,0,NULL,0);
INSERT INTO change VALUES(4,'handle',3,0,NULL,'character:0:bo');
INSERT INTO change VALUES(4,'hero_points',3,0,NULL,0);
INSERT INTO change VALUES(4,'hero_points',15,1,0,1);
INSERT INTO change VALUES(4,'hero_points',29,1,1,0);
INSERT INTO change VALUES(4,'hero_points_max',3,2,NULL,3);
INSERT INTO change VALUES(4,'hp',3,0,NULL,30);
INSERT INTO change VALUES(4,'hp_full',3,2,NULL,30);
INSERT INTO change VALUES(4,'hp_max',3,2,NULL,30);
INSERT INTO change VALUES(4,'kind',3,0,NULL,'character');
INSERT INTO change VALUES(4,'level',3,0,NULL,3);
INSERT INTO change VALUES(4,'name',3,0,NULL,'Bo');
INSERT INTO change VALUES(4,'open',3,0,NULL,'character');
INSERT INTO change VALUES(4,'skill.medicine',3,0,NULL,1);
INSERT INTO change VALUES(4,'status',3,0,NULL,'active');
INSERT INTO change VALUES(4,'wis',3,0,NULL,4);
INSERT INTO change VALUES(4,'xp',21,1,NULL,50);
INSERT INTO change VALUES(4,'xp',23,1,50,450);
INSERT INTO change VALUES(4,'xp',24,1,450,50);
INSERT INTO change VALUES(5,'count',4,0,NULL,1);
INSERT INTO change VALUES(5,'item_level',4,0,NULL,0);
INSERT INTO change VALUES(5,'kind',4,0,NULL,'loot');
INSERT INTO change VALUES(5,'party_level',4,0,NULL,3);
INSERT INTO change VALUES(5,'sort',4,0,NULL,'currency');
INSERT INTO change VALUES(5,'worth',4,0,NULL,4000);
INSERT INTO change VALUES(6,'allow',7,0,NULL,'note.add');
INSERT INTO change VALUES(6,'allow',8,0,'note.add','undo note.add');
INSERT INTO change VALUES(6,'allow',9,0,'undo note.add','redo undo note.add');
INSERT INTO change VALUES(6,'handle',6,0,NULL,'player:0:ann');
INSERT INTO change VALUES(6,'kind',6,0,NULL,'player');
INSERT INTO change VALUES(6,'member.3',6,0,NULL,1);
INSERT INTO change VALUES(6,'name',6,0,NULL,'ann');
INSERT INTO change VALUES(7,'handle',10,0,NULL,'group:0:band');
INSERT INTO change VALUES(7,'kind',10,0,NULL,'group');
INSERT INTO change VALUES(7,'member.3',11,0,NULL,1);
INSERT INTO change VALUES(7,'member.4',12,0,NULL,1);
INSERT INTO change VALUES(7,'name',10,0,NULL,'band');
INSERT INTO change VALUES(8,'ended',30,0,NULL,37836720000);
INSERT INTO change VALUES(8,'everyone',13,0,NULL,0);
INSERT INTO change VALUES(8,'everyone',30,0,0,NULL);
INSERT INTO change VALUES(8,'first_entry',13,0,NULL,9);
INSERT INTO change VALUES(8,'handle',13,0,NULL,'session:1');
INSERT INTO change VALUES(8,'kind',13,0,NULL,'session');
INSERT INTO change VALUES(8,'last_entry',30,0,NULL,20);
INSERT INTO change VALUES(8,'member.3',13,0,NULL,1);
INSERT INTO change VALUES(8,'member.4',13,0,NULL,1);
INSERT INTO change VALUES(8,'name',13,0,NULL,'The ford');
INSERT INTO change VALUES(8,'number',13,0,NULL,1);
INSERT INTO change VALUES(8,'open',13,0,NULL,'session');
INSERT INTO change VALUES(8,'open',30,0,'session',NULL);
INSERT INTO change VALUES(8,'opened_at',13,0,NULL,1798767229);
INSERT INTO change VALUES(8,'started',13,0,NULL,37836720000);
INSERT INTO change VALUES(9,'arc_kind',16,0,NULL,'story');
INSERT INTO change VALUES(9,'handle',16,0,NULL,'arc:0:the toll');
INSERT INTO change VALUES(9,'kind',16,0,NULL,'arc');
INSERT INTO change VALUES(9,'member.3',17,0,NULL,1);
INSERT INTO change VALUES(9,'name',16,0,NULL,'The Toll');
INSERT INTO change VALUES(9,'open',16,0,NULL,'arc');
INSERT INTO change VALUES(9,'started',16,0,NULL,37836720000);
INSERT INTO change VALUES(9,'status',16,0,NULL,'open');
INSERT INTO change VALUES(10,'about',18,0,NULL,9);
INSERT INTO change VALUES(10,'author',18,0,NULL,'gm');
INSERT INTO change VALUES(10,'handle',18,0,NULL,'note:9:000000000010');
INSERT INTO change VALUES(10,'kind',18,0,NULL,'note');
INSERT INTO change VALUES(10,'note_kind',18,0,NULL,'premise');
INSERT INTO change VALUES(10,'session',18,0,NULL,1);
INSERT INTO change VALUES(10,'text',18,0,NULL,'A chain across the river');
INSERT INTO change VALUES(10,'time',18,0,NULL,37836720000);
INSERT INTO change VALUES(11,'arc_kind',19,0,NULL,'story');
INSERT INTO change VALUES(11,'handle',19,0,NULL,'arc:0:the traitor');
INSERT INTO change VALUES(11,'kind',19,0,NULL,'arc');
INSERT INTO change VALUES(11,'name',19,0,NULL,'The Traitor');
INSERT INTO change VALUES(11,'open',19,0,NULL,'arc');
INSERT INTO change VALUES(11,'secret',19,0,NULL,1);
INSERT INTO change VALUES(11,'started',19,0,NULL,37836720000);
INSERT INTO change VALUES(11,'status',19,0,NULL,'open');
INSERT INTO change VALUES(12,'count',25,1,NULL,2);
INSERT INTO change VALUES(12,'handle',25,0,NULL,'item:3:rope');
INSERT INTO change VALUES(12,'kind',25,0,NULL,'item');
INSERT INTO change VALUES(12,'name',25,0,NULL,'rope');
INSERT INTO change VALUES(12,'owner',25,0,NULL,3);
INSERT INTO change VALUES(13,'about',27,0,NULL,3);
INSERT INTO change VALUES(13,'author',27,0,NULL,'gm');
INSERT INTO change VALUES(13,'handle',27,0,NULL,'note:3:000000000013');
INSERT INTO change VALUES(13,'kind',27,0,NULL,'note');
INSERT INTO change VALUES(13,'note_kind',27,0,NULL,'note');
INSERT INTO change VALUES(13,'session',27,0,NULL,1);
INSERT INTO change VALUES(13,'text',27,0,NULL,'The ferryman lied');
INSERT INTO change VALUES(13,'time',27,0,NULL,37836720000);
INSERT INTO change VALUES(14,'anchor',31,0,NULL,37837152000);
INSERT INTO change VALUES(14,'due',31,0,NULL,37837152000);
INSERT INTO change VALUES(14,'every',31,0,NULL,'1w');
INSERT INTO change VALUES(14,'kind',31,0,NULL,'reminder');
INSERT INTO change VALUES(14,'period',31,0,NULL,-1);
INSERT INTO change VALUES(14,'text',31,0,NULL,'The toll is due');
CREATE TABLE reversal (
    target INTEGER NOT NULL REFERENCES entry,
    entry INTEGER NOT NULL REFERENCES entry,
    restores INTEGER NOT NULL,
    PRIMARY KEY (target, entry)
) STRICT, WITHOUT ROWID;
INSERT INTO reversal VALUES(15,16,0);
CREATE TABLE mention (
    record INTEGER NOT NULL REFERENCES record,
    event INTEGER NOT NULL REFERENCES event,
    PRIMARY KEY (record, event)
) STRICT, WITHOUT ROWID;
INSERT INTO mention VALUES(3,2);
INSERT INTO mention VALUES(3,4);
INSERT INTO mention VALUES(3,5);
INSERT INTO mention VALUES(3,6);
INSERT INTO mention VALUES(3,11);
INSERT INTO mention VALUES(3,13);
INSERT INTO mention VALUES(3,14);
INSERT INTO mention VALUES(3,17);
INSERT INTO mention VALUES(3,20);
INSERT INTO mention VALUES(3,22);
INSERT INTO mention VALUES(3,25);
INSERT INTO mention VALUES(3,26);
INSERT INTO mention VALUES(3,27);
INSERT INTO mention VALUES(3,28);
INSERT INTO mention VALUES(4,3);
INSERT INTO mention VALUES(4,12);
INSERT INTO mention VALUES(4,13);
INSERT INTO mention VALUES(4,15);
INSERT INTO mention VALUES(4,21);
INSERT INTO mention VALUES(4,23);
INSERT INTO mention VALUES(4,24);
INSERT INTO mention VALUES(4,29);
INSERT INTO mention VALUES(5,4);
INSERT INTO mention VALUES(6,6);
INSERT INTO mention VALUES(6,7);
INSERT INTO mention VALUES(6,8);
INSERT INTO mention VALUES(6,9);
INSERT INTO mention VALUES(7,10);
INSERT INTO mention VALUES(7,11);
INSERT INTO mention VALUES(7,12);
INSERT INTO mention VALUES(8,13);
INSERT INTO mention VALUES(8,30);
INSERT INTO mention VALUES(9,16);
INSERT INTO mention VALUES(9,17);
INSERT INTO mention VALUES(9,18);
INSERT INTO mention VALUES(10,18);
INSERT INTO mention VALUES(11,19);
INSERT INTO mention VALUES(12,25);
INSERT INTO mention VALUES(13,27);
INSERT INTO mention VALUES(14,31);
CREATE TABLE timeline (
    time INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES event
) STRICT;
INSERT INTO timeline VALUES(37836720000,1);
INSERT INTO timeline VALUES(37836892800,33);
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
INSERT INTO once VALUES('~5966d6dbc35e614f8d3ed50472fbcb65','gm','7f2d50f6982c2b70a9c98ec91fdd34d5150a5970',1,'{"current_campaign":"pf2","entry":1,"events":[{"kind":"campaign.begin","date":"1200-01-01","time":"00:00","text":"A campaign of Second edition remaster begins on 1 January 1200","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~661e96807dea7f0f50738999bdcb7a14','gm','12477ade0377fb065b83def98ccdbf5c55fc1215',2,'{"id":3,"entry":2,"events":[{"kind":"character.add","date":"1200-01-01","time":"00:00","text":"Ann joins the campaign: Class fighter, Level 3, XP 0, HP 47/47, Hero Points 0/3","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"ancestry","how":"set","before":null,"after":"human"},{"record":3,"key":"class","how":"set","before":null,"after":"fighter"},{"record":3,"key":"level","how":"set","before":null,"after":3},{"record":3,"key":"str","how":"set","before":null,"after":4},{"record":3,"key":"con","how":"set","before":null,"after":3},{"record":3,"key":"skill.crafting","how":"set","before":null,"after":1},{"record":3,"key":"hero_points","how":"set","before":null,"after":0},{"record":3,"key":"hp_full","how":"derived","before":null,"after":47},{"record":3,"key":"hp_max","how":"derived","before":null,"after":47},{"record":3,"key":"bulk","how":"derived","before":null,"after":0},{"record":3,"key":"bulk_limit","how":"derived","before":null,"after":9},{"record":3,"key":"bulk_max","how":"derived","before":null,"after":14},{"record":3,"key":"encumbered","how":"derived","before":null,"after":false},{"record":3,"key":"hero_points_max","how":"derived","before":null,"after":3},{"record":3,"key":"hp","how":"set","before":null,"after":47},{"record":3,"key":"focus","how":"set","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~063d8f21e1ca59c4739bd3d22045b692','gm','c9a305a4efab0a7a9fbc0d68ff4e508d16873ecd',3,'{"id":4,"entry":3,"events":[{"kind":"character.add","date":"1200-01-01","time":"00:00","text":"Bo joins the campaign: Class cleric, Level 3, XP 0, HP 30/30, Hero Points 0/3","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"ancestry","how":"set","before":null,"after":"elf"},{"record":4,"key":"class","how":"set","before":null,"after":"cleric"},{"record":4,"key":"level","how":"set","before":null,"after":3},{"record":4,"key":"wis","how":"set","before":null,"after":4},{"record":4,"key":"skill.medicine","how":"set","before":null,"after":1},{"record":4,"key":"hero_points","how":"set","before":null,"after":0},{"record":4,"key":"hp_full","how":"derived","before":null,"after":30},{"record":4,"key":"hp_max","how":"derived","before":null,"after":30},{"record":4,"key":"bulk","how":"derived","before":null,"after":0},{"record":4,"key":"bulk_limit","how":"derived","before":null,"after":5},{"record":4,"key":"bulk_max","how":"derived","before":null,"after":10},{"record":4,"key":"encumbered","how":"derived","before":null,"after":false},{"record":4,"key":"hero_points_max","how":"derived","before":null,"after":3},{"record":4,"key":"hp","how":"set","before":null,"after":30},{"record":4,"key":"focus","how":"set","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~140f45f97769cbd81831f40125f4931a','gm','aea35cc59aef6bfd924a2e8121ce76f3ad8faaf5',4,'{"entry":4,"events":[{"kind":"pf2.loot","date":"1200-01-01","time":"00:00","text":"Ann finds coins worth 40 gp","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"},{"id":5,"kind":"loot","name":null}],"changes":[{"record":3,"key":"coins.gp","how":"added","before":null,"after":40},{"record":5,"key":"party_level","how":"set","before":null,"after":3},{"record":5,"key":"sort","how":"set","before":null,"after":"currency"},{"record":5,"key":"worth","how":"set","before":null,"after":4000},{"record":5,"key":"item_level","how":"set","before":null,"after":0},{"record":5,"key":"count","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~b4b6cb9b6dfcd563e75fec9bbeb61539','gm','da89e17be5d5ef4751caceb996ff0ef8270fe8fb',5,'{"entry":5,"events":[{"kind":"damage","date":"1200-01-01","time":"00:00","text":"Ann takes 12 damage (now 35/47 HP)","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hp","how":"added","before":47,"after":35}]}]}');
INSERT INTO once VALUES('~fa4299ea1751f22862d657b2f14000a9','gm','4b508afe389f25ec724429b882bd6d9c62cba756',6,'{"id":6,"entry":6,"events":[{"kind":"player.add","date":"1200-01-01","time":"00:00","text":"ann plays Ann","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~402f9e59058f2e9a990702e734e88e7f','gm','44ef16b5401281b8dd393f2ea8420a2120fe5cf9',7,'{"entry":7,"events":[{"kind":"player.allow","date":"1200-01-01","time":"00:00","text":"ann may now run `note add`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1200-01-01","time":"00:00","text":"ann may now run `undo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1200-01-01","time":"00:00","text":"ann may now run `redo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~415e5caaad0eb868464f976e0bad8247','gm','fdb273379f2a43b4cddd1b8ae075382d3f595941',8,'{"id":7,"entry":8,"events":[{"kind":"group.add","date":"1200-01-01","time":"00:00","text":"The group @band is formed","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"}],"changes":[]},{"kind":"group.join","date":"1200-01-01","time":"00:00","text":"Ann joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"group.join","date":"1200-01-01","time":"00:00","text":"Bo joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":4,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~a9c25252b25a9ef3de6be3493545838a','gm','0efba116f7726e6630f97d43b33021d11523dd55',9,'{"id":8,"session":1,"entry":9,"events":[{"kind":"session.start","date":"1200-01-01","time":"00:00","text":"Session 1: The ford begins, with Ann and Bo","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"},{"id":3,"kind":"character","name":"Ann"},{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":8,"key":"started","how":"set","before":null,"after":"1200-01-01 00:00"}]},{"kind":"pf2.hero.start","date":"1200-01-01","time":"00:00","text":"Ann starts with 1 Hero Point","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hero_points","how":"added","before":0,"after":1}]},{"kind":"pf2.hero.start","date":"1200-01-01","time":"00:00","text":"Bo starts with 1 Hero Point","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"hero_points","how":"added","before":0,"after":1}]}]}');
INSERT INTO once VALUES('~a8c48fe76d0d526b814878cdacc38a8b','gm','bea07bb589aa932404cba7b1b08850c32a8a4631',10,'{"id":9,"entry":10,"events":[{"kind":"arc.add","date":"1200-01-01","time":"00:00","text":"A new story: The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"}],"changes":[]},{"kind":"arc.join","date":"1200-01-01","time":"00:00","text":"Ann takes part in The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~e8bd81d40ccb5f728d956f6747e2bbdb','gm','acb79e61fc37ccf09f160a71b75caa70d63acd79',11,'{"entry":11,"events":[{"kind":"arc.beat","date":"1200-01-01","time":"00:00","text":"The Toll, premise: A chain across the river","session":1,"dice":[],"mentions":[{"id":10,"kind":"note","name":null},{"id":9,"kind":"arc","name":"The Toll"}],"changes":[{"record":10,"key":"note_kind","how":"set","before":null,"after":"premise"},{"record":10,"key":"author","how":"set","before":null,"after":"gm"},{"record":10,"key":"time","how":"set","before":null,"after":"1200-01-01 00:00"},{"record":10,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~bff939117cbebb03d338f0df08e698bd','gm','590df91407b943c54545100cd1dcce2ba706178e',12,'{"id":11,"entry":12,"events":[{"kind":"arc.add","date":"1200-01-01","time":"00:00","text":"A new story: The Traitor","session":1,"dice":[],"mentions":[{"id":11,"kind":"arc","name":"The Traitor"}],"changes":[]}]}');
INSERT INTO once VALUES('~e3d44b70037be480762a01f172f0ee03','gm','f0a1be592b5dc5b328f3bcf411c69b1b782e3b5a',13,'{"entry":13,"events":[{"kind":"xp.award","date":"1200-01-01","time":"00:00","text":"Ann gains 50 XP (now 50)","amount":50,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":null,"after":50}]},{"kind":"xp.award","date":"1200-01-01","time":"00:00","text":"Bo gains 50 XP (now 50)","amount":50,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":null,"after":50}]}]}');
INSERT INTO once VALUES('week-1','gm','9c649220dd8936a783e74232cda4f7f46e0ce43b',14,'{"entry":14,"events":[{"kind":"xp.award","date":"1200-01-01","time":"00:00","text":"Ann gains 7 XP (now 57)","amount":7,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":50,"after":57}]}]}');
INSERT INTO once VALUES('~7879ac1527369eb5eb5b4cea2f6f0fe5','gm','2897f7610bf23915e92fac7ba5aa90d0f38aa402',15,'{"entry":15,"events":[{"kind":"xp.award","date":"1200-01-01","time":"00:00","text":"Bo gains 400 XP (now 450)","amount":400,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":50,"after":450}]}]}');
INSERT INTO once VALUES('~a0874391fe02b720dc7c4148cf449a70','gm','d9d43ff76523f653acf659187b4b8e1c5c53fc43',16,'{"entry":16,"events":[{"kind":"undo","date":"1200-01-01","time":"00:00","text":"Undid entry 15: Bo gains 400 XP (now 450); back to XP 50","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":450,"after":50}]}]}');
INSERT INTO once VALUES('~f7e5b2d595e786a1ed0ef3c576adce38','gm','d9b2e7539a46460cfe7b5da243ed043fe7cbfcaa',17,'{"id":12,"entry":17,"events":[{"kind":"item.add","date":"1200-01-01","time":"00:00","text":"Ann gets 2 × rope","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"},{"id":12,"kind":"item","name":"rope"}],"changes":[{"record":12,"key":"count","how":"added","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~10e0db5a204432b62f4a2b3c992add47','gm','e248ee3992766f667d4c1f784ff2b52ea2a07461',18,'{"entry":18,"events":[{"kind":"counter.add","date":"1200-01-01","time":"00:00","text":"Ann has Luck 3/3, refilled by each game session","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"counter_max.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter_reset.luck","how":"set","before":null,"after":"session"}]}]}');
INSERT INTO once VALUES('~279b52015982331be85343811c0cf8df','gm','630d3e97f8d9bc1b9b5b550ce8f1f08c217e9df0',19,'{"id":13,"entry":19,"events":[{"kind":"note.add","date":"1200-01-01","time":"00:00","text":"Note on Ann: The ferryman lied","session":1,"dice":[],"mentions":[{"id":13,"kind":"note","name":null},{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":13,"key":"note_kind","how":"set","before":null,"after":"note"},{"record":13,"key":"author","how":"set","before":null,"after":"gm"},{"record":13,"key":"time","how":"set","before":null,"after":"1200-01-01 00:00"},{"record":13,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~003c04e408c3635f9e42ceed60920703','gm','26863139e988b93334b9134e80585184b1ff51be',20,'{"session":1,"entry":20,"events":[{"kind":"pf2.hero.end","date":"1200-01-01","time":"00:00","text":"Ann loses 1 Hero Point unspent","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hero_points","how":"added","before":1,"after":0}]},{"kind":"pf2.hero.end","date":"1200-01-01","time":"00:00","text":"Bo loses 1 Hero Point unspent","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"hero_points","how":"added","before":1,"after":0}]},{"kind":"session.end","date":"1200-01-01","time":"00:00","text":"Session 1: The ford ends","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"}],"changes":[{"record":8,"key":"ended","how":"set","before":null,"after":"1200-01-01 00:00"}]}]}');
INSERT INTO once VALUES('~03017195e8cc8cd7c32928fbe116aafe','gm','71e3afb846c18ae603be4000fd97f4089c1d1889',21,'{"id":14,"entry":21,"events":[{"kind":"remind.add","date":"1200-01-01","time":"00:00","text":"A reminder for 6 January 1200, and every 1w: The toll is due","dice":[],"mentions":[{"id":14,"kind":"reminder","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~895008e686b452a343c77d6c6bc92cdd','gm','19a621eceaf403b2f841f66dd2c74b27d35c50e8',22,'{"entry":22,"events":[{"kind":"pace.set","date":"1200-01-01","time":"00:00","text":"The pace is 1d of game time for each 1 day of real time","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~81c20d763873fafe927694b6890436b8','gm','e4a20429c2526dc341f39010ad4ea037edc61977',23,'{"more":false,"waits_until":null,"periods":2,"date":"1200-01-03","time":"00:00","entry":23,"events":[{"kind":"tick","date":"1200-01-03","time":"00:00","text":"It is now 3 January 1200","dice":[],"mentions":[],"changes":[]}]}');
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
INSERT INTO search_data VALUES(1,X'21817d06');
INSERT INTO search_data VALUES(10,X'0000000002081700081101010101010201010301010401010501010601010701010000');
INSERT INTO search_data VALUES(137438953473,X'000000230230321902040103616e6e19020201036765741902030104726f706519020504060808');
INSERT INTO search_data VALUES(274877906945,X'000000520230331a0405030103616e6e1a0202010262791a02080104656163681a0209010467616d651a020a010268611a020301046c75636b1a02040105726566696c1a0207010773657373696f6e1a020b04070807090907090a');
INSERT INTO search_data VALUES(412316860417,X'0000003b0430616e6e1b0204010866657272796d616e1b04060501026c691b04070501046e6f74651b020201026f6e1b020301037468651b04050504080e080907');
INSERT INTO search_data VALUES(549755813889,X'000000780230311c02040102040102030103616e6e1c02020102626f1d02020103656e641e02060104666f72641e020501046865726f1c020501020501046c6f73651c02030102030105706f696e741c0206010206010773657373696f6e1e020201037468651e02040107756e7370656e741c0207010207040c080708090c0c0d0c08');
INSERT INTO search_data VALUES(687194767361,X'000000720530313230301f02070201771f020a0101361f02050101611f020202026e641f020801036475651f040e06010565766572691f02090103666f721f0204010269731f040d0601076a616e756172691f0206010672656d696e641f020301037468651f040b0602036f6c6c1f040c06040906060607090a08080c0b09');
INSERT INTO search_data VALUES(824633720833,X'0000006402303120020b020164200205010364616920020c01046561636820020a0103666f72200209010467616d652002070102697320020401026f662004060901047061636520020301047265616c20020e01037468652002020203696d6520040809040606080908090708090908');
INSERT INTO search_data VALUES(962072674305,X'000000340530313230302102070101332102050102697321020302017421020201076a616e7561726921020601036e6f7721020404090607060c');
INSERT INTO search_data VALUES(2336462209025,X'0000038002303002040b0801040b0801013101020a0c02030102050102050201320502040302303001020c0201351802040101330204090b0104090b02013003040d03020135050207010234300402060301301702040102070202353017020701020a02013702040d0303020801023530140404050104040503020e0201371602070101371602040101610102020f020202040507010202020563726f7373120407070202646407020702026e640d020903016e0202020202020102020104020401020201020201020202020202020801020203020203020202020201046261636b18020b03026e640a020401020401020402046567696e0102080c020602016f03020209020201020a020202060202020202010205010863616d706169676e01020301020501020502046861696e1204060702046c61737302020601020603046572696303020702036f696e040204010564616d616705020501046564697401020602046e74726918020301076669676874657202020703026e6404020302036f72640d02050706010104010601010404016d0a020601046761696e1402030102030102030102030102060201700402070204726f75700a0203010468656c64140601010201060101020302726f02020f01020f0b020601020602017002020c01020c0202090102696e1102050201730a020501076a616e7561726901020b02036f696e02020301020308020301020301056c6576656c02020801020801036d616907020301020301020301036e657710020303020302036f74650702060301770502060202040102040102040b020601020601020601020601020901026f6601020402016e01020901047061727411020402036c616906020302046f696e740202100102100b0207010207020572656d697312020401047265646f09020603046d617374010207020469766572120409070202756e07020501020501020501067365636f6e6401020503057373696f6e0d02020204746172740e020301020303036f7269100204030204010474616b650502030c02030202686502020401020407020203020403020501020601060208070102050106010103010601010302016f18020c03026c6c1002060102070102030206726169746f721302060105756e64696418020204016f0802060104776974680d020701020401020402046f7274680402050102787002020a01020a11020501020501020501020501040807040b0f0607060b070607090a0a0f0606100b07072b090d0c18130a0c09080a09090c07120615060910100c07060c110d0e0b081e07060908120a09090a0d0b0a0c0b0c28060d0b0a060f09');
CREATE TABLE IF NOT EXISTS 'search_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO search_idx VALUES(1,X'',2);
INSERT INTO search_idx VALUES(2,X'',2);
INSERT INTO search_idx VALUES(3,X'',2);
INSERT INTO search_idx VALUES(4,X'',2);
INSERT INTO search_idx VALUES(5,X'',2);
INSERT INTO search_idx VALUES(6,X'',2);
INSERT INTO search_idx VALUES(7,X'',2);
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
INSERT INTO naming VALUES('ann',6,6);
INSERT INTO naming VALUES('band',10,7);
INSERT INTO naming VALUES('bo',3,4);
INSERT INTO naming VALUES('rope',25,12);
INSERT INTO naming VALUES('the ford',13,8);
INSERT INTO naming VALUES('the toll',16,9);
INSERT INTO naming VALUES('the traitor',19,11);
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
