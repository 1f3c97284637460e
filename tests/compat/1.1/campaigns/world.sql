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
INSERT INTO record VALUES(3,'core:alarm');
INSERT INTO record VALUES(4,'character');
INSERT INTO record VALUES(5,'character');
INSERT INTO record VALUES(6,'player');
INSERT INTO record VALUES(7,'core:field');
INSERT INTO record VALUES(8,'core:field');
INSERT INTO record VALUES(9,'core:lore');
INSERT INTO record VALUES(10,'core:alias');
INSERT INTO record VALUES(11,'core:lore');
INSERT INTO record VALUES(12,'core:lore');
INSERT INTO record VALUES(13,'core:lore');
INSERT INTO record VALUES(14,'core:relation');
INSERT INTO record VALUES(15,'core:journey');
INSERT INTO record VALUES(16,'core:journey');
INSERT INTO record VALUES(17,'core:track');
INSERT INTO record VALUES(18,'core:track');
INSERT INTO record VALUES(19,'core:table');
INSERT INTO record VALUES(20,'core:roll');
INSERT INTO record VALUES(21,'core:condition');
INSERT INTO record VALUES(22,'core:debt');
INSERT INTO record VALUES(23,'activity');
INSERT INTO record VALUES(24,'project');
INSERT INTO record VALUES(25,'core:plan');
INSERT INTO record VALUES(26,'core:request');
INSERT INTO record VALUES(27,'player');
INSERT INTO record VALUES(28,'group');
INSERT INTO record VALUES(29,'session');
INSERT INTO record VALUES(30,'arc');
INSERT INTO record VALUES(31,'note');
INSERT INTO record VALUES(32,'arc');
INSERT INTO record VALUES(33,'item');
INSERT INTO record VALUES(34,'note');
INSERT INTO record VALUES(35,'reminder');
CREATE TABLE value (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    value ANY NOT NULL,
    PRIMARY KEY (record, key)
) STRICT, WITHOUT ROWID;
INSERT INTO value VALUES(1,'clock',47080483200);
INSERT INTO value VALUES(1,'kind','world');
INSERT INTO value VALUES(1,'last_session',1);
INSERT INTO value VALUES(1,'pace.every',86400);
INSERT INTO value VALUES(1,'pace.in_session','defer');
INSERT INTO value VALUES(1,'pace.step','1d');
INSERT INTO value VALUES(1,'stores',3);
INSERT INTO value VALUES(2,'core:add_ons','[{"id":"town-life","name":"Town life","file":{"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","stats":{"renown":{"min":"0","section":"Town life","summary":"true"},"contacts":{"min":"0","max":"1 + renown / 5","section":"Town life"},"hung_over":{"type":"flag","section":"Town life"}},"derived":{"standing":{"formula":"renown","table":{"0":"0","5":"1","15":"2","30":"3"},"section":"Town life"}},"activities":{"carouse":{"summary":"Stand the town its drinks","every":"7d","cost":{"coins.gp":"10"},"gain":{"renown":"1d4 + level","hung_over":"yes"}},"odd_jobs":{"summary":"Work for whoever has heard of you","every":"7d","gain":{"coins.gp":"1d6 * (1 + standing)"}},"make_friends":{"summary":"Court someone who is worth knowing","every":"7d","if":"contacts < 1 + renown / 5","cost":{"coins.gp":"2"},"goal":"10","progress":"1d6 + standing","reward":{"contacts":"1"}}},"rests":{"long":{"recover":{"hung_over":"no"}},"inn":{"summary":"Three days of hot meals and clean sheets","duration":"3d","cost":{"coins.gp":"5"},"recover":{"hp":"full","exhaustion":"-2","hung_over":"no"},"includes":["short","long"]}},"arcs":{"favor":{"summary":"A good turn for the town","reward":{"renown":"3"}}}},"rulebook":{"rules":{"stat.renown.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.renown.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.contacts.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.contacts.max":{"type":"formula","source":"table","about":"The most that it may be","value":"1 + renown / 5"},"stat.hung_over.min":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"0","choices":["0"]},"stat.hung_over.max":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"1","choices":["1"]},"derived.standing":{"type":"formula","source":"table","about":"How it is worked out","value":"renown"},"table.standing.0":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":0,"min":-1000000000000000,"max":1000000000000000},"table.standing.5":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":1,"min":-1000000000000000,"max":1000000000000000},"table.standing.15":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":2,"min":-1000000000000000,"max":1000000000000000},"table.standing.30":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":3,"min":-1000000000000000,"max":1000000000000000},"rest.long.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"rest.inn.duration":{"type":"duration","source":"table","about":"How long it takes","value":"3d"},"rest.inn.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.inn.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.inn.cost.coins.gp":{"type":"formula","source":"table","about":"What it costs","value":"5"},"rest.inn.recover.hp":{"type":"formula","source":"table","about":"What it gives","value":"full"},"rest.inn.recover.exhaustion":{"type":"formula","source":"table","about":"What it gives","value":"-2"},"rest.inn.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"activity.carouse.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.carouse.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.carouse.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"10"},"activity.carouse.gain.renown":{"type":"formula","source":"table","about":"What a period gives","value":"1d4 + level"},"activity.carouse.gain.hung_over":{"type":"formula","source":"table","about":"What a period gives","value":"1"},"activity.odd_jobs.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.odd_jobs.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.odd_jobs.gain.coins.gp":{"type":"formula","source":"table","about":"What a period gives","value":"1d6 * (1 + standing)"},"activity.make_friends.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.make_friends.if":{"type":"formula","source":"table","about":"Who may do it","value":"contacts < 1 + renown / 5"},"activity.make_friends.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"2"},"activity.make_friends.goal":{"type":"formula","source":"table","about":"The progress that finishes it","value":"10"},"activity.make_friends.progress":{"type":"formula","source":"table","about":"The progress that a period makes","value":"1d6 + standing"},"activity.make_friends.reward.contacts":{"type":"formula","source":"table","about":"What finishing it gives","value":"1"},"arc.favor.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":0,"min":0,"max":1000000000000000},"arc.favor.reward.renown":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"3"}},"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","values":{"renown":{"section":"Town life","hidden":false,"summary":true,"sparse":false,"type":"number","required":false},"contacts":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"hung_over":{"section":"Town life","hidden":false,"summary":false,"sparse":true,"type":"flag","default":false},"standing":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"derived":true},"town_life_progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"town_life_progress.*.activity":{"type":"text","internal":true},"town_life_last_rest.*":{"type":"time","internal":true},"town_life_stopped_why":{"type":"text","internal":true},"town_life_stopped_command":{"type":"text","internal":true}},"records":{"town_life_project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{"inn":{"summary":"Three days of hot meals and clean sheets","includes":["short","long"]}},"activities":{"carouse":{"summary":"Stand the town its drinks","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"odd_jobs":{"summary":"Work for whoever has heard of you","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"make_friends":{"summary":"Court someone who is worth knowing","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{"favor":{"summary":"A good turn for the town","default":false}}}},{"id":"winter-phase","name":"Winter phase","file":{"name":"Winter phase","summary":"Each midwinter everyone grows older, and the harvest decides how the cold months go","stats":{"age":{"min":"0","default":"20","section":"Years"},"frailty":{"min":"0","section":"Years","sparse":"true"}},"activities":{"take_the_waters":{"summary":"A season at the springs","every":"3mo","gain":{"frailty":"-1"}}},"records":{"world":{"values":{"stores":{"min":"0"}}}},"rules":{"winter.harvest":{"type":"formula","value":"2d6","about":"The stores that a year brings in"},"winter.need":{"value":"7","min":"0","about":"The stores that a winter eats"},"winter.old_age":{"value":"35","min":"0","about":"The age from which each winter may bring frailty"}}},"script":{"name":"winter.lua","text":"-- The script of winter.yaml.\n\nlocal function harvest()\n  local stores = world.stores + math.max(evaluate(rule(\"winter.harvest\"), nil, \"the harvest\"), 0)\n  local left = stores - rule(\"winter.need\")\n  world.stores = math.max(left, 0)\n  tell(\"harvest\", left < 0 and \"Winter comes, and the stores fall short\"\n    or \"Winter comes, with \" .. left .. \" stores to spare\")\n  return left >= 0\nend\n\n-- The old roll a d6, and weaken on a 1; in a hungry winter, on 1 to 3.\nlocal function grow_older(who, fed)\n  who:add(\"age\", 1)\n  if who.age >= rule(\"winter.old_age\") and roll(1, 6, \"old age\") <= (fed and 1 or 3) then\n    who:add(\"frailty\", 1)\n    tell(\"frailty\", who.name .. \" turns \" .. who.age .. \", and feels it\")\n  else\n    tell(\"age\", who.name .. \" turns \" .. who.age)\n  end\n  if not fed then condition_add(who, \"hungry\", { lasts = \"3mo\" }) end\nend\n\non_date(12, 21, function()\n  local fed = harvest()\n  for _, who in ipairs(characters()) do grow_older(who, fed) end\nend)\n\ncommand { name = \"stores\", summary = \"Show what is laid by for winter\", players = true,\n  run = function()\n    say(\"Stores: \" .. world.stores .. \"; a winter eats \" .. rule(\"winter.need\"))\n    return { stores = world.stores }\n  end }\n\ncommand { name = \"lay by\", summary = \"Add to the winter''s stores\", example = \"lay by 3\", writes = true,\n  params = { { \"amount\", \"number\", \"how much\", min = 1 } },\n  run = function(args)\n    world:add(\"stores\", args.amount)\n    tell(\"stores\", \"The stores grow to \" .. world.stores)\n  end }\n"},"rulebook":{"rules":{"stat.age.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.age.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.frailty.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.frailty.max":{"type":"formula","source":"table","about":"The most that it may be"},"activity.take_the_waters.every":{"type":"duration","source":"table","about":"The length of a period","value":"3mo"},"activity.take_the_waters.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.take_the_waters.gain.frailty":{"type":"formula","source":"table","about":"What a period gives","value":"-1"},"winter.harvest":{"source":"table","type":"formula","value":"2d6","about":"The stores that a year brings in"},"winter.need":{"source":"table","value":"7","min":"0","about":"The stores that a winter eats"},"winter.old_age":{"source":"table","value":"35","min":"0","about":"The age from which each winter may bring frailty"}},"name":"Winter phase","summary":"Each midwinter everyone grows older, and the harvest decides how the cold months go","values":{"age":{"section":"Years","hidden":false,"summary":false,"sparse":false,"type":"number","default":20,"required":false},"frailty":{"section":"Years","hidden":false,"summary":false,"sparse":true,"type":"number","required":false},"winter_phase_progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"winter_phase_progress.*.activity":{"type":"text","internal":true},"winter_phase_last_rest.*":{"type":"time","internal":true},"winter_phase_stopped_why":{"type":"text","internal":true},"winter_phase_stopped_command":{"type":"text","internal":true}},"records":{"world":{"values":{"stores":{"min":"0"}}},"winter_phase_project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{},"activities":{"take_the_waters":{"summary":"A season at the springs","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{}}}]');
INSERT INTO value VALUES(2,'core:field.7','{"key":"home","kind":"character","type":"text","min":-1000000000000000,"max":1000000000000000,"section":""}');
INSERT INTO value VALUES(2,'core:field.8','{"key":"taint","kind":"character","type":"number","min":-1000000000000000,"max":1000000000000000,"section":""}');
INSERT INTO value VALUES(2,'core:version',1);
INSERT INTO value VALUES(2,'data_version',2);
INSERT INTO value VALUES(2,'kind','rules');
INSERT INTO value VALUES(2,'rule_set','srd5');
INSERT INTO value VALUES(2,'rulebook','{"name":"Fifth edition","summary":"The bookkeeping of the System Reference Document 5.1, or 5.2","notice":"This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.","terms":{"xp":"xp","health":"hp"},"values":{"class":{"label":"First class","type":"key","rows_of":"class","hidden":"true","given_as":"class_given"},"classes.*":{"min":"0","max":"20","hidden":"true"},"class_levels":{"label":"Class","section":"Advancement","type":"text","derived":"true","sparse":"true","summary":"true"},"level":{"section":"Advancement","min":"0","max":"20","summary":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","sparse":"true","summary":"true"},"xp_next":{"label":"Next level at","section":"Advancement","derived":"true","sparse":"true"},"proficiency_bonus":{"label":"Proficiency bonus","section":"Advancement","derived":"true"},"str":{"label":"Strength","section":"Abilities","min":"1","max":"30","default":"10"},"dex":{"label":"Dexterity","section":"Abilities","min":"1","max":"30","default":"10"},"con":{"label":"Constitution","section":"Abilities","min":"1","max":"30","default":"10"},"int":{"label":"Intelligence","section":"Abilities","min":"1","max":"30","default":"10"},"wis":{"label":"Wisdom","section":"Abilities","min":"1","max":"30","default":"10"},"cha":{"label":"Charisma","section":"Abilities","min":"1","max":"30","default":"10"},"hp":{"label":"HP","section":"Condition","of":"hp_max","min":"0","summary":"true"},"hp_max":{"label":"HP maximum","derived":"true","hidden":"true","given_as":"hp_max_given"},"hp_full":{"label":"HP maximum before exhaustion","derived":"true","hidden":"true"},"hp_bonus":{"label":"HP bonus","section":"Condition","min":"-100000","max":"100000","sparse":"true"},"hp_roll.*":{"label":"HP roll for *","min":"1","max":"100","hidden":"true"},"hp_temp":{"label":"Temporary HP","section":"Condition","min":"0","sparse":"true"},"hit_dice":{"label":"Hit dice","section":"Condition","of":"level","min":"0","summary":"true"},"hit_dice_left":{"label":"Dice left","section":"Condition","type":"text","derived":"true","sparse":"true"},"hit_dice_spent.*":{"label":"Spent *","min":"0","max":"20","hidden":"true"},"exhaustion":{"section":"Condition","min":"0","max":"6","alert":"true"},"inspiration":{"section":"Condition","type":"flag","sparse":"true"},"pact_slot_level":{"label":"Pact slot level","section":"Condition","derived":"true","sparse":"true"},"last_long_rest":{"label":"Last long rest","type":"time","hidden":"true"},"lifestyle":{"section":"Between adventures","type":"key","rows_of":"lifestyle"},"unpaid_day":{"type":"text","internal":"true"},"unpaid_command":{"type":"text","internal":"true"},"language.*":{"section":"Languages","type":"flag","sparse":"true"},"tool.*":{"section":"Tools","type":"flag","sparse":"true"},"class_given":{"type":"text","internal":"true"},"hp_max_given":{"min":"0","max":"100000","internal":"true"},"hit_die.*":{"label":"* hit die","min":"2","max":"20","hidden":"true"},"caster.*":{"label":"* spellcasting","type":"key","choices":["none","full","half","pact","third","half_up"],"hidden":"true"},"hp_per_level":{"label":"HP bonus a level","section":"Condition","min":"-100","max":"100","sparse":"true"},"reduced.hp_max":{"label":"HP maximum lost","section":"Condition","min":"0","max":"100000","sparse":"true"},"reduced.str":{"label":"Strength lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.dex":{"label":"Dexterity lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.con":{"label":"Constitution lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.int":{"label":"Intelligence lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.wis":{"label":"Wisdom lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.cha":{"label":"Charisma lost","section":"Condition","min":"0","max":"30","sparse":"true"},"exhaustion_effect":{"label":"Exhaustion gives","section":"Condition","type":"text","derived":"true","sparse":"true"},"hunger":{"label":"Exhaustion from hunger","section":"Condition","min":"0","max":"6","sparse":"true"},"thirst":{"label":"Exhaustion from thirst","section":"Condition","min":"0","max":"6","sparse":"true"},"days_unfed":{"label":"Days without food","section":"Condition","min":"0","sparse":"true"},"resourceful":{"section":"Condition","type":"flag","sparse":"true"},"lifestyle_unpaid":{"type":"flag","internal":"true"}},"records":{"project":{"title":"Work in progress","values":{"activity":{"type":"key"},"progress":{"min":"0","of":"goal"},"goal":{"min":"1","hidden":"true"},"teaches":{"type":"text","internal":"true"},"shared":{"type":"flag","internal":"true"},"worker.*":{"type":"flag","internal":"true"},"cost":{"min":"1","internal":"true"}}},"unpaid_day":{"values":{"activity":{"type":"key"},"settings":{"type":"text"},"cost":{"min":"0"}}},"upkeep":{}},"rests":{"short":{"summary":"Spend hit dice"},"long":{"summary":"Regain hit points and hit dice","includes":["short"]}},"activities":{"rest":{"summary":"Take a long rest each day","restful":"true","values":{"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"craft":{"summary":"Make an item, alone or together (name=ITEM value=GP)","values":{"subject":{"type":"text","required":"true","about":"The item to make"},"value":{"min":"1","max":"1000000000","about":"The item''s market value in gp; or give a recipe"},"alone":{"type":"flag","about":"Do not join others who make the same item"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"},"recipe":{"type":"key","rows_of":"recipe","about":"Sets the days and the cost, in place of a value"},"consumable":{"type":"flag","about":"Halves a rarity''s days and cost"}}},"profession":{"summary":"Work for a living (kind=ordinary, organisation or performer)","values":{"subject_kind":{"label":"Kind","type":"key","rows_of":"profession","default":"ordinary","about":"The sort of work, which sets the lifestyle that it pays for"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"recuperate":{"summary":"Shake off an injury, a disease or a poison","values":{"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"research":{"summary":"Look into a mystery (days=N, and name=TOPIC if you like)","values":{"subject":{"type":"text","about":"The topic"},"days":{"min":"1","max":"100000","about":"How many days it takes; needed unless it is under way"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"training":{"summary":"Learn a language, or with kind=tool a tool (name=NAME)","values":{"subject":{"type":"key","required":"true","about":"The language or the tool"},"subject_kind":{"label":"Kind","type":"key","choices":["language","tool"],"default":"language","about":"Whether it is a language or a tool"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}}},"rules":{"advancement":{"type":"key","choices":["xp","milestone"],"value":"xp","source":"game","about":"Whether levels come by XP, or when the game master says"},"level.*.xp":{"min":"0","source":"game","about":"The XP that a level needs","rows":{"1":"0","2":"300","3":"900","4":"2700","5":"6500","6":"14000","7":"23000","8":"34000","9":"48000","10":"64000","11":"85000","12":"100000","13":"120000","14":"140000","15":"165000","16":"195000","17":"225000","18":"265000","19":"305000","20":"355000"}},"level.*.proficiency_bonus":{"min":"0","max":"100","source":"game","about":"The proficiency bonus at a level","rows":{"1":"2","2":"2","3":"2","4":"2","5":"3","6":"3","7":"3","8":"3","9":"4","10":"4","11":"4","12":"4","13":"5","14":"5","15":"5","16":"5","17":"6","18":"6","19":"6","20":"6"}},"class.*.hit_die":{"min":"2","max":"20","source":"game","about":"The sides of a class''s hit die","rows":{"barbarian":"12","bard":"8","cleric":"8","druid":"8","fighter":"10","monk":"8","paladin":"10","ranger":"10","rogue":"8","sorcerer":"6","warlock":"8","wizard":"6"}},"class.*.caster":{"type":"key","choices":["none","full","half","pact","third","half_up"],"source":"game","about":"How a class gains spell slots","rows":{"bard":"full","cleric":"full","druid":"full","paladin":"half","ranger":"half","sorcerer":"full","warlock":"pact","wizard":"full"}},"class.*.con_save":{"type":"flag","source":"game","about":"Whether a first class is proficient in Constitution saves","rows":{"barbarian":"yes","fighter":"yes","sorcerer":"yes"}},"hp.least_per_level":{"value":"1","min":"0","max":"100","source":"ruling","about":"The fewest hit points that a level gives"},"hp.rise_with_maximum":{"type":"flag","value":"yes","source":"ruling","about":"Current hit points rise as a level or Constitution raises the maximum"},"exhaustion.halves_at":{"value":"4","min":"1","max":"7","source":"game","about":"The exhaustion that halves maximum hit points"},"exhaustion.kills_at":{"value":"6","min":"1","max":"7","source":"game","about":"The exhaustion that kills"},"rest.short.duration":{"type":"duration","value":"1h","source":"game","about":"A short rest''s length"},"rest.short.spend_first":{"type":"key","choices":["largest","smallest"],"value":"largest","source":"ruling","about":"Which hit dice are spent first, unless --die says"},"rest.long.duration":{"type":"duration","value":"8h","source":"game","about":"A long rest''s length"},"rest.long.once_in":{"type":"duration","value":"1d","source":"game","about":"The least time from the end of one long rest to the end of the next"},"rest.long.hit_dice_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The share of hit dice that a long rest returns"},"rest.long.exhaustion":{"value":"1","min":"0","max":"6","source":"game","about":"The exhaustion that a long rest with food ends"},"slots.round_each_class":{"type":"flag","value":"yes","source":"ruling","about":"A multiclass caster halves paladin and ranger levels apart, not their sum"},"caster.*.slot_1":{"min":"0","max":"100","source":"game","about":"1st-level slots at a caster level","rows":{"1":"2","2":"3","3":"4","4":"4","5":"4","6":"4","7":"4","8":"4","9":"4","10":"4","11":"4","12":"4","13":"4","14":"4","15":"4","16":"4","17":"4","18":"4","19":"4","20":"4"}},"caster.*.slot_2":{"min":"0","max":"100","source":"game","about":"2nd-level slots at a caster level","rows":{"3":"2","4":"3","5":"3","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_3":{"min":"0","max":"100","source":"game","about":"3rd-level slots at a caster level","rows":{"5":"2","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_4":{"min":"0","max":"100","source":"game","about":"4th-level slots at a caster level","rows":{"7":"1","8":"2","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_5":{"min":"0","max":"100","source":"game","about":"5th-level slots at a caster level","rows":{"9":"1","10":"2","11":"2","12":"2","13":"2","14":"2","15":"2","16":"2","17":"2","18":"3","19":"3","20":"3"}},"caster.*.slot_6":{"min":"0","max":"100","source":"game","about":"6th-level slots at a caster level","rows":{"11":"1","12":"1","13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"2","20":"2"}},"caster.*.slot_7":{"min":"0","max":"100","source":"game","about":"7th-level slots at a caster level","rows":{"13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"1","20":"2"}},"caster.*.slot_8":{"min":"0","max":"100","source":"game","about":"8th-level slots at a caster level","rows":{"15":"1","16":"1","17":"1","18":"1","19":"1","20":"1"}},"caster.*.slot_9":{"min":"0","max":"100","source":"game","about":"9th-level slots at a caster level","rows":{"17":"1","18":"1","19":"1","20":"1"}},"pact.*.slots":{"min":"0","max":"100","source":"game","about":"Pact Magic slots at a warlock level","rows":{"1":"1","2":"2","3":"2","4":"2","5":"2","6":"2","7":"2","8":"2","9":"2","10":"2","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"4","18":"4","19":"4","20":"4"}},"pact.*.slot_level":{"min":"1","max":"9","source":"game","about":"The level of those slots","rows":{"1":"1","2":"1","3":"2","4":"2","5":"3","6":"3","7":"4","8":"4","9":"5","10":"5","11":"5","12":"5","13":"5","14":"5","15":"5","16":"5","17":"5","18":"5","19":"5","20":"5"}},"coin.*":{"min":"1","max":"100000","source":"game","about":"A coin''s worth in copper","rows":{"pp":"1000","gp":"100","ep":"50","sp":"10","cp":"1"}},"lifestyle.*.cost":{"min":"0","max":"1000000000","source":"game","about":"What a day of a lifestyle costs, in copper","rows":{"wretched":"0","squalid":"10","poor":"20","modest":"100","comfortable":"200","wealthy":"400","aristocratic":"1000"}},"lifestyle.*.craft_discount":{"min":"0","max":"100","source":"game","about":"The percentage of a lifestyle''s cost that a crafter is spared","rows":{"modest":"100","comfortable":"50"}},"lifestyle.squalid.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a squalid life''s cost too"},"lifestyle.poor.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a poor life''s cost too"},"starting_lifestyle":{"type":"key","rows_of":"lifestyle","value":"wretched","source":"ruling","about":"A new character''s lifestyle, so that nothing is charged until one is set"},"craft.gp_per_day":{"value":"5","min":"1","max":"1000000","source":"game","about":"The value that one crafter makes in a day"},"craft.materials_percent":{"value":"50","min":"0","max":"1000","source":"game","about":"The share of the value that materials cost"},"profession.*.lifestyle":{"type":"key","rows_of":"lifestyle","source":"game","about":"The lifestyle that a kind of work pays for","rows":{"ordinary":"modest","organisation":"comfortable","performer":"wealthy"}},"profession_pays_part":{"type":"flag","value":"yes","source":"ruling","about":"Whoever lives above what their work pays for owes only the difference"},"recuperate.days":{"value":"3","min":"1","max":"100000","source":"game","about":"The days before the save"},"recuperate.dc":{"value":"15","min":"0","max":"100","source":"game","about":"The Constitution save''s DC"},"research.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of research, in copper"},"training.days":{"value":"250","min":"1","max":"100000","source":"game","about":"The days that training takes"},"training.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of training, in copper"},"edition":{"type":"key","choices":["2014","2024"],"value":"2014","source":"game","about":"Which rules are played, the SRD 5.1''s or the SRD 5.2''s"},"downtime.sleeps":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"Each day of downtime gives a long rest, whatever the work"},"lifestyle.when_idle":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"A character with no downtime activity pays for their lifestyle too"},"rest.short.least_per_die":{"value":"0","min":"0","max":"100","source":"game","about":"The fewest hit points that a hit die heals"},"rest.short.needs_hp":{"type":"flag","value":"no","source":"game","about":"A short rest needs 1 hit point"},"rest.short.hit_dice_percent":{"value":"0","min":"0","max":"100","source":"game","about":"The share of hit dice that a short rest returns"},"rest.short.exhaustion":{"value":"0","min":"0","max":"6","source":"game","about":"The exhaustion that a short rest ends"},"rest.long.hp_percent":{"value":"100","min":"0","max":"100","source":"game","about":"The share of hit points that a long rest heals"},"rest.long.wait":{"type":"duration","source":"game","about":"The least time from the end of one long rest to the start of the next"},"rest.long.needs_food":{"type":"flag","value":"yes","source":"game","about":"A long rest without food ends no exhaustion"},"rest.long.restores":{"type":"flag","value":"no","source":"game","about":"A long rest restores a reduced hit point maximum and reduced ability scores"},"dawn.after_midnight":{"type":"duration","value":"6h","source":"ruling","about":"When the counters that reset at dawn refill"},"exhaustion.d20_penalty":{"value":"0","min":"0","max":"100","source":"game","about":"What each level of exhaustion takes off a d20"},"exhaustion.feet_lost":{"value":"0","min":"0","max":"100","source":"game","about":"The speed that each level of exhaustion takes"},"hunger.dc":{"min":"0","max":"100","source":"game","about":"The DC of the save for eating too little"},"hunger.days":{"min":"1","max":"1000","source":"game","about":"The first day without food that exhausts"},"slots.half_rounds_up":{"type":"flag","value":"no","source":"game","about":"Paladins and rangers cast from level 1, and their half levels round up"},"craft.whole_gp":{"type":"flag","value":"no","source":"game","about":"The cost of materials is rounded down to whole gp"},"craft.most_crafters":{"min":"1","max":"100000","source":"game","about":"The most who may work on one item together"},"recipe.*.days":{"min":"1","max":"100000","source":"game","about":"The days that a recipe takes"},"recipe.*.gp":{"min":"1","max":"10000000","source":"game","about":"What a recipe costs, in gp"},"recipe.*.by_rarity":{"type":"flag","source":"game","about":"A consumable takes half of this recipe''s days and gp"}},"presets":{"edition=2024":{"notice":"This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.","rules":{"rest.short.least_per_die":"1","rest.short.needs_hp":"yes","rest.long.once_in":"16h","rest.long.wait":"16h","rest.long.hit_dice_percent":"100","rest.long.needs_food":"no","rest.long.restores":"yes","exhaustion.halves_at":"7","exhaustion.d20_penalty":"2","exhaustion.feet_lost":"5","hunger.dc":"10","hunger.days":"5","slots.half_rounds_up":"yes","craft.gp_per_day":"10","craft.whole_gp":"yes","craft.most_crafters":"2","lifestyle.squalid.craft_discount":"0","lifestyle.poor.craft_discount":"0","lifestyle.modest.craft_discount":"0","lifestyle.comfortable.craft_discount":"0","recipe.potion_of_healing.days":"1","recipe.potion_of_healing.gp":"25","recipe.scroll_0.days":"1","recipe.scroll_0.gp":"15","recipe.scroll_1.days":"1","recipe.scroll_1.gp":"25","recipe.scroll_2.days":"3","recipe.scroll_2.gp":"100","recipe.scroll_3.days":"5","recipe.scroll_3.gp":"150","recipe.scroll_4.days":"10","recipe.scroll_4.gp":"1000","recipe.scroll_5.days":"25","recipe.scroll_5.gp":"1500","recipe.scroll_6.days":"40","recipe.scroll_6.gp":"10000","recipe.scroll_7.days":"50","recipe.scroll_7.gp":"12500","recipe.scroll_8.days":"60","recipe.scroll_8.gp":"15000","recipe.scroll_9.days":"120","recipe.scroll_9.gp":"50000","recipe.common.days":"5","recipe.common.gp":"50","recipe.common.by_rarity":"yes","recipe.uncommon.days":"10","recipe.uncommon.gp":"200","recipe.uncommon.by_rarity":"yes","recipe.rare.days":"50","recipe.rare.gp":"2000","recipe.rare.by_rarity":"yes","recipe.very_rare.days":"125","recipe.very_rare.gp":"20000","recipe.very_rare.by_rarity":"yes","recipe.legendary.days":"250","recipe.legendary.gp":"100000","recipe.legendary.by_rarity":"yes"}}}}');
INSERT INTO value VALUES(3,'core:add_on','winter-phase');
INSERT INTO value VALUES(3,'due',47082038400);
INSERT INTO value VALUES(3,'handle','core:alarm:winter-phase:on_date 12-21');
INSERT INTO value VALUES(3,'kind','core:alarm');
INSERT INTO value VALUES(3,'name','on_date 12-21');
INSERT INTO value VALUES(4,'class','fighter');
INSERT INTO value VALUES(4,'class_levels','Fighter');
INSERT INTO value VALUES(4,'classes.fighter',1);
INSERT INTO value VALUES(4,'coins.gp',85);
INSERT INTO value VALUES(4,'coins.sp',0);
INSERT INTO value VALUES(4,'con',14);
INSERT INTO value VALUES(4,'core:condition.poisoned',1);
INSERT INTO value VALUES(4,'core:field7:home','Withy');
INSERT INTO value VALUES(4,'core:field8:taint',2);
INSERT INTO value VALUES(4,'core:place',9);
INSERT INTO value VALUES(4,'counter.luck',3);
INSERT INTO value VALUES(4,'counter_max.luck',3);
INSERT INTO value VALUES(4,'counter_reset.luck','session');
INSERT INTO value VALUES(4,'handle','character:0:ann');
INSERT INTO value VALUES(4,'hit_dice',1);
INSERT INTO value VALUES(4,'hit_dice_left','1d10');
INSERT INTO value VALUES(4,'hp',12);
INSERT INTO value VALUES(4,'hp_full',12);
INSERT INTO value VALUES(4,'hp_max',12);
INSERT INTO value VALUES(4,'kind','character');
INSERT INTO value VALUES(4,'level',1);
INSERT INTO value VALUES(4,'lifestyle','wretched');
INSERT INTO value VALUES(4,'name','Ann');
INSERT INTO value VALUES(4,'open','character');
INSERT INTO value VALUES(4,'pact_slot_level',0);
INSERT INTO value VALUES(4,'proficiency_bonus',2);
INSERT INTO value VALUES(4,'standing',0);
INSERT INTO value VALUES(4,'status','active');
INSERT INTO value VALUES(4,'xp',77);
INSERT INTO value VALUES(4,'xp_next',300);
INSERT INTO value VALUES(5,'age',60);
INSERT INTO value VALUES(5,'class','wizard');
INSERT INTO value VALUES(5,'class_levels','Wizard');
INSERT INTO value VALUES(5,'classes.wizard',1);
INSERT INTO value VALUES(5,'coins.gp',30);
INSERT INTO value VALUES(5,'counter.slot_1',2);
INSERT INTO value VALUES(5,'counter_max.slot_1',2);
INSERT INTO value VALUES(5,'counter_reset.slot_1','long');
INSERT INTO value VALUES(5,'handle','character:0:bo');
INSERT INTO value VALUES(5,'hit_dice',1);
INSERT INTO value VALUES(5,'hit_dice_left','1d6');
INSERT INTO value VALUES(5,'hp',6);
INSERT INTO value VALUES(5,'hp_full',6);
INSERT INTO value VALUES(5,'hp_max',6);
INSERT INTO value VALUES(5,'kind','character');
INSERT INTO value VALUES(5,'level',1);
INSERT INTO value VALUES(5,'lifestyle','wretched');
INSERT INTO value VALUES(5,'name','Bo');
INSERT INTO value VALUES(5,'open','character');
INSERT INTO value VALUES(5,'pact_slot_level',0);
INSERT INTO value VALUES(5,'proficiency_bonus',2);
INSERT INTO value VALUES(5,'standing',0);
INSERT INTO value VALUES(5,'status','active');
INSERT INTO value VALUES(5,'xp',50);
INSERT INTO value VALUES(5,'xp_next',300);
INSERT INTO value VALUES(6,'core:ask','coins.spend');
INSERT INTO value VALUES(6,'handle','player:0:ben');
INSERT INTO value VALUES(6,'kind','player');
INSERT INTO value VALUES(6,'member.5',1);
INSERT INTO value VALUES(6,'name','ben');
INSERT INTO value VALUES(7,'handle','core:field:character:home');
INSERT INTO value VALUES(7,'kind','core:field');
INSERT INTO value VALUES(7,'name','home');
INSERT INTO value VALUES(8,'handle','core:field:character:taint');
INSERT INTO value VALUES(8,'kind','core:field');
INSERT INTO value VALUES(8,'name','taint');
INSERT INTO value VALUES(8,'secret',1);
INSERT INTO value VALUES(9,'core:free:size',300);
INSERT INTO value VALUES(9,'core:kind','place');
INSERT INTO value VALUES(9,'core:text','A village on stilts.');
INSERT INTO value VALUES(9,'handle','core:lore:0:withy');
INSERT INTO value VALUES(9,'kind','core:lore');
INSERT INTO value VALUES(9,'name','Withy');
INSERT INTO value VALUES(10,'handle','core:alias:0:withy end');
INSERT INTO value VALUES(10,'kind','core:alias');
INSERT INTO value VALUES(10,'name','Withy End');
INSERT INTO value VALUES(10,'owner',9);
INSERT INTO value VALUES(11,'core:kind','place');
INSERT INTO value VALUES(11,'core:place',9);
INSERT INTO value VALUES(11,'core:text','It lies under [[Withy]].');
INSERT INTO value VALUES(11,'handle','core:lore:0:barrow');
INSERT INTO value VALUES(11,'kind','core:lore');
INSERT INTO value VALUES(11,'name','Barrow');
INSERT INTO value VALUES(12,'core:kind','faction');
INSERT INTO value VALUES(12,'handle','core:lore:0:cult');
INSERT INTO value VALUES(12,'kind','core:lore');
INSERT INTO value VALUES(12,'name','Cult');
INSERT INTO value VALUES(12,'secret',1);
INSERT INTO value VALUES(13,'core:audience.6',1);
INSERT INTO value VALUES(13,'core:kind','rumour');
INSERT INTO value VALUES(13,'handle','core:lore:0:comet');
INSERT INTO value VALUES(13,'kind','core:lore');
INSERT INTO value VALUES(13,'name','Comet');
INSERT INTO value VALUES(13,'secret',1);
INSERT INTO value VALUES(14,'core:standing',-2);
INSERT INTO value VALUES(14,'core:target',11);
INSERT INTO value VALUES(14,'handle','core:relation:4:11:fears');
INSERT INTO value VALUES(14,'kind','core:relation');
INSERT INTO value VALUES(14,'name','fears');
INSERT INTO value VALUES(14,'owner',4);
INSERT INTO value VALUES(15,'core:target',9);
INSERT INTO value VALUES(16,'core:target',11);
INSERT INTO value VALUES(16,'due',47081520000);
INSERT INTO value VALUES(16,'kind','core:journey');
INSERT INTO value VALUES(16,'member.5',1);
INSERT INTO value VALUES(17,'about',9);
INSERT INTO value VALUES(17,'anchor',47080310400);
INSERT INTO value VALUES(17,'core:every','1w');
INSERT INTO value VALUES(17,'core:progress',0);
INSERT INTO value VALUES(17,'core:size',6);
INSERT INTO value VALUES(17,'core:then','The dyke breaks');
INSERT INTO value VALUES(17,'due',47080915200);
INSERT INTO value VALUES(17,'every','1w');
INSERT INTO value VALUES(17,'handle','core:track:0:flood');
INSERT INTO value VALUES(17,'kind','core:track');
INSERT INTO value VALUES(17,'name','Flood');
INSERT INTO value VALUES(17,'open','core:track');
INSERT INTO value VALUES(17,'period',0);
INSERT INTO value VALUES(18,'about',12);
INSERT INTO value VALUES(18,'core:progress',0);
INSERT INTO value VALUES(18,'core:size',4);
INSERT INTO value VALUES(18,'handle','core:track:0:ritual');
INSERT INTO value VALUES(18,'kind','core:track');
INSERT INTO value VALUES(18,'name','Ritual');
INSERT INTO value VALUES(18,'open','core:track');
INSERT INTO value VALUES(19,'core:dice','1d6');
INSERT INTO value VALUES(19,'core:rows','[[1,3,"Rain"],[4,5,"Fog"],[6,6,"{1d4} crows"]]');
INSERT INTO value VALUES(19,'handle','core:table:0:weather');
INSERT INTO value VALUES(19,'kind','core:table');
INSERT INTO value VALUES(19,'name','Weather');
INSERT INTO value VALUES(20,'about',19);
INSERT INTO value VALUES(20,'kind','core:roll');
INSERT INTO value VALUES(20,'text','Fog');
INSERT INTO value VALUES(21,'due',47080915200);
INSERT INTO value VALUES(21,'kind','core:condition');
INSERT INTO value VALUES(21,'name','poisoned');
INSERT INTO value VALUES(21,'owner',4);
INSERT INTO value VALUES(22,'coins.gp',10);
INSERT INTO value VALUES(22,'core:target',4);
INSERT INTO value VALUES(22,'handle','core:debt:5:4:0');
INSERT INTO value VALUES(22,'kind','core:debt');
INSERT INTO value VALUES(22,'owner',5);
INSERT INTO value VALUES(22,'started',47080310400);
INSERT INTO value VALUES(23,'anchor',47080310400);
INSERT INTO value VALUES(23,'days_done',2);
INSERT INTO value VALUES(23,'due',47080569600);
INSERT INTO value VALUES(23,'every','1d');
INSERT INTO value VALUES(23,'handle','activity:4:');
INSERT INTO value VALUES(23,'kind','activity');
INSERT INTO value VALUES(23,'name','craft');
INSERT INTO value VALUES(23,'owner',4);
INSERT INTO value VALUES(23,'period',2);
INSERT INTO value VALUES(23,'project',24);
INSERT INTO value VALUES(23,'spent',500);
INSERT INTO value VALUES(23,'started',47080310400);
INSERT INTO value VALUES(23,'subject','Shield');
INSERT INTO value VALUES(23,'value',50);
INSERT INTO value VALUES(24,'activity','craft');
INSERT INTO value VALUES(24,'goal',50);
INSERT INTO value VALUES(24,'kind','project');
INSERT INTO value VALUES(24,'name','Shield');
INSERT INTO value VALUES(24,'owner',4);
INSERT INTO value VALUES(24,'progress',10);
INSERT INTO value VALUES(24,'shared',1);
INSERT INTO value VALUES(24,'worker.4',1);
INSERT INTO value VALUES(25,'kind','core:plan');
INSERT INTO value VALUES(25,'length',345600);
INSERT INTO value VALUES(25,'name','research');
INSERT INTO value VALUES(25,'owner',4);
INSERT INTO value VALUES(25,'settings','{"days":"4"}');
INSERT INTO value VALUES(25,'text','research (days 4)');
INSERT INTO value VALUES(26,'core:audience.6',1);
INSERT INTO value VALUES(26,'core:method','coins.spend');
INSERT INTO value VALUES(26,'core:params','{"character":"Bo","amount":["2gp"],"options":{}}');
INSERT INTO value VALUES(26,'core:words','coins spend Bo 2gp');
INSERT INTO value VALUES(26,'kind','core:request');
INSERT INTO value VALUES(26,'open','core:request');
INSERT INTO value VALUES(26,'owner',6);
INSERT INTO value VALUES(26,'secret',1);
INSERT INTO value VALUES(26,'status','waiting');
INSERT INTO value VALUES(26,'time',47080310400);
INSERT INTO value VALUES(27,'allow','redo undo note.add');
INSERT INTO value VALUES(27,'handle','player:0:ann');
INSERT INTO value VALUES(27,'kind','player');
INSERT INTO value VALUES(27,'member.4',1);
INSERT INTO value VALUES(27,'name','ann');
INSERT INTO value VALUES(28,'handle','group:0:band');
INSERT INTO value VALUES(28,'kind','group');
INSERT INTO value VALUES(28,'member.4',1);
INSERT INTO value VALUES(28,'member.5',1);
INSERT INTO value VALUES(28,'name','band');
INSERT INTO value VALUES(29,'ended',47080310400);
INSERT INTO value VALUES(29,'first_entry',32);
INSERT INTO value VALUES(29,'handle','session:1');
INSERT INTO value VALUES(29,'kind','session');
INSERT INTO value VALUES(29,'last_entry',43);
INSERT INTO value VALUES(29,'member.4',1);
INSERT INTO value VALUES(29,'member.5',1);
INSERT INTO value VALUES(29,'name','The ford');
INSERT INTO value VALUES(29,'number',1);
INSERT INTO value VALUES(29,'opened_at',1798767230);
INSERT INTO value VALUES(29,'started',47080310400);
INSERT INTO value VALUES(30,'arc_kind','story');
INSERT INTO value VALUES(30,'handle','arc:0:the toll');
INSERT INTO value VALUES(30,'kind','arc');
INSERT INTO value VALUES(30,'member.4',1);
INSERT INTO value VALUES(30,'name','The Toll');
INSERT INTO value VALUES(30,'open','arc');
INSERT INTO value VALUES(30,'started',47080310400);
INSERT INTO value VALUES(30,'status','open');
INSERT INTO value VALUES(31,'about',30);
INSERT INTO value VALUES(31,'author','gm');
INSERT INTO value VALUES(31,'handle','note:30:000000000031');
INSERT INTO value VALUES(31,'kind','note');
INSERT INTO value VALUES(31,'note_kind','premise');
INSERT INTO value VALUES(31,'session',1);
INSERT INTO value VALUES(31,'text','A chain across the river');
INSERT INTO value VALUES(31,'time',47080310400);
INSERT INTO value VALUES(32,'arc_kind','story');
INSERT INTO value VALUES(32,'handle','arc:0:the traitor');
INSERT INTO value VALUES(32,'kind','arc');
INSERT INTO value VALUES(32,'name','The Traitor');
INSERT INTO value VALUES(32,'open','arc');
INSERT INTO value VALUES(32,'secret',1);
INSERT INTO value VALUES(32,'started',47080310400);
INSERT INTO value VALUES(32,'status','open');
INSERT INTO value VALUES(33,'count',2);
INSERT INTO value VALUES(33,'handle','item:4:rope');
INSERT INTO value VALUES(33,'kind','item');
INSERT INTO value VALUES(33,'name','rope');
INSERT INTO value VALUES(33,'owner',4);
INSERT INTO value VALUES(34,'about',4);
INSERT INTO value VALUES(34,'author','gm');
INSERT INTO value VALUES(34,'handle','note:4:000000000034');
INSERT INTO value VALUES(34,'kind','note');
INSERT INTO value VALUES(34,'note_kind','note');
INSERT INTO value VALUES(34,'session',1);
INSERT INTO value VALUES(34,'text','The ferryman lied');
INSERT INTO value VALUES(34,'time',47080310400);
INSERT INTO value VALUES(35,'anchor',47080742400);
INSERT INTO value VALUES(35,'due',47080742400);
INSERT INTO value VALUES(35,'every','1w');
INSERT INTO value VALUES(35,'kind','reminder');
INSERT INTO value VALUES(35,'period',-1);
INSERT INTO value VALUES(35,'text','The toll is due');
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
INSERT INTO entry VALUES(1,1,1798767230,'gm','new',NULL,NULL,0,0);
INSERT INTO entry VALUES(2,2,1798767230,'gm','rules.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(3,3,1798767230,'gm','rules.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(4,5,1798767230,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(5,6,1798767230,'gm','character.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(6,7,1798767230,'gm','player.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(7,8,1798767230,'gm','player.allow',NULL,NULL,0,0);
INSERT INTO entry VALUES(8,9,1798767230,'gm','field.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(9,10,1798767230,'gm','field.add',NULL,NULL,1,0);
INSERT INTO entry VALUES(10,11,1798767230,'gm','set',NULL,NULL,0,0);
INSERT INTO entry VALUES(11,13,1798767230,'gm','lore.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(12,15,1798767230,'gm','lore.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(13,16,1798767230,'gm','lore.add',NULL,NULL,1,0);
INSERT INTO entry VALUES(14,17,1798767230,'gm','lore.add',NULL,NULL,1,0);
INSERT INTO entry VALUES(15,18,1798767230,'gm','relation.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(16,19,1798767230,'gm','go',NULL,NULL,0,0);
INSERT INTO entry VALUES(17,21,1798767230,'gm','go',NULL,NULL,0,0);
INSERT INTO entry VALUES(18,22,1798767230,'gm','track.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(19,23,1798767230,'gm','track.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(20,24,1798767230,'gm','table.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(21,25,1798767230,'gm','table.roll',NULL,NULL,0,0);
INSERT INTO entry VALUES(22,26,1798767230,'gm','condition.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(23,27,1798767230,'gm','coins.lend',NULL,NULL,0,0);
INSERT INTO entry VALUES(24,28,1798767230,'gm','downtime.start',NULL,NULL,0,0);
INSERT INTO entry VALUES(25,29,1798767230,'gm','downtime.start',NULL,NULL,0,0);
INSERT INTO entry VALUES(26,30,1798767230,'ben','request',NULL,NULL,0,0);
INSERT INTO entry VALUES(27,31,1798767230,'gm','xp.award','The wrong reason',NULL,0,0);
INSERT INTO entry VALUES(28,32,1798767230,'gm','winter-phase.lay.by',NULL,NULL,0,0);
INSERT INTO entry VALUES(29,33,1798767230,'gm','player.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(30,34,1798767230,'gm','player.allow',NULL,NULL,0,0);
INSERT INTO entry VALUES(31,37,1798767230,'gm','group.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(32,40,1798767230,'gm','session.start',NULL,1,0,0);
INSERT INTO entry VALUES(33,41,1798767230,'gm','arc.add',NULL,1,0,0);
INSERT INTO entry VALUES(34,43,1798767230,'gm','arc.beat',NULL,1,0,0);
INSERT INTO entry VALUES(35,44,1798767230,'gm','arc.add',NULL,1,1,0);
INSERT INTO entry VALUES(36,45,1798767230,'gm','xp.award','Held the ford',1,0,0);
INSERT INTO entry VALUES(37,47,1798767230,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(38,48,1798767230,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(39,49,1798767230,'gm','undo',NULL,1,0,0);
INSERT INTO entry VALUES(40,50,1798767230,'gm','item.add',NULL,1,0,0);
INSERT INTO entry VALUES(41,51,1798767230,'gm','counter.add',NULL,1,0,0);
INSERT INTO entry VALUES(42,52,1798767230,'gm','note.add',NULL,1,0,0);
INSERT INTO entry VALUES(43,53,1798767230,'gm','session.end',NULL,1,0,0);
INSERT INTO entry VALUES(44,54,1798767230,'gm','remind.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(45,55,1798767230,'gm','pace.set',NULL,NULL,0,0);
INSERT INTO entry VALUES(46,56,1798767230,'gm','tick',NULL,NULL,0,0);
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
INSERT INTO event VALUES(1,1,'campaign.begin',47080310400,'A campaign of Fifth edition begins on 1 December 1492',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(2,2,'rules.add',47080310400,'The add-on Town life joins the rules',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(3,3,'rules.add',47080310400,'The add-on Winter phase joins the rules',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(4,3,'bookkeeping',47080310400,'',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(5,4,'character.add',47080310400,'Ann joins the campaign: Class Fighter, Level 1, HP 12/12, Hit dice 1/1',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(6,5,'character.add',47080310400,'Bo joins the campaign: Class Wizard, Level 1, HP 6/6, Hit dice 1/1',NULL,NULL,NULL,0,'[5]',NULL);
INSERT INTO event VALUES(7,6,'player.add',47080310400,'ben plays Bo',NULL,NULL,NULL,0,'[6,5]',NULL);
INSERT INTO event VALUES(8,7,'player.allow',47080310400,'ben may now ask for `coins spend`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(9,8,'field.add',47080310400,'Each character has the field home: text',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(10,9,'field.add',47080310400,'Each character has the field taint: a number',NULL,NULL,NULL,0,'[8]',NULL);
INSERT INTO event VALUES(11,10,'set',47080310400,'Ann: Home Withy',NULL,NULL,NULL,0,'[4,7]',NULL);
INSERT INTO event VALUES(12,10,'set',47080310400,'Ann: Taint 2',NULL,NULL,NULL,0,'[4,8]',NULL);
INSERT INTO event VALUES(13,11,'lore.add',47080310400,'A new place: Withy (size 300). A village on stilts.',NULL,NULL,NULL,0,'[9]',NULL);
INSERT INTO event VALUES(14,11,'lore.alias',47080310400,'Withy is also called Withy End',NULL,NULL,NULL,0,'[9,10]',NULL);
INSERT INTO event VALUES(15,12,'lore.add',47080310400,'A new place: Barrow, in Withy. It lies under Withy.',NULL,NULL,NULL,0,'[11,9]',NULL);
INSERT INTO event VALUES(16,13,'lore.add',47080310400,'A new faction: Cult',NULL,NULL,NULL,0,'[12]',NULL);
INSERT INTO event VALUES(17,14,'lore.add',47080310400,'A new rumour: Comet',NULL,NULL,NULL,0,'[13]',NULL);
INSERT INTO event VALUES(18,15,'relation.add',47080310400,'Ann fears Barrow (-2)',NULL,NULL,NULL,0,'[4,14,11]',NULL);
INSERT INTO event VALUES(19,16,'bookkeeping',47080310400,'',NULL,NULL,NULL,0,'[4,15,9]',NULL);
INSERT INTO event VALUES(20,16,'go.arrive',47080310400,'Ann arrives at Withy',NULL,NULL,NULL,0,'[9,4,15]',NULL);
INSERT INTO event VALUES(21,17,'go.leave',47080310400,'Bo sets out for Barrow, to arrive on 15 December 1492',NULL,NULL,NULL,0,'[5,16,11]',NULL);
INSERT INTO event VALUES(22,18,'track.add',47080310400,'A track for Withy: Flood (0/6), gaining 1 every 1w, first on 8 December 1492',NULL,NULL,NULL,0,'[17,9]',NULL);
INSERT INTO event VALUES(23,19,'track.add',47080310400,'A track for Cult: Ritual (0/4)',NULL,NULL,NULL,0,'[18,12]',NULL);
INSERT INTO event VALUES(24,20,'table.add',47080310400,'A table: Weather, of 3 rows, rolled with 1d6',NULL,NULL,NULL,0,'[19]',NULL);
INSERT INTO event VALUES(25,21,'table.roll',47080310400,'Weather: Fog',NULL,NULL,NULL,0,'[20,19]','[{"purpose":"Weather","sides":6,"faces":[4],"table":true}]');
INSERT INTO event VALUES(26,22,'condition.add',47080310400,'Ann is poisoned, until 8 December 1492',NULL,NULL,NULL,0,'[4,21]',NULL);
INSERT INTO event VALUES(27,23,'coins.lend',47080310400,'Ann (now 90 gp) lends 10 gp to Bo (now 30 gp); 10 gp is owed',NULL,NULL,NULL,0,'[5,22,4]',NULL);
INSERT INTO event VALUES(28,24,'downtime.start',47080310400,'Ann begins downtime: craft Shield (value 50)',NULL,NULL,NULL,0,'[4,23,24]',NULL);
INSERT INTO event VALUES(29,25,'downtime.queue',47080310400,'Ann queues downtime: research (days 4)',NULL,NULL,NULL,0,'[4,25]',NULL);
INSERT INTO event VALUES(30,26,'request.ask',47080310400,'ben asks: coins spend Bo 2gp',NULL,NULL,NULL,0,'[6,26]',NULL);
INSERT INTO event VALUES(31,27,'xp.award',47079360000,'Ann gains 20 XP (now 20)',NULL,NULL,20,2,'[4]',NULL);
INSERT INTO event VALUES(32,28,'winter-phase.stores',47080310400,'The stores grow to 3',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(33,29,'player.add',47080310400,'ann plays Ann',NULL,NULL,NULL,0,'[27,4]',NULL);
INSERT INTO event VALUES(34,30,'player.allow',47080310400,'ann may now run `note add`',NULL,NULL,NULL,0,'[27]',NULL);
INSERT INTO event VALUES(35,30,'player.allow',47080310400,'ann may now run `undo`',NULL,NULL,NULL,0,'[27]',NULL);
INSERT INTO event VALUES(36,30,'player.allow',47080310400,'ann may now run `redo`',NULL,NULL,NULL,0,'[27]',NULL);
INSERT INTO event VALUES(37,31,'group.add',47080310400,'The group @band is formed',NULL,NULL,NULL,0,'[28]',NULL);
INSERT INTO event VALUES(38,31,'group.join',47080310400,'Ann joins @band',NULL,NULL,NULL,0,'[28,4]',NULL);
INSERT INTO event VALUES(39,31,'group.join',47080310400,'Bo joins @band',NULL,NULL,NULL,0,'[28,5]',NULL);
INSERT INTO event VALUES(40,32,'session.start',47080310400,'Session 1: The ford begins, with Ann and Bo',NULL,1,NULL,0,'[29,4,5]',NULL);
INSERT INTO event VALUES(41,33,'arc.add',47080310400,'A new story: The Toll',NULL,1,NULL,0,'[30]',NULL);
INSERT INTO event VALUES(42,33,'arc.join',47080310400,'Ann takes part in The Toll',NULL,1,NULL,0,'[30,4]',NULL);
INSERT INTO event VALUES(43,34,'arc.beat',47080310400,'The Toll, premise: A chain across the river',NULL,1,NULL,0,'[31,30]',NULL);
INSERT INTO event VALUES(44,35,'arc.add',47080310400,'A new story: The Traitor',NULL,1,NULL,0,'[32]',NULL);
INSERT INTO event VALUES(45,36,'xp.award',47080310400,'Ann gains 50 XP (now 70)',NULL,1,50,0,'[4]',NULL);
INSERT INTO event VALUES(46,36,'xp.award',47080310400,'Bo gains 50 XP (now 50)',NULL,1,50,0,'[5]',NULL);
INSERT INTO event VALUES(47,37,'xp.award',47080310400,'Ann gains 7 XP (now 77)',NULL,1,7,0,'[4]',NULL);
INSERT INTO event VALUES(48,38,'xp.award',47080310400,'Bo gains 400 XP (now 450)',NULL,1,400,0,'[5]',NULL);
INSERT INTO event VALUES(49,39,'undo',47080310400,'Undid entry 38: Bo gains 400 XP (now 450); back to XP 50',NULL,1,NULL,0,'[5]',NULL);
INSERT INTO event VALUES(50,40,'item.add',47080310400,'Ann gets 2 × rope',NULL,1,NULL,0,'[4,33]',NULL);
INSERT INTO event VALUES(51,41,'counter.add',47080310400,'Ann has Luck 3/3, refilled by each game session',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(52,42,'note.add',47080310400,'Note on Ann: The ferryman lied',NULL,1,NULL,0,'[34,4]',NULL);
INSERT INTO event VALUES(53,43,'session.end',47080310400,'Session 1: The ford ends',NULL,1,NULL,0,'[29]',NULL);
INSERT INTO event VALUES(54,44,'remind.add',47080310400,'A reminder for 6 December 1492, and every 1w: The toll is due',NULL,NULL,NULL,0,'[35]',NULL);
INSERT INTO event VALUES(55,45,'pace.set',47080310400,'The pace is 1d of game time for each 1 day of real time',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(56,46,'bookkeeping',47080396800,'',NULL,NULL,NULL,0,'[4,23,24]',NULL);
INSERT INTO event VALUES(57,46,'bookkeeping',47080483200,'',NULL,NULL,NULL,0,'[4,23,24]',NULL);
INSERT INTO event VALUES(58,46,'tick',47080483200,'It is now 3 December 1492',NULL,NULL,NULL,0,'[6]',NULL);
CREATE TABLE change (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    how INTEGER NOT NULL,
    before ANY,
    after ANY,
    PRIMARY KEY (record, key, event)
) STRICT, WITHOUT ROWID;
INSERT INTO change VALUES(1,'clock',1,0,NULL,47080310400);
INSERT INTO change VALUES(1,'clock',58,0,47080310400,47080483200);
INSERT INTO change VALUES(1,'kind',1,0,NULL,'world');
INSERT INTO change VALUES(1,'last_session',40,0,NULL,1);
INSERT INTO change VALUES(1,'pace.every',55,0,NULL,86400);
INSERT INTO change VALUES(1,'pace.in_session',55,0,NULL,'defer');
INSERT INTO change VALUES(1,'pace.step',55,0,NULL,'1d');
INSERT INTO change VALUES(1,'stores',32,1,NULL,3);
INSERT INTO change VALUES(2,'core:add_ons',2,0,NULL,'[{"id":"town-life","name":"Town life","file":{"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","stats":{"renown":{"min":"0","section":"Town life","summary":"true"},"contacts":{"min":"0","max":"1 + renown / 5","section":"Town life"},"hung_over":{"type":"flag","section":"Town life"}},"derived":{"standing":{"formula":"renown","table":{"0":"0","5":"1","15":"2","30":"3"},"section":"Town life"}},"activities":{"carouse":{"summary":"Stand the town its drinks","every":"7d","cost":{"coins.gp":"10"},"gain":{"renown":"1d4 + level","hung_over":"yes"}},"odd_jobs":{"summary":"Work for whoever has heard of you","every":"7d","gain":{"coins.gp":"1d6 * (1 + standing)"}},"make_friends":{"summary":"Court someone who is worth knowing","every":"7d","if":"contacts < 1 + renown / 5","cost":{"coins.gp":"2"},"goal":"10","progress":"1d6 + standing","reward":{"contacts":"1"}}},"rests":{"long":{"recover":{"hung_over":"no"}},"inn":{"summary":"Three days of hot meals and clean sheets","duration":"3d","cost":{"coins.gp":"5"},"recover":{"hp":"full","exhaustion":"-2","hung_over":"no"},"includes":["short","long"]}},"arcs":{"favor":{"summary":"A good turn for the town","reward":{"renown":"3"}}}},"rulebook":{"rules":{"stat.renown.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.renown.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.contacts.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.contacts.max":{"type":"formula","source":"table","about":"The most that it may be","value":"1 + renown / 5"},"stat.hung_over.min":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"0","choices":["0"]},"stat.hung_over.max":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"1","choices":["1"]},"derived.standing":{"type":"formula","source":"table","about":"How it is worked out","value":"renown"},"table.standing.0":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":0,"min":-1000000000000000,"max":1000000000000000},"table.standing.5":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":1,"min":-1000000000000000,"max":1000000000000000},"table.standing.15":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":2,"min":-1000000000000000,"max":1000000000000000},"table.standing.30":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":3,"min":-1000000000000000,"max":1000000000000000},"rest.long.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"rest.inn.duration":{"type":"duration","source":"table","about":"How long it takes","value":"3d"},"rest.inn.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.inn.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.inn.cost.coins.gp":{"type":"formula","source":"table","about":"What it costs","value":"5"},"rest.inn.recover.hp":{"type":"formula","source":"table","about":"What it gives","value":"full"},"rest.inn.recover.exhaustion":{"type":"formula","source":"table","about":"What it gives","value":"-2"},"rest.inn.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"activity.carouse.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.carouse.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.carouse.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"10"},"activity.carouse.gain.renown":{"type":"formula","source":"table","about":"What a period gives","value":"1d4 + level"},"activity.carouse.gain.hung_over":{"type":"formula","source":"table","about":"What a period gives","value":"1"},"activity.odd_jobs.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.odd_jobs.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.odd_jobs.gain.coins.gp":{"type":"formula","source":"table","about":"What a period gives","value":"1d6 * (1 + standing)"},"activity.make_friends.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.make_friends.if":{"type":"formula","source":"table","about":"Who may do it","value":"contacts < 1 + renown / 5"},"activity.make_friends.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"2"},"activity.make_friends.goal":{"type":"formula","source":"table","about":"The progress that finishes it","value":"10"},"activity.make_friends.progress":{"type":"formula","source":"table","about":"The progress that a period makes","value":"1d6 + standing"},"activity.make_friends.reward.contacts":{"type":"formula","source":"table","about":"What finishing it gives","value":"1"},"arc.favor.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":0,"min":0,"max":1000000000000000},"arc.favor.reward.renown":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"3"}},"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","values":{"renown":{"section":"Town life","hidden":false,"summary":true,"sparse":false,"type":"number","required":false},"contacts":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"hung_over":{"section":"Town life","hidden":false,"summary":false,"sparse":true,"type":"flag","default":false},"standing":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"derived":true},"town_life_progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"town_life_progress.*.activity":{"type":"text","internal":true},"town_life_last_rest.*":{"type":"time","internal":true},"town_life_stopped_why":{"type":"text","internal":true},"town_life_stopped_command":{"type":"text","internal":true}},"records":{"town_life_project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{"inn":{"summary":"Three days of hot meals and clean sheets","includes":["short","long"]}},"activities":{"carouse":{"summary":"Stand the town its drinks","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"odd_jobs":{"summary":"Work for whoever has heard of you","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"make_friends":{"summary":"Court someone who is worth knowing","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{"favor":{"summary":"A good turn for the town","default":false}}}}]');
INSERT INTO change VALUES(2,'core:add_ons',3,0,'[{"id":"town-life","name":"Town life","file":{"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","stats":{"renown":{"min":"0","section":"Town life","summary":"true"},"contacts":{"min":"0","max":"1 + renown / 5","section":"Town life"},"hung_over":{"type":"flag","section":"Town life"}},"derived":{"standing":{"formula":"renown","table":{"0":"0","5":"1","15":"2","30":"3"},"section":"Town life"}},"activities":{"carouse":{"summary":"Stand the town its drinks","every":"7d","cost":{"coins.gp":"10"},"gain":{"renown":"1d4 + level","hung_over":"yes"}},"odd_jobs":{"summary":"Work for whoever has heard of you","every":"7d","gain":{"coins.gp":"1d6 * (1 + standing)"}},"make_friends":{"summary":"Court someone who is worth knowing","every":"7d","if":"contacts < 1 + renown / 5","cost":{"coins.gp":"2"},"goal":"10","progress":"1d6 + standing","reward":{"contacts":"1"}}},"rests":{"long":{"recover":{"hung_over":"no"}},"inn":{"summary":"Three days of hot meals and clean sheets","duration":"3d","cost":{"coins.gp":"5"},"recover":{"hp":"full","exhaustion":"-2","hung_over":"no"},"includes":["short","long"]}},"arcs":{"favor":{"summary":"A good turn for the town","reward":{"renown":"3"}}}},"rulebook":{"rules":{"stat.renown.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.renown.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.contacts.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.contacts.max":{"type":"formula","source":"table","about":"The most that it may be","value":"1 + renown / 5"},"stat.hung_over.min":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"0","choices":["0"]},"stat.hung_over.max":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"1","choices":["1"]},"derived.standing":{"type":"formula","source":"table","about":"How it is worked out","value":"renown"},"table.standing.0":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":0,"min":-1000000000000000,"max":1000000000000000},"table.standing.5":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":1,"min":-1000000000000000,"max":1000000000000000},"table.standing.15":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":2,"min":-1000000000000000,"max":1000000000000000},"table.standing.30":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":3,"min":-1000000000000000,"max":1000000000000000},"rest.long.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"rest.inn.duration":{"type":"duration","source":"table","about":"How long it takes","value":"3d"},"rest.inn.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.inn.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.inn.cost.coins.gp":{"type":"formula","source":"table","about":"What it costs","value":"5"},"rest.inn.recover.hp":{"type":"formula","source":"table","about":"What it gives","value":"full"},"rest.inn.recover.exhaustion":{"type":"formula","source":"table","about":"What it gives","value":"-2"},"rest.inn.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"activity.carouse.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.carouse.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.carouse.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"10"},"activity.carouse.gain.renown":{"type":"formula","source":"table","about":"What a period gives","value":"1d4 + level"},"activity.carouse.gain.hung_over":{"type":"formula","source":"table","about":"What a period gives","value":"1"},"activity.odd_jobs.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.odd_jobs.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.odd_jobs.gain.coins.gp":{"type":"formula","source":"table","about":"What a period gives","value":"1d6 * (1 + standing)"},"activity.make_friends.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.make_friends.if":{"type":"formula","source":"table","about":"Who may do it","value":"contacts < 1 + renown / 5"},"activity.make_friends.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"2"},"activity.make_friends.goal":{"type":"formula","source":"table","about":"The progress that finishes it","value":"10"},"activity.make_friends.progress":{"type":"formula","source":"table","about":"The progress that a period makes","value":"1d6 + standing"},"activity.make_friends.reward.contacts":{"type":"formula","source":"table","about":"What finishing it gives","value":"1"},"arc.favor.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":0,"min":0,"max":1000000000000000},"arc.favor.reward.renown":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"3"}},"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","values":{"renown":{"section":"Town life","hidden":false,"summary":true,"sparse":false,"type":"number","required":false},"contacts":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"hung_over":{"section":"Town life","hidden":false,"summary":false,"sparse":true,"type":"flag","default":false},"standing":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"derived":true},"town_life_progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"town_life_progress.*.activity":{"type":"text","internal":true},"town_life_last_rest.*":{"type":"time","internal":true},"town_life_stopped_why":{"type":"text","internal":true},"town_life_stopped_command":{"type":"text","internal":true}},"records":{"town_life_project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{"inn":{"summary":"Three days of hot meals and clean sheets","includes":["short","long"]}},"activities":{"carouse":{"summary":"Stand the town its drinks","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"odd_jobs":{"summary":"Work for whoever has heard of you","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"make_friends":{"summary":"Court someone who is worth knowing","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{"favor":{"summary":"A good turn for the town","default":false}}}}]','[{"id":"town-life","name":"Town life","file":{"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","stats":{"renown":{"min":"0","section":"Town life","summary":"true"},"contacts":{"min":"0","max":"1 + renown / 5","section":"Town life"},"hung_over":{"type":"flag","section":"Town life"}},"derived":{"standing":{"formula":"renown","table":{"0":"0","5":"1","15":"2","30":"3"},"section":"Town life"}},"activities":{"carouse":{"summary":"Stand the town its drinks","every":"7d","cost":{"coins.gp":"10"},"gain":{"renown":"1d4 + level","hung_over":"yes"}},"odd_jobs":{"summary":"Work for whoever has heard of you","every":"7d","gain":{"coins.gp":"1d6 * (1 + standing)"}},"make_friends":{"summary":"Court someone who is worth knowing","every":"7d","if":"contacts < 1 + renown / 5","cost":{"coins.gp":"2"},"goal":"10","progress":"1d6 + standing","reward":{"contacts":"1"}}},"rests":{"long":{"recover":{"hung_over":"no"}},"inn":{"summary":"Three days of hot meals and clean sheets","duration":"3d","cost":{"coins.gp":"5"},"recover":{"hp":"full","exhaustion":"-2","hung_over":"no"},"includes":["short","long"]}},"arcs":{"favor":{"summary":"A good turn for the town","reward":{"renown":"3"}}}},"rulebook":{"rules":{"stat.renown.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.renown.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.contacts.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.contacts.max":{"type":"formula","source":"table","about":"The most that it may be","value":"1 + renown / 5"},"stat.hung_over.min":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"0","choices":["0"]},"stat.hung_over.max":{"type":"formula","source":"table","about":"A flag is 0 or 1","value":"1","choices":["1"]},"derived.standing":{"type":"formula","source":"table","about":"How it is worked out","value":"renown"},"table.standing.0":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":0,"min":-1000000000000000,"max":1000000000000000},"table.standing.5":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":1,"min":-1000000000000000,"max":1000000000000000},"table.standing.15":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":2,"min":-1000000000000000,"max":1000000000000000},"table.standing.30":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":3,"min":-1000000000000000,"max":1000000000000000},"rest.long.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"rest.inn.duration":{"type":"duration","source":"table","about":"How long it takes","value":"3d"},"rest.inn.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.inn.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.inn.cost.coins.gp":{"type":"formula","source":"table","about":"What it costs","value":"5"},"rest.inn.recover.hp":{"type":"formula","source":"table","about":"What it gives","value":"full"},"rest.inn.recover.exhaustion":{"type":"formula","source":"table","about":"What it gives","value":"-2"},"rest.inn.recover.hung_over":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"activity.carouse.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.carouse.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.carouse.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"10"},"activity.carouse.gain.renown":{"type":"formula","source":"table","about":"What a period gives","value":"1d4 + level"},"activity.carouse.gain.hung_over":{"type":"formula","source":"table","about":"What a period gives","value":"1"},"activity.odd_jobs.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.odd_jobs.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.odd_jobs.gain.coins.gp":{"type":"formula","source":"table","about":"What a period gives","value":"1d6 * (1 + standing)"},"activity.make_friends.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.make_friends.if":{"type":"formula","source":"table","about":"Who may do it","value":"contacts < 1 + renown / 5"},"activity.make_friends.cost.coins.gp":{"type":"formula","source":"table","about":"What a period costs","value":"2"},"activity.make_friends.goal":{"type":"formula","source":"table","about":"The progress that finishes it","value":"10"},"activity.make_friends.progress":{"type":"formula","source":"table","about":"The progress that a period makes","value":"1d6 + standing"},"activity.make_friends.reward.contacts":{"type":"formula","source":"table","about":"What finishing it gives","value":"1"},"arc.favor.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":0,"min":0,"max":1000000000000000},"arc.favor.reward.renown":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"3"}},"name":"Town life","summary":"Carousing, odd jobs, a good inn, and the name that they make you","values":{"renown":{"section":"Town life","hidden":false,"summary":true,"sparse":false,"type":"number","required":false},"contacts":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"hung_over":{"section":"Town life","hidden":false,"summary":false,"sparse":true,"type":"flag","default":false},"standing":{"section":"Town life","hidden":false,"summary":false,"sparse":false,"derived":true},"town_life_progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"town_life_progress.*.activity":{"type":"text","internal":true},"town_life_last_rest.*":{"type":"time","internal":true},"town_life_stopped_why":{"type":"text","internal":true},"town_life_stopped_command":{"type":"text","internal":true}},"records":{"town_life_project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{"inn":{"summary":"Three days of hot meals and clean sheets","includes":["short","long"]}},"activities":{"carouse":{"summary":"Stand the town its drinks","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"odd_jobs":{"summary":"Work for whoever has heard of you","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"make_friends":{"summary":"Court someone who is worth knowing","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{"favor":{"summary":"A good turn for the town","default":false}}}},{"id":"winter-phase","name":"Winter phase","file":{"name":"Winter phase","summary":"Each midwinter everyone grows older, and the harvest decides how the cold months go","stats":{"age":{"min":"0","default":"20","section":"Years"},"frailty":{"min":"0","section":"Years","sparse":"true"}},"activities":{"take_the_waters":{"summary":"A season at the springs","every":"3mo","gain":{"frailty":"-1"}}},"records":{"world":{"values":{"stores":{"min":"0"}}}},"rules":{"winter.harvest":{"type":"formula","value":"2d6","about":"The stores that a year brings in"},"winter.need":{"value":"7","min":"0","about":"The stores that a winter eats"},"winter.old_age":{"value":"35","min":"0","about":"The age from which each winter may bring frailty"}}},"script":{"name":"winter.lua","text":"-- The script of winter.yaml.\n\nlocal function harvest()\n  local stores = world.stores + math.max(evaluate(rule(\"winter.harvest\"), nil, \"the harvest\"), 0)\n  local left = stores - rule(\"winter.need\")\n  world.stores = math.max(left, 0)\n  tell(\"harvest\", left < 0 and \"Winter comes, and the stores fall short\"\n    or \"Winter comes, with \" .. left .. \" stores to spare\")\n  return left >= 0\nend\n\n-- The old roll a d6, and weaken on a 1; in a hungry winter, on 1 to 3.\nlocal function grow_older(who, fed)\n  who:add(\"age\", 1)\n  if who.age >= rule(\"winter.old_age\") and roll(1, 6, \"old age\") <= (fed and 1 or 3) then\n    who:add(\"frailty\", 1)\n    tell(\"frailty\", who.name .. \" turns \" .. who.age .. \", and feels it\")\n  else\n    tell(\"age\", who.name .. \" turns \" .. who.age)\n  end\n  if not fed then condition_add(who, \"hungry\", { lasts = \"3mo\" }) end\nend\n\non_date(12, 21, function()\n  local fed = harvest()\n  for _, who in ipairs(characters()) do grow_older(who, fed) end\nend)\n\ncommand { name = \"stores\", summary = \"Show what is laid by for winter\", players = true,\n  run = function()\n    say(\"Stores: \" .. world.stores .. \"; a winter eats \" .. rule(\"winter.need\"))\n    return { stores = world.stores }\n  end }\n\ncommand { name = \"lay by\", summary = \"Add to the winter''s stores\", example = \"lay by 3\", writes = true,\n  params = { { \"amount\", \"number\", \"how much\", min = 1 } },\n  run = function(args)\n    world:add(\"stores\", args.amount)\n    tell(\"stores\", \"The stores grow to \" .. world.stores)\n  end }\n"},"rulebook":{"rules":{"stat.age.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.age.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.frailty.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.frailty.max":{"type":"formula","source":"table","about":"The most that it may be"},"activity.take_the_waters.every":{"type":"duration","source":"table","about":"The length of a period","value":"3mo"},"activity.take_the_waters.if":{"type":"formula","source":"table","about":"Who may do it"},"activity.take_the_waters.gain.frailty":{"type":"formula","source":"table","about":"What a period gives","value":"-1"},"winter.harvest":{"source":"table","type":"formula","value":"2d6","about":"The stores that a year brings in"},"winter.need":{"source":"table","value":"7","min":"0","about":"The stores that a winter eats"},"winter.old_age":{"source":"table","value":"35","min":"0","about":"The age from which each winter may bring frailty"}},"name":"Winter phase","summary":"Each midwinter everyone grows older, and the harvest decides how the cold months go","values":{"age":{"section":"Years","hidden":false,"summary":false,"sparse":false,"type":"number","default":20,"required":false},"frailty":{"section":"Years","hidden":false,"summary":false,"sparse":true,"type":"number","required":false},"winter_phase_progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"winter_phase_progress.*.activity":{"type":"text","internal":true},"winter_phase_last_rest.*":{"type":"time","internal":true},"winter_phase_stopped_why":{"type":"text","internal":true},"winter_phase_stopped_command":{"type":"text","internal":true}},"records":{"world":{"values":{"stores":{"min":"0"}}},"winter_phase_project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{},"activities":{"take_the_waters":{"summary":"A season at the springs","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{}}}]');
INSERT INTO change VALUES(2,'core:field.7',9,0,NULL,'{"key":"home","kind":"character","type":"text","min":-1000000000000000,"max":1000000000000000,"section":""}');
INSERT INTO change VALUES(2,'core:field.8',10,0,NULL,'{"key":"taint","kind":"character","type":"number","min":-1000000000000000,"max":1000000000000000,"section":""}');
INSERT INTO change VALUES(2,'core:version',1,0,NULL,1);
INSERT INTO change VALUES(2,'data_version',1,0,NULL,2);
INSERT INTO change VALUES(2,'kind',1,0,NULL,'rules');
INSERT INTO change VALUES(2,'rule_set',1,0,NULL,'srd5');
INSERT INTO change VALUES(2,'rulebook',1,0,NULL,'{"name":"Fifth edition","summary":"The bookkeeping of the System Reference Document 5.1, or 5.2","notice":"This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.","terms":{"xp":"xp","health":"hp"},"values":{"class":{"label":"First class","type":"key","rows_of":"class","hidden":"true","given_as":"class_given"},"classes.*":{"min":"0","max":"20","hidden":"true"},"class_levels":{"label":"Class","section":"Advancement","type":"text","derived":"true","sparse":"true","summary":"true"},"level":{"section":"Advancement","min":"0","max":"20","summary":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","sparse":"true","summary":"true"},"xp_next":{"label":"Next level at","section":"Advancement","derived":"true","sparse":"true"},"proficiency_bonus":{"label":"Proficiency bonus","section":"Advancement","derived":"true"},"str":{"label":"Strength","section":"Abilities","min":"1","max":"30","default":"10"},"dex":{"label":"Dexterity","section":"Abilities","min":"1","max":"30","default":"10"},"con":{"label":"Constitution","section":"Abilities","min":"1","max":"30","default":"10"},"int":{"label":"Intelligence","section":"Abilities","min":"1","max":"30","default":"10"},"wis":{"label":"Wisdom","section":"Abilities","min":"1","max":"30","default":"10"},"cha":{"label":"Charisma","section":"Abilities","min":"1","max":"30","default":"10"},"hp":{"label":"HP","section":"Condition","of":"hp_max","min":"0","summary":"true"},"hp_max":{"label":"HP maximum","derived":"true","hidden":"true","given_as":"hp_max_given"},"hp_full":{"label":"HP maximum before exhaustion","derived":"true","hidden":"true"},"hp_bonus":{"label":"HP bonus","section":"Condition","min":"-100000","max":"100000","sparse":"true"},"hp_roll.*":{"label":"HP roll for *","min":"1","max":"100","hidden":"true"},"hp_temp":{"label":"Temporary HP","section":"Condition","min":"0","sparse":"true"},"hit_dice":{"label":"Hit dice","section":"Condition","of":"level","min":"0","summary":"true"},"hit_dice_left":{"label":"Dice left","section":"Condition","type":"text","derived":"true","sparse":"true"},"hit_dice_spent.*":{"label":"Spent *","min":"0","max":"20","hidden":"true"},"exhaustion":{"section":"Condition","min":"0","max":"6","alert":"true"},"inspiration":{"section":"Condition","type":"flag","sparse":"true"},"pact_slot_level":{"label":"Pact slot level","section":"Condition","derived":"true","sparse":"true"},"last_long_rest":{"label":"Last long rest","type":"time","hidden":"true"},"lifestyle":{"section":"Between adventures","type":"key","rows_of":"lifestyle"},"unpaid_day":{"type":"text","internal":"true"},"unpaid_command":{"type":"text","internal":"true"},"language.*":{"section":"Languages","type":"flag","sparse":"true"},"tool.*":{"section":"Tools","type":"flag","sparse":"true"},"class_given":{"type":"text","internal":"true"},"hp_max_given":{"min":"0","max":"100000","internal":"true"},"hit_die.*":{"label":"* hit die","min":"2","max":"20","hidden":"true"},"caster.*":{"label":"* spellcasting","type":"key","choices":["none","full","half","pact","third","half_up"],"hidden":"true"},"hp_per_level":{"label":"HP bonus a level","section":"Condition","min":"-100","max":"100","sparse":"true"},"reduced.hp_max":{"label":"HP maximum lost","section":"Condition","min":"0","max":"100000","sparse":"true"},"reduced.str":{"label":"Strength lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.dex":{"label":"Dexterity lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.con":{"label":"Constitution lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.int":{"label":"Intelligence lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.wis":{"label":"Wisdom lost","section":"Condition","min":"0","max":"30","sparse":"true"},"reduced.cha":{"label":"Charisma lost","section":"Condition","min":"0","max":"30","sparse":"true"},"exhaustion_effect":{"label":"Exhaustion gives","section":"Condition","type":"text","derived":"true","sparse":"true"},"hunger":{"label":"Exhaustion from hunger","section":"Condition","min":"0","max":"6","sparse":"true"},"thirst":{"label":"Exhaustion from thirst","section":"Condition","min":"0","max":"6","sparse":"true"},"days_unfed":{"label":"Days without food","section":"Condition","min":"0","sparse":"true"},"resourceful":{"section":"Condition","type":"flag","sparse":"true"},"lifestyle_unpaid":{"type":"flag","internal":"true"}},"records":{"project":{"title":"Work in progress","values":{"activity":{"type":"key"},"progress":{"min":"0","of":"goal"},"goal":{"min":"1","hidden":"true"},"teaches":{"type":"text","internal":"true"},"shared":{"type":"flag","internal":"true"},"worker.*":{"type":"flag","internal":"true"},"cost":{"min":"1","internal":"true"}}},"unpaid_day":{"values":{"activity":{"type":"key"},"settings":{"type":"text"},"cost":{"min":"0"}}},"upkeep":{}},"rests":{"short":{"summary":"Spend hit dice"},"long":{"summary":"Regain hit points and hit dice","includes":["short"]}},"activities":{"rest":{"summary":"Take a long rest each day","restful":"true","values":{"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"craft":{"summary":"Make an item, alone or together (name=ITEM value=GP)","values":{"subject":{"type":"text","required":"true","about":"The item to make"},"value":{"min":"1","max":"1000000000","about":"The item''s market value in gp; or give a recipe"},"alone":{"type":"flag","about":"Do not join others who make the same item"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"},"recipe":{"type":"key","rows_of":"recipe","about":"Sets the days and the cost, in place of a value"},"consumable":{"type":"flag","about":"Halves a rarity''s days and cost"}}},"profession":{"summary":"Work for a living (kind=ordinary, organisation or performer)","values":{"subject_kind":{"label":"Kind","type":"key","rows_of":"profession","default":"ordinary","about":"The sort of work, which sets the lifestyle that it pays for"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"recuperate":{"summary":"Shake off an injury, a disease or a poison","values":{"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"research":{"summary":"Look into a mystery (days=N, and name=TOPIC if you like)","values":{"subject":{"type":"text","about":"The topic"},"days":{"min":"1","max":"100000","about":"How many days it takes; needed unless it is under way"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}},"training":{"summary":"Learn a language, or with kind=tool a tool (name=NAME)","values":{"subject":{"type":"key","required":"true","about":"The language or the tool"},"subject_kind":{"label":"Kind","type":"key","choices":["language","tool"],"default":"language","about":"Whether it is a language or a tool"},"project":{"type":"record","internal":"true"},"days_done":{"internal":"true"},"spent":{"internal":"true"},"days_resting":{"internal":"true"}}}},"rules":{"advancement":{"type":"key","choices":["xp","milestone"],"value":"xp","source":"game","about":"Whether levels come by XP, or when the game master says"},"level.*.xp":{"min":"0","source":"game","about":"The XP that a level needs","rows":{"1":"0","2":"300","3":"900","4":"2700","5":"6500","6":"14000","7":"23000","8":"34000","9":"48000","10":"64000","11":"85000","12":"100000","13":"120000","14":"140000","15":"165000","16":"195000","17":"225000","18":"265000","19":"305000","20":"355000"}},"level.*.proficiency_bonus":{"min":"0","max":"100","source":"game","about":"The proficiency bonus at a level","rows":{"1":"2","2":"2","3":"2","4":"2","5":"3","6":"3","7":"3","8":"3","9":"4","10":"4","11":"4","12":"4","13":"5","14":"5","15":"5","16":"5","17":"6","18":"6","19":"6","20":"6"}},"class.*.hit_die":{"min":"2","max":"20","source":"game","about":"The sides of a class''s hit die","rows":{"barbarian":"12","bard":"8","cleric":"8","druid":"8","fighter":"10","monk":"8","paladin":"10","ranger":"10","rogue":"8","sorcerer":"6","warlock":"8","wizard":"6"}},"class.*.caster":{"type":"key","choices":["none","full","half","pact","third","half_up"],"source":"game","about":"How a class gains spell slots","rows":{"bard":"full","cleric":"full","druid":"full","paladin":"half","ranger":"half","sorcerer":"full","warlock":"pact","wizard":"full"}},"class.*.con_save":{"type":"flag","source":"game","about":"Whether a first class is proficient in Constitution saves","rows":{"barbarian":"yes","fighter":"yes","sorcerer":"yes"}},"hp.least_per_level":{"value":"1","min":"0","max":"100","source":"ruling","about":"The fewest hit points that a level gives"},"hp.rise_with_maximum":{"type":"flag","value":"yes","source":"ruling","about":"Current hit points rise as a level or Constitution raises the maximum"},"exhaustion.halves_at":{"value":"4","min":"1","max":"7","source":"game","about":"The exhaustion that halves maximum hit points"},"exhaustion.kills_at":{"value":"6","min":"1","max":"7","source":"game","about":"The exhaustion that kills"},"rest.short.duration":{"type":"duration","value":"1h","source":"game","about":"A short rest''s length"},"rest.short.spend_first":{"type":"key","choices":["largest","smallest"],"value":"largest","source":"ruling","about":"Which hit dice are spent first, unless --die says"},"rest.long.duration":{"type":"duration","value":"8h","source":"game","about":"A long rest''s length"},"rest.long.once_in":{"type":"duration","value":"1d","source":"game","about":"The least time from the end of one long rest to the end of the next"},"rest.long.hit_dice_percent":{"value":"50","min":"0","max":"100","source":"game","about":"The share of hit dice that a long rest returns"},"rest.long.exhaustion":{"value":"1","min":"0","max":"6","source":"game","about":"The exhaustion that a long rest with food ends"},"slots.round_each_class":{"type":"flag","value":"yes","source":"ruling","about":"A multiclass caster halves paladin and ranger levels apart, not their sum"},"caster.*.slot_1":{"min":"0","max":"100","source":"game","about":"1st-level slots at a caster level","rows":{"1":"2","2":"3","3":"4","4":"4","5":"4","6":"4","7":"4","8":"4","9":"4","10":"4","11":"4","12":"4","13":"4","14":"4","15":"4","16":"4","17":"4","18":"4","19":"4","20":"4"}},"caster.*.slot_2":{"min":"0","max":"100","source":"game","about":"2nd-level slots at a caster level","rows":{"3":"2","4":"3","5":"3","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_3":{"min":"0","max":"100","source":"game","about":"3rd-level slots at a caster level","rows":{"5":"2","6":"3","7":"3","8":"3","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_4":{"min":"0","max":"100","source":"game","about":"4th-level slots at a caster level","rows":{"7":"1","8":"2","9":"3","10":"3","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"3","18":"3","19":"3","20":"3"}},"caster.*.slot_5":{"min":"0","max":"100","source":"game","about":"5th-level slots at a caster level","rows":{"9":"1","10":"2","11":"2","12":"2","13":"2","14":"2","15":"2","16":"2","17":"2","18":"3","19":"3","20":"3"}},"caster.*.slot_6":{"min":"0","max":"100","source":"game","about":"6th-level slots at a caster level","rows":{"11":"1","12":"1","13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"2","20":"2"}},"caster.*.slot_7":{"min":"0","max":"100","source":"game","about":"7th-level slots at a caster level","rows":{"13":"1","14":"1","15":"1","16":"1","17":"1","18":"1","19":"1","20":"2"}},"caster.*.slot_8":{"min":"0","max":"100","source":"game","about":"8th-level slots at a caster level","rows":{"15":"1","16":"1","17":"1","18":"1","19":"1","20":"1"}},"caster.*.slot_9":{"min":"0","max":"100","source":"game","about":"9th-level slots at a caster level","rows":{"17":"1","18":"1","19":"1","20":"1"}},"pact.*.slots":{"min":"0","max":"100","source":"game","about":"Pact Magic slots at a warlock level","rows":{"1":"1","2":"2","3":"2","4":"2","5":"2","6":"2","7":"2","8":"2","9":"2","10":"2","11":"3","12":"3","13":"3","14":"3","15":"3","16":"3","17":"4","18":"4","19":"4","20":"4"}},"pact.*.slot_level":{"min":"1","max":"9","source":"game","about":"The level of those slots","rows":{"1":"1","2":"1","3":"2","4":"2","5":"3","6":"3","7":"4","8":"4","9":"5","10":"5","11":"5","12":"5","13":"5","14":"5","15":"5","16":"5","17":"5","18":"5","19":"5","20":"5"}},"coin.*":{"min":"1","max":"100000","source":"game","about":"A coin''s worth in copper","rows":{"pp":"1000","gp":"100","ep":"50","sp":"10","cp":"1"}},"lifestyle.*.cost":{"min":"0","max":"1000000000","source":"game","about":"What a day of a lifestyle costs, in copper","rows":{"wretched":"0","squalid":"10","poor":"20","modest":"100","comfortable":"200","wealthy":"400","aristocratic":"1000"}},"lifestyle.*.craft_discount":{"min":"0","max":"100","source":"game","about":"The percentage of a lifestyle''s cost that a crafter is spared","rows":{"modest":"100","comfortable":"50"}},"lifestyle.squalid.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a squalid life''s cost too"},"lifestyle.poor.craft_discount":{"value":"100","min":"0","max":"100","source":"ruling","about":"A crafter is spared a poor life''s cost too"},"starting_lifestyle":{"type":"key","rows_of":"lifestyle","value":"wretched","source":"ruling","about":"A new character''s lifestyle, so that nothing is charged until one is set"},"craft.gp_per_day":{"value":"5","min":"1","max":"1000000","source":"game","about":"The value that one crafter makes in a day"},"craft.materials_percent":{"value":"50","min":"0","max":"1000","source":"game","about":"The share of the value that materials cost"},"profession.*.lifestyle":{"type":"key","rows_of":"lifestyle","source":"game","about":"The lifestyle that a kind of work pays for","rows":{"ordinary":"modest","organisation":"comfortable","performer":"wealthy"}},"profession_pays_part":{"type":"flag","value":"yes","source":"ruling","about":"Whoever lives above what their work pays for owes only the difference"},"recuperate.days":{"value":"3","min":"1","max":"100000","source":"game","about":"The days before the save"},"recuperate.dc":{"value":"15","min":"0","max":"100","source":"game","about":"The Constitution save''s DC"},"research.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of research, in copper"},"training.days":{"value":"250","min":"1","max":"100000","source":"game","about":"The days that training takes"},"training.cost":{"value":"100","min":"0","max":"1000000000","source":"game","about":"A day of training, in copper"},"edition":{"type":"key","choices":["2014","2024"],"value":"2014","source":"game","about":"Which rules are played, the SRD 5.1''s or the SRD 5.2''s"},"downtime.sleeps":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"Each day of downtime gives a long rest, whatever the work"},"lifestyle.when_idle":{"type":"flag","value":"no","source":"ruling","offered_by":"pace set","about":"A character with no downtime activity pays for their lifestyle too"},"rest.short.least_per_die":{"value":"0","min":"0","max":"100","source":"game","about":"The fewest hit points that a hit die heals"},"rest.short.needs_hp":{"type":"flag","value":"no","source":"game","about":"A short rest needs 1 hit point"},"rest.short.hit_dice_percent":{"value":"0","min":"0","max":"100","source":"game","about":"The share of hit dice that a short rest returns"},"rest.short.exhaustion":{"value":"0","min":"0","max":"6","source":"game","about":"The exhaustion that a short rest ends"},"rest.long.hp_percent":{"value":"100","min":"0","max":"100","source":"game","about":"The share of hit points that a long rest heals"},"rest.long.wait":{"type":"duration","source":"game","about":"The least time from the end of one long rest to the start of the next"},"rest.long.needs_food":{"type":"flag","value":"yes","source":"game","about":"A long rest without food ends no exhaustion"},"rest.long.restores":{"type":"flag","value":"no","source":"game","about":"A long rest restores a reduced hit point maximum and reduced ability scores"},"dawn.after_midnight":{"type":"duration","value":"6h","source":"ruling","about":"When the counters that reset at dawn refill"},"exhaustion.d20_penalty":{"value":"0","min":"0","max":"100","source":"game","about":"What each level of exhaustion takes off a d20"},"exhaustion.feet_lost":{"value":"0","min":"0","max":"100","source":"game","about":"The speed that each level of exhaustion takes"},"hunger.dc":{"min":"0","max":"100","source":"game","about":"The DC of the save for eating too little"},"hunger.days":{"min":"1","max":"1000","source":"game","about":"The first day without food that exhausts"},"slots.half_rounds_up":{"type":"flag","value":"no","source":"game","about":"Paladins and rangers cast from level 1, and their half levels round up"},"craft.whole_gp":{"type":"flag","value":"no","source":"game","about":"The cost of materials is rounded down to whole gp"},"craft.most_crafters":{"min":"1","max":"100000","source":"game","about":"The most who may work on one item together"},"recipe.*.days":{"min":"1","max":"100000","source":"game","about":"The days that a recipe takes"},"recipe.*.gp":{"min":"1","max":"10000000","source":"game","about":"What a recipe costs, in gp"},"recipe.*.by_rarity":{"type":"flag","source":"game","about":"A consumable takes half of this recipe''s days and gp"}},"presets":{"edition=2024":{"notice":"This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.","rules":{"rest.short.least_per_die":"1","rest.short.needs_hp":"yes","rest.long.once_in":"16h","rest.long.wait":"16h","rest.long.hit_dice_percent":"100","rest.long.needs_food":"no","rest.long.restores":"yes","exhaustion.halves_at":"7","exhaustion.d20_penalty":"2","exhaustion.feet_lost":"5","hunger.dc":"10","hunger.days":"5","slots.half_rounds_up":"yes","craft.gp_per_day":"10","craft.whole_gp":"yes","craft.most_crafters":"2","lifestyle.squalid.craft_discount":"0","lifestyle.poor.craft_discount":"0","lifestyle.modest.craft_discount":"0","lifestyle.comfortable.craft_discount":"0","recipe.potion_of_healing.days":"1","recipe.potion_of_healing.gp":"25","recipe.scroll_0.days":"1","recipe.scroll_0.gp":"15","recipe.scroll_1.days":"1","recipe.scroll_1.gp":"25","recipe.scroll_2.days":"3","recipe.scroll_2.gp":"100","recipe.scroll_3.days":"5","recipe.scroll_3.gp":"150","recipe.scroll_4.days":"10","recipe.scroll_4.gp":"1000","recipe.scroll_5.days":"25","recipe.scroll_5.gp":"1500","recipe.scroll_6.days":"40","recipe.scroll_6.gp":"10000","recipe.scroll_7.days":"50","recipe.scroll_7.gp":"12500","recipe.scroll_8.days":"60","recipe.scroll_8.gp":"15000","recipe.scroll_9.days":"120","recipe.scroll_9.gp":"50000","recipe.common.days":"5","recipe.common.gp":"50","recipe.common.by_rarity":"yes","recipe.uncommon.days":"10","recipe.uncommon.gp":"200","recipe.uncommon.by_rarity":"yes","recipe.rare.days":"50","recipe.rare.gp":"2000","recipe.rare.by_rarity":"yes","recipe.very_rare.days":"125","recipe.very_rare.gp":"20000","recipe.very_rare.by_rarity":"yes","recipe.legendary.days":"250","recipe.legendary.gp":"100000","recipe.legendary.by_rarity":"yes"}}}}');
INSERT INTO change VALUES(3,'core:add_on',4,0,NULL,'winter-phase');
INSERT INTO change VALUES(3,'due',4,0,NULL,47082038400);
INSERT INTO change VALUES(3,'handle',4,0,NULL,'core:alarm:winter-phase:on_date 12-21');
INSERT INTO change VALUES(3,'kind',4,0,NULL,'core:alarm');
INSERT INTO change VALUES(3,'name',4,0,NULL,'on_date 12-21');
INSERT INTO change VALUES(4,'class',5,0,NULL,'fighter');
INSERT INTO change VALUES(4,'class_levels',5,2,NULL,'Fighter');
INSERT INTO change VALUES(4,'classes.fighter',5,0,NULL,1);
INSERT INTO change VALUES(4,'coins.gp',5,0,NULL,100);
INSERT INTO change VALUES(4,'coins.gp',27,1,100,90);
INSERT INTO change VALUES(4,'coins.gp',56,1,90,87);
INSERT INTO change VALUES(4,'coins.gp',57,1,87,85);
INSERT INTO change VALUES(4,'coins.sp',56,1,NULL,5);
INSERT INTO change VALUES(4,'coins.sp',57,1,5,0);
INSERT INTO change VALUES(4,'con',5,0,NULL,14);
INSERT INTO change VALUES(4,'core:condition.poisoned',26,0,NULL,1);
INSERT INTO change VALUES(4,'core:field7:home',11,0,NULL,'Withy');
INSERT INTO change VALUES(4,'core:field8:taint',12,0,NULL,2);
INSERT INTO change VALUES(4,'core:place',20,0,NULL,9);
INSERT INTO change VALUES(4,'counter.luck',51,0,NULL,3);
INSERT INTO change VALUES(4,'counter_max.luck',51,0,NULL,3);
INSERT INTO change VALUES(4,'counter_reset.luck',51,0,NULL,'session');
INSERT INTO change VALUES(4,'handle',5,0,NULL,'character:0:ann');
INSERT INTO change VALUES(4,'hit_dice',5,0,NULL,1);
INSERT INTO change VALUES(4,'hit_dice_left',5,2,NULL,'1d10');
INSERT INTO change VALUES(4,'hp',5,0,NULL,12);
INSERT INTO change VALUES(4,'hp_full',5,2,NULL,12);
INSERT INTO change VALUES(4,'hp_max',5,2,NULL,12);
INSERT INTO change VALUES(4,'kind',5,0,NULL,'character');
INSERT INTO change VALUES(4,'level',5,0,NULL,1);
INSERT INTO change VALUES(4,'lifestyle',5,0,NULL,'wretched');
INSERT INTO change VALUES(4,'name',5,0,NULL,'Ann');
INSERT INTO change VALUES(4,'open',5,0,NULL,'character');
INSERT INTO change VALUES(4,'pact_slot_level',5,2,NULL,0);
INSERT INTO change VALUES(4,'proficiency_bonus',5,2,NULL,2);
INSERT INTO change VALUES(4,'standing',5,2,NULL,0);
INSERT INTO change VALUES(4,'status',5,0,NULL,'active');
INSERT INTO change VALUES(4,'xp',31,1,NULL,20);
INSERT INTO change VALUES(4,'xp',45,1,20,70);
INSERT INTO change VALUES(4,'xp',47,1,70,77);
INSERT INTO change VALUES(4,'xp_next',5,2,NULL,300);
INSERT INTO change VALUES(5,'age',6,0,NULL,60);
INSERT INTO change VALUES(5,'class',6,0,NULL,'wizard');
INSERT INTO change VALUES(5,'class_levels',6,2,NULL,'Wizard');
INSERT INTO change VALUES(5,'classes.wizard',6,0,NULL,1);
INSERT INTO change VALUES(5,'coins.gp',6,0,NULL,20);
INSERT INTO change VALUES(5,'coins.gp',27,1,20,30);
INSERT INTO change VALUES(5,'counter.slot_1',6,1,NULL,2);
INSERT INTO change VALUES(5,'counter_max.slot_1',6,0,NULL,2);
INSERT INTO change VALUES(5,'counter_reset.slot_1',6,0,NULL,'long');
INSERT INTO change VALUES(5,'handle',6,0,NULL,'character:0:bo');
INSERT INTO change VALUES(5,'hit_dice',6,0,NULL,1);
INSERT INTO change VALUES(5,'hit_dice_left',6,2,NULL,'1d6');
INSERT INTO change VALUES(5,'hp',6,0,NULL,6);
INSERT INTO change VALUES(5,'hp_full',6,2,NULL,6);
INSERT INTO change VALUES(5,'hp_max',6,2,NULL,6);
INSERT INTO change VALUES(5,'kind',6,0,NULL,'character');
INSERT INTO change VALUES(5,'level',6,0,NULL,1);
INSERT INTO change VALUES(5,'lifestyle',6,0,NULL,'wretched');
INSERT INTO change VALUES(5,'name',6,0,NULL,'Bo');
INSERT INTO change VALUES(5,'open',6,0,NULL,'character');
INSERT INTO change VALUES(5,'pact_slot_level',6,2,NULL,0);
INSERT INTO change VALUES(5,'proficiency_bonus',6,2,NULL,2);
INSERT INTO change VALUES(5,'standing',6,2,NULL,0);
INSERT INTO change VALUES(5,'status',6,0,NULL,'active');
INSERT INTO change VALUES(5,'xp',46,1,NULL,50);
INSERT INTO change VALUES(5,'xp',48,1,50,450);
INSERT INTO change VALUES(5,'xp',49,1,450,50);
INSERT INTO change VALUES(5,'xp_next',6,2,NULL,300);
INSERT INTO change VALUES(6,'core:ask',8,0,NULL,'coins.spend');
INSERT INTO change VALUES(6,'handle',7,0,NULL,'player:0:ben');
INSERT INTO change VALUES(6,'kind',7,0,NULL,'player');
INSERT INTO change VALUES(6,'member.5',7,0,NULL,1);
INSERT INTO change VALUES(6,'name',7,0,NULL,'ben');
INSERT INTO change VALUES(7,'handle',9,0,NULL,'core:field:character:home');
INSERT INTO change VALUES(7,'kind',9,0,NULL,'core:field');
INSERT INTO change VALUES(7,'name',9,0,NULL,'home');
INSERT INTO change VALUES(8,'handle',10,0,NULL,'core:field:character:taint');
INSERT INTO change VALUES(8,'kind',10,0,NULL,'core:field');
INSERT INTO change VALUES(8,'name',10,0,NULL,'taint');
INSERT INTO change VALUES(8,'secret',10,0,NULL,1);
INSERT INTO change VALUES(9,'core:free:size',13,0,NULL,300);
INSERT INTO change VALUES(9,'core:kind',13,0,NULL,'place');
INSERT INTO change VALUES(9,'core:text',13,0,NULL,'A village on stilts.');
INSERT INTO change VALUES(9,'handle',13,0,NULL,'core:lore:0:withy');
INSERT INTO change VALUES(9,'kind',13,0,NULL,'core:lore');
INSERT INTO change VALUES(9,'name',13,0,NULL,'Withy');
INSERT INTO change VALUES(10,'handle',14,0,NULL,'core:alias:0:withy end');
INSERT INTO change VALUES(10,'kind',14,0,NULL,'core:alias');
INSERT INTO change VALUES(10,'name',14,0,NULL,'Withy End');
INSERT INTO change VALUES(10,'owner',14,0,NULL,9);
INSERT INTO change VALUES(11,'core:kind',15,0,NULL,'place');
INSERT INTO change VALUES(11,'core:place',15,0,NULL,9);
INSERT INTO change VALUES(11,'core:text',15,0,NULL,'It lies under [[Withy]].');
INSERT INTO change VALUES(11,'handle',15,0,NULL,'core:lore:0:barrow');
INSERT INTO change VALUES(11,'kind',15,0,NULL,'core:lore');
INSERT INTO change VALUES(11,'name',15,0,NULL,'Barrow');
INSERT INTO change VALUES(12,'core:kind',16,0,NULL,'faction');
INSERT INTO change VALUES(12,'handle',16,0,NULL,'core:lore:0:cult');
INSERT INTO change VALUES(12,'kind',16,0,NULL,'core:lore');
INSERT INTO change VALUES(12,'name',16,0,NULL,'Cult');
INSERT INTO change VALUES(12,'secret',16,0,NULL,1);
INSERT INTO change VALUES(13,'core:audience.6',17,0,NULL,1);
INSERT INTO change VALUES(13,'core:kind',17,0,NULL,'rumour');
INSERT INTO change VALUES(13,'handle',17,0,NULL,'core:lore:0:comet');
INSERT INTO change VALUES(13,'kind',17,0,NULL,'core:lore');
INSERT INTO change VALUES(13,'name',17,0,NULL,'Comet');
INSERT INTO change VALUES(13,'secret',17,0,NULL,1);
INSERT INTO change VALUES(14,'core:standing',18,0,NULL,-2);
INSERT INTO change VALUES(14,'core:target',18,0,NULL,11);
INSERT INTO change VALUES(14,'handle',18,0,NULL,'core:relation:4:11:fears');
INSERT INTO change VALUES(14,'kind',18,0,NULL,'core:relation');
INSERT INTO change VALUES(14,'name',18,0,NULL,'fears');
INSERT INTO change VALUES(14,'owner',18,0,NULL,4);
INSERT INTO change VALUES(15,'core:target',19,0,NULL,9);
INSERT INTO change VALUES(15,'kind',19,0,NULL,'core:journey');
INSERT INTO change VALUES(15,'kind',20,0,'core:journey',NULL);
INSERT INTO change VALUES(16,'core:target',21,0,NULL,11);
INSERT INTO change VALUES(16,'due',21,0,NULL,47081520000);
INSERT INTO change VALUES(16,'kind',21,0,NULL,'core:journey');
INSERT INTO change VALUES(16,'member.5',21,0,NULL,1);
INSERT INTO change VALUES(17,'about',22,0,NULL,9);
INSERT INTO change VALUES(17,'anchor',22,0,NULL,47080310400);
INSERT INTO change VALUES(17,'core:every',22,0,NULL,'1w');
INSERT INTO change VALUES(17,'core:progress',22,0,NULL,0);
INSERT INTO change VALUES(17,'core:size',22,0,NULL,6);
INSERT INTO change VALUES(17,'core:then',22,0,NULL,'The dyke breaks');
INSERT INTO change VALUES(17,'due',22,0,NULL,47080915200);
INSERT INTO change VALUES(17,'every',22,0,NULL,'1w');
INSERT INTO change VALUES(17,'handle',22,0,NULL,'core:track:0:flood');
INSERT INTO change VALUES(17,'kind',22,0,NULL,'core:track');
INSERT INTO change VALUES(17,'name',22,0,NULL,'Flood');
INSERT INTO change VALUES(17,'open',22,0,NULL,'core:track');
INSERT INTO change VALUES(17,'period',22,0,NULL,0);
INSERT INTO change VALUES(18,'about',23,0,NULL,12);
INSERT INTO change VALUES(18,'core:progress',23,0,NULL,0);
INSERT INTO change VALUES(18,'core:size',23,0,NULL,4);
INSERT INTO change VALUES(18,'handle',23,0,NULL,'core:track:0:ritual');
INSERT INTO change VALUES(18,'kind',23,0,NULL,'core:track');
INSERT INTO change VALUES(18,'name',23,0,NULL,'Ritual');
INSERT INTO change VALUES(18,'open',23,0,NULL,'core:track');
INSERT INTO change VALUES(19,'core:dice',24,0,NULL,'1d6');
INSERT INTO change VALUES(19,'core:rows',24,0,NULL,'[[1,3,"Rain"],[4,5,"Fog"],[6,6,"{1d4} crows"]]');
INSERT INTO change VALUES(19,'handle',24,0,NULL,'core:table:0:weather');
INSERT INTO change VALUES(19,'kind',24,0,NULL,'core:table');
INSERT INTO change VALUES(19,'name',24,0,NULL,'Weather');
INSERT INTO change VALUES(20,'about',25,0,NULL,19);
INSERT INTO change VALUES(20,'kind',25,0,NULL,'core:roll');
INSERT INTO change VALUES(20,'text',25,0,NULL,'Fog');
INSERT INTO change VALUES(21,'due',26,0,NULL,47080915200);
INSERT INTO change VALUES(21,'kind',26,0,NULL,'core:condition');
INSERT INTO change VALUES(21,'name',26,0,NULL,'poisoned');
INSERT INTO change VALUES(21,'owner',26,0,NULL,4);
INSERT INTO change VALUES(22,'coins.gp',27,1,NULL,10);
INSERT INTO change VALUES(22,'core:target',27,0,NULL,4);
INSERT INTO change VALUES(22,'handle',27,0,NULL,'core:debt:5:4:0');
INSERT INTO change VALUES(22,'kind',27,0,NULL,'core:debt');
INSERT INTO change VALUES(22,'owner',27,0,NULL,5);
INSERT INTO change VALUES(22,'started',27,0,NULL,47080310400);
INSERT INTO change VALUES(23,'anchor',28,0,NULL,47080310400);
INSERT INTO change VALUES(23,'days_done',56,1,NULL,1);
INSERT INTO change VALUES(23,'days_done',57,1,1,2);
INSERT INTO change VALUES(23,'due',28,0,NULL,47080396800);
INSERT INTO change VALUES(23,'due',56,0,47080396800,47080483200);
INSERT INTO change VALUES(23,'due',57,0,47080483200,47080569600);
INSERT INTO change VALUES(23,'every',28,0,NULL,'1d');
INSERT INTO change VALUES(23,'handle',28,0,NULL,'activity:4:');
INSERT INTO change VALUES(23,'kind',28,0,NULL,'activity');
INSERT INTO change VALUES(23,'name',28,0,NULL,'craft');
INSERT INTO change VALUES(23,'owner',28,0,NULL,4);
INSERT INTO change VALUES(23,'period',28,0,NULL,0);
INSERT INTO change VALUES(23,'period',56,1,0,1);
INSERT INTO change VALUES(23,'period',57,1,1,2);
INSERT INTO change VALUES(23,'project',28,0,NULL,24);
INSERT INTO change VALUES(23,'spent',56,1,NULL,250);
INSERT INTO change VALUES(23,'spent',57,1,250,500);
INSERT INTO change VALUES(23,'started',28,0,NULL,47080310400);
INSERT INTO change VALUES(23,'subject',28,0,NULL,'Shield');
INSERT INTO change VALUES(23,'value',28,0,NULL,50);
INSERT INTO change VALUES(24,'activity',28,0,NULL,'craft');
INSERT INTO change VALUES(24,'goal',28,0,NULL,50);
INSERT INTO change VALUES(24,'kind',28,0,NULL,'project');
INSERT INTO change VALUES(24,'name',28,0,NULL,'Shield');
INSERT INTO change VALUES(24,'owner',28,0,NULL,4);
INSERT INTO change VALUES(24,'progress',28,0,NULL,0);
INSERT INTO change VALUES(24,'progress',56,1,0,5);
INSERT INTO change VALUES(24,'progress',57,1,5,10);
INSERT INTO change VALUES(24,'shared',28,0,NULL,1);
INSERT INTO change VALUES(24,'worker.4',28,0,NULL,1);
INSERT INTO change VALUES(25,'kind',29,0,NULL,'core:plan');
INSERT INTO change VALUES(25,'length',29,0,NULL,345600);
INSERT INTO change VALUES(25,'name',29,0,NULL,'research');
INSERT INTO change VALUES(25,'owner',29,0,NULL,4);
INSERT INTO change VALUES(25,'settings',29,0,NULL,'{"days":"4"}');
INSERT INTO change VALUES(25,'text',29,0,NULL,'research (days 4)');
INSERT INTO change VALUES(26,'core:audience.6',30,0,NULL,1);
INSERT INTO change VALUES(26,'core:method',30,0,NULL,'coins.spend');
INSERT INTO change VALUES(26,'core:params',30,0,NULL,'{"character":"Bo","amount":["2gp"],"options":{}}');
INSERT INTO change VALUES(26,'core:words',30,0,NULL,'coins spend Bo 2gp');
INSERT INTO change VALUES(26,'kind',30,0,NULL,'core:request');
INSERT INTO change VALUES(26,'open',30,0,NULL,'core:request');
INSERT INTO change VALUES(26,'owner',30,0,NULL,6);
INSERT INTO change VALUES(26,'secret',30,0,NULL,1);
INSERT INTO change VALUES(26,'status',30,0,NULL,'waiting');
INSERT INTO change VALUES(26,'time',30,0,NULL,47080310400);
INSERT INTO change VALUES(27,'allow',34,0,NULL,'note.add');
INSERT INTO change VALUES(27,'allow',35,0,'note.add','undo note.add');
INSERT INTO change VALUES(27,'allow',36,0,'undo note.add','redo undo note.add');
INSERT INTO change VALUES(27,'handle',33,0,NULL,'player:0:ann');
INSERT INTO change VALUES(27,'kind',33,0,NULL,'player');
INSERT INTO change VALUES(27,'member.4',33,0,NULL,1);
INSERT INTO change VALUES(27,'name',33,0,NULL,'ann');
INSERT INTO change VALUES(28,'handle',37,0,NULL,'group:0:band');
INSERT INTO change VALUES(28,'kind',37,0,NULL,'group');
INSERT INTO change VALUES(28,'member.4',38,0,NULL,1);
INSERT INTO change VALUES(28,'member.5',39,0,NULL,1);
INSERT INTO change VALUES(28,'name',37,0,NULL,'band');
INSERT INTO change VALUES(29,'ended',53,0,NULL,47080310400);
INSERT INTO change VALUES(29,'everyone',40,0,NULL,0);
INSERT INTO change VALUES(29,'everyone',53,0,0,NULL);
INSERT INTO change VALUES(29,'first_entry',40,0,NULL,32);
INSERT INTO change VALUES(29,'handle',40,0,NULL,'session:1');
INSERT INTO change VALUES(29,'kind',40,0,NULL,'session');
INSERT INTO change VALUES(29,'last_entry',53,0,NULL,43);
INSERT INTO change VALUES(29,'member.4',40,0,NULL,1);
INSERT INTO change VALUES(29,'member.5',40,0,NULL,1);
INSERT INTO change VALUES(29,'name',40,0,NULL,'The ford');
INSERT INTO change VALUES(29,'number',40,0,NULL,1);
INSERT INTO change VALUES(29,'open',40,0,NULL,'session');
INSERT INTO change VALUES(29,'open',53,0,'session',NULL);
INSERT INTO change VALUES(29,'opened_at',40,0,NULL,1798767230);
INSERT INTO change VALUES(29,'started',40,0,NULL,47080310400);
INSERT INTO change VALUES(30,'arc_kind',41,0,NULL,'story');
INSERT INTO change VALUES(30,'handle',41,0,NULL,'arc:0:the toll');
INSERT INTO change VALUES(30,'kind',41,0,NULL,'arc');
INSERT INTO change VALUES(30,'member.4',42,0,NULL,1);
INSERT INTO change VALUES(30,'name',41,0,NULL,'The Toll');
INSERT INTO change VALUES(30,'open',41,0,NULL,'arc');
INSERT INTO change VALUES(30,'started',41,0,NULL,47080310400);
INSERT INTO change VALUES(30,'status',41,0,NULL,'open');
INSERT INTO change VALUES(31,'about',43,0,NULL,30);
INSERT INTO change VALUES(31,'author',43,0,NULL,'gm');
INSERT INTO change VALUES(31,'handle',43,0,NULL,'note:30:000000000031');
INSERT INTO change VALUES(31,'kind',43,0,NULL,'note');
INSERT INTO change VALUES(31,'note_kind',43,0,NULL,'premise');
INSERT INTO change VALUES(31,'session',43,0,NULL,1);
INSERT INTO change VALUES(31,'text',43,0,NULL,'A chain across the river');
INSERT INTO change VALUES(31,'time',43,0,NULL,47080310400);
INSERT INTO change VALUES(32,'arc_kind',44,0,NULL,'story');
INSERT INTO change VALUES(32,'handle',44,0,NULL,'arc:0:the traitor');
INSERT INTO change VALUES(32,'kind',44,0,NULL,'arc');
INSERT INTO change VALUES(32,'name',44,0,NULL,'The Traitor');
INSERT INTO change VALUES(32,'open',44,0,NULL,'arc');
INSERT INTO change VALUES(32,'secret',44,0,NULL,1);
INSERT INTO change VALUES(32,'started',44,0,NULL,47080310400);
INSERT INTO change VALUES(32,'status',44,0,NULL,'open');
INSERT INTO change VALUES(33,'count',50,1,NULL,2);
INSERT INTO change VALUES(33,'handle',50,0,NULL,'item:4:rope');
INSERT INTO change VALUES(33,'kind',50,0,NULL,'item');
INSERT INTO change VALUES(33,'name',50,0,NULL,'rope');
INSERT INTO change VALUES(33,'owner',50,0,NULL,4);
INSERT INTO change VALUES(34,'about',52,0,NULL,4);
INSERT INTO change VALUES(34,'author',52,0,NULL,'gm');
INSERT INTO change VALUES(34,'handle',52,0,NULL,'note:4:000000000034');
INSERT INTO change VALUES(34,'kind',52,0,NULL,'note');
INSERT INTO change VALUES(34,'note_kind',52,0,NULL,'note');
INSERT INTO change VALUES(34,'session',52,0,NULL,1);
INSERT INTO change VALUES(34,'text',52,0,NULL,'The ferryman lied');
INSERT INTO change VALUES(34,'time',52,0,NULL,47080310400);
INSERT INTO change VALUES(35,'anchor',54,0,NULL,47080742400);
INSERT INTO change VALUES(35,'due',54,0,NULL,47080742400);
INSERT INTO change VALUES(35,'every',54,0,NULL,'1w');
INSERT INTO change VALUES(35,'kind',54,0,NULL,'reminder');
INSERT INTO change VALUES(35,'period',54,0,NULL,-1);
INSERT INTO change VALUES(35,'text',54,0,NULL,'The toll is due');
CREATE TABLE reversal (
    target INTEGER NOT NULL REFERENCES entry,
    entry INTEGER NOT NULL REFERENCES entry,
    restores INTEGER NOT NULL,
    PRIMARY KEY (target, entry)
) STRICT, WITHOUT ROWID;
INSERT INTO reversal VALUES(38,39,0);
CREATE TABLE mention (
    record INTEGER NOT NULL REFERENCES record,
    event INTEGER NOT NULL REFERENCES event,
    PRIMARY KEY (record, event)
) STRICT, WITHOUT ROWID;
INSERT INTO mention VALUES(3,4);
INSERT INTO mention VALUES(4,5);
INSERT INTO mention VALUES(4,11);
INSERT INTO mention VALUES(4,12);
INSERT INTO mention VALUES(4,18);
INSERT INTO mention VALUES(4,19);
INSERT INTO mention VALUES(4,20);
INSERT INTO mention VALUES(4,26);
INSERT INTO mention VALUES(4,27);
INSERT INTO mention VALUES(4,28);
INSERT INTO mention VALUES(4,29);
INSERT INTO mention VALUES(4,31);
INSERT INTO mention VALUES(4,33);
INSERT INTO mention VALUES(4,38);
INSERT INTO mention VALUES(4,40);
INSERT INTO mention VALUES(4,42);
INSERT INTO mention VALUES(4,45);
INSERT INTO mention VALUES(4,47);
INSERT INTO mention VALUES(4,50);
INSERT INTO mention VALUES(4,51);
INSERT INTO mention VALUES(4,52);
INSERT INTO mention VALUES(4,56);
INSERT INTO mention VALUES(4,57);
INSERT INTO mention VALUES(5,6);
INSERT INTO mention VALUES(5,7);
INSERT INTO mention VALUES(5,21);
INSERT INTO mention VALUES(5,27);
INSERT INTO mention VALUES(5,39);
INSERT INTO mention VALUES(5,40);
INSERT INTO mention VALUES(5,46);
INSERT INTO mention VALUES(5,48);
INSERT INTO mention VALUES(5,49);
INSERT INTO mention VALUES(6,7);
INSERT INTO mention VALUES(6,8);
INSERT INTO mention VALUES(6,30);
INSERT INTO mention VALUES(6,58);
INSERT INTO mention VALUES(7,9);
INSERT INTO mention VALUES(7,11);
INSERT INTO mention VALUES(8,10);
INSERT INTO mention VALUES(8,12);
INSERT INTO mention VALUES(9,13);
INSERT INTO mention VALUES(9,14);
INSERT INTO mention VALUES(9,15);
INSERT INTO mention VALUES(9,19);
INSERT INTO mention VALUES(9,20);
INSERT INTO mention VALUES(9,22);
INSERT INTO mention VALUES(10,14);
INSERT INTO mention VALUES(11,15);
INSERT INTO mention VALUES(11,18);
INSERT INTO mention VALUES(11,21);
INSERT INTO mention VALUES(12,16);
INSERT INTO mention VALUES(12,23);
INSERT INTO mention VALUES(13,17);
INSERT INTO mention VALUES(14,18);
INSERT INTO mention VALUES(15,19);
INSERT INTO mention VALUES(15,20);
INSERT INTO mention VALUES(16,21);
INSERT INTO mention VALUES(17,22);
INSERT INTO mention VALUES(18,23);
INSERT INTO mention VALUES(19,24);
INSERT INTO mention VALUES(19,25);
INSERT INTO mention VALUES(20,25);
INSERT INTO mention VALUES(21,26);
INSERT INTO mention VALUES(22,27);
INSERT INTO mention VALUES(23,28);
INSERT INTO mention VALUES(23,56);
INSERT INTO mention VALUES(23,57);
INSERT INTO mention VALUES(24,28);
INSERT INTO mention VALUES(24,56);
INSERT INTO mention VALUES(24,57);
INSERT INTO mention VALUES(25,29);
INSERT INTO mention VALUES(26,30);
INSERT INTO mention VALUES(27,33);
INSERT INTO mention VALUES(27,34);
INSERT INTO mention VALUES(27,35);
INSERT INTO mention VALUES(27,36);
INSERT INTO mention VALUES(28,37);
INSERT INTO mention VALUES(28,38);
INSERT INTO mention VALUES(28,39);
INSERT INTO mention VALUES(29,40);
INSERT INTO mention VALUES(29,53);
INSERT INTO mention VALUES(30,41);
INSERT INTO mention VALUES(30,42);
INSERT INTO mention VALUES(30,43);
INSERT INTO mention VALUES(31,43);
INSERT INTO mention VALUES(32,44);
INSERT INTO mention VALUES(33,50);
INSERT INTO mention VALUES(34,52);
INSERT INTO mention VALUES(35,54);
CREATE TABLE timeline (
    time INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES event
) STRICT;
INSERT INTO timeline VALUES(47080310400,1);
INSERT INTO timeline VALUES(47080396800,56);
INSERT INTO timeline VALUES(47080483200,57);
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
INSERT INTO once VALUES('~0ba28d10abc78c299149dbad39417b84','gm','1fd3937c88002dbd65353035010c4a84ec8231c1',1,'{"current_campaign":"world","entry":1,"events":[{"kind":"campaign.begin","date":"1492-12-01","time":"00:00","text":"A campaign of Fifth edition begins on 1 December 1492","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~a6c0f5380efe600e4ee68278113c2360','gm','190c451c1a1ea77542cfc122cff293e3a7ff1883',2,'{"id":"town-life","commands":[],"entry":2,"events":[{"kind":"rules.add","date":"1492-12-01","time":"00:00","text":"The add-on Town life joins the rules","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~910291df01397d71490fc505d7293fe7','gm','b67c5ad3961efc9cde8dd55855519dd27af21952',3,'{"id":"winter-phase","commands":["stores","lay by"],"entry":3,"events":[{"kind":"rules.add","date":"1492-12-01","time":"00:00","text":"The add-on Winter phase joins the rules","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~5654d1c5987a21aaf9e461cebf0aba85','gm','626c334573bd845c2fde2875db8d713c2f10fc2f',4,'{"id":4,"entry":4,"events":[{"kind":"character.add","date":"1492-12-01","time":"00:00","text":"Ann joins the campaign: Class Fighter, Level 1, HP 12/12, Hit dice 1/1","dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"}],"changes":[{"record":4,"key":"hp","how":"set","before":null,"after":12},{"record":4,"key":"con","how":"set","before":null,"after":14},{"record":4,"key":"coins.gp","how":"set","before":null,"after":100},{"record":4,"key":"class","how":"set","before":null,"after":"fighter"},{"record":4,"key":"classes.fighter","how":"set","before":null,"after":1},{"record":4,"key":"level","how":"set","before":null,"after":1},{"record":4,"key":"hit_dice","how":"set","before":null,"after":1},{"record":4,"key":"lifestyle","how":"set","before":null,"after":"wretched"},{"record":4,"key":"class_levels","how":"derived","before":null,"after":"Fighter"},{"record":4,"key":"proficiency_bonus","how":"derived","before":null,"after":2},{"record":4,"key":"xp_next","how":"derived","before":null,"after":300},{"record":4,"key":"hp_full","how":"derived","before":null,"after":12},{"record":4,"key":"hp_max","how":"derived","before":null,"after":12},{"record":4,"key":"hit_dice_left","how":"derived","before":null,"after":"1d10"},{"record":4,"key":"pact_slot_level","how":"derived","before":null,"after":0},{"record":4,"key":"standing","how":"derived","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~133610d016a4c19f59fe3ed53fff606b','gm','c33181a9790c7c8006ee60e3b4a55fcb464df906',5,'{"id":5,"entry":5,"events":[{"kind":"character.add","date":"1492-12-01","time":"00:00","text":"Bo joins the campaign: Class Wizard, Level 1, HP 6/6, Hit dice 1/1","dice":[],"mentions":[{"id":5,"kind":"character","name":"Bo"}],"changes":[{"record":5,"key":"hp","how":"set","before":null,"after":6},{"record":5,"key":"coins.gp","how":"set","before":null,"after":20},{"record":5,"key":"age","how":"set","before":null,"after":60},{"record":5,"key":"class","how":"set","before":null,"after":"wizard"},{"record":5,"key":"classes.wizard","how":"set","before":null,"after":1},{"record":5,"key":"level","how":"set","before":null,"after":1},{"record":5,"key":"hit_dice","how":"set","before":null,"after":1},{"record":5,"key":"counter_max.slot_1","how":"set","before":null,"after":2},{"record":5,"key":"counter_reset.slot_1","how":"set","before":null,"after":"long"},{"record":5,"key":"counter.slot_1","how":"added","before":null,"after":2},{"record":5,"key":"lifestyle","how":"set","before":null,"after":"wretched"},{"record":5,"key":"class_levels","how":"derived","before":null,"after":"Wizard"},{"record":5,"key":"proficiency_bonus","how":"derived","before":null,"after":2},{"record":5,"key":"xp_next","how":"derived","before":null,"after":300},{"record":5,"key":"hp_full","how":"derived","before":null,"after":6},{"record":5,"key":"hp_max","how":"derived","before":null,"after":6},{"record":5,"key":"hit_dice_left","how":"derived","before":null,"after":"1d6"},{"record":5,"key":"pact_slot_level","how":"derived","before":null,"after":0},{"record":5,"key":"standing","how":"derived","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~c3730f48d82332c973914ff044b03929','gm','5cfff6bf3c933e4d6d84790d42ed75b7595a5648',6,'{"id":6,"entry":6,"events":[{"kind":"player.add","date":"1492-12-01","time":"00:00","text":"ben plays Bo","dice":[],"mentions":[{"id":6,"kind":"player","name":"ben"},{"id":5,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~9648d66f084cdf6a96c5026b71658f38','gm','d64a4d4cf686c1fb1e8fab743655aec6f92f0db7',7,'{"entry":7,"events":[{"kind":"player.allow","date":"1492-12-01","time":"00:00","text":"ben may now ask for `coins spend`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ben"}],"changes":[]}]}');
INSERT INTO once VALUES('~8930268dbd95dcc752261f38376f39e1','gm','9925fc9d5580d4ffbb9d658c6a031a81cb922b4a',8,'{"id":7,"entry":8,"events":[{"kind":"field.add","date":"1492-12-01","time":"00:00","text":"Each character has the field home: text","dice":[],"mentions":[{"id":7,"kind":"field","name":"home"}],"changes":[]}]}');
INSERT INTO once VALUES('~bc61833c8fa104fb42303ae0a0e73aba','gm','aa660496bab8d241f510ad75b8edfe16a15e2853',9,'{"id":8,"entry":9,"events":[{"kind":"field.add","date":"1492-12-01","time":"00:00","text":"Each character has the field taint: a number","dice":[],"mentions":[{"id":8,"kind":"field","name":"taint"}],"changes":[]}]}');
INSERT INTO once VALUES('~d33d8febe5563d4b0eb1604b13ccb80c','gm','a6278e6ed559e9dbe71e63476979d63feebed743',10,'{"entry":10,"events":[{"kind":"set","date":"1492-12-01","time":"00:00","text":"Ann: Home Withy","dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"},{"id":7,"kind":"field","name":"home"}],"changes":[{"record":4,"key":"home","how":"set","before":null,"after":"Withy"}]},{"kind":"set","date":"1492-12-01","time":"00:00","text":"Ann: Taint 2","dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"},{"id":8,"kind":"field","name":"taint"}],"changes":[{"record":4,"key":"taint","how":"set","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~339ac9d8a1143d6d0fcbdeaf5ac1f285','gm','607f1762b8bff9a8b8871f339cd31c368f1e0a8b',11,'{"id":9,"entry":11,"events":[{"kind":"lore.add","date":"1492-12-01","time":"00:00","text":"A new place: Withy (size 300). A village on stilts.","dice":[],"mentions":[{"id":9,"kind":"lore","name":"Withy"}],"changes":[{"record":9,"key":"size","how":"set","before":null,"after":300}]},{"kind":"lore.alias","date":"1492-12-01","time":"00:00","text":"Withy is also called Withy End","dice":[],"mentions":[{"id":9,"kind":"lore","name":"Withy"},{"id":10,"kind":"alias","name":"Withy End"}],"changes":[]}]}');
INSERT INTO once VALUES('~2a24be670e17390d48e736107a8d1a96','gm','1890434d5e9e012fc9720601cb05debfb10b81ba',12,'{"id":11,"entry":12,"events":[{"kind":"lore.add","date":"1492-12-01","time":"00:00","text":"A new place: Barrow, in Withy. It lies under Withy.","dice":[],"mentions":[{"id":11,"kind":"lore","name":"Barrow"},{"id":9,"kind":"lore","name":"Withy"}],"changes":[]}]}');
INSERT INTO once VALUES('~79bbd48f977e2cff05b11352c3a5bc04','gm','b7ec020a80a323ca925df01fb45742fdc8e67e85',13,'{"id":12,"entry":13,"events":[{"kind":"lore.add","date":"1492-12-01","time":"00:00","text":"A new faction: Cult","dice":[],"mentions":[{"id":12,"kind":"lore","name":"Cult"}],"changes":[]}]}');
INSERT INTO once VALUES('~939d2c6f6c0d09997cd0a3742c483d32','gm','9940c8016192055c6ae10ce28a9564871350ca20',14,'{"id":13,"entry":14,"events":[{"kind":"lore.add","date":"1492-12-01","time":"00:00","text":"A new rumour: Comet","dice":[],"mentions":[{"id":13,"kind":"lore","name":"Comet"}],"changes":[]}]}');
INSERT INTO once VALUES('~d535e353fa4364738ad53979b63ec81b','gm','814dbcb87d585651961d0a625ef072560ceb1995',15,'{"id":14,"entry":15,"events":[{"kind":"relation.add","date":"1492-12-01","time":"00:00","text":"Ann fears Barrow (-2)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"},{"id":14,"kind":"relation","name":"fears"},{"id":11,"kind":"lore","name":"Barrow"}],"changes":[{"record":14,"key":"standing","how":"set","before":null,"after":-2}]}]}');
INSERT INTO once VALUES('~48fbd2c5873ee1c3877557d21c5140d2','gm','b52c1ba160f5b40dc4b4056ecec7928e4b257a8b',16,'{"entry":16,"events":[{"kind":"go.arrive","date":"1492-12-01","time":"00:00","text":"Ann arrives at Withy","dice":[],"mentions":[{"id":9,"kind":"lore","name":"Withy"},{"id":4,"kind":"character","name":"Ann"},{"id":15,"kind":null,"was":"journey","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~1e0ed69764ef85f6c3e53eb7db765280','gm','f92da6c8935815dbeb4e8b67ff890c7678deacc2',17,'{"entry":17,"events":[{"kind":"go.leave","date":"1492-12-01","time":"00:00","text":"Bo sets out for Barrow, to arrive on 15 December 1492","dice":[],"mentions":[{"id":5,"kind":"character","name":"Bo"},{"id":16,"kind":"journey","name":null},{"id":11,"kind":"lore","name":"Barrow"}],"changes":[]}]}');
INSERT INTO once VALUES('~231d2d8924b816b07aca58237c725d56','gm','228f82923b8509814c8f90775ab24048aa802790',18,'{"id":17,"name":"Flood","progress":0,"size":6,"full":false,"step":"1","every":"1w","next":"1492-12-08 00:00","ends":"1493-01-12 00:00","soonest":"1493-01-12 00:00","about":"Withy","after":null,"then":"The dyke breaks","secret":false,"entry":18,"events":[{"kind":"track.add","date":"1492-12-01","time":"00:00","text":"A track for Withy: Flood (0/6), gaining 1 every 1w, first on 8 December 1492","dice":[],"mentions":[{"id":17,"kind":"track","name":"Flood"},{"id":9,"kind":"lore","name":"Withy"}],"changes":[{"record":17,"key":"size","how":"set","before":null,"after":6},{"record":17,"key":"progress","how":"set","before":null,"after":0},{"record":17,"key":"every","how":"set","before":null,"after":"1w"},{"record":17,"key":"then","how":"set","before":null,"after":"The dyke breaks"}]}]}');
INSERT INTO once VALUES('~79f95f1a33ebd051475668823b9f069e','gm','ea8a82e483c64cf1abc9e51b0d7b05ccf3342be0',19,'{"id":18,"name":"Ritual","progress":0,"size":4,"full":false,"step":"1","every":null,"next":null,"ends":null,"soonest":null,"about":"Cult","after":null,"then":null,"secret":true,"entry":19,"events":[{"kind":"track.add","date":"1492-12-01","time":"00:00","text":"A track for Cult: Ritual (0/4)","dice":[],"mentions":[{"id":18,"kind":"track","name":"Ritual"},{"id":12,"kind":"lore","name":"Cult"}],"changes":[{"record":18,"key":"size","how":"set","before":null,"after":4},{"record":18,"key":"progress","how":"set","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~d0fb42444d615cfda6982e4e707690d0','gm','67e96888491b77057bdcfc215d3ef8d2e3a7249f',20,'{"id":19,"name":"Weather","dice":"1d6","deck":false,"row_count":3,"repeats":[],"secret":false,"warnings":[],"entry":20,"events":[{"kind":"table.add","date":"1492-12-01","time":"00:00","text":"A table: Weather, of 3 rows, rolled with 1d6","dice":[],"mentions":[{"id":19,"kind":"table","name":"Weather"}],"changes":[]}]}');
INSERT INTO once VALUES('~5f066da5e08fa984d989773d05515fc5','gm','4a0896dcaf2b20048c899be2c45fadeef6e18fc2',21,'{"text":"Fog","entry":21,"events":[{"kind":"table.roll","date":"1492-12-01","time":"00:00","text":"Weather: Fog","dice":[{"purpose":"Weather","sides":6,"faces":[4],"table":true}],"mentions":[{"id":20,"kind":"roll","name":null},{"id":19,"kind":"table","name":"Weather"}],"changes":[]}]}');
INSERT INTO once VALUES('~947dfb15b96ca0ec8dce5438540c6b9f','gm','87f0d6e7a9bda74a8f7390fe127e6a2c284a0a46',22,'{"ids":[21],"id":21,"entry":22,"events":[{"kind":"condition.add","date":"1492-12-01","time":"00:00","text":"Ann is poisoned, until 8 December 1492","dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"},{"id":21,"kind":"condition","name":"poisoned"}],"changes":[{"record":4,"key":"condition.poisoned","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~e2fd2646111233bddd3e67b2475ac084','gm','325cef0fa0a2f2fef962d74ee9deac63569d6dc2',23,'{"entry":23,"events":[{"kind":"coins.lend","date":"1492-12-01","time":"00:00","text":"Ann (now 90 gp) lends 10 gp to Bo (now 30 gp); 10 gp is owed","dice":[],"mentions":[{"id":5,"kind":"character","name":"Bo"},{"id":22,"kind":"debt","name":null},{"id":4,"kind":"character","name":"Ann"}],"changes":[{"record":22,"key":"coins.gp","how":"added","before":null,"after":10},{"record":4,"key":"coins.gp","how":"added","before":100,"after":90},{"record":5,"key":"coins.gp","how":"added","before":20,"after":30}]}]}');
INSERT INTO once VALUES('~d1d8f263c192479b8a9ecda8665d3b7b','gm','2bd32fa72d55722c127fa01d6a97600b40b97353',24,'{"entry":24,"events":[{"kind":"downtime.start","date":"1492-12-01","time":"00:00","text":"Ann begins downtime: craft Shield (value 50)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"},{"id":23,"kind":"activity","name":"craft"},{"id":24,"kind":"project","name":"Shield"}],"changes":[{"record":23,"key":"subject","how":"set","before":null,"after":"Shield"},{"record":23,"key":"value","how":"set","before":null,"after":50},{"record":24,"key":"activity","how":"set","before":null,"after":"craft"},{"record":24,"key":"goal","how":"set","before":null,"after":50},{"record":24,"key":"progress","how":"set","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~d7f91e6a6d22e235d7e603d14d5c6883','gm','da2035a69c7b7ff241523b5997a327016dfb1ac1',25,'{"entry":25,"events":[{"kind":"downtime.queue","date":"1492-12-01","time":"00:00","text":"Ann queues downtime: research (days 4)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"},{"id":25,"kind":"plan","name":"research"}],"changes":[]}]}');
INSERT INTO once VALUES('~4d2cf0c09e07a0411a1b0fcc182d2d18','ben','fc7709c87a55fdbdf0601ce9c4a4feb220a4ad4f',26,'{"request":26,"entry":26,"events":[{"kind":"request.ask","date":"1492-12-01","time":"00:00","text":"ben asks: coins spend Bo 2gp","dice":[],"mentions":[{"id":6,"kind":"player","name":"ben"},{"id":26,"kind":"request","name":null}],"changes":[{"record":26,"key":"status","how":"set","before":null,"after":"waiting"},{"record":26,"key":"time","how":"set","before":null,"after":"1492-12-01 00:00"}]}]}');
INSERT INTO once VALUES('~04649e239f483df55679df4d1795c854','gm','5a29caf058e0d16bc6f6f95c4912fc13e4fe8ad5',27,'{"entry":27,"events":[{"kind":"xp.award","date":"1492-11-20","time":"00:00","text":"Ann gains 20 XP (now 20)","amount":20,"backdated":true,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"}],"changes":[{"record":4,"key":"xp","how":"added","before":null,"after":20}]}]}');
INSERT INTO once VALUES('~d051b2fc5adfdcb4427dd41d7ecee897','gm','f218aec50d82d558c38d86c54fdc5575df87aae5',28,'{"entry":28,"events":[{"kind":"winter-phase.stores","date":"1492-12-01","time":"00:00","text":"The stores grow to 3","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~75fc2276a66209abd77c6647db9e5dba','gm','a8e1e78800bee4894baa30692f1433349b67f2c1',29,'{"id":27,"entry":29,"events":[{"kind":"player.add","date":"1492-12-01","time":"00:00","text":"ann plays Ann","dice":[],"mentions":[{"id":27,"kind":"player","name":"ann"},{"id":4,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~f983d81c575c35e82f1e15c5f5f8b88c','gm','c895cc40eb1bef7da3e1fd500cd5e7fc5ffddf57',30,'{"entry":30,"events":[{"kind":"player.allow","date":"1492-12-01","time":"00:00","text":"ann may now run `note add`","dice":[],"mentions":[{"id":27,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1492-12-01","time":"00:00","text":"ann may now run `undo`","dice":[],"mentions":[{"id":27,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1492-12-01","time":"00:00","text":"ann may now run `redo`","dice":[],"mentions":[{"id":27,"kind":"player","name":"ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~7eda1bec96ef1b56666490d06c651de9','gm','a22eed777171e000b4a1071e14fd28928ba1c169',31,'{"id":28,"entry":31,"events":[{"kind":"group.add","date":"1492-12-01","time":"00:00","text":"The group @band is formed","dice":[],"mentions":[{"id":28,"kind":"group","name":"band"}],"changes":[]},{"kind":"group.join","date":"1492-12-01","time":"00:00","text":"Ann joins @band","dice":[],"mentions":[{"id":28,"kind":"group","name":"band"},{"id":4,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"group.join","date":"1492-12-01","time":"00:00","text":"Bo joins @band","dice":[],"mentions":[{"id":28,"kind":"group","name":"band"},{"id":5,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~aad9ca7e08bc074b986372870f32f410','gm','0cfe5af2530d8d834d25a5c20d97e776b9e8e8c3',32,'{"id":29,"session":1,"entry":32,"events":[{"kind":"session.start","date":"1492-12-01","time":"00:00","text":"Session 1: The ford begins, with Ann and Bo","session":1,"dice":[],"mentions":[{"id":29,"kind":"session","name":"The ford"},{"id":4,"kind":"character","name":"Ann"},{"id":5,"kind":"character","name":"Bo"}],"changes":[{"record":29,"key":"started","how":"set","before":null,"after":"1492-12-01 00:00"}]}]}');
INSERT INTO once VALUES('~d6bf57ddd95a4a2925a8f49c3731b454','gm','54798bfe8ad1478bf3a34a305535ce65401ccb81',33,'{"id":30,"entry":33,"events":[{"kind":"arc.add","date":"1492-12-01","time":"00:00","text":"A new story: The Toll","session":1,"dice":[],"mentions":[{"id":30,"kind":"arc","name":"The Toll"}],"changes":[]},{"kind":"arc.join","date":"1492-12-01","time":"00:00","text":"Ann takes part in The Toll","session":1,"dice":[],"mentions":[{"id":30,"kind":"arc","name":"The Toll"},{"id":4,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~079853ee0fb6e84310de8d53f23de2ef','gm','bf62892e19e5c226e7753a89e642e86754c6aaa7',34,'{"entry":34,"events":[{"kind":"arc.beat","date":"1492-12-01","time":"00:00","text":"The Toll, premise: A chain across the river","session":1,"dice":[],"mentions":[{"id":31,"kind":"note","name":null},{"id":30,"kind":"arc","name":"The Toll"}],"changes":[{"record":31,"key":"note_kind","how":"set","before":null,"after":"premise"},{"record":31,"key":"author","how":"set","before":null,"after":"gm"},{"record":31,"key":"time","how":"set","before":null,"after":"1492-12-01 00:00"},{"record":31,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~762115413e109aba7ec2cdd33ae42034','gm','51d64cffa47b96d6bb0a75f48bb91f5fc759ae49',35,'{"id":32,"entry":35,"events":[{"kind":"arc.add","date":"1492-12-01","time":"00:00","text":"A new story: The Traitor","session":1,"dice":[],"mentions":[{"id":32,"kind":"arc","name":"The Traitor"}],"changes":[]}]}');
INSERT INTO once VALUES('~99b064485771851c7fe24d5a36fa6ced','gm','78973593130719bf5f7af06c1617567192edbbe0',36,'{"entry":36,"events":[{"kind":"xp.award","date":"1492-12-01","time":"00:00","text":"Ann gains 50 XP (now 70)","amount":50,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"}],"changes":[{"record":4,"key":"xp","how":"added","before":20,"after":70}]},{"kind":"xp.award","date":"1492-12-01","time":"00:00","text":"Bo gains 50 XP (now 50)","amount":50,"session":1,"dice":[],"mentions":[{"id":5,"kind":"character","name":"Bo"}],"changes":[{"record":5,"key":"xp","how":"added","before":null,"after":50}]}]}');
INSERT INTO once VALUES('week-1','gm','9c649220dd8936a783e74232cda4f7f46e0ce43b',37,'{"entry":37,"events":[{"kind":"xp.award","date":"1492-12-01","time":"00:00","text":"Ann gains 7 XP (now 77)","amount":7,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"}],"changes":[{"record":4,"key":"xp","how":"added","before":70,"after":77}]}]}');
INSERT INTO once VALUES('~cd07542ca8cd64dbb091909cfa05e661','gm','87ffc2e6d07169cff62df514f40c429719c653a8',38,'{"entry":38,"events":[{"kind":"xp.award","date":"1492-12-01","time":"00:00","text":"Bo gains 400 XP (now 450)","amount":400,"session":1,"dice":[],"mentions":[{"id":5,"kind":"character","name":"Bo"}],"changes":[{"record":5,"key":"xp","how":"added","before":50,"after":450}]}]}');
INSERT INTO once VALUES('~0d1433215ec4b2c864e32e1127dadb6f','gm','0799784bc332609fb18858c23276b78d5f6ad7e4',39,'{"entry":39,"events":[{"kind":"undo","date":"1492-12-01","time":"00:00","text":"Undid entry 38: Bo gains 400 XP (now 450); back to XP 50","session":1,"dice":[],"mentions":[{"id":5,"kind":"character","name":"Bo"}],"changes":[{"record":5,"key":"xp","how":"added","before":450,"after":50}]}]}');
INSERT INTO once VALUES('~16e1515561e8ef72275ace901471d633','gm','c869a4e41532a98ae04b7d846fc233a7ffcbf74a',40,'{"id":33,"entry":40,"events":[{"kind":"item.add","date":"1492-12-01","time":"00:00","text":"Ann gets 2 × rope","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"},{"id":33,"kind":"item","name":"rope"}],"changes":[{"record":33,"key":"count","how":"added","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~791562c895c156a0393cc8b2acbb96fa','gm','bf8f6e6df6fd0ef16aa8f9309edeb96d74a8f00c',41,'{"entry":41,"events":[{"kind":"counter.add","date":"1492-12-01","time":"00:00","text":"Ann has Luck 3/3, refilled by each game session","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Ann"}],"changes":[{"record":4,"key":"counter_max.luck","how":"set","before":null,"after":3},{"record":4,"key":"counter.luck","how":"set","before":null,"after":3},{"record":4,"key":"counter_reset.luck","how":"set","before":null,"after":"session"}]}]}');
INSERT INTO once VALUES('~1567cc115def9582b0b414d34e5c87d9','gm','6f90fb20a18341edd47a4c57768889af86a13155',42,'{"id":34,"entry":42,"events":[{"kind":"note.add","date":"1492-12-01","time":"00:00","text":"Note on Ann: The ferryman lied","session":1,"dice":[],"mentions":[{"id":34,"kind":"note","name":null},{"id":4,"kind":"character","name":"Ann"}],"changes":[{"record":34,"key":"note_kind","how":"set","before":null,"after":"note"},{"record":34,"key":"author","how":"set","before":null,"after":"gm"},{"record":34,"key":"time","how":"set","before":null,"after":"1492-12-01 00:00"},{"record":34,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~49cdd8f8fc28f1d2cd448d5ff705ca66','gm','27ed2083b735756c8f6929670e5b109d9e776b8e',43,'{"session":1,"entry":43,"events":[{"kind":"session.end","date":"1492-12-01","time":"00:00","text":"Session 1: The ford ends","session":1,"dice":[],"mentions":[{"id":29,"kind":"session","name":"The ford"}],"changes":[{"record":29,"key":"ended","how":"set","before":null,"after":"1492-12-01 00:00"}]}]}');
INSERT INTO once VALUES('~9b362d9c4c5fb26e38842515f4ef8e7a','gm','2b4d8d28b72415c910b5c8227ef4c9133c108677',44,'{"id":35,"entry":44,"events":[{"kind":"remind.add","date":"1492-12-01","time":"00:00","text":"A reminder for 6 December 1492, and every 1w: The toll is due","dice":[],"mentions":[{"id":35,"kind":"reminder","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~d86e57e248e65fe8e1b35f52b4d28bad','gm','349681dfdef9749d4f4fa550d657a618ca48e28b',45,'{"entry":45,"events":[{"kind":"pace.set","date":"1492-12-01","time":"00:00","text":"The pace is 1d of game time for each 1 day of real time","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~da873e8b88d5eef2fdfea4a3f61c0f02','gm','4786eea444c7985cba9efee8db47ddb42ef55855',46,'{"more":false,"waits_until":null,"periods":2,"date":"1492-12-03","time":"00:00","entry":46,"events":[{"kind":"tick","date":"1492-12-03","time":"00:00","text":"It is now 3 December 1492","dice":[],"mentions":[{"id":6,"kind":"player","name":"ben"}],"changes":[]}]}');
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
INSERT INTO search_data VALUES(1,X'36831909');
INSERT INTO search_data VALUES(10,X'0000000002012e00000001110101');
INSERT INTO search_data VALUES(2336462209025,X'0000077d0230301602070102070101310102090406090803010609080310020a1202030d020302020b0201301b04070902013205040b03020334393201020b14020c0102110402081c020704020702013515020a02016437020503013618020a02017716020c20020a0101320c02040602052002040201301f040405020267701e0207010133180206080206130405030702050201301b020c0301300d020702013831020401013417020806040705020230303002040102070202353030020701020a010235301c02081102040104040503020e01013606040b031002082002050101372f02040201302d02070201372f020701013816020f040206010239301b02040101610102020902080306020806020202010202010202050202010202010202110202020405070102020a0202020563726f73732b040707020264640202030102031f020702036c736f0e020402026e642802090e020803016e050202060202010202060202020202060202010202010202010202020202020402040102020102020102020202020202080202020302020202020302020102020102040204727269761402030102080202736b08020516020302017414020401046261636b31020b03026e64250204010204010204030472726f770f020503020403020602046567696e0102071b02030c020603016e07020201020216020202016f0602020102040e020206020a03020609020201020a060202020202010205020179330208010463616c6c0e020503066d706169676e01020304020501020502046861696e2b04060704047261637409020301020302046c61737305020601020602036f696e08020716020403036d65741102050204726166741c02050203756c7410020507020501036461691d0406051a020c02056563656d6201020a14020b0102100402071c0206040206020369636505020e01020e02066f776e74696d1c02040102040202756536040e0601046561636809020201020229020904020a020364697401020602026e640e0207270206030374726931020302047665726916020b200209010766616374696f6e100204020365617212020303067272796d616e34040605020469656c64090206010206030366746801020503056768746572050207030372737416020d02046c6f6f6416020602026f67190403030301720802060d02050102040102041f02040102090401642802050506010104010601010407020504016d25020601046761696e1602090902030e020301020301020301020301020603026d6533020a040207020265743202030201701b08050507040204726f7570250203040177200204010268610902040102042902030203656c642d0601010201060101020202697405020d01020d02036f6d6509020702020302017005020a01020a0102696e0f02061b02050201730e02030c02030102100a020511040d060102040302030201740f0408062b020201046a6f696e02020701020702020301020320020301020301046c656e641b0206030376656c0502080102080201690f0409062504070503026665020206020375636b33020401036d61690802031a020301020301020301036e65770d020302020301020301020318020303020302036f74652202061202020301770802041304030a0402060302040102040102040902060102060102060102060102090902040205756d6265720a020901026f660102041702051f04060902016e0102080102040102040a040a0608020901020e1e0203020275741502040201771b0211010470616365370203030272742a020402046861736503020602046c6163650d02040202040401690702031a020302056f69736f6e1a0204020572656d69732b0204010571756575651d020301047265616c37020e0403736f6e1f060101040302646f240206030366696c33020703046d696e6436020303067365617263681d0405050205697475616c17020603037665722b04090702036f6c6c180208030270653202050301771802070203756c6502020901020903046d6f757211020403016e220205010205010205010773657373696f6e2802020b020b02020203017415020302056869656c641c02060203697a650d0206020470656e64080208160205020474696c740d040b0603036f726520020305016929020403020401047461626c1802030303696e740a020702020303026b652a0203020365787409020802026865020402080104020802020401020403020501020515060101020102020502020302040102050102060106020807010205010601010301060101030604050501020401040b060102020203696d653704080902016f15020706020905020511020c03026c6c2902060102070102030b040c060302776e02020502047261636b160203010203040469746f722c02060105756e6465720f040a060402696431020204016f230206030374696c1a0205010476616c751c02070205696c6c61670d0409060107776561746865721802040102020205696e746572030205030274681802091002070501690b020402020501040206010607060605020502020503047a6172640602070204726f6e671f06010103010278701f02050e02050102050102050102050104080704091c070717060606090c0707100606060a0a0a110d06060609072d0b0d080a460c0a06090d0f0f0c210609110a0c0c0b08090b0c190b0e0812080a080c0c080c0c080a0809081513061b0a070909060d0f0a0b090a190a18090b0b070811170b280a0e1907060907090c090a0a0a090a0708090c0a090807060b090c12060a080c0a0809090b07084c090f11070c090b070608090b0f0a0a18090b');
CREATE TABLE IF NOT EXISTS 'search_idx'(segid, term, pgno, PRIMARY KEY(segid, term)) WITHOUT ROWID;
INSERT INTO search_idx VALUES(17,X'',2);
CREATE TABLE IF NOT EXISTS 'search_config'(k PRIMARY KEY, v) WITHOUT ROWID;
INSERT INTO search_config VALUES('version',4);
CREATE TABLE naming (
    name TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    record INTEGER NOT NULL REFERENCES record,
    PRIMARY KEY (name, event, record)
) STRICT, WITHOUT ROWID;
INSERT INTO naming VALUES('ann',5,4);
INSERT INTO naming VALUES('ann',33,27);
INSERT INTO naming VALUES('band',37,28);
INSERT INTO naming VALUES('barrow',15,11);
INSERT INTO naming VALUES('ben',7,6);
INSERT INTO naming VALUES('bo',6,5);
INSERT INTO naming VALUES('comet',17,13);
INSERT INTO naming VALUES('craft',28,23);
INSERT INTO naming VALUES('cult',16,12);
INSERT INTO naming VALUES('fears',18,14);
INSERT INTO naming VALUES('flood',22,17);
INSERT INTO naming VALUES('home',9,7);
INSERT INTO naming VALUES('on_date 12-21',4,3);
INSERT INTO naming VALUES('poisoned',26,21);
INSERT INTO naming VALUES('research',29,25);
INSERT INTO naming VALUES('ritual',23,18);
INSERT INTO naming VALUES('rope',50,33);
INSERT INTO naming VALUES('shield',28,24);
INSERT INTO naming VALUES('taint',10,8);
INSERT INTO naming VALUES('the ford',40,29);
INSERT INTO naming VALUES('the toll',41,30);
INSERT INTO naming VALUES('the traitor',44,32);
INSERT INTO naming VALUES('weather',24,19);
INSERT INTO naming VALUES('withy',13,9);
INSERT INTO naming VALUES('withy end',14,10);
CREATE TABLE link (
    name TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    source INTEGER NOT NULL,
    PRIMARY KEY (name, event, source)
) STRICT, WITHOUT ROWID;
INSERT INTO link VALUES('withy',15,11);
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
