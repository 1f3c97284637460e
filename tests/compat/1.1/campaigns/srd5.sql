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
INSERT INTO record VALUES(6,'project');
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
INSERT INTO value VALUES(1,'clock',47051539200);
INSERT INTO value VALUES(1,'kind','world');
INSERT INTO value VALUES(1,'last_session',1);
INSERT INTO value VALUES(1,'pace.every',86400);
INSERT INTO value VALUES(1,'pace.in_session','defer');
INSERT INTO value VALUES(1,'pace.step','1d');
INSERT INTO value VALUES(2,'core:version',1);
INSERT INTO value VALUES(2,'data_version',2);
INSERT INTO value VALUES(2,'kind','rules');
INSERT INTO value VALUES(2,'rule_set','srd5');
INSERT INTO value VALUES(2,'rulebook','{"name":"Fifth edition","summary":"The bookkeeping of the System Reference Document 5.1, or 5.2","notice":"This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.","terms":{"xp":"xp","health":"hp"},"values":{"class":{"label":"First class","type":"key","rows_of":"class","hidden":"true","given_as":"class_given"},"classes.*":{"min":"0","max":"20","hidden":"true"},"class_levels":{"label":"Class","section":"Advancement","type":"text","derived":"true","sparse":"true","summary":"true"},"level":{"section":"Advancement","min":"0","max":"20","summary":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","sparse":"true","summary":"true"},"xp_next":{"label":"Next level at","section":"Advancement","derived":"true","sparse":"true"},"proficiency_bonus":{"label":"Proficiency bonus","section":"Advancement","derived":"true"},"str":{"label":"Strength","section":"Abilities","min":"1","max":"30","default":"10"},"dex":{"label":"Dexterity","section":"Abilities","min":"1","max":"30","default":"10"},"con":{"label":"Constitution","section":"Abilities","min":"1","max":"30","default":"10"},"int":{"label":"Intelligence","section":"Abilities","min":"1","max":"30","default":"10"},"wis":{"label":"Wisdom","section":"Abilities","min":"1","max":"30","default":"10"},"cha":{"label":"Charisma","section":"Abilities","min":"1","max":"30","default":"10"},"hp":{"label":"HP","section":"Condition","of":"hp_max","min":"0","summary":"true"},"hp_max":{"label":"HP maximum","derived":"true","hidden":"true","given_as":"hp_max_given"},"hp_full":{"label":"HP maximum before exhaustion","derived":"true","hidden":"true"},"hp_bonus":{"label":"HP bonus","section":"Condition","min":"-100000","max":"100000","sparse":"true"},"hp_roll.*":{"label":"HP roll for *","min":"1","max":"100","hidden":"true"},"hp_temp":{"label":"Temporary HP","section":"Condition","min":"0","sparse":"true"},"hit_dice":{"label":"Hit dice","section":"Condition","of":"level","min":"0","summary":"true"},"hit_dice_left":{"label":"Dice left","section":"Condition","type":"text","derived":"true","sparse":"true"},"hit_dice_spent.*":{"label":"Spent *","min":"0","max":"20","hidden":"true"},"exhaustion":{"section":"Condition","min":"0","max":"6","alert":"true"},"inspiration":{"section":"Condition","type":"flag","sparse":"true"},"pact_slot_level":{"label":"Pact slot level","section":"Condition","derived":"true","sparse":"true"},"last_long_rest":{"label":"Last long rest","type":"time","hidden":"true"},"lifestyle":{"section":"Between adventures","type":"key","rows_of":"lifestyle"},"unpaid_day":{"type":"text","internal":"true"},"unpaid_command":{"type":"text","internal":"true"},"language.*":{"section":"Languages","type":"flag","sparse":"true"},"tool.*":{"section":"Tools","type":"flag","sparse":"true"},"class_given":{"type":"text","internal":"true"},"hp_max_given":{"min":"0","max":"100000","internal":"true"},"hit_die.*":{"label":"* hit die","min":"2","max":"20","hidden":"true"},"caster.*":{"label":"* spellcasting","type":"key","choices":["none","full","half","pact","third","half_up"],"hidden":"true"},"hp_per_level":{"label":"HP bonus a level","section":"Condition","min":"-100","max":"100","sparse":"true"},"reduced.hp_max":{"label":"HP maximum lost","section":"Condition","min":"0","max":"100000","sparse":"true"},"reduced.str":{"label":"Strength lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.dex":{"label":"Dexterity lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.con":{"label":"Constitution lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.int":{"label":"Intelligence lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.wis":{"label":"Wisdom lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.cha":{"label":"Charisma lost","section":"Condition","min":"0","max":"30","sparse":"true"},"exhaustion_effect":{"label":"Exhaustion gives","section":"Condition","type":"text","derived":"true","sparse":"true"},"hunger":{"label":"Exhaustion from hunger","section":"Condition","min":"0","max":"6","sparse":"true"},"thirst":{"label":"Exhaustion from thirst","section":"Condition","min":"0","max":"6","sparse":"true"},"days_unfed":{"label":"Days without food","section":"Condition","min":"0","sparse":"true"},"resourceful":{"section":"Condition","type":"flag","sparse":"true"},"lifestyle_unpaid":{"type":"flag","internal":"true"}},"records":{"project":{"title":"Work in progress","values":{"activity":{"type":"key"},"progress":{"min":"0","of":"goal"},"goal":{"min":"1","hidden":"true"},"teaches":{"type":"text","internal":"true"},"shared":{"type":"flag","internal":"true"},"worker.*":{"type":"flag","internal":"true"},"cost":{"min":"1","internal":"true"}}},"unpaid_day":{"values":{"activity":{"type":"key"},"settings":{"type":"text"},"cost":{"min":"0"}}},"upkeep":{}},"rests":{"short":{"summary":"Spend hit dice"},"long":{"summary":"Regain hit points and hit dice","includes":["short"]}},"activities":{"rest":{"summary":"Take a long rest each day","restful":"true","values":{"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"craft":{"summary":"Make an item, alone or together (name=ITEM value=GP)","values":{"subject":{"type":"text","required":"true","about":"The item to make"},"value":{"min":"1","max":"1000000000","about":"The item''s market value in gp; or give a recipe"},"alone":{"type":"flag","about":"Do not join others who make the same item"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"},"recipe":{"type":"key","rows_of":"recipe","about":"Sets the days and the cost, in place of a value"},"consumable":{"type":"flag","about":"Halves a rarity''s days and cost"}}},"profession":{"summary":"Work for a living (kind=ordinary, organisation or performer)","values":{"subject_kind":{"label":"Kind","type":"key","rows_of":"profession","default":"ordinary","about":"The sort of work, which sets the lifestyle that it pays for"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"recuperate":{"summary":"Shake off an injury, a disease or a poison","values":{"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"research":{"summary":"Look into a mystery (days=N, and name=TOPIC if you like)","values":{"subject":{"type":"text","about":"The topic"},"days":{"min":"1","max":"100000","about":"How many days it takes; needed unless it is under way"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"training":{"summary":"Learn a language, or with kind=tool a tool (name=NAME)","values":{"subject":{"type":"key","required":"true","about":"The language or the tool"},"subject_kind":{"label":"Kind","type":"key","choices":["language","tool"],"default":"language","about":"Whether it is a language or a tool"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}}},"rules":{"advancement":{"type":"key","choices":["xp","milestone"],"value":"xp","source":"game","about":"Whether levels come by XP, or when the game master says"},"level.*.xp":{"min":"0","source":"game","about":"The XP that a level needs","rows":{"1":"0","2":"300","3":"900","4":"2700","5":"6500","6":"14000","7":"23000","8":"34000","9":"48000","10":"64000","11":"85000","12":"100000","13":"120000","14":"140000","15":"165000","16":"195000","17":"225000","18":"265000","19":"305000","20":"355000"}},"level.*.proficiency_bonus":{"min":"0","max":"100","source":"game","about":"The proficiency bonus at a level","rows":{"1":"2","2":"2","3":"2","4":"2","5":"3","6":"3","7":"3","8":"3","9":"4","10":"4","11":"4","12":"4","13":"5","14":"5","15":"5","16":"5","17":"6","18":"6","19":"6","20":"6"}},"class.*.hit_die":{"min":"2","max":"20","source":"game","about":"The sides of a class''s hit die","rows":{"barbarian":"12","bard":"8","cleric":"8","druid":"8","fighter":"10","monk":"8","paladin":"10","ranger":"10","rogue":"8","sorcerer":"6","warlock":"8","wizard":"6"}},"class.*.caster":{"type":"key","choices":["none","full","half","pact","third","half_up"],"source":"game","about":"How a class gains spell slots","rows":{"bard":"full","cleric":"full","druid":"full","paladin":"half","ranger":"half","sorcerer":"full","warlock":"pact","wizard":"full"}},"class.*.con_save":{"type":"flag","source":"game","about":"Whether a first class is proficient in Constitution saves","rows":{"barbarian":"yes","fighter":"yes","sorcerer":"yes"}},"hp.least_per_level":{"value":"1","min":"0","max":"100","source":"ruling","about":"The fewest hit points that a level gives"},"hp.rise_with_maximum":{"type":"flag","value":"yes","source":"ruling","about":"Current hit points rise as a level or Constitution raises the maximum"},"exhaustion.halves_at":{"value":"4","min":"1","max":"7","source":"game","about":"The exhaustion that halves maximum hit points"},"exhaustion.kills_at":{"value":"6","min":"1","max":"7","source":"game","about":"The exhaustion that kills"},"rest.short.duration":{"type":"duration","value":"1h","source":"game","about":"A short rest''s length"},"rest.short.spend_first":{"type":"key","choices":["largest","smallest"],"value":"largest","source":"ruling","about":"Which hit dice are spent first, unless --die says"},"rest.long.duration":{"type":"duration","value":"8h","source":"game","about":"A long rest''s length"},"rest.long.once_in":{"type":"duration","value":"1d","source":"game","about":"The least time from the end of one long rest to the end of the next"},"rest.long.hit_dice_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The share of hit dice that a long rest returns"},"rest.long.exhaustion":{"value":"1","min":"0","max":"6","source":"game","about":"The exhaustion that a long rest with food ends"},"slots.round_each_class":{"type":"flag","value":"yes","source":"ruling","about":"A multiclass caster halves paladin and ranger levels apart, not their sum"},"caster.*.slot_1":{"min":"0","max":"100","source":"game","about":"1st-level slots at a caster level","rows":{"1":"2","2":"3","3":"4","4":"4","5":"4","6":"4","7":"4","8":"4","9":"4","10":"4","11":"4","12":"4","13":"4","14":"4","15":"4","16":"4","17":"4","18":"4","19":"4","20":"4"}},"caster.*.slot_2":{"min":"0","max":"100","source":"game","about":"2nd-level slots at a caster level","rows":{"3":"2","4":"3","5":"3","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_3":{"min":"0","max":"100","source":"game","about":"3rd-level slots at a caster level","rows":{"5":"2","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_4":{"min":"0","max":"100","source":"game","about":"4th-level slots at a caster level","rows":{"7":"1","8":"2","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_5":{"min":"0","max":"100","source":"game","about":"5th-level slots at a caster level","rows":{"9":"1","10":"2","11":"2","12":"2","13":"2","14":"2","15":"2","16":"2","17":"2","18":"3","19":"3","20":"3"}},"caster.*.slot_6":{"min":"0","max":"100","source":"game","about":"6th-level slots at a caster level","rows":{"11":"1","12":"1","13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"2","20":"2"}},"caster.*.slot_7":{"min":"0","max":"100","source":"game","about":"7th-level slots at a caster level","rows":{"13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"1","20":"2"}},"caster.*.slot_8":{"min":"0","max":"100","source":"game","about":"8th-level slots at a caster level","rows":{"15":"1","16":"1","17":"1","18":"1","19":"1","20":"1"}},"caster.*.slot_9":{"min":"0","max":"100","source":"game","about":"9th-level slots at a caster level","rows":{"17":"1","18":"1","19":"1","20":"1"}},"pact.*.slots":{"min":"0","max":"100","source":"game","about":"Pact Magic slots at a warlock level","rows":{"1":"1","2":"2","3":"2","4":"2","5":"2","6":"2","7":"2","8":"2","9":"2","10":"2","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"4","18":"4","19":"4","20":"4"}},"pact.*.slot_level":{"min":"1","max":"9","source":"game","about":"The level of those slots","rows":{"1":"1","2":"1","3":"2","4":"2","5":"3","6":"3","7":"4","8":"4","9":"5","10":"5","11":"5","12":"5","13":"5","14":"5","15":"5","16":"5","17":"5","18":"5","19":"5","20":"5"}},"coin.*":{"min":"1","max":"100000","source":"game","about":"A coin''s worth in copper","rows":{"pp":"1000","gp":"100","ep":"50","sp":"10","cp":"1"}},"lifestyle.*.cost":{"min":"0","max":"1000000000","source":"game","about":"What a day of a lifestyle costs, in copper","rows":{"wretched":"0","squalid":"10","poor":"20","modest":"100","comfortable":"200","wealthy":"400","aristocratic":"1000"}},"lifestyle.*.craft_discount":{"min":"0","max":"100","source":"game","about":"The percentage of a lifestyle''s cost that a crafter is spared","rows":{"modest":"100","comfortable":"50"}},"lifestyle.squalid.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a squalid life''s cost too"},"lifestyle.poor.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a poor life''s cost too"},"starting_lifestyle":{"type":"key","rows_of":"lifestyle","value":"wretched","source":"ruling","about":"A new character''s lifestyle, so that nothing is charged until one is set"},"craft.gp_per_day":{"value":"5","min":"1","max":"1000000","source":"game","about":"The value that one crafter makes in a day"},"craft.materials_percent":{"value":"50","min":"0","max":"1000","source":"game","about":"The share of the value that materials cost"},"profession.*.lifestyle":{"type":"key","rows_of":"lifestyle","source":"game","about":"The lifestyle that a kind of work pays for","rows":{"ordinary":"modest","organisation":"comfortable","performer":"wealthy"}},"profession_pays_part":{"type":"flag","value":"yes","source":"ruling","about":"Whoever lives above what their work pays for owes only the difference"},"recuperate.days":{"value":"3","min":"1","max":"100000","source":"game","about":"The days before the save"},"recuperate.dc":{"value":"15","min":"0","max":"100","source":"game","about":"The Constitution save''s DC"},"research.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of research, in copper"},"training.days":{"value":"250","min":"1","max":"100000","source":"game","about":"The days that training takes"},"training.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of training, in copper"},"edition":{"type":"key","choices":["2014","2024"],"value":"2014","source":"game","about":"Which rules are played, the SRD 5.1''s or the SRD 5.2''s"},"downtime.sleeps":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"Each day of downtime gives a long rest, whatever the work"},"lifestyle.when_idle":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"A character with no downtime activity pays for their lifestyle too"},"rest.short.least_per_die":{"value":"0","min":"0","max":"100","source":"game","about":"The fewest hit points that a hit die heals"},"rest.short.needs_hp":{"type":"flag","value":"no","source":"game","about":"A short rest needs 1 hit point"},"rest.short.hit_dice_percent":{"value":"0","min":"0","max":"100","source":"game","about":"The share of hit dice that a short rest returns"},"rest.short.exhaustion":{"value":"0","min":"0","max":"6","source":"game","about":"The exhaustion that a short rest ends"},"rest.long.hp_percent":{"value":"100","min":"0","max":"100","source":"game","about":"The share of hit points that a long rest heals"},"rest.long.wait":{"type":"duration","source":"game","about":"The least time from the end of one long rest to the start of the next"},"rest.long.needs_food":{"type":"flag","value":"yes","source":"game","about":"A long rest without food ends no exhaustion"},"rest.long.restores":{"type":"flag","value":"no","source":"game","about":"A long rest restores a reduced hit point maximum and reduced ability scores"},"dawn.after_midnight":{"type":"duration","value":"6h","source":"ruling","about":"When the counters that reset at dawn refill"},"exhaustion.d20_penalty":{"value":"0","min":"0","max":"100","source":"game","about":"What each level of exhaustion takes off a d20"},"exhaustion.feet_lost":{"value":"0","min":"0","max":"100","source":"game","about":"The speed that each level of exhaustion takes"},"hunger.dc":{"min":"0","max":"100","source":"game","about":"The DC of the save for eating too little"},"hunger.days":{"min":"1","max":"1000","source":"game","about":"The first day without food that exhausts"},"slots.half_rounds_up":{"type":"flag","value":"no","source":"game","about":"Paladins and rangers cast from level 1, and their half levels round up"},"craft.whole_gp":{"type":"flag","value":"no","source":"game","about":"The cost of materials is rounded down to whole gp"},"craft.most_crafters":{"min":"1","max":"100000","source":"game","about":"The most who may work on one item together"},"recipe.*.days":{"min":"1","max":"100000","source":"game","about":"The days that a recipe takes"},"recipe.*.gp":{"min":"1","max":"10000000","source":"game","about":"What a recipe costs, in gp"},"recipe.*.by_rarity":{"type":"flag","source":"game","about":"A consumable takes half of this recipe''s days and gp"}},"presets":{"edition=2024":{"notice":"This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.","rules":{"rest.short.least_per_die":"1","rest.short.needs_hp":"yes","rest.long.once_in":"16h","rest.long.wait":"16h","rest.long.hit_dice_percent":"100","rest.long.needs_food":"no","rest.long.restores":"yes","exhaustion.halves_at":"7","exhaustion.d20_penalty":"2","exhaustion.feet_lost":"5","hunger.dc":"10","hunger.days":"5","slots.half_rounds_up":"yes","craft.gp_per_day":"10","craft.whole_gp":"yes","craft.most_crafters":"2","lifestyle.squalid.craft_discount":"0","lifestyle.poor.craft_discount":"0","lifestyle.modest.craft_discount":"0","lifestyle.comfortable.craft_discount":"0","recipe.potion_of_healing.days":"1","recipe.potion_of_healing.gp":"25","recipe.scroll_0.days":"1","recipe.scroll_0.gp":"15","recipe.scroll_1.days":"1","recipe.scroll_1.gp":"25","recipe.scroll_2.days":"3","recipe.scroll_2.gp":"100","recipe.scroll_3.days":"5","recipe.scroll_3.gp":"150","recipe.scroll_4.days":"10","recipe.scroll_4.gp":"1000","recipe.scroll_5.days":"25","recipe.scroll_5.gp":"1500","recipe.scroll_6.days":"40","recipe.scroll_6.gp":"10000","recipe.scroll_7.days":"50","recipe.scroll_7.gp":"12500","recipe.scroll_8.days":"60","recipe.scroll_8.gp":"15000","recipe.scroll_9.days":"120","recipe.scroll_9.gp":"50000","recipe.common.days":"5","recipe.common.gp":"50","recipe.common.by_rarity":"yes","recipe.uncommon.days":"10","recipe.uncommon.gp":"200","recipe.uncommon.by_rarity":"yes","recipe.rare.days":"50","recipe.rare.gp":"2000","recipe.rare.by_rarity":"yes","recipe.very_rare.days":"125","recipe.very_rare.gp":"20000","recipe.very_rare.by_rarity":"yes","recipe.legendary.days":"250","recipe.legendary.gp":"100000","recipe.legendary.by_rarity":"yes"}}}}');
INSERT INTO value VALUES(3,'cha',10);
INSERT INTO value VALUES(3,'class','fighter');
INSERT INTO value VALUES(3,'class_levels','Fighter');
INSERT INTO value VALUES(3,'classes.fighter',2);
INSERT INTO value VALUES(3,'con',17);
INSERT INTO value VALUES(3,'counter.luck',3);
INSERT INTO value VALUES(3,'counter_max.luck',3);
INSERT INTO value VALUES(3,'counter_reset.luck','session');
INSERT INTO value VALUES(3,'dex',12);
INSERT INTO value VALUES(3,'handle','character:0:ann');
INSERT INTO value VALUES(3,'hit_dice',2);
INSERT INTO value VALUES(3,'hit_dice_left','2d10');
INSERT INTO value VALUES(3,'hp',23);
INSERT INTO value VALUES(3,'hp_full',23);
INSERT INTO value VALUES(3,'hp_max',23);
INSERT INTO value VALUES(3,'hp_roll.fighter_2',7);
INSERT INTO value VALUES(3,'int',10);
INSERT INTO value VALUES(3,'kind','character');
INSERT INTO value VALUES(3,'level',2);
INSERT INTO value VALUES(3,'lifestyle','wretched');
INSERT INTO value VALUES(3,'name','Ann');
INSERT INTO value VALUES(3,'open','character');
INSERT INTO value VALUES(3,'pact_slot_level',0);
INSERT INTO value VALUES(3,'proficiency_bonus',2);
INSERT INTO value VALUES(3,'status','active');
INSERT INTO value VALUES(3,'str',16);
INSERT INTO value VALUES(3,'wis',10);
INSERT INTO value VALUES(3,'xp',957);
INSERT INTO value VALUES(3,'xp_next',900);
INSERT INTO value VALUES(4,'cha',10);
INSERT INTO value VALUES(4,'class','wizard');
INSERT INTO value VALUES(4,'class_levels','Wizard');
INSERT INTO value VALUES(4,'classes.wizard',3);
INSERT INTO value VALUES(4,'coins.gp',98);
INSERT INTO value VALUES(4,'con',12);
INSERT INTO value VALUES(4,'counter.slot_1',4);
INSERT INTO value VALUES(4,'counter.slot_2',2);
INSERT INTO value VALUES(4,'counter_max.slot_1',4);
INSERT INTO value VALUES(4,'counter_max.slot_2',2);
INSERT INTO value VALUES(4,'counter_reset.slot_1','long');
INSERT INTO value VALUES(4,'counter_reset.slot_2','long');
INSERT INTO value VALUES(4,'dex',14);
INSERT INTO value VALUES(4,'handle','character:0:bo');
INSERT INTO value VALUES(4,'hit_dice',3);
INSERT INTO value VALUES(4,'hit_dice_left','3d6');
INSERT INTO value VALUES(4,'hp',17);
INSERT INTO value VALUES(4,'hp_full',17);
INSERT INTO value VALUES(4,'hp_max',17);
INSERT INTO value VALUES(4,'int',16);
INSERT INTO value VALUES(4,'kind','character');
INSERT INTO value VALUES(4,'level',3);
INSERT INTO value VALUES(4,'lifestyle','wretched');
INSERT INTO value VALUES(4,'name','Bo');
INSERT INTO value VALUES(4,'open','character');
INSERT INTO value VALUES(4,'pact_slot_level',0);
INSERT INTO value VALUES(4,'proficiency_bonus',2);
INSERT INTO value VALUES(4,'status','active');
INSERT INTO value VALUES(4,'str',8);
INSERT INTO value VALUES(4,'wis',10);
INSERT INTO value VALUES(4,'xp',950);
INSERT INTO value VALUES(4,'xp_next',2700);
INSERT INTO value VALUES(5,'anchor',47051366400);
INSERT INTO value VALUES(5,'days_done',2);
INSERT INTO value VALUES(5,'due',47051625600);
INSERT INTO value VALUES(5,'every','1d');
INSERT INTO value VALUES(5,'handle','activity:4:');
INSERT INTO value VALUES(5,'kind','activity');
INSERT INTO value VALUES(5,'name','training');
INSERT INTO value VALUES(5,'owner',4);
INSERT INTO value VALUES(5,'period',2);
INSERT INTO value VALUES(5,'project',6);
INSERT INTO value VALUES(5,'spent',200);
INSERT INTO value VALUES(5,'started',47051366400);
INSERT INTO value VALUES(5,'subject','dwarvish');
INSERT INTO value VALUES(6,'activity','training');
INSERT INTO value VALUES(6,'goal',250);
INSERT INTO value VALUES(6,'kind','project');
INSERT INTO value VALUES(6,'name','Dwarvish');
INSERT INTO value VALUES(6,'owner',4);
INSERT INTO value VALUES(6,'progress',2);
INSERT INTO value VALUES(6,'teaches','language.dwarvish');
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
INSERT INTO value VALUES(9,'ended',47051366400);
INSERT INTO value VALUES(9,'first_entry',11);
INSERT INTO value VALUES(9,'handle','session:1');
INSERT INTO value VALUES(9,'kind','session');
INSERT INTO value VALUES(9,'last_entry',22);
INSERT INTO value VALUES(9,'member.3',1);
INSERT INTO value VALUES(9,'member.4',1);
INSERT INTO value VALUES(9,'name','The ford');
INSERT INTO value VALUES(9,'number',1);
INSERT INTO value VALUES(9,'opened_at',1798767229);
INSERT INTO value VALUES(9,'started',47051366400);
INSERT INTO value VALUES(10,'arc_kind','story');
INSERT INTO value VALUES(10,'handle','arc:0:the toll');
INSERT INTO value VALUES(10,'kind','arc');
INSERT INTO value VALUES(10,'member.3',1);
INSERT INTO value VALUES(10,'name','The Toll');
INSERT INTO value VALUES(10,'open','arc');
INSERT INTO value VALUES(10,'started',47051366400);
INSERT INTO value VALUES(10,'status','open');
INSERT INTO value VALUES(11,'about',10);
INSERT INTO value VALUES(11,'author','gm');
INSERT INTO value VALUES(11,'handle','note:10:000000000011');
INSERT INTO value VALUES(11,'kind','note');
INSERT INTO value VALUES(11,'note_kind','premise');
INSERT INTO value VALUES(11,'session',1);
INSERT INTO value VALUES(11,'text','A chain across the river');
INSERT INTO value VALUES(11,'time',47051366400);
INSERT INTO value VALUES(12,'arc_kind','story');
INSERT INTO value VALUES(12,'handle','arc:0:the traitor');
INSERT INTO value VALUES(12,'kind','arc');
INSERT INTO value VALUES(12,'name','The Traitor');
INSERT INTO value VALUES(12,'open','arc');
INSERT INTO value VALUES(12,'secret',1);
INSERT INTO value VALUES(12,'started',47051366400);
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
INSERT INTO value VALUES(14,'time',47051366400);
INSERT INTO value VALUES(15,'anchor',47051798400);
INSERT INTO value VALUES(15,'due',47051798400);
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
INSERT INTO entry VALUES(6,8,1798767229,'gm','coins.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(7,9,1798767229,'gm','downtime.start',NULL,NULL,0,0);
INSERT INTO entry VALUES(8,10,1798767229,'gm','player.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(9,11,1798767229,'gm','player.allow',NULL,NULL,0,0);
INSERT INTO entry VALUES(10,14,1798767229,'gm','group.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(11,17,1798767229,'gm','session.start',NULL,1,0,0);
INSERT INTO entry VALUES(12,18,1798767229,'gm','arc.add',NULL,1,0,0);
INSERT INTO entry VALUES(13,20,1798767229,'gm','arc.beat',NULL,1,0,0);
INSERT INTO entry VALUES(14,21,1798767229,'gm','arc.add',NULL,1,1,0);
INSERT INTO entry VALUES(15,22,1798767229,'gm','xp.award','Held the ford',1,0,0);
INSERT INTO entry VALUES(16,24,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(17,25,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(18,26,1798767229,'gm','undo',NULL,1,0,0);
INSERT INTO entry VALUES(19,27,1798767229,'gm','item.add',NULL,1,0,0);
INSERT INTO entry VALUES(20,28,1798767229,'gm','counter.add',NULL,1,0,0);
INSERT INTO entry VALUES(21,29,1798767229,'gm','note.add',NULL,1,0,0);
INSERT INTO entry VALUES(22,30,1798767229,'gm','session.end',NULL,1,0,0);
INSERT INTO entry VALUES(23,31,1798767229,'gm','remind.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(24,32,1798767229,'gm','pace.set',NULL,NULL,0,0);
INSERT INTO entry VALUES(25,33,1798767229,'gm','tick',NULL,NULL,0,0);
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
INSERT INTO event VALUES(1,1,'campaign.begin',47051366400,'A campaign of Fifth edition begins on 1 January 1492',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(2,2,'character.add',47051366400,'Ann joins the campaign: Class Fighter, Level 1, HP 13/13, Hit dice 1/1',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(3,3,'character.add',47051366400,'Bo joins the campaign: Class Wizard, Level 3, XP 900, HP 17/17, Hit dice 3/3',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(4,4,'xp.award',47051366400,'Ann gains 900 XP (now 900)',NULL,NULL,900,0,'[3]',NULL);
INSERT INTO event VALUES(5,5,'srd5.level.up',47051366400,'Ann reaches level 2 (Fighter) and gains 10 hit points (maximum 23)',NULL,NULL,NULL,0,'[3]','[{"purpose":"hit points","sides":10,"faces":[7],"table":true}]');
INSERT INTO event VALUES(6,5,'bookkeeping',47051366400,'',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(7,5,'srd5.hp.rise',47051366400,'Ann''s hit points rise with the maximum (HP 23/23)',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(8,6,'coins.add',47051366400,'Bo receives 100 gp (now 100 gp)',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(9,7,'downtime.start',47051366400,'Bo begins downtime: training dwarvish (kind language)',NULL,NULL,NULL,0,'[4,5,6]',NULL);
INSERT INTO event VALUES(10,8,'player.add',47051366400,'ann plays Ann',NULL,NULL,NULL,0,'[7,3]',NULL);
INSERT INTO event VALUES(11,9,'player.allow',47051366400,'ann may now run `note add`',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(12,9,'player.allow',47051366400,'ann may now run `undo`',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(13,9,'player.allow',47051366400,'ann may now run `redo`',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(14,10,'group.add',47051366400,'The group @band is formed',NULL,NULL,NULL,0,'[8]',NULL);
INSERT INTO event VALUES(15,10,'group.join',47051366400,'Ann joins @band',NULL,NULL,NULL,0,'[8,3]',NULL);
INSERT INTO event VALUES(16,10,'group.join',47051366400,'Bo joins @band',NULL,NULL,NULL,0,'[8,4]',NULL);
INSERT INTO event VALUES(17,11,'session.start',47051366400,'Session 1: The ford begins, with Ann and Bo',NULL,1,NULL,0,'[9,3,4]',NULL);
INSERT INTO event VALUES(18,12,'arc.add',47051366400,'A new story: The Toll',NULL,1,NULL,0,'[10]',NULL);
INSERT INTO event VALUES(19,12,'arc.join',47051366400,'Ann takes part in The Toll',NULL,1,NULL,0,'[10,3]',NULL);
INSERT INTO event VALUES(20,13,'arc.beat',47051366400,'The Toll, premise: A chain across the river',NULL,1,NULL,0,'[11,10]',NULL);
INSERT INTO event VALUES(21,14,'arc.add',47051366400,'A new story: The Traitor',NULL,1,NULL,0,'[12]',NULL);
INSERT INTO event VALUES(22,15,'xp.award',47051366400,'Ann gains 50 XP (now 950)',NULL,1,50,0,'[3]',NULL);
INSERT INTO event VALUES(23,15,'xp.award',47051366400,'Bo gains 50 XP (now 950)',NULL,1,50,0,'[4]',NULL);
INSERT INTO event VALUES(24,16,'xp.award',47051366400,'Ann gains 7 XP (now 957)',NULL,1,7,0,'[3]',NULL);
INSERT INTO event VALUES(25,17,'xp.award',47051366400,'Bo gains 400 XP (now 1,350)',NULL,1,400,0,'[4]',NULL);
INSERT INTO event VALUES(26,18,'undo',47051366400,'Undid entry 17: Bo gains 400 XP (now 1,350); back to XP 950',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(27,19,'item.add',47051366400,'Ann gets 2 × rope',NULL,1,NULL,0,'[3,13]',NULL);
INSERT INTO event VALUES(28,20,'counter.add',47051366400,'Ann has Luck 3/3, refilled by each game session',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(29,21,'note.add',47051366400,'Note on Ann: The ferryman lied',NULL,1,NULL,0,'[14,3]',NULL);
INSERT INTO event VALUES(30,22,'session.end',47051366400,'Session 1: The ford ends',NULL,1,NULL,0,'[9]',NULL);
INSERT INTO event VALUES(31,23,'remind.add',47051366400,'A reminder for 6 January 1492, and every 1w: The toll is due',NULL,NULL,NULL,0,'[15]',NULL);
INSERT INTO event VALUES(32,24,'pace.set',47051366400,'The pace is 1d of game time for each 1 day of real time',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(33,25,'bookkeeping',47051452800,'',NULL,NULL,NULL,0,'[4,5,6]',NULL);
INSERT INTO event VALUES(34,25,'bookkeeping',47051539200,'',NULL,NULL,NULL,0,'[4,5,6]',NULL);
INSERT INTO event VALUES(35,25,'tick',47051539200,'It is now 3 January 1492',NULL,NULL,NULL,0,'[]',NULL);
CREATE TABLE change (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    how INTEGER NOT NULL,
    before ANY,
    after ANY,
    PRIMARY KEY (record, key, event)
) STRICT, WITHOUT ROWID;
INSERT INTO change VALUES(1,'clock',1,0,NULL,47051366400);
INSERT INTO change VALUES(1,'clock',35,0,47051366400,47051539200);
INSERT INTO change VALUES(1,'kind',1,0,NULL,'world');
INSERT INTO change VALUES(1,'last_session',17,0,NULL,1);
INSERT INTO change VALUES(1,'pace.every',32,0,NULL,86400);
INSERT INTO change VALUES(1,'pace.in_session',32,0,NULL,'defer');
INSERT INTO change VALUES(1,'pace.step',32,0,NULL,'1d');
INSERT INTO change VALUES(2,'core:version',1,0,NULL,1);
INSERT INTO change VALUES(2,'data_version',1,0,NULL,2);
INSERT INTO change VALUES(2,'kind',1,0,NULL,'rules');
INSERT INTO change VALUES(2,'rule_set',1,0,NULL,'srd5');
INSERT INTO change VALUES(2,'rulebook',1,0,NULL,'{"name":"Fifth edition","summary":"The bookkeeping of the System Reference Document 5.1, or 5.2","notice":"This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.","terms":{"xp":"xp","health":"hp"},"values":{"class":{"label":"First class","type":"key","rows_of":"class","hidden":"true","given_as":"class_given"},"classes.*":{"min":"0","max":"20","hidden":"true"},"class_levels":{"label":"Class","section":"Advancement","type":"text","derived":"true","sparse":"true","summary":"true"},"level":{"section":"Advancement","min":"0","max":"20","summary":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","sparse":"true","summary":"true"},"xp_next":{"label":"Next level at","section":"Advancement","derived":"true","sparse":"true"},"proficiency_bonus":{"label":"Proficiency bonus","section":"Advancement","derived":"true"},"str":{"label":"Strength","section":"Abilities","min":"1","max":"30","default":"10"},"dex":{"label":"Dexterity","section":"Abilities","min":"1","max":"30","default":"10"},"con":{"label":"Constitution","section":"Abilities","min":"1","max":"30","default":"10"},"int":{"label":"Intelligence","section":"Abilities","min":"1","max":"30","default":"10"},"wis":{"label":"Wisdom","section":"Abilities","min":"1","max":"30","default":"10"},"cha":{"label":"Charisma","section":"Abilities","min":"1","max":"30","default":"10"},"hp":{"label":"HP","section":"Condition","of":"hp_max","min":"0","summary":"true"},"hp_max":{"label":"HP maximum","derived":"true","hidden":"true","given_as":"hp_max_given"},"hp_full":{"label":"HP maximum before exhaustion","derived":"true","hidden":"true"},"hp_bonus":{"label":"HP bonus","section":"Condition","min":"-100000","max":"100000","sparse":"true"},"hp_roll.*":{"label":"HP roll for *","min":"1","max":"100","hidden":"true"},"hp_temp":{"label":"Temporary HP","section":"Condition","min":"0","sparse":"true"},"hit_dice":{"label":"Hit dice","section":"Condition","of":"level","min":"0","summary":"true"},"hit_dice_left":{"label":"Dice left","section":"Condition","type":"text","derived":"true","sparse":"true"},"hit_dice_spent.*":{"label":"Spent *","min":"0","max":"20","hidden":"true"},"exhaustion":{"section":"Condition","min":"0","max":"6","alert":"true"},"inspiration":{"section":"Condition","type":"flag","sparse":"true"},"pact_slot_level":{"label":"Pact slot level","section":"Condition","derived":"true","sparse":"true"},"last_long_rest":{"label":"Last long rest","type":"time","hidden":"true"},"lifestyle":{"section":"Between adventures","type":"key","rows_of":"lifestyle"},"unpaid_day":{"type":"text","internal":"true"},"unpaid_command":{"type":"text","internal":"true"},"language.*":{"section":"Languages","type":"flag","sparse":"true"},"tool.*":{"section":"Tools","type":"flag","sparse":"true"},"class_given":{"type":"text","internal":"true"},"hp_max_given":{"min":"0","max":"100000","internal":"true"},"hit_die.*":{"label":"* hit die","min":"2","max":"20","hidden":"true"},"caster.*":{"label":"* spellcasting","type":"key","choices":["none","full","half","pact","third","half_up"],"hidden":"true"},"hp_per_level":{"label":"HP bonus a level","section":"Condition","min":"-100","max":"100","sparse":"true"},"reduced.hp_max":{"label":"HP maximum lost","section":"Condition","min":"0","max":"100000","sparse":"true"},"reduced.str":{"label":"Strength lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.dex":{"label":"Dexterity lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.con":{"label":"Constitution lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.int":{"label":"Intelligence lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.wis":{"label":"Wisdom lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.cha":{"label":"Charisma lost","section":"Condition","min":"0","max":"30","sparse":"true"},"exhaustion_effect":{"label":"Exhaustion gives","section":"Condition","type":"text","derived":"true","sparse":"true"},"hunger":{"label":"Exhaustion from hunger","section":"Condition","min":"0","max":"6","sparse":"true"},"thirst":{"label":"Exhaustion from thirst","section":"Condition","min":"0","max":"6","sparse":"true"},"days_unfed":{"label":"Days without food","section":"Condition","min":"0","sparse":"true"},"resourceful":{"section":"Condition","type":"flag","sparse":"true"},"lifestyle_unpaid":{"type":"flag","internal":"true"}},"records":{"project":{"title":"Work in progress","values":{"activity":{"type":"key"},"progress":{"min":"0","of":"goal"},"goal":{"min":"1","hidden":"true"},"teaches":{"type":"text","internal":"true"},"shared":{"type":"flag","internal":"true"},"worker.*":{"type":"flag","internal":"true"},"cost":{"min":"1","internal":"true"}}},"unpaid_day":{"values":{"activity":{"type":"key"},"settings":{"type":"text"},"cost":{"min":"0"}}},"upkeep":{}},"rests":{"short":{"summary":"Spend hit dice"},"long":{"summary":"Regain hit points and hit dice","includes":["short"]}},"activities":{"rest":{"summary":"Take a long rest each day","restful":"true","values":{"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"craft":{"summary":"Make an item, alone or together (name=ITEM value=GP)","values":{"subject":{"type":"text","required":"true","about":"The item to make"},"value":{"min":"1","max":"1000000000","about":"The item''s market value in gp; or give a recipe"},"alone":{"type":"flag","about":"Do not join others who make the same item"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"},"recipe":{"type":"key","rows_of":"recipe","about":"Sets the days and the cost, in place of a value"},"consumable":{"type":"flag","about":"Halves a rarity''s days and cost"}}},"profession":{"summary":"Work for a living (kind=ordinary, organisation or performer)","values":{"subject_kind":{"label":"Kind","type":"key","rows_of":"profession","default":"ordinary","about":"The sort of work, which sets the lifestyle that it pays for"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"recuperate":{"summary":"Shake off an injury, a disease or a poison","values":{"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"research":{"summary":"Look into a mystery (days=N, and name=TOPIC if you like)","values":{"subject":{"type":"text","about":"The topic"},"days":{"min":"1","max":"100000","about":"How many days it takes; needed unless it is under way"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"training":{"summary":"Learn a language, or with kind=tool a tool (name=NAME)","values":{"subject":{"type":"key","required":"true","about":"The language or the tool"},"subject_kind":{"label":"Kind","type":"key","choices":["language","tool"],"default":"language","about":"Whether it is a language or a tool"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}}},"rules":{"advancement":{"type":"key","choices":["xp","milestone"],"value":"xp","source":"game","about":"Whether levels come by XP, or when the game master says"},"level.*.xp":{"min":"0","source":"game","about":"The XP that a level needs","rows":{"1":"0","2":"300","3":"900","4":"2700","5":"6500","6":"14000","7":"23000","8":"34000","9":"48000","10":"64000","11":"85000","12":"100000","13":"120000","14":"140000","15":"165000","16":"195000","17":"225000","18":"265000","19":"305000","20":"355000"}},"level.*.proficiency_bonus":{"min":"0","max":"100","source":"game","about":"The proficiency bonus at a level","rows":{"1":"2","2":"2","3":"2","4":"2","5":"3","6":"3","7":"3","8":"3","9":"4","10":"4","11":"4","12":"4","13":"5","14":"5","15":"5","16":"5","17":"6","18":"6","19":"6","20":"6"}},"class.*.hit_die":{"min":"2","max":"20","source":"game","about":"The sides of a class''s hit die","rows":{"barbarian":"12","bard":"8","cleric":"8","druid":"8","fighter":"10","monk":"8","paladin":"10","ranger":"10","rogue":"8","sorcerer":"6","warlock":"8","wizard":"6"}},"class.*.caster":{"type":"key","choices":["none","full","half","pact","third","half_up"],"source":"game","about":"How a class gains spell slots","rows":{"bard":"full","cleric":"full","druid":"full","paladin":"half","ranger":"half","sorcerer":"full","warlock":"pact","wizard":"full"}},"class.*.con_save":{"type":"flag","source":"game","about":"Whether a first class is proficient in Constitution saves","rows":{"barbarian":"yes","fighter":"yes","sorcerer":"yes"}},"hp.least_per_level":{"value":"1","min":"0","max":"100","source":"ruling","about":"The fewest hit points that a level gives"},"hp.rise_with_maximum":{"type":"flag","value":"yes","source":"ruling","about":"Current hit points rise as a level or Constitution raises the maximum"},"exhaustion.halves_at":{"value":"4","min":"1","max":"7","source":"game","about":"The exhaustion that halves maximum hit points"},"exhaustion.kills_at":{"value":"6","min":"1","max":"7","source":"game","about":"The exhaustion that kills"},"rest.short.duration":{"type":"duration","value":"1h","source":"game","about":"A short rest''s length"},"rest.short.spend_first":{"type":"key","choices":["largest","smallest"],"value":"largest","source":"ruling","about":"Which hit dice are spent first, unless --die says"},"rest.long.duration":{"type":"duration","value":"8h","source":"game","about":"A long rest''s length"},"rest.long.once_in":{"type":"duration","value":"1d","source":"game","about":"The least time from the end of one long rest to the end of the next"},"rest.long.hit_dice_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The share of hit dice that a long rest returns"},"rest.long.exhaustion":{"value":"1","min":"0","max":"6","source":"game","about":"The exhaustion that a long rest with food ends"},"slots.round_each_class":{"type":"flag","value":"yes","source":"ruling","about":"A multiclass caster halves paladin and ranger levels apart, not their sum"},"caster.*.slot_1":{"min":"0","max":"100","source":"game","about":"1st-level slots at a caster level","rows":{"1":"2","2":"3","3":"4","4":"4","5":"4","6":"4","7":"4","8":"4","9":"4","10":"4","11":"4","12":"4","13":"4","14":"4","15":"4","16":"4","17":"4","18":"4","19":"4","20":"4"}},"caster.*.slot_2":{"min":"0","max":"100","source":"game","about":"2nd-level slots at a caster level","rows":{"3":"2","4":"3","5":"3","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_3":{"min":"0","max":"100","source":"game","about":"3rd-level slots at a caster level","rows":{"5":"2","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_4":{"min":"0","max":"100","source":"game","about":"4th-level slots at a caster level","rows":{"7":"1","8":"2","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_5":{"min":"0","max":"100","source":"game","about":"5th-level slots at a caster level","rows":{"9":"1","10":"2","11":"2","12":"2","13":"2","14":"2","15":"2","16":"2","17":"2","18":"3","19":"3","20":"3"}},"caster.*.slot_6":{"min":"0","max":"100","source":"game","about":"6th-level slots at a caster level","rows":{"11":"1","12":"1","13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"2","20":"2"}},"caster.*.slot_7":{"min":"0","max":"100","source":"game","about":"7th-level slots at a caster level","rows":{"13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"1","20":"2"}},"caster.*.slot_8":{"min":"0","max":"100","source":"game","about":"8th-level slots at a caster level","rows":{"15":"1","16":"1","17":"1","18":"1","19":"1","20":"1"}},"caster.*.slot_9":{"min":"0","max":"100","source":"game","about":"9th-level slots at a caster level","rows":{"17":"1","18":"1","19":"1","20":"1"}},"pact.*.slots":{"min":"0","max":"100","source":"game","about":"Pact Magic slots at a warlock level","rows":{"1":"1","2":"2","3":"2","4":"2","5":"2","6":"2","7":"2","8":"2","9":"2","10":"2","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"4","18":"4","19":"4","20":"4"}},"pact.*.slot_level":{"min":"1","max":"9","source":"game","about":"The level of those slots","rows":{"1":"1","2":"1","3":"2","4":"2","5":"3","6":"3","7":"4","8":"4","9":"5","10":"5","11":"5","12":"5","13":"5","14":"5","15":"5","16":"5","17":"5","18":"5","19":"5","20":"5"}},"coin.*":{"min":"1","max":"100000","source":"game","about":"A coin''s worth in copper","rows":{"pp":"1000","gp":"100","ep":"50","sp":"10","cp":"1"}},"lifestyle.*.cost":{"min":"0","max":"1000000000","source":"game","about":"What a day of a lifestyle costs, in copper","rows":{"wretched":"0","squalid":"10","poor":"20","modest":"100","comfortable":"200","wealthy":"400","aristocratic":"1000"}},"lifestyle.*.craft_discount":{"min":"0","max":"100","source":"game","about":"The percentage of a lifestyle''s cost that a crafter is spared","rows":{"modest":"100","comfortable":"50"}},"lifestyle.squalid.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a squalid life''s cost too"},"lifestyle.poor.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a poor life''s cost too"},"starting_lifestyle":{"type":"key","rows_of":"lifestyle","value":"wretched","source":"ruling","about":"A new character''s lifestyle, so that nothing is charged until one is set"},"craft.gp_per_day":{"value":"5","min":"1","max":"1000000","source":"game","about":"The value that one crafter makes in a day"},"craft.materials_percent":{"value":"50","min":"0","max":"1000","source":"game","about":"The share of the value that materials cost"},"profession.*.lifestyle":{"type":"key","rows_of":"lifestyle","source":"game","about":"The lifestyle that a kind of work pays for","rows":{"ordinary":"modest","organisation":"comfortable","performer":"wealthy"}},"profession_pays_part":{"type":"flag","value":"yes","source":"ruling","about":"Whoever lives above what their work pays for owes only the difference"},"recuperate.days":{"value":"3","min":"1","max":"100000","source":"game","about":"The days before the save"},"recuperate.dc":{"value":"15","min":"0","max":"100","source":"game","about":"The Constitution save''s DC"},"research.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of research, in copper"},"training.days":{"value":"250","min":"1","max":"100000","source":"game","about":"The days that training takes"},"training.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of training, in copper"},"edition":{"type":"key","choices":["2014","2024"],"value":"2014","source":"game","about":"Which rules are played, the SRD 5.1''s or the SRD 5.2''s"},"downtime.sleeps":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"Each day of downtime gives a long rest, whatever the work"},"lifestyle.when_idle":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"A character with no downtime activity pays for their lifestyle too"},"rest.short.least_per_die":{"value":"0","min":"0","max":"100","source":"game","about":"The fewest hit points that a hit die heals"},"rest.short.needs_hp":{"type":"flag","value":"no","source":"game","about":"A short rest needs 1 hit point"},"rest.short.hit_dice_percent":{"value":"0","min":"0","max":"100","source":"game","about":"The share of hit dice that a short rest returns"},"rest.short.exhaustion":{"value":"0","min":"0","max":"6","source":"game","about":"The exhaustion that a short rest ends"},"rest.long.hp_percent":{"value":"100","min":"0","max":"100","source":"game","about":"The share of hit points that a long rest heals"},"rest.long.wait":{"type":"duration","source":"game","about":"The least time from the end of one long rest to the start of the next"},"rest.long.needs_food":{"type":"flag","value":"yes","source":"game","about":"A long rest without food ends no exhaustion"},"rest.long.restores":{"type":"flag","value":"no","source":"game","about":"A long rest restores a reduced hit point maximum and reduced ability scores"},"dawn.after_midnight":{"type":"duration","value":"6h","source":"ruling","about":"When the counters that reset at dawn refill"},"exhaustion.d20_penalty":{"value":"0","min":"0","max":"100","source":"game","about":"What each level of exhaustion takes off a d20"},"exhaustion.feet_lost":{"value":"0","min":"0","max":"100","source":"game","about":"The speed that each level of exhaustion takes"},"hunger.dc":{"min":"0","max":"100","source":"game","about":"The DC of the save for eating too little"},"hunger.days":{"min":"1","max":"1000","source":"game","about":"The first day without food that exhausts"},"slots.half_rounds_up":{"type":"flag","value":"no","source":"game","about":"Paladins and rangers cast from level 1, and their half levels round up"},"craft.whole_gp":{"type":"flag","value":"no","source":"game","about":"The cost of materials is rounded down to whole gp"},"craft.most_crafters":{"min":"1","max":"100000","source":"game","about":"The most who may work on one item together"},"recipe.*.days":{"min":"1","max":"100000","source":"game","about":"The days that a recipe takes"},"recipe.*.gp":{"min":"1","max":"10000000","source":"game","about":"What a recipe costs, in gp"},"recipe.*.by_rarity":{"type":"flag","source":"game","about":"A consumable takes half of this recipe''s days and gp"}},"presets":{"edition=2024":{"notice":"This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.","rules":{"rest.short.least_per_die":"1","rest.short.needs_hp":"yes","rest.long.once_in":"16h","rest.long.wait":"16h","rest.long.hit_dice_percent":"100","rest.long.needs_food":"no","rest.long.restores":"yes","exhaustion.halves_at":"7","exhaustion.d20_penalty":"2","exhaustion.feet_lost":"5","hunger.dc":"10","hunger.days":"5","slots.half_rounds_up":"yes","craft.gp_per_day":"10","craft.whole_gp":"yes","craft.most_crafters":"2","lifestyle.squalid.craft_discount":"0","lifestyle.poor.craft_discount":"0","lifestyle.modest.craft_discount":"0","lifestyle.comfortable.craft_discount":"0","recipe.potion_of_healing.days":"1","recipe.potion_of_healing.gp":"25","recipe.scroll_0.days":"1","recipe.scroll_0.gp":"15","recipe.scroll_1.days":"1","recipe.scroll_1.gp":"25","recipe.scroll_2.days":"3","recipe.scroll_2.gp":"100","recipe.scroll_3.days":"5","recipe.scroll_3.gp":"150","recipe.scroll_4.days":"10","recipe.scroll_4.gp":"1000","recipe.scroll_5.days":"25","recipe.scroll_5.gp":"1500","recipe.scroll_6.days":"40","recipe.scroll_6.gp":"10000","recipe.scroll_7.days":"50","recipe.scroll_7.gp":"12500","recipe.scroll_8.days":"60","recipe.scroll_8.gp":"15000","recipe.scroll_9.days":"120","recipe.scroll_9.gp":"50000","recipe.common.days":"5","recipe.common.gp":"50","recipe.common.by_rarity":"yes","recipe.uncommon.days":"10","recipe.uncommon.gp":"200","recipe.uncommon.by_rarity":"yes","recipe.rare.days":"50","recipe.rare.gp":"2000","recipe.rare.by_rarity":"yes","recipe.very_rare.days":"125","recipe.very_rare.gp":"20000","recipe.very_rare.by_rarity":"yes","recipe.legendary.days":"250","recipe.legendary.gp":"100000","recipe.legendary.by_rarity":"yes"}}}}');
INSERT INTO change VALUES(3,'cha',2,0,NULL,10);
INSERT INTO change VALUES(3,'class',2,0,NULL,'fighter');
INSERT INTO change VALUES(3,'class_levels',2,2,NULL,'Fighter');
INSERT INTO change VALUES(3,'classes.fighter',2,0,NULL,1);
INSERT INTO change VALUES(3,'classes.fighter',5,1,1,2);
INSERT INTO change VALUES(3,'con',2,0,NULL,17);
INSERT INTO change VALUES(3,'counter.luck',28,0,NULL,3);
INSERT INTO change VALUES(3,'counter_max.luck',28,0,NULL,3);
INSERT INTO change VALUES(3,'counter_reset.luck',28,0,NULL,'session');
INSERT INTO change VALUES(3,'dex',2,0,NULL,12);
INSERT INTO change VALUES(3,'handle',2,0,NULL,'character:0:ann');
INSERT INTO change VALUES(3,'hit_dice',2,0,NULL,1);
INSERT INTO change VALUES(3,'hit_dice',6,1,1,2);
INSERT INTO change VALUES(3,'hit_dice_left',2,2,NULL,'1d10');
INSERT INTO change VALUES(3,'hit_dice_left',5,2,'1d10','2d10');
INSERT INTO change VALUES(3,'hp',2,0,NULL,13);
INSERT INTO change VALUES(3,'hp',7,1,13,23);
INSERT INTO change VALUES(3,'hp_full',2,2,NULL,13);
INSERT INTO change VALUES(3,'hp_full',5,2,13,23);
INSERT INTO change VALUES(3,'hp_max',2,2,NULL,13);
INSERT INTO change VALUES(3,'hp_max',5,2,13,23);
INSERT INTO change VALUES(3,'hp_roll.fighter_2',5,0,NULL,7);
INSERT INTO change VALUES(3,'int',2,0,NULL,10);
INSERT INTO change VALUES(3,'kind',2,0,NULL,'character');
INSERT INTO change VALUES(3,'level',2,0,NULL,1);
INSERT INTO change VALUES(3,'level',5,0,1,2);
INSERT INTO change VALUES(3,'lifestyle',2,0,NULL,'wretched');
INSERT INTO change VALUES(3,'name',2,0,NULL,'Ann');
INSERT INTO change VALUES(3,'open',2,0,NULL,'character');
INSERT INTO change VALUES(3,'pact_slot_level',2,2,NULL,0);
INSERT INTO change VALUES(3,'proficiency_bonus',2,2,NULL,2);
INSERT INTO change VALUES(3,'status',2,0,NULL,'active');
INSERT INTO change VALUES(3,'str',2,0,NULL,16);
INSERT INTO change VALUES(3,'wis',2,0,NULL,10);
INSERT INTO change VALUES(3,'xp',4,1,NULL,900);
INSERT INTO change VALUES(3,'xp',22,1,900,950);
INSERT INTO change VALUES(3,'xp',24,1,950,957);
INSERT INTO change VALUES(3,'xp_next',2,2,NULL,300);
INSERT INTO change VALUES(3,'xp_next',5,2,300,900);
INSERT INTO change VALUES(4,'cha',3,0,NULL,10);
INSERT INTO change VALUES(4,'class',3,0,NULL,'wizard');
INSERT INTO change VALUES(4,'class_levels',3,2,NULL,'Wizard');
INSERT INTO change VALUES(4,'classes.wizard',3,0,NULL,3);
INSERT INTO change VALUES(4,'coins.gp',8,1,NULL,100);
INSERT INTO change VALUES(4,'coins.gp',33,1,100,99);
INSERT INTO change VALUES(4,'coins.gp',34,1,99,98);
INSERT INTO change VALUES(4,'con',3,0,NULL,12);
INSERT INTO change VALUES(4,'counter.slot_1',3,1,NULL,4);
INSERT INTO change VALUES(4,'counter.slot_2',3,1,NULL,2);
INSERT INTO change VALUES(4,'counter_max.slot_1',3,0,NULL,4);
INSERT INTO change VALUES(4,'counter_max.slot_2',3,0,NULL,2);
INSERT INTO change VALUES(4,'counter_reset.slot_1',3,0,NULL,'long');
INSERT INTO change VALUES(4,'counter_reset.slot_2',3,0,NULL,'long');
INSERT INTO change VALUES(4,'dex',3,0,NULL,14);
INSERT INTO change VALUES(4,'handle',3,0,NULL,'character:0:bo');
INSERT INTO change VALUES(4,'hit_dice',3,0,NULL,3);
INSERT INTO change VALUES(4,'hit_dice_left',3,2,NULL,'3d6');
INSERT INTO change VALUES(4,'hp',3,0,NULL,17);
INSERT INTO change VALUES(4,'hp_full',3,2,NULL,17);
INSERT INTO change VALUES(4,'hp_max',3,2,NULL,17);
INSERT INTO change VALUES(4,'int',3,0,NULL,16);
INSERT INTO change VALUES(4,'kind',3,0,NULL,'character');
INSERT INTO change VALUES(4,'level',3,0,NULL,3);
INSERT INTO change VALUES(4,'lifestyle',3,0,NULL,'wretched');
INSERT INTO change VALUES(4,'name',3,0,NULL,'Bo');
INSERT INTO change VALUES(4,'open',3,0,NULL,'character');
INSERT INTO change VALUES(4,'pact_slot_level',3,2,NULL,0);
INSERT INTO change VALUES(4,'proficiency_bonus',3,2,NULL,2);
INSERT INTO change VALUES(4,'status',3,0,NULL,'active');
INSERT INTO change VALUES(4,'str',3,0,NULL,8);
INSERT INTO change VALUES(4,'wis',3,0,NULL,10);
INSERT INTO change VALUES(4,'xp',3,1,NULL,900);
INSERT INTO change VALUES(4,'xp',23,1,900,950);
INSERT INTO change VALUES(4,'xp',25,1,950,1350);
INSERT INTO change VALUES(4,'xp',26,1,1350,950);
INSERT INTO change VALUES(4,'xp_next',3,2,NULL,2700);
INSERT INTO change VALUES(5,'anchor',9,0,NULL,47051366400);
INSERT INTO change VALUES(5,'days_done',33,1,NULL,1);
INSERT INTO change VALUES(5,'days_done',34,1,1,2);
INSERT INTO change VALUES(5,'due',9,0,NULL,47051452800);
INSERT INTO change VALUES(5,'due',33,0,47051452800,47051539200);
INSERT INTO change VALUES(5,'due',34,0,47051539200,47051625600);
INSERT INTO change VALUES(5,'every',9,0,NULL,'1d');
INSERT INTO change VALUES(5,'handle',9,0,NULL,'activity:4:');
INSERT INTO change VALUES(5,'kind',9,0,NULL,'activity');
INSERT INTO change VALUES(5,'name',9,0,NULL,'training');
INSERT INTO change VALUES(5,'owner',9,0,NULL,4);
INSERT INTO change VALUES(5,'period',9,0,NULL,0);
INSERT INTO change VALUES(5,'period',33,1,0,1);
INSERT INTO change VALUES(5,'period',34,1,1,2);
INSERT INTO change VALUES(5,'project',9,0,NULL,6);
INSERT INTO change VALUES(5,'spent',33,1,NULL,100);
INSERT INTO change VALUES(5,'spent',34,1,100,200);
INSERT INTO change VALUES(5,'started',9,0,NULL,47051366400);
INSERT INTO change VALUES(5,'subject',9,0,NULL,'dwarvish');
INSERT INTO change VALUES(6,'activity',9,0,NULL,'training');
INSERT INTO change VALUES(6,'goal',9,0,NULL,250);
INSERT INTO change VALUES(6,'kind',9,0,NULL,'project');
INSERT INTO change VALUES(6,'name',9,0,NULL,'Dwarvish');
INSERT INTO change VALUES(6,'owner',9,0,NULL,4);
INSERT INTO change VALUES(6,'progress',9,0,NULL,0);
INSERT INTO change VALUES(6,'progress',33,1,0,1);
INSERT INTO change VALUES(6,'progress',34,1,1,2);
INSERT INTO change VALUES(6,'teaches',9,0,NULL,'language.dwarvish');
INSERT INTO change VALUES(7,'allow',11,0,NULL,'note.add');
INSERT INTO change VALUES(7,'allow',12,0,'note.add','undo note.add');
INSERT INTO change VALUES(7,'allow',13,0,'undo note.add','redo undo note.add');
INSERT INTO change VALUES(7,'handle',10,0,NULL,'player:0:ann');
INSERT INTO change VALUES(7,'kind',10,0,NULL,'player');
INSERT INTO change VALUES(7,'member.3',10,0,NULL,1);
INSERT INTO change VALUES(7,'name',10,0,NULL,'ann');
INSERT INTO change VALUES(8,'handle',14,0,NULL,'group:0:band');
INSERT INTO change VALUES(8,'kind',14,0,NULL,'group');
INSERT INTO change VALUES(8,'member.3',15,0,NULL,1);
INSERT INTO change VALUES(8,'member.4',16,0,NULL,1);
INSERT INTO change VALUES(8,'name',14,0,NULL,'band');
INSERT INTO change VALUES(9,'ended',30,0,NULL,47051366400);
INSERT INTO change VALUES(9,'everyone',17,0,NULL,0);
INSERT INTO change VALUES(9,'everyone',30,0,0,NULL);
INSERT INTO change VALUES(9,'first_entry',17,0,NULL,11);
INSERT INTO change VALUES(9,'handle',17,0,NULL,'session:1');
INSERT INTO change VALUES(9,'kind',17,0,NULL,'session');
INSERT INTO change VALUES(9,'last_entry',30,0,NULL,22);
INSERT INTO change VALUES(9,'member.3',17,0,NULL,1);
INSERT INTO change VALUES(9,'member.4',17,0,NULL,1);
INSERT INTO change VALUES(9,'name',17,0,NULL,'The ford');
INSERT INTO change VALUES(9,'number',17,0,NULL,1);
INSERT INTO change VALUES(9,'open',17,0,NULL,'session');
INSERT INTO change VALUES(9,'open',30,0,'session',NULL);
INSERT INTO change VALUES(9,'opened_at',17,0,NULL,1798767229);
INSERT INTO change VALUES(9,'started',17,0,NULL,47051366400);
INSERT INTO change VALUES(10,'arc_kind',18,0,NULL,'story');
INSERT INTO change VALUES(10,'handle',18,0,NULL,'arc:0:the toll');
INSERT INTO change VALUES(10,'kind',18,0,NULL,'arc');
INSERT INTO change VALUES(10,'member.3',19,0,NULL,1);
INSERT INTO change VALUES(10,'name',18,0,NULL,'The Toll');
INSERT INTO change VALUES(10,'open',18,0,NULL,'arc');
INSERT INTO change VALUES(10,'started',18,0,NULL,47051366400);
INSERT INTO change VALUES(10,'status',18,0,NULL,'open');
INSERT INTO change VALUES(11,'about',20,0,NULL,10);
INSERT INTO change VALUES(11,'author',20,0,NULL,'gm');
INSERT INTO change VALUES(11,'handle',20,0,NULL,'note:10:000000000011');
INSERT INTO change VALUES(11,'kind',20,0,NULL,'note');
INSERT INTO change VALUES(11,'note_kind',20,0,NULL,'premise');
INSERT INTO change VALUES(11,'session',20,0,NULL,1);
INSERT INTO change VALUES(11,'text',20,0,NULL,'A chain across the river');
INSERT INTO change VALUES(11,'time',20,0,NULL,47051366400);
INSERT INTO change VALUES(12,'arc_kind',21,0,NULL,'story');
INSERT INTO change VALUES(12,'handle',21,0,NULL,'arc:0:the traitor');
INSERT INTO change VALUES(12,'kind',21,0,NULL,'arc');
INSERT INTO change VALUES(12,'name',21,0,NULL,'The Traitor');
INSERT INTO change VALUES(12,'open',21,0,NULL,'arc');
INSERT INTO change VALUES(12,'secret',21,0,NULL,1);
INSERT INTO change VALUES(12,'started',21,0,NULL,47051366400);
INSERT INTO change VALUES(12,'status',21,0,NULL,'open');
INSERT INTO change VALUES(13,'count',27,1,NULL,2);
INSERT INTO change VALUES(13,'handle',27,0,NULL,'item:3:rope');
INSERT INTO change VALUES(13,'kind',27,0,NULL,'item');
INSERT INTO change VALUES(13,'name',27,0,NULL,'rope');
INSERT INTO change VALUES(13,'owner',27,0,NULL,3);
INSERT INTO change VALUES(14,'about',29,0,NULL,3);
INSERT INTO change VALUES(14,'author',29,0,NULL,'gm');
INSERT INTO change VALUES(14,'handle',29,0,NULL,'note:3:000000000014');
INSERT INTO change VALUES(14,'kind',29,0,NULL,'note');
INSERT INTO change VALUES(14,'note_kind',29,0,NULL,'note');
INSERT INTO change VALUES(14,'session',29,0,NULL,1);
INSERT INTO change VALUES(14,'text',29,0,NULL,'The ferryman lied');
INSERT INTO change VALUES(14,'time',29,0,NULL,47051366400);
INSERT INTO change VALUES(15,'anchor',31,0,NULL,47051798400);
INSERT INTO change VALUES(15,'due',31,0,NULL,47051798400);
INSERT INTO change VALUES(15,'every',31,0,NULL,'1w');
INSERT INTO change VALUES(15,'kind',31,0,NULL,'reminder');
INSERT INTO change VALUES(15,'period',31,0,NULL,-1);
INSERT INTO change VALUES(15,'text',31,0,NULL,'The toll is due');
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
INSERT INTO mention VALUES(3,6);
INSERT INTO mention VALUES(3,7);
INSERT INTO mention VALUES(3,10);
INSERT INTO mention VALUES(3,15);
INSERT INTO mention VALUES(3,17);
INSERT INTO mention VALUES(3,19);
INSERT INTO mention VALUES(3,22);
INSERT INTO mention VALUES(3,24);
INSERT INTO mention VALUES(3,27);
INSERT INTO mention VALUES(3,28);
INSERT INTO mention VALUES(3,29);
INSERT INTO mention VALUES(4,3);
INSERT INTO mention VALUES(4,8);
INSERT INTO mention VALUES(4,9);
INSERT INTO mention VALUES(4,16);
INSERT INTO mention VALUES(4,17);
INSERT INTO mention VALUES(4,23);
INSERT INTO mention VALUES(4,25);
INSERT INTO mention VALUES(4,26);
INSERT INTO mention VALUES(4,33);
INSERT INTO mention VALUES(4,34);
INSERT INTO mention VALUES(5,9);
INSERT INTO mention VALUES(5,33);
INSERT INTO mention VALUES(5,34);
INSERT INTO mention VALUES(6,9);
INSERT INTO mention VALUES(6,33);
INSERT INTO mention VALUES(6,34);
INSERT INTO mention VALUES(7,10);
INSERT INTO mention VALUES(7,11);
INSERT INTO mention VALUES(7,12);
INSERT INTO mention VALUES(7,13);
INSERT INTO mention VALUES(8,14);
INSERT INTO mention VALUES(8,15);
INSERT INTO mention VALUES(8,16);
INSERT INTO mention VALUES(9,17);
INSERT INTO mention VALUES(9,30);
INSERT INTO mention VALUES(10,18);
INSERT INTO mention VALUES(10,19);
INSERT INTO mention VALUES(10,20);
INSERT INTO mention VALUES(11,20);
INSERT INTO mention VALUES(12,21);
INSERT INTO mention VALUES(13,27);
INSERT INTO mention VALUES(14,29);
INSERT INTO mention VALUES(15,31);
CREATE TABLE timeline (
    time INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES event
) STRICT;
INSERT INTO timeline VALUES(47051366400,1);
INSERT INTO timeline VALUES(47051452800,33);
INSERT INTO timeline VALUES(47051539200,34);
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
INSERT INTO once VALUES('~2293a7b7f6e32842be40783f4da43901','gm','dee8ba0638f85344807144de34cd5ea7e940740c',1,'{"current_campaign":"srd5","entry":1,"events":[{"kind":"campaign.begin","date":"1492-01-01","time":"00:00","text":"A campaign of Fifth edition begins on 1 January 1492","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~3d48bd540b620028bdb25a022bb7fe54','gm','111052e1a91250a40e6213d7ce21ce7e7fcc73ef',2,'{"id":3,"entry":2,"events":[{"kind":"character.add","date":"1492-01-01","time":"00:00","text":"Ann joins the campaign: Class Fighter, Level 1, HP 13/13, Hit dice 1/1","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hp","how":"set","before":null,"after":13},{"record":3,"key":"str","how":"set","before":null,"after":16},{"record":3,"key":"dex","how":"set","before":null,"after":12},{"record":3,"key":"con","how":"set","before":null,"after":17},{"record":3,"key":"int","how":"set","before":null,"after":10},{"record":3,"key":"wis","how":"set","before":null,"after":10},{"record":3,"key":"cha","how":"set","before":null,"after":10},{"record":3,"key":"class","how":"set","before":null,"after":"fighter"},{"record":3,"key":"classes.fighter","how":"set","before":null,"after":1},{"record":3,"key":"level","how":"set","before":null,"after":1},{"record":3,"key":"hit_dice","how":"set","before":null,"after":1},{"record":3,"key":"lifestyle","how":"set","before":null,"after":"wretched"},{"record":3,"key":"class_levels","how":"derived","before":null,"after":"Fighter"},{"record":3,"key":"proficiency_bonus","how":"derived","before":null,"after":2},{"record":3,"key":"xp_next","how":"derived","before":null,"after":300},{"record":3,"key":"hp_full","how":"derived","before":null,"after":13},{"record":3,"key":"hp_max","how":"derived","before":null,"after":13},{"record":3,"key":"hit_dice_left","how":"derived","before":null,"after":"1d10"},{"record":3,"key":"pact_slot_level","how":"derived","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~a255dc4e1d8abae894d6a7fbc63af39f','gm','140661a19c9fb1978be621f516a21dbf958325b7',3,'{"id":4,"entry":3,"events":[{"kind":"character.add","date":"1492-01-01","time":"00:00","text":"Bo joins the campaign: Class Wizard, Level 3, XP 900, HP 17/17, Hit dice 3/3","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"hp","how":"set","before":null,"after":17},{"record":4,"key":"level","how":"set","before":null,"after":3},{"record":4,"key":"str","how":"set","before":null,"after":8},{"record":4,"key":"dex","how":"set","before":null,"after":14},{"record":4,"key":"con","how":"set","before":null,"after":12},{"record":4,"key":"int","how":"set","before":null,"after":16},{"record":4,"key":"wis","how":"set","before":null,"after":10},{"record":4,"key":"cha","how":"set","before":null,"after":10},{"record":4,"key":"class","how":"set","before":null,"after":"wizard"},{"record":4,"key":"classes.wizard","how":"set","before":null,"after":3},{"record":4,"key":"xp","how":"added","before":null,"after":900},{"record":4,"key":"hit_dice","how":"set","before":null,"after":3},{"record":4,"key":"counter_max.slot_1","how":"set","before":null,"after":4},{"record":4,"key":"counter_reset.slot_1","how":"set","before":null,"after":"long"},{"record":4,"key":"counter.slot_1","how":"added","before":null,"after":4},{"record":4,"key":"counter_max.slot_2","how":"set","before":null,"after":2},{"record":4,"key":"counter_reset.slot_2","how":"set","before":null,"after":"long"},{"record":4,"key":"counter.slot_2","how":"added","before":null,"after":2},{"record":4,"key":"lifestyle","how":"set","before":null,"after":"wretched"},{"record":4,"key":"class_levels","how":"derived","before":null,"after":"Wizard"},{"record":4,"key":"proficiency_bonus","how":"derived","before":null,"after":2},{"record":4,"key":"xp_next","how":"derived","before":null,"after":2700},{"record":4,"key":"hp_full","how":"derived","before":null,"after":17},{"record":4,"key":"hp_max","how":"derived","before":null,"after":17},{"record":4,"key":"hit_dice_left","how":"derived","before":null,"after":"3d6"},{"record":4,"key":"pact_slot_level","how":"derived","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~42e5c1a91b1cc963606025912b10fa00','gm','bb9be4fdf4c743e5ad3c3ee48f6cb2977495c0dd',4,'{"entry":4,"events":[{"kind":"xp.award","date":"1492-01-01","time":"00:00","text":"Ann gains 900 XP (now 900)","amount":900,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":null,"after":900}]}]}');
INSERT INTO once VALUES('~3663b928973a2db2b7cafec23b826c94','gm','d57e0c3a98ffea9220c1790ccb5a1bcd81d459be',5,'{"level":2,"entry":5,"events":[{"kind":"srd5.level.up","date":"1492-01-01","time":"00:00","text":"Ann reaches level 2 (Fighter) and gains 10 hit points (maximum 23)","dice":[{"purpose":"hit points","sides":10,"faces":[7],"table":true}],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hp_roll.fighter_2","how":"set","before":null,"after":7},{"record":3,"key":"classes.fighter","how":"added","before":1,"after":2},{"record":3,"key":"level","how":"set","before":1,"after":2},{"record":3,"key":"xp_next","how":"derived","before":300,"after":900},{"record":3,"key":"hp_full","how":"derived","before":13,"after":23},{"record":3,"key":"hp_max","how":"derived","before":13,"after":23},{"record":3,"key":"hit_dice_left","how":"derived","before":"1d10","after":"2d10"}]},{"kind":"srd5.hp.rise","date":"1492-01-01","time":"00:00","text":"Ann''s hit points rise with the maximum (HP 23/23)","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hp","how":"added","before":13,"after":23}]}]}');
INSERT INTO once VALUES('~87b93573c6816f86e3fa1ba83103cc60','gm','777b0e2ea65d3e9edf6c8b9e6c6f91cd792243f1',6,'{"entry":6,"events":[{"kind":"coins.add","date":"1492-01-01","time":"00:00","text":"Bo receives 100 gp (now 100 gp)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"coins.gp","how":"added","before":null,"after":100}]}]}');
INSERT INTO once VALUES('~07278695d52293a1aae8430735aef2bc','gm','9fd7fead4b8f4bc8ae88f7e7d2aeb96dd1af7d56',7,'{"entry":7,"events":[{"kind":"downtime.start","date":"1492-01-01","time":"00:00","text":"Bo begins downtime: training dwarvish (kind language)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"},{"id":5,"kind":"activity","name":"training"},{"id":6,"kind":"project","name":"Dwarvish"}],"changes":[{"record":5,"key":"subject","how":"set","before":null,"after":"dwarvish"},{"record":6,"key":"activity","how":"set","before":null,"after":"training"},{"record":6,"key":"goal","how":"set","before":null,"after":250},{"record":6,"key":"progress","how":"set","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~787665dd4ae34385d28f3908bf8da4b5','gm','96556faf2c718c9d61d1da2bd1d13abed91c0c93',8,'{"id":7,"entry":8,"events":[{"kind":"player.add","date":"1492-01-01","time":"00:00","text":"ann plays Ann","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~78edf4cb43e6ac08de5f11143ef1d879','gm','b5d469080162cfb9964580dc2f93593d68c6d26d',9,'{"entry":9,"events":[{"kind":"player.allow","date":"1492-01-01","time":"00:00","text":"ann may now run `note add`","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1492-01-01","time":"00:00","text":"ann may now run `undo`","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1492-01-01","time":"00:00","text":"ann may now run `redo`","dice":[],"mentions":[{"id":7,"kind":"player","name":"ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~daed19ee55cc41a4f8f0f36199d6f083','gm','14b6fe2ce7d6e1737826942fc1df35c4dedfa516',10,'{"id":8,"entry":10,"events":[{"kind":"group.add","date":"1492-01-01","time":"00:00","text":"The group @band is formed","dice":[],"mentions":[{"id":8,"kind":"group","name":"band"}],"changes":[]},{"kind":"group.join","date":"1492-01-01","time":"00:00","text":"Ann joins @band","dice":[],"mentions":[{"id":8,"kind":"group","name":"band"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"group.join","date":"1492-01-01","time":"00:00","text":"Bo joins @band","dice":[],"mentions":[{"id":8,"kind":"group","name":"band"},{"id":4,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~5c1bd23cd69c22f8ca98e601d9e7dafd','gm','676649565126e539c19fe93adc70c48823a1b9f5',11,'{"id":9,"session":1,"entry":11,"events":[{"kind":"session.start","date":"1492-01-01","time":"00:00","text":"Session 1: The ford begins, with Ann and Bo","session":1,"dice":[],"mentions":[{"id":9,"kind":"session","name":"The ford"},{"id":3,"kind":"character","name":"Ann"},{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":9,"key":"started","how":"set","before":null,"after":"1492-01-01 00:00"}]}]}');
INSERT INTO once VALUES('~51fb0f2b2cd60b764baeed711679deed','gm','e6de8e53ed60cb6fc10de7a2a84cf617c1ea38db',12,'{"id":10,"entry":12,"events":[{"kind":"arc.add","date":"1492-01-01","time":"00:00","text":"A new story: The Toll","session":1,"dice":[],"mentions":[{"id":10,"kind":"arc","name":"The Toll"}],"changes":[]},{"kind":"arc.join","date":"1492-01-01","time":"00:00","text":"Ann takes part in The Toll","session":1,"dice":[],"mentions":[{"id":10,"kind":"arc","name":"The Toll"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~492b416116b882ae5bfdcd9bef498559','gm','e67ea5f07ef6c5a643dd8408ddd07938b47b784e',13,'{"entry":13,"events":[{"kind":"arc.beat","date":"1492-01-01","time":"00:00","text":"The Toll, premise: A chain across the river","session":1,"dice":[],"mentions":[{"id":11,"kind":"note","name":null},{"id":10,"kind":"arc","name":"The Toll"}],"changes":[{"record":11,"key":"note_kind","how":"set","before":null,"after":"premise"},{"record":11,"key":"author","how":"set","before":null,"after":"gm"},{"record":11,"key":"time","how":"set","before":null,"after":"1492-01-01 00:00"},{"record":11,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~1a88d8373939966fcbf6c59d9d5feab1','gm','b0d75614b701de0a3d715550e14bd8d5a2b9421e',14,'{"id":12,"entry":14,"events":[{"kind":"arc.add","date":"1492-01-01","time":"00:00","text":"A new story: The Traitor","session":1,"dice":[],"mentions":[{"id":12,"kind":"arc","name":"The Traitor"}],"changes":[]}]}');
INSERT INTO once VALUES('~308001f5f12001feb0d7e06054635003','gm','eba32bfcf5634a224c2b21259cf7e92c2f557fe3',15,'{"entry":15,"events":[{"kind":"xp.award","date":"1492-01-01","time":"00:00","text":"Ann gains 50 XP (now 950)","amount":50,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":900,"after":950}]},{"kind":"xp.award","date":"1492-01-01","time":"00:00","text":"Bo gains 50 XP (now 950)","amount":50,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":900,"after":950}]}]}');
INSERT INTO once VALUES('week-1','gm','9c649220dd8936a783e74232cda4f7f46e0ce43b',16,'{"entry":16,"events":[{"kind":"xp.award","date":"1492-01-01","time":"00:00","text":"Ann gains 7 XP (now 957)","amount":7,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":950,"after":957}]}]}');
INSERT INTO once VALUES('~32ecc3153c2697214fea8b4bc6bc5a27','gm','0d4728fcdd71948948854db26d5070c810c0ce28',17,'{"entry":17,"events":[{"kind":"xp.award","date":"1492-01-01","time":"00:00","text":"Bo gains 400 XP (now 1,350)","amount":400,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":950,"after":1350}]}]}');
INSERT INTO once VALUES('~b1886a4cfe7531d883934f56250965ab','gm','5c624f84fcfdffc6af83a2b826c7a66f23c2373e',18,'{"entry":18,"events":[{"kind":"undo","date":"1492-01-01","time":"00:00","text":"Undid entry 17: Bo gains 400 XP (now 1,350); back to XP 950","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":1350,"after":950}]}]}');
INSERT INTO once VALUES('~29a1f2273e59b1caa44641eff08bc89e','gm','e0139dcff1b5557b8bdf3a5509edb2c2e7041239',19,'{"id":13,"entry":19,"events":[{"kind":"item.add","date":"1492-01-01","time":"00:00","text":"Ann gets 2 × rope","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"},{"id":13,"kind":"item","name":"rope"}],"changes":[{"record":13,"key":"count","how":"added","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~11f821ab7584605ba8e76408c49aeac4','gm','6534f41d45f6da299159df0aaaa45ef338e2d848',20,'{"entry":20,"events":[{"kind":"counter.add","date":"1492-01-01","time":"00:00","text":"Ann has Luck 3/3, refilled by each game session","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"counter_max.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter_reset.luck","how":"set","before":null,"after":"session"}]}]}');
INSERT INTO once VALUES('~a398c26892f9b3ad0389006ed5ac8e96','gm','a052516223e5887284b54acf6564dc5f19568142',21,'{"id":14,"entry":21,"events":[{"kind":"note.add","date":"1492-01-01","time":"00:00","text":"Note on Ann: The ferryman lied","session":1,"dice":[],"mentions":[{"id":14,"kind":"note","name":null},{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":14,"key":"note_kind","how":"set","before":null,"after":"note"},{"record":14,"key":"author","how":"set","before":null,"after":"gm"},{"record":14,"key":"time","how":"set","before":null,"after":"1492-01-01 00:00"},{"record":14,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~2c751032ff4b6066e6871a54fd868cfd','gm','42c4f6cdc9b2e2012dd5de9735d8d8d0607149af',22,'{"session":1,"entry":22,"events":[{"kind":"session.end","date":"1492-01-01","time":"00:00","text":"Session 1: The ford ends","session":1,"dice":[],"mentions":[{"id":9,"kind":"session","name":"The ford"}],"changes":[{"record":9,"key":"ended","how":"set","before":null,"after":"1492-01-01 00:00"}]}]}');
INSERT INTO once VALUES('~5a1d1e3bdcbb702451041fed33841fe4','gm','3654689ae69943166d897747c8686f95e47ac426',23,'{"id":15,"entry":23,"events":[{"kind":"remind.add","date":"1492-01-01","time":"00:00","text":"A reminder for 6 January 1492, and every 1w: The toll is due","dice":[],"mentions":[{"id":15,"kind":"reminder","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~3d0b2ad6b0f836af0af5c6a39221d1eb','gm','2ecca1fbb67cb193322c62d10a259d086e115397',24,'{"entry":24,"events":[{"kind":"pace.set","date":"1492-01-01","time":"00:00","text":"The pace is 1d of game time for each 1 day of real time","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~be6c2a4fb2a94f38a31093e557f74ebe','gm','0b2eeea67fc074b217a2f5d402a73e96c2bcf0d4',25,'{"more":false,"waits_until":null,"periods":2,"date":"1492-01-03","time":"00:00","entry":25,"events":[{"kind":"tick","date":"1492-01-03","time":"00:00","text":"It is now 3 January 1492","dice":[],"mentions":[],"changes":[]}]}');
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
INSERT INTO search_data VALUES(1,X'20820106');
INSERT INTO search_data VALUES(10,X'00000000020a19000a1101010101010201010301010401010501010601010701010801010901010000');
INSERT INTO search_data VALUES(137438953473,X'00000039023031190207010333353019020801033430301902040102626f19020201046761696e19020301036e6f771902060102787019020504060808070908');
INSERT INTO search_data VALUES(274877906945,X'0000006b0230311a020a0201371a020401033335301a020b01033430301a020701033935301a020f01046261636b1a020c02016f1a02050105656e7472691a020301046761696e1a020601036e6f771a02090102746f1a020d0105756e6469641a0202010278701a04080804060608080809060a0908070a');
INSERT INTO search_data VALUES(412316860417,X'000000230230321b02040103616e6e1b020201036765741b02030104726f70651b020504060808');
INSERT INTO search_data VALUES(549755813889,X'000000520230331c0405030103616e6e1c0202010262791c02080104656163681c0209010467616d651c020a010268611c020301046c75636b1c02040105726566696c1c0207010773657373696f6e1c020b04070807090907090a');
INSERT INTO search_data VALUES(687194767361,X'0000003b0430616e6e1d0204010866657272796d616e1d04060501026c691d04070501046e6f74651d020201026f6e1d020301037468651d04050504080e080907');
INSERT INTO search_data VALUES(824633720833,X'0000002f0230311e02030103656e641e02060104666f72641e0205010773657373696f6e1e020201037468651e0204040608090c');
INSERT INTO search_data VALUES(962072674305,X'000000720530313439321f02070201771f020a0101361f02050101611f020202026e641f020801036475651f040e06010565766572691f02090103666f721f0204010269731f040d0601076a616e756172691f0206010672656d696e641f020301037468651f040b0602036f6c6c1f040c06040906060607090a08080c0b09');
INSERT INTO search_data VALUES(1099511627777,X'0000006402303120020b020164200205010364616920020c01046561636820020a0103666f72200209010467616d652002070102697320020401026f662004060901047061636520020301047265616c20020e01037468652002020203696d6520040809040606080908090708090908');
INSERT INTO search_data VALUES(1236950581249,X'000000340530313439322302070101332302050102697323020302017423020201076a616e7561726923020601036e6f7723020404090607060c');
INSERT INTO search_data VALUES(2336462209025,X'0000037c02303101020901060908030f02030201300502090301300804040502013302040b03020334393201020b02013703040d0301013205020502013305020d02040b030101330306090a0301023530160204010204010137180204010339303003020b010404050202353016020701020703013718020701016101020211020202040507010202020563726f737314040707020264640b020702026e640502070c020903016e02020202020201020202020203040204010202010202010202020202020208020202030202020202010462616e640e020401020401020402046567696e01020708020308020602016f03020205020201020207020201020a060202010863616d706169676e01020301020501020502046861696e1404060702046c61737302020601020601046469636502020e01021002066f776e74696d090204020777617276697368090206010465646974010206010566696674680102050305676874657202020703020602036f72641102050506010104010601010404016d0e020601046761696e040203010208110203010203010203020170080405050204726f75700e0203010468656c64160601010201060101020202697402020d01020f02020a02020402017002020a01020c04020a0102696e1302050201730e020501076a616e7561726901020a02036f696e0202030102030c020301020301046b696e6409020701076c616e6775616709020802046576656c02020801020802020401036d61690b0203010203010203030578696d756d05020c02020901036e657712020303020302036f74650b020603017704020604020603020401020401020409020601020601020601026f6601020402016e01020801047061727413020402036c61690a020302046f696e7405020b020205020572656d6973140204010572656163680502030304636569760802030302646f0d020602036973650702060303766572140409070202756e0b02050102050102050101730702030206657373696f6e1102020204746f7269120204030204010474616b651302030202686502020401020404020807020203020401020501020601060208070102050106010103010601010302036f6c6c12020601020701020302047261696e0902050503746f721502060104756e646f0c02060104776974680702070a020703047a6172640302070102787003020a010205120205010205010205040e0607070807060a080a060c0a06100b070a2b0f0f15130a0c0c0b0c090a0d120615070910100c07060c11090c0f0e0d0b081b070609080c0a0a090708090d060b0c092b0e0908090c09');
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
INSERT INTO naming VALUES('ann',10,7);
INSERT INTO naming VALUES('band',14,8);
INSERT INTO naming VALUES('bo',3,4);
INSERT INTO naming VALUES('dwarvish',9,6);
INSERT INTO naming VALUES('rope',27,13);
INSERT INTO naming VALUES('the ford',17,9);
INSERT INTO naming VALUES('the toll',18,10);
INSERT INTO naming VALUES('the traitor',21,12);
INSERT INTO naming VALUES('training',9,5);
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
