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
INSERT INTO value VALUES(1,'clock',59571763200);
INSERT INTO value VALUES(1,'kind','world');
INSERT INTO value VALUES(1,'last_session',1);
INSERT INTO value VALUES(1,'pace.every',86400);
INSERT INTO value VALUES(1,'pace.in_session','defer');
INSERT INTO value VALUES(1,'pace.step','1d');
INSERT INTO value VALUES(2,'core:version',1);
INSERT INTO value VALUES(2,'data_version',2);
INSERT INTO value VALUES(2,'kind','rules');
INSERT INTO value VALUES(2,'rule_file','{"name":"Lamplighters","summary":"Night wardens of a city where the dark bites","stats":{"calling":{"choices":["scout","scholar","bruiser"],"summary":"true"},"might":{"min":"1","max":"6"},"grace":{"min":"1","max":"6"},"wits":{"min":"1","max":"6"},"grit":{"min":"0","start":"6"},"talent_points":{"min":"0","start":"2","section":"Advancement"},"wounds":{"min":"0","max":"3","section":"Condition","sparse":"true"}},"families":{"talent":{"section":"Talents","members":["climbing","lampcraft","lore","streetwise","swordplay"],"min":"0","max":"1 + level / 2","cost":{"talent_points":"new_rank"}}},"derived":{"attack":{"formula":"level","table":{"1":"1","3":"2","6":"3"}},"guard":"8 + grace + attack - wounds"},"pools":{"vigor":{"max":"grit + might * 2","health":"true"},"hero_points":{"label":"Hero Points","max":"3","start":"0","session_start":"1","session_end":"0"}},"levels":{"xp":["0","100","300","600","1000","1500","2100","2800"],"gain":{"grit":"1d6","talent_points":"1","vigor":"full"},"at":{"4":{"talent_points":"2"}}},"coins":{"crown":"12","penny":"1"},"rests":{"breather":{"summary":"Sit on a kerb and get your wind back","duration":"15min","if":"vigor > 0","recover":{"vigor":"1d4"}},"night":{"summary":"Sleep through the daylight","duration":"8h","once_in":"1d","includes":["breather"],"recover":{"vigor":{"amount":"full / 2","if":"wounds == 0"}}},"infirmary":{"summary":"Three days in a paid bed","duration":"3d","includes":["night","breather"],"cost":{"coins.crown":"1"},"recover":{"wounds":"-1","vigor":"full"}}},"activities":{"patrol":{"summary":"Walk a quiet beat for wages","every":"7d","if":"wounds == 0","gain":{"coins.penny":"2d6 + level"}},"convalesce":{"summary":"Let a wound knit at home","every":"1d","restful":"true","if":"wounds > 0","cost":{"coins.penny":"1"},"gain":{"vigor":"1"},"goal":"10","reward":{"wounds":"-1"}}},"arcs":{"case":{"summary":"One mystery","default":"true","xp":"100","reward":{"coins.crown":"2"}},"vendetta":{"summary":"A long feud","xp":"300","reward":{"talent_points":"1"}}}}');
INSERT INTO value VALUES(2,'rule_set','custom');
INSERT INTO value VALUES(2,'rulebook','{"rules":{"stat.might.min":{"type":"formula","source":"table","about":"The least that it may be","value":"1"},"stat.might.max":{"type":"formula","source":"table","about":"The most that it may be","value":"6"},"stat.grace.min":{"type":"formula","source":"table","about":"The least that it may be","value":"1"},"stat.grace.max":{"type":"formula","source":"table","about":"The most that it may be","value":"6"},"stat.wits.min":{"type":"formula","source":"table","about":"The least that it may be","value":"1"},"stat.wits.max":{"type":"formula","source":"table","about":"The most that it may be","value":"6"},"stat.grit.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.grit.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.grit.start":{"type":"formula","source":"table","about":"What a new character has","value":"6"},"stat.talent_points.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.talent_points.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.talent_points.start":{"type":"formula","source":"table","about":"What a new character has","value":"2"},"stat.wounds.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.wounds.max":{"type":"formula","source":"table","about":"The most that it may be","value":"3"},"family.talent.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"family.talent.max":{"type":"formula","source":"table","about":"The most that it may be","value":"1 + level / 2"},"family.talent.cost.talent_points":{"type":"formula","source":"table","about":"What the next rank costs","value":"new_rank"},"family.talent.members":{"type":"text","source":"table","about":"The members that there are","value":"climbing, lampcraft, lore, streetwise, swordplay"},"derived.attack":{"type":"formula","source":"table","about":"How it is worked out","value":"level"},"table.attack.1":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":1,"min":-1000000000000000,"max":1000000000000000},"table.attack.3":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":2,"min":-1000000000000000,"max":1000000000000000},"table.attack.6":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":3,"min":-1000000000000000,"max":1000000000000000},"derived.guard":{"type":"formula","source":"table","about":"How it is worked out","value":"8 + grace + attack - wounds"},"derived.vigor_max":{"type":"formula","source":"table","about":"How it is worked out","value":"grit + might * 2"},"pool.vigor.start":{"type":"formula","source":"table","about":"What a new character has","value":"full"},"derived.hero_points_max":{"type":"formula","source":"table","about":"How it is worked out","value":"3"},"pool.hero_points.start":{"type":"formula","source":"table","about":"What a new character has","value":"0"},"pool.hero_points.session_start":{"type":"formula","source":"table","about":"What it is set to as a game session starts","value":"1"},"pool.hero_points.session_end":{"type":"formula","source":"table","about":"What it is set to as a game session ends","value":"0"},"xp.start":{"type":"number","source":"table","about":"What a new character has","value":0,"min":0,"max":1000000000000000},"level.1.xp":{"type":"number","source":"table","about":"What that level needs","value":0,"min":0,"max":1000000000000000},"level.2.xp":{"type":"number","source":"table","about":"What that level needs","value":100,"min":0,"max":1000000000000000},"level.3.xp":{"type":"number","source":"table","about":"What that level needs","value":300,"min":0,"max":1000000000000000},"level.4.xp":{"type":"number","source":"table","about":"What that level needs","value":600,"min":0,"max":1000000000000000},"level.5.xp":{"type":"number","source":"table","about":"What that level needs","value":1000,"min":0,"max":1000000000000000},"level.6.xp":{"type":"number","source":"table","about":"What that level needs","value":1500,"min":0,"max":1000000000000000},"level.7.xp":{"type":"number","source":"table","about":"What that level needs","value":2100,"min":0,"max":1000000000000000},"level.8.xp":{"type":"number","source":"table","about":"What that level needs","value":2800,"min":0,"max":1000000000000000},"level.max":{"type":"number","source":"table","about":"The highest level","value":8,"min":1,"max":8},"level.each.gain.grit":{"type":"formula","source":"table","about":"What each new level gives","value":"1d6"},"level.each.gain.talent_points":{"type":"formula","source":"table","about":"What each new level gives","value":"1"},"level.each.gain.vigor":{"type":"formula","source":"table","about":"What each new level gives","value":"full"},"level.4.gain.talent_points":{"type":"formula","source":"table","about":"What that level gives besides","value":"2"},"coin.crown":{"type":"number","source":"table","about":"Its worth in a common unit","value":12,"min":0,"max":1000000000000000},"coin.penny":{"type":"number","source":"table","about":"Its worth in a common unit","value":1,"min":0,"max":1000000000000000},"rest.breather.duration":{"type":"duration","source":"table","about":"How long it takes","value":"15min"},"rest.breather.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.breather.if":{"type":"formula","source":"table","about":"Who may take it","value":"vigor > 0"},"rest.breather.recover.vigor":{"type":"formula","source":"table","about":"What it gives","value":"1d4"},"rest.night.duration":{"type":"duration","source":"table","about":"How long it takes","value":"8h"},"rest.night.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next","value":"1d"},"rest.night.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.night.recover.vigor":{"type":"formula","source":"table","about":"What it gives","value":"full / 2"},"rest.night.recover_if.vigor":{"type":"formula","source":"table","about":"When that applies","value":"wounds == 0"},"rest.infirmary.duration":{"type":"duration","source":"table","about":"How long it takes","value":"3d"},"rest.infirmary.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.infirmary.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.infirmary.cost.coins.crown":{"type":"formula","source":"table","about":"What it costs","value":"1"},"rest.infirmary.recover.wounds":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"rest.infirmary.recover.vigor":{"type":"formula","source":"table","about":"What it gives","value":"full"},"activity.patrol.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.patrol.if":{"type":"formula","source":"table","about":"Who may do it","value":"wounds == 0"},"activity.patrol.gain.coins.penny":{"type":"formula","source":"table","about":"What a period gives","value":"2d6 + level"},"activity.convalesce.every":{"type":"duration","source":"table","about":"The length of a period","value":"1d"},"activity.convalesce.if":{"type":"formula","source":"table","about":"Who may do it","value":"wounds > 0"},"activity.convalesce.cost.coins.penny":{"type":"formula","source":"table","about":"What a period costs","value":"1"},"activity.convalesce.gain.vigor":{"type":"formula","source":"table","about":"What a period gives","value":"1"},"activity.convalesce.goal":{"type":"formula","source":"table","about":"The progress that finishes it","value":"10"},"activity.convalesce.progress":{"type":"formula","source":"table","about":"The progress that a period makes","value":"1"},"activity.convalesce.reward.wounds":{"type":"formula","source":"table","about":"What finishing it gives","value":"-1"},"arc.case.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":100,"min":0,"max":1000000000000000},"arc.case.reward.coins.crown":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"2"},"arc.vendetta.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":300,"min":0,"max":1000000000000000},"arc.vendetta.reward.talent_points":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"1"}},"name":"Lamplighters","summary":"Night wardens of a city where the dark bites","terms":{"xp":"xp","growth":"xp_total","health":"vigor"},"values":{"level":{"label":"Level","section":"Advancement","summary":true,"min":1,"default":1},"xp":{"label":"XP","section":"Advancement","summary":true,"min":0},"xp_spent":{"label":"XP spent","section":"Advancement","sparse":true,"min":0},"xp_total":{"label":"XP earned","section":"Advancement","hidden":true,"derived":true},"xp_next":{"label":"Next level at","section":"Advancement","sparse":true,"derived":true},"calling":{"section":"Stats","hidden":false,"summary":true,"sparse":true,"type":"text","choices":["scout","scholar","bruiser"],"required":false},"might":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":true},"grace":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":true},"wits":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":true},"grit":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"talent_points":{"section":"Advancement","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"wounds":{"section":"Condition","hidden":false,"summary":false,"sparse":true,"type":"number","required":false},"attack":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"derived":true},"guard":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"derived":true},"vigor":{"section":"Condition","hidden":false,"summary":true,"sparse":false,"of":"vigor_max","min":0},"vigor_max":{"label":"Most vigor","section":"Advancement","hidden":true,"derived":true},"hero_points":{"label":"Hero Points","section":"Condition","hidden":false,"summary":false,"sparse":false,"of":"hero_points_max","min":0},"hero_points_max":{"label":"Most hero_points","section":"Advancement","hidden":true,"derived":true},"talent.*":{"section":"Talents","hidden":false,"summary":false,"sparse":true,"type":"number","offered_by":"buy"},"progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"progress.*.activity":{"type":"text","internal":true},"last_rest.*":{"type":"time","internal":true},"stopped_why":{"type":"text","internal":true},"stopped_command":{"type":"text","internal":true}},"records":{"project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{"breather":{"summary":"Sit on a kerb and get your wind back"},"night":{"summary":"Sleep through the daylight","includes":["breather"]},"infirmary":{"summary":"Three days in a paid bed","includes":["night","breather"]}},"activities":{"patrol":{"summary":"Walk a quiet beat for wages","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"convalesce":{"summary":"Let a wound knit at home","restful":true,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{"case":{"summary":"One mystery","default":true},"vendetta":{"summary":"A long feud","default":false}}}');
INSERT INTO value VALUES(3,'attack',1);
INSERT INTO value VALUES(3,'calling','scout');
INSERT INTO value VALUES(3,'counter.luck',3);
INSERT INTO value VALUES(3,'counter_max.luck',3);
INSERT INTO value VALUES(3,'counter_reset.luck','session');
INSERT INTO value VALUES(3,'grace',4);
INSERT INTO value VALUES(3,'grit',6);
INSERT INTO value VALUES(3,'guard',13);
INSERT INTO value VALUES(3,'handle','character:0:ann');
INSERT INTO value VALUES(3,'hero_points',0);
INSERT INTO value VALUES(3,'hero_points_max',3);
INSERT INTO value VALUES(3,'kind','character');
INSERT INTO value VALUES(3,'might',3);
INSERT INTO value VALUES(3,'name','Ann');
INSERT INTO value VALUES(3,'open','character');
INSERT INTO value VALUES(3,'status','active');
INSERT INTO value VALUES(3,'talent.lore',1);
INSERT INTO value VALUES(3,'talent_points',1);
INSERT INTO value VALUES(3,'vigor',12);
INSERT INTO value VALUES(3,'vigor_max',12);
INSERT INTO value VALUES(3,'wits',3);
INSERT INTO value VALUES(3,'xp',57);
INSERT INTO value VALUES(3,'xp_next',100);
INSERT INTO value VALUES(3,'xp_total',57);
INSERT INTO value VALUES(4,'attack',1);
INSERT INTO value VALUES(4,'calling','scholar');
INSERT INTO value VALUES(4,'grace',2);
INSERT INTO value VALUES(4,'grit',6);
INSERT INTO value VALUES(4,'guard',11);
INSERT INTO value VALUES(4,'handle','character:0:bo');
INSERT INTO value VALUES(4,'hero_points',0);
INSERT INTO value VALUES(4,'hero_points_max',3);
INSERT INTO value VALUES(4,'kind','character');
INSERT INTO value VALUES(4,'might',2);
INSERT INTO value VALUES(4,'name','Bo');
INSERT INTO value VALUES(4,'open','character');
INSERT INTO value VALUES(4,'status','active');
INSERT INTO value VALUES(4,'talent_points',2);
INSERT INTO value VALUES(4,'vigor',10);
INSERT INTO value VALUES(4,'vigor_max',10);
INSERT INTO value VALUES(4,'wits',5);
INSERT INTO value VALUES(4,'xp',50);
INSERT INTO value VALUES(4,'xp_next',100);
INSERT INTO value VALUES(4,'xp_total',50);
INSERT INTO value VALUES(5,'anchor',59571590400);
INSERT INTO value VALUES(5,'due',59572195200);
INSERT INTO value VALUES(5,'every','7d');
INSERT INTO value VALUES(5,'handle','activity:4:');
INSERT INTO value VALUES(5,'kind','activity');
INSERT INTO value VALUES(5,'name','patrol');
INSERT INTO value VALUES(5,'owner',4);
INSERT INTO value VALUES(5,'period',0);
INSERT INTO value VALUES(5,'started',59571590400);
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
INSERT INTO value VALUES(8,'ended',59571590400);
INSERT INTO value VALUES(8,'first_entry',9);
INSERT INTO value VALUES(8,'handle','session:1');
INSERT INTO value VALUES(8,'kind','session');
INSERT INTO value VALUES(8,'last_entry',20);
INSERT INTO value VALUES(8,'member.3',1);
INSERT INTO value VALUES(8,'member.4',1);
INSERT INTO value VALUES(8,'name','The ford');
INSERT INTO value VALUES(8,'number',1);
INSERT INTO value VALUES(8,'opened_at',1798767229);
INSERT INTO value VALUES(8,'started',59571590400);
INSERT INTO value VALUES(9,'arc_kind','case');
INSERT INTO value VALUES(9,'handle','arc:0:the toll');
INSERT INTO value VALUES(9,'kind','arc');
INSERT INTO value VALUES(9,'member.3',1);
INSERT INTO value VALUES(9,'name','The Toll');
INSERT INTO value VALUES(9,'open','arc');
INSERT INTO value VALUES(9,'started',59571590400);
INSERT INTO value VALUES(9,'status','open');
INSERT INTO value VALUES(10,'about',9);
INSERT INTO value VALUES(10,'author','gm');
INSERT INTO value VALUES(10,'handle','note:9:000000000010');
INSERT INTO value VALUES(10,'kind','note');
INSERT INTO value VALUES(10,'note_kind','premise');
INSERT INTO value VALUES(10,'session',1);
INSERT INTO value VALUES(10,'text','A chain across the river');
INSERT INTO value VALUES(10,'time',59571590400);
INSERT INTO value VALUES(11,'arc_kind','case');
INSERT INTO value VALUES(11,'handle','arc:0:the traitor');
INSERT INTO value VALUES(11,'kind','arc');
INSERT INTO value VALUES(11,'name','The Traitor');
INSERT INTO value VALUES(11,'open','arc');
INSERT INTO value VALUES(11,'secret',1);
INSERT INTO value VALUES(11,'started',59571590400);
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
INSERT INTO value VALUES(13,'time',59571590400);
INSERT INTO value VALUES(14,'anchor',59572022400);
INSERT INTO value VALUES(14,'due',59572022400);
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
INSERT INTO entry VALUES(4,4,1798767229,'gm','custom.buy',NULL,NULL,0,0);
INSERT INTO entry VALUES(5,5,1798767229,'gm','downtime.start',NULL,NULL,0,0);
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
INSERT INTO event VALUES(1,1,'campaign.begin',59571590400,'A campaign of Lamplighters begins on 1 October 1888',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(2,2,'character.add',59571590400,'Ann joins the campaign: Level 1, Calling scout, Vigor 12/12',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(3,3,'character.add',59571590400,'Bo joins the campaign: Level 1, Calling scholar, Vigor 10/10',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(4,4,'custom.buy',59571590400,'Ann buys Lore 1 for 1 Talent point (1 Talent point left)',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(5,5,'downtime.start',59571590400,'Bo begins downtime: patrol',NULL,NULL,NULL,0,'[4,5]',NULL);
INSERT INTO event VALUES(6,6,'player.add',59571590400,'ann plays Ann',NULL,NULL,NULL,0,'[6,3]',NULL);
INSERT INTO event VALUES(7,7,'player.allow',59571590400,'ann may now run `note add`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(8,7,'player.allow',59571590400,'ann may now run `undo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(9,7,'player.allow',59571590400,'ann may now run `redo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(10,8,'group.add',59571590400,'The group @band is formed',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(11,8,'group.join',59571590400,'Ann joins @band',NULL,NULL,NULL,0,'[7,3]',NULL);
INSERT INTO event VALUES(12,8,'group.join',59571590400,'Bo joins @band',NULL,NULL,NULL,0,'[7,4]',NULL);
INSERT INTO event VALUES(13,9,'session.start',59571590400,'Session 1: The ford begins, with Ann and Bo',NULL,1,NULL,0,'[8,3,4]',NULL);
INSERT INTO event VALUES(14,9,'custom.session.start',59571590400,'Ann: +1 Hero Point (now 1/3)',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(15,9,'custom.session.start',59571590400,'Bo: +1 Hero Point (now 1/3)',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(16,10,'arc.add',59571590400,'A new case: The Toll',NULL,1,NULL,0,'[9]',NULL);
INSERT INTO event VALUES(17,10,'arc.join',59571590400,'Ann takes part in The Toll',NULL,1,NULL,0,'[9,3]',NULL);
INSERT INTO event VALUES(18,11,'arc.beat',59571590400,'The Toll, premise: A chain across the river',NULL,1,NULL,0,'[10,9]',NULL);
INSERT INTO event VALUES(19,12,'arc.add',59571590400,'A new case: The Traitor',NULL,1,NULL,0,'[11]',NULL);
INSERT INTO event VALUES(20,13,'xp.award',59571590400,'Ann gains 50 XP (now 50)',NULL,1,50,0,'[3]',NULL);
INSERT INTO event VALUES(21,13,'xp.award',59571590400,'Bo gains 50 XP (now 50)',NULL,1,50,0,'[4]',NULL);
INSERT INTO event VALUES(22,14,'xp.award',59571590400,'Ann gains 7 XP (now 57)',NULL,1,7,0,'[3]',NULL);
INSERT INTO event VALUES(23,15,'xp.award',59571590400,'Bo gains 400 XP (now 450)',NULL,1,400,0,'[4]',NULL);
INSERT INTO event VALUES(24,16,'undo',59571590400,'Undid entry 15: Bo gains 400 XP (now 450); back to XP 50',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(25,17,'item.add',59571590400,'Ann gets 2 × rope',NULL,1,NULL,0,'[3,12]',NULL);
INSERT INTO event VALUES(26,18,'counter.add',59571590400,'Ann has Luck 3/3, refilled by each game session',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(27,19,'note.add',59571590400,'Note on Ann: The ferryman lied',NULL,1,NULL,0,'[13,3]',NULL);
INSERT INTO event VALUES(28,20,'custom.session.end',59571590400,'Ann: -1 Hero Point (now 0/3)',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(29,20,'custom.session.end',59571590400,'Bo: -1 Hero Point (now 0/3)',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(30,20,'session.end',59571590400,'Session 1: The ford ends',NULL,1,NULL,0,'[8]',NULL);
INSERT INTO event VALUES(31,21,'remind.add',59571590400,'A reminder for 6 October 1888, and every 1w: The toll is due',NULL,NULL,NULL,0,'[14]',NULL);
INSERT INTO event VALUES(32,22,'pace.set',59571590400,'The pace is 1d of game time for each 1 day of real time',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(33,23,'tick',59571763200,'It is now 3 October 1888',NULL,NULL,NULL,0,'[]',NULL);
CREATE TABLE change (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    how INTEGER NOT NULL,
    before ANY,
    after ANY,
    PRIMARY KEY (record, key, event)
) STRICT, WITHOUT ROWID;
INSERT INTO change VALUES(1,'clock',1,0,NULL,59571590400);
INSERT INTO change VALUES(1,'clock',33,0,59571590400,59571763200);
INSERT INTO change VALUES(1,'kind',1,0,NULL,'world');
INSERT INTO change VALUES(1,'last_session',13,0,NULL,1);
INSERT INTO change VALUES(1,'pace.every',32,0,NULL,86400);
INSERT INTO change VALUES(1,'pace.in_session',32,0,NULL,'defer');
INSERT INTO change VALUES(1,'pace.step',32,0,NULL,'1d');
INSERT INTO change VALUES(2,'core:version',1,0,NULL,1);
INSERT INTO change VALUES(2,'data_version',1,0,NULL,2);
INSERT INTO change VALUES(2,'kind',1,0,NULL,'rules');
INSERT INTO change VALUES(2,'rule_file',1,0,NULL,'{"name":"Lamplighters","summary":"Night wardens of a city where the dark bites","stats":{"calling":{"choices":["scout","scholar","bruiser"],"summary":"true"},"might":{"min":"1","max":"6"},"grace":{"min":"1","max":"6"},"wits":{"min":"1","max":"6"},"grit":{"min":"0","start":"6"},"talent_points":{"min":"0","start":"2","section":"Advancement"},"wounds":{"min":"0","max":"3","section":"Condition","sparse":"true"}},"families":{"talent":{"section":"Talents","members":["climbing","lampcraft","lore","streetwise","swordplay"],"min":"0","max":"1 + level / 2","cost":{"talent_points":"new_rank"}}},"derived":{"attack":{"formula":"level","table":{"1":"1","3":"2","6":"3"}},"guard":"8 + grace + attack - wounds"},"pools":{"vigor":{"max":"grit + might * 2","health":"true"},"hero_points":{"label":"Hero Points","max":"3","start":"0","session_start":"1","session_end":"0"}},"levels":{"xp":["0","100","300","600","1000","1500","2100","2800"],"gain":{"grit":"1d6","talent_points":"1","vigor":"full"},"at":{"4":{"talent_points":"2"}}},"coins":{"crown":"12","penny":"1"},"rests":{"breather":{"summary":"Sit on a kerb and get your wind back","duration":"15min","if":"vigor > 0","recover":{"vigor":"1d4"}},"night":{"summary":"Sleep through the daylight","duration":"8h","once_in":"1d","includes":["breather"],"recover":{"vigor":{"amount":"full / 2","if":"wounds == 0"}}},"infirmary":{"summary":"Three days in a paid bed","duration":"3d","includes":["night","breather"],"cost":{"coins.crown":"1"},"recover":{"wounds":"-1","vigor":"full"}}},"activities":{"patrol":{"summary":"Walk a quiet beat for wages","every":"7d","if":"wounds == 0","gain":{"coins.penny":"2d6 + level"}},"convalesce":{"summary":"Let a wound knit at home","every":"1d","restful":"true","if":"wounds > 0","cost":{"coins.penny":"1"},"gain":{"vigor":"1"},"goal":"10","reward":{"wounds":"-1"}}},"arcs":{"case":{"summary":"One mystery","default":"true","xp":"100","reward":{"coins.crown":"2"}},"vendetta":{"summary":"A long feud","xp":"300","reward":{"talent_points":"1"}}}}');
INSERT INTO change VALUES(2,'rule_set',1,0,NULL,'custom');
INSERT INTO change VALUES(2,'rulebook',1,0,NULL,'{"rules":{"stat.might.min":{"type":"formula","source":"table","about":"The least that it may be","value":"1"},"stat.might.max":{"type":"formula","source":"table","about":"The most that it may be","value":"6"},"stat.grace.min":{"type":"formula","source":"table","about":"The least that it may be","value":"1"},"stat.grace.max":{"type":"formula","source":"table","about":"The most that it may be","value":"6"},"stat.wits.min":{"type":"formula","source":"table","about":"The least that it may be","value":"1"},"stat.wits.max":{"type":"formula","source":"table","about":"The most that it may be","value":"6"},"stat.grit.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.grit.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.grit.start":{"type":"formula","source":"table","about":"What a new character has","value":"6"},"stat.talent_points.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.talent_points.max":{"type":"formula","source":"table","about":"The most that it may be"},"stat.talent_points.start":{"type":"formula","source":"table","about":"What a new character has","value":"2"},"stat.wounds.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"stat.wounds.max":{"type":"formula","source":"table","about":"The most that it may be","value":"3"},"family.talent.min":{"type":"formula","source":"table","about":"The least that it may be","value":"0"},"family.talent.max":{"type":"formula","source":"table","about":"The most that it may be","value":"1 + level / 2"},"family.talent.cost.talent_points":{"type":"formula","source":"table","about":"What the next rank costs","value":"new_rank"},"family.talent.members":{"type":"text","source":"table","about":"The members that there are","value":"climbing, lampcraft, lore, streetwise, swordplay"},"derived.attack":{"type":"formula","source":"table","about":"How it is worked out","value":"level"},"table.attack.1":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":1,"min":-1000000000000000,"max":1000000000000000},"table.attack.3":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":2,"min":-1000000000000000,"max":1000000000000000},"table.attack.6":{"type":"number","source":"table","about":"Its value from that result of its formula up","value":3,"min":-1000000000000000,"max":1000000000000000},"derived.guard":{"type":"formula","source":"table","about":"How it is worked out","value":"8 + grace + attack - wounds"},"derived.vigor_max":{"type":"formula","source":"table","about":"How it is worked out","value":"grit + might * 2"},"pool.vigor.start":{"type":"formula","source":"table","about":"What a new character has","value":"full"},"derived.hero_points_max":{"type":"formula","source":"table","about":"How it is worked out","value":"3"},"pool.hero_points.start":{"type":"formula","source":"table","about":"What a new character has","value":"0"},"pool.hero_points.session_start":{"type":"formula","source":"table","about":"What it is set to as a game session starts","value":"1"},"pool.hero_points.session_end":{"type":"formula","source":"table","about":"What it is set to as a game session ends","value":"0"},"xp.start":{"type":"number","source":"table","about":"What a new character has","value":0,"min":0,"max":1000000000000000},"level.1.xp":{"type":"number","source":"table","about":"What that level needs","value":0,"min":0,"max":1000000000000000},"level.2.xp":{"type":"number","source":"table","about":"What that level needs","value":100,"min":0,"max":1000000000000000},"level.3.xp":{"type":"number","source":"table","about":"What that level needs","value":300,"min":0,"max":1000000000000000},"level.4.xp":{"type":"number","source":"table","about":"What that level needs","value":600,"min":0,"max":1000000000000000},"level.5.xp":{"type":"number","source":"table","about":"What that level needs","value":1000,"min":0,"max":1000000000000000},"level.6.xp":{"type":"number","source":"table","about":"What that level needs","value":1500,"min":0,"max":1000000000000000},"level.7.xp":{"type":"number","source":"table","about":"What that level needs","value":2100,"min":0,"max":1000000000000000},"level.8.xp":{"type":"number","source":"table","about":"What that level needs","value":2800,"min":0,"max":1000000000000000},"level.max":{"type":"number","source":"table","about":"The highest level","value":8,"min":1,"max":8},"level.each.gain.grit":{"type":"formula","source":"table","about":"What each new level gives","value":"1d6"},"level.each.gain.talent_points":{"type":"formula","source":"table","about":"What each new level gives","value":"1"},"level.each.gain.vigor":{"type":"formula","source":"table","about":"What each new level gives","value":"full"},"level.4.gain.talent_points":{"type":"formula","source":"table","about":"What that level gives besides","value":"2"},"coin.crown":{"type":"number","source":"table","about":"Its worth in a common unit","value":12,"min":0,"max":1000000000000000},"coin.penny":{"type":"number","source":"table","about":"Its worth in a common unit","value":1,"min":0,"max":1000000000000000},"rest.breather.duration":{"type":"duration","source":"table","about":"How long it takes","value":"15min"},"rest.breather.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.breather.if":{"type":"formula","source":"table","about":"Who may take it","value":"vigor > 0"},"rest.breather.recover.vigor":{"type":"formula","source":"table","about":"What it gives","value":"1d4"},"rest.night.duration":{"type":"duration","source":"table","about":"How long it takes","value":"8h"},"rest.night.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next","value":"1d"},"rest.night.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.night.recover.vigor":{"type":"formula","source":"table","about":"What it gives","value":"full / 2"},"rest.night.recover_if.vigor":{"type":"formula","source":"table","about":"When that applies","value":"wounds == 0"},"rest.infirmary.duration":{"type":"duration","source":"table","about":"How long it takes","value":"3d"},"rest.infirmary.once_in":{"type":"duration","source":"table","about":"The least time from the end of one to the end of the next"},"rest.infirmary.if":{"type":"formula","source":"table","about":"Who may take it"},"rest.infirmary.cost.coins.crown":{"type":"formula","source":"table","about":"What it costs","value":"1"},"rest.infirmary.recover.wounds":{"type":"formula","source":"table","about":"What it gives","value":"-1"},"rest.infirmary.recover.vigor":{"type":"formula","source":"table","about":"What it gives","value":"full"},"activity.patrol.every":{"type":"duration","source":"table","about":"The length of a period","value":"7d"},"activity.patrol.if":{"type":"formula","source":"table","about":"Who may do it","value":"wounds == 0"},"activity.patrol.gain.coins.penny":{"type":"formula","source":"table","about":"What a period gives","value":"2d6 + level"},"activity.convalesce.every":{"type":"duration","source":"table","about":"The length of a period","value":"1d"},"activity.convalesce.if":{"type":"formula","source":"table","about":"Who may do it","value":"wounds > 0"},"activity.convalesce.cost.coins.penny":{"type":"formula","source":"table","about":"What a period costs","value":"1"},"activity.convalesce.gain.vigor":{"type":"formula","source":"table","about":"What a period gives","value":"1"},"activity.convalesce.goal":{"type":"formula","source":"table","about":"The progress that finishes it","value":"10"},"activity.convalesce.progress":{"type":"formula","source":"table","about":"The progress that a period makes","value":"1"},"activity.convalesce.reward.wounds":{"type":"formula","source":"table","about":"What finishing it gives","value":"-1"},"arc.case.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":100,"min":0,"max":1000000000000000},"arc.case.reward.coins.crown":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"2"},"arc.vendetta.xp":{"type":"number","source":"table","about":"What resolving one pays at the least","value":300,"min":0,"max":1000000000000000},"arc.vendetta.reward.talent_points":{"type":"formula","source":"table","about":"What resolving one gives besides","value":"1"}},"name":"Lamplighters","summary":"Night wardens of a city where the dark bites","terms":{"xp":"xp","growth":"xp_total","health":"vigor"},"values":{"level":{"label":"Level","section":"Advancement","summary":true,"min":1,"default":1},"xp":{"label":"XP","section":"Advancement","summary":true,"min":0},"xp_spent":{"label":"XP spent","section":"Advancement","sparse":true,"min":0},"xp_total":{"label":"XP earned","section":"Advancement","hidden":true,"derived":true},"xp_next":{"label":"Next level at","section":"Advancement","sparse":true,"derived":true},"calling":{"section":"Stats","hidden":false,"summary":true,"sparse":true,"type":"text","choices":["scout","scholar","bruiser"],"required":false},"might":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":true},"grace":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":true},"wits":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":true},"grit":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"talent_points":{"section":"Advancement","hidden":false,"summary":false,"sparse":false,"type":"number","required":false},"wounds":{"section":"Condition","hidden":false,"summary":false,"sparse":true,"type":"number","required":false},"attack":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"derived":true},"guard":{"section":"Stats","hidden":false,"summary":false,"sparse":false,"derived":true},"vigor":{"section":"Condition","hidden":false,"summary":true,"sparse":false,"of":"vigor_max","min":0},"vigor_max":{"label":"Most vigor","section":"Advancement","hidden":true,"derived":true},"hero_points":{"label":"Hero Points","section":"Condition","hidden":false,"summary":false,"sparse":false,"of":"hero_points_max","min":0},"hero_points_max":{"label":"Most hero_points","section":"Advancement","hidden":true,"derived":true},"talent.*":{"section":"Talents","hidden":false,"summary":false,"sparse":true,"type":"number","offered_by":"buy"},"progress.*":{"section":"Work in progress","sparse":true,"discreet":true,"min":0},"progress.*.activity":{"type":"text","internal":true},"last_rest.*":{"type":"time","internal":true},"stopped_why":{"type":"text","internal":true},"stopped_command":{"type":"text","internal":true}},"records":{"project":{"title":"Projects","values":{"activity":{"type":"record","internal":true},"progress":{}}}},"rests":{"breather":{"summary":"Sit on a kerb and get your wind back"},"night":{"summary":"Sleep through the daylight","includes":["breather"]},"infirmary":{"summary":"Three days in a paid bed","includes":["night","breather"]}},"activities":{"patrol":{"summary":"Walk a quiet beat for wages","restful":false,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}},"convalesce":{"summary":"Let a wound knit at home","restful":true,"values":{"paid.*":{"type":"number","internal":true},"paid.*.*":{"type":"number","internal":true},"gained.*":{"type":"number","internal":true},"gained.*.*":{"type":"number","internal":true}}}},"arc_kinds":{"case":{"summary":"One mystery","default":true},"vendetta":{"summary":"A long feud","default":false}}}');
INSERT INTO change VALUES(3,'attack',2,2,NULL,1);
INSERT INTO change VALUES(3,'calling',2,0,NULL,'scout');
INSERT INTO change VALUES(3,'counter.luck',26,0,NULL,3);
INSERT INTO change VALUES(3,'counter_max.luck',26,0,NULL,3);
INSERT INTO change VALUES(3,'counter_reset.luck',26,0,NULL,'session');
INSERT INTO change VALUES(3,'grace',2,0,NULL,4);
INSERT INTO change VALUES(3,'grit',2,0,NULL,6);
INSERT INTO change VALUES(3,'guard',2,2,NULL,13);
INSERT INTO change VALUES(3,'handle',2,0,NULL,'character:0:ann');
INSERT INTO change VALUES(3,'hero_points',2,0,NULL,0);
INSERT INTO change VALUES(3,'hero_points',14,0,0,1);
INSERT INTO change VALUES(3,'hero_points',28,0,1,0);
INSERT INTO change VALUES(3,'hero_points_max',2,2,NULL,3);
INSERT INTO change VALUES(3,'kind',2,0,NULL,'character');
INSERT INTO change VALUES(3,'might',2,0,NULL,3);
INSERT INTO change VALUES(3,'name',2,0,NULL,'Ann');
INSERT INTO change VALUES(3,'open',2,0,NULL,'character');
INSERT INTO change VALUES(3,'status',2,0,NULL,'active');
INSERT INTO change VALUES(3,'talent.lore',4,0,NULL,1);
INSERT INTO change VALUES(3,'talent_points',2,0,NULL,2);
INSERT INTO change VALUES(3,'talent_points',4,1,2,1);
INSERT INTO change VALUES(3,'vigor',2,0,NULL,12);
INSERT INTO change VALUES(3,'vigor_max',2,2,NULL,12);
INSERT INTO change VALUES(3,'wits',2,0,NULL,3);
INSERT INTO change VALUES(3,'xp',20,1,NULL,50);
INSERT INTO change VALUES(3,'xp',22,1,50,57);
INSERT INTO change VALUES(3,'xp_next',2,2,NULL,100);
INSERT INTO change VALUES(3,'xp_total',2,2,NULL,0);
INSERT INTO change VALUES(3,'xp_total',20,2,0,50);
INSERT INTO change VALUES(3,'xp_total',22,2,50,57);
INSERT INTO change VALUES(4,'attack',3,2,NULL,1);
INSERT INTO change VALUES(4,'calling',3,0,NULL,'scholar');
INSERT INTO change VALUES(4,'grace',3,0,NULL,2);
INSERT INTO change VALUES(4,'grit',3,0,NULL,6);
INSERT INTO change VALUES(4,'guard',3,2,NULL,11);
INSERT INTO change VALUES(4,'handle',3,0,NULL,'character:0:bo');
INSERT INTO change VALUES(4,'hero_points',3,0,NULL,0);
INSERT INTO change VALUES(4,'hero_points',15,0,0,1);
INSERT INTO change VALUES(4,'hero_points',29,0,1,0);
INSERT INTO change VALUES(4,'hero_points_max',3,2,NULL,3);
INSERT INTO change VALUES(4,'kind',3,0,NULL,'character');
INSERT INTO change VALUES(4,'might',3,0,NULL,2);
INSERT INTO change VALUES(4,'name',3,0,NULL,'Bo');
INSERT INTO change VALUES(4,'open',3,0,NULL,'character');
INSERT INTO change VALUES(4,'status',3,0,NULL,'active');
INSERT INTO change VALUES(4,'talent_points',3,0,NULL,2);
INSERT INTO change VALUES(4,'vigor',3,0,NULL,10);
INSERT INTO change VALUES(4,'vigor_max',3,2,NULL,10);
INSERT INTO change VALUES(4,'wits',3,0,NULL,5);
INSERT INTO change VALUES(4,'xp',21,1,NULL,50);
INSERT INTO change VALUES(4,'xp',23,1,50,450);
INSERT INTO change VALUES(4,'xp',24,1,450,50);
INSERT INTO change VALUES(4,'xp_next',3,2,NULL,100);
INSERT INTO change VALUES(4,'xp_total',3,2,NULL,0);
INSERT INTO change VALUES(4,'xp_total',21,2,0,50);
INSERT INTO change VALUES(4,'xp_total',23,2,50,450);
INSERT INTO change VALUES(4,'xp_total',24,2,450,50);
INSERT INTO change VALUES(5,'anchor',5,0,NULL,59571590400);
INSERT INTO change VALUES(5,'due',5,0,NULL,59572195200);
INSERT INTO change VALUES(5,'every',5,0,NULL,'7d');
INSERT INTO change VALUES(5,'handle',5,0,NULL,'activity:4:');
INSERT INTO change VALUES(5,'kind',5,0,NULL,'activity');
INSERT INTO change VALUES(5,'name',5,0,NULL,'patrol');
INSERT INTO change VALUES(5,'owner',5,0,NULL,4);
INSERT INTO change VALUES(5,'period',5,0,NULL,0);
INSERT INTO change VALUES(5,'started',5,0,NULL,59571590400);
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
INSERT INTO change VALUES(8,'ended',30,0,NULL,59571590400);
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
INSERT INTO change VALUES(8,'started',13,0,NULL,59571590400);
INSERT INTO change VALUES(9,'arc_kind',16,0,NULL,'case');
INSERT INTO change VALUES(9,'handle',16,0,NULL,'arc:0:the toll');
INSERT INTO change VALUES(9,'kind',16,0,NULL,'arc');
INSERT INTO change VALUES(9,'member.3',17,0,NULL,1);
INSERT INTO change VALUES(9,'name',16,0,NULL,'The Toll');
INSERT INTO change VALUES(9,'open',16,0,NULL,'arc');
INSERT INTO change VALUES(9,'started',16,0,NULL,59571590400);
INSERT INTO change VALUES(9,'status',16,0,NULL,'open');
INSERT INTO change VALUES(10,'about',18,0,NULL,9);
INSERT INTO change VALUES(10,'author',18,0,NULL,'gm');
INSERT INTO change VALUES(10,'handle',18,0,NULL,'note:9:000000000010');
INSERT INTO change VALUES(10,'kind',18,0,NULL,'note');
INSERT INTO change VALUES(10,'note_kind',18,0,NULL,'premise');
INSERT INTO change VALUES(10,'session',18,0,NULL,1);
INSERT INTO change VALUES(10,'text',18,0,NULL,'A chain across the river');
INSERT INTO change VALUES(10,'time',18,0,NULL,59571590400);
INSERT INTO change VALUES(11,'arc_kind',19,0,NULL,'case');
INSERT INTO change VALUES(11,'handle',19,0,NULL,'arc:0:the traitor');
INSERT INTO change VALUES(11,'kind',19,0,NULL,'arc');
INSERT INTO change VALUES(11,'name',19,0,NULL,'The Traitor');
INSERT INTO change VALUES(11,'open',19,0,NULL,'arc');
INSERT INTO change VALUES(11,'secret',19,0,NULL,1);
INSERT INTO change VALUES(11,'started',19,0,NULL,59571590400);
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
INSERT INTO change VALUES(13,'time',27,0,NULL,59571590400);
INSERT INTO change VALUES(14,'anchor',31,0,NULL,59572022400);
INSERT INTO change VALUES(14,'due',31,0,NULL,59572022400);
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
INSERT INTO mention VALUES(4,5);
INSERT INTO mention VALUES(4,12);
INSERT INTO mention VALUES(4,13);
INSERT INTO mention VALUES(4,15);
INSERT INTO mention VALUES(4,21);
INSERT INTO mention VALUES(4,23);
INSERT INTO mention VALUES(4,24);
INSERT INTO mention VALUES(4,29);
INSERT INTO mention VALUES(5,5);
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
INSERT INTO timeline VALUES(59571590400,1);
INSERT INTO timeline VALUES(59571763200,33);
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
INSERT INTO once VALUES('~86443bab89c43680e66a059f79f7afbe','gm','27bff6e6976dfdfbc3b503f7f4543f1dc981344d',1,'{"current_campaign":"custom","entry":1,"events":[{"kind":"campaign.begin","date":"1888-10-01","time":"00:00","text":"A campaign of Lamplighters begins on 1 October 1888","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~311c928e73bfc25301411475dace39a3','gm','5e7b6c0e35852a89506283b21019c671db999bc3',2,'{"id":3,"entry":2,"events":[{"kind":"character.add","date":"1888-10-01","time":"00:00","text":"Ann joins the campaign: Level 1, Calling scout, Vigor 12/12","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"calling","how":"set","before":null,"after":"scout"},{"record":3,"key":"might","how":"set","before":null,"after":3},{"record":3,"key":"grace","how":"set","before":null,"after":4},{"record":3,"key":"wits","how":"set","before":null,"after":3},{"record":3,"key":"grit","how":"set","before":null,"after":6},{"record":3,"key":"talent_points","how":"set","before":null,"after":2},{"record":3,"key":"xp_total","how":"derived","before":null,"after":0},{"record":3,"key":"xp_next","how":"derived","before":null,"after":100},{"record":3,"key":"attack","how":"derived","before":null,"after":1},{"record":3,"key":"guard","how":"derived","before":null,"after":13},{"record":3,"key":"vigor_max","how":"derived","before":null,"after":12},{"record":3,"key":"hero_points_max","how":"derived","before":null,"after":3},{"record":3,"key":"vigor","how":"set","before":null,"after":12},{"record":3,"key":"hero_points","how":"set","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~7825b4866f08ea5b5c9ec69b8503f6db','gm','e2c4b66f229e18da09fee6a9c2c7c4f3743dfc8e',3,'{"id":4,"entry":3,"events":[{"kind":"character.add","date":"1888-10-01","time":"00:00","text":"Bo joins the campaign: Level 1, Calling scholar, Vigor 10/10","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"calling","how":"set","before":null,"after":"scholar"},{"record":4,"key":"might","how":"set","before":null,"after":2},{"record":4,"key":"grace","how":"set","before":null,"after":2},{"record":4,"key":"wits","how":"set","before":null,"after":5},{"record":4,"key":"grit","how":"set","before":null,"after":6},{"record":4,"key":"talent_points","how":"set","before":null,"after":2},{"record":4,"key":"xp_total","how":"derived","before":null,"after":0},{"record":4,"key":"xp_next","how":"derived","before":null,"after":100},{"record":4,"key":"attack","how":"derived","before":null,"after":1},{"record":4,"key":"guard","how":"derived","before":null,"after":11},{"record":4,"key":"vigor_max","how":"derived","before":null,"after":10},{"record":4,"key":"hero_points_max","how":"derived","before":null,"after":3},{"record":4,"key":"vigor","how":"set","before":null,"after":10},{"record":4,"key":"hero_points","how":"set","before":null,"after":0}]}]}');
INSERT INTO once VALUES('~04f0ad7602158a44ce5b84334e2f1a3a','gm','dda5405c646d8af2e51fc9e2be388445dc8c7bb7',4,'{"entry":4,"events":[{"kind":"custom.buy","date":"1888-10-01","time":"00:00","text":"Ann buys Lore 1 for 1 Talent point (1 Talent point left)","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"talent_points","how":"added","before":2,"after":1},{"record":3,"key":"talent.lore","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~bb6d7c8ecd763cac0dafca35b8935d06','gm','14ca59a7c6732b880048c3a481970921bc1f8678',5,'{"entry":5,"events":[{"kind":"downtime.start","date":"1888-10-01","time":"00:00","text":"Bo begins downtime: patrol","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"},{"id":5,"kind":"activity","name":"patrol"}],"changes":[]}]}');
INSERT INTO once VALUES('~4a080aacd28f042e54c7e3c52cf22e6c','gm','6a1ee6cb2df70d7fa4925f91d4c7627290e4c639',6,'{"id":6,"entry":6,"events":[{"kind":"player.add","date":"1888-10-01","time":"00:00","text":"ann plays Ann","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~3d31500f167abf5d237e1dc24b8654f6','gm','d112f427cd78547eb1cde17e0ee391f77c03d096',7,'{"entry":7,"events":[{"kind":"player.allow","date":"1888-10-01","time":"00:00","text":"ann may now run `note add`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1888-10-01","time":"00:00","text":"ann may now run `undo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"1888-10-01","time":"00:00","text":"ann may now run `redo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~e18d185c749944910b86a805814acb59','gm','842c3f672e183cfad99cd38550ed1f0b42e046e9',8,'{"id":7,"entry":8,"events":[{"kind":"group.add","date":"1888-10-01","time":"00:00","text":"The group @band is formed","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"}],"changes":[]},{"kind":"group.join","date":"1888-10-01","time":"00:00","text":"Ann joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"group.join","date":"1888-10-01","time":"00:00","text":"Bo joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":4,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~5ffc3064b60fbf52b6a8fced35bbeff2','gm','d952c47c30eeea1ab16ff4cd2427dda8562718fc',9,'{"id":8,"session":1,"entry":9,"events":[{"kind":"session.start","date":"1888-10-01","time":"00:00","text":"Session 1: The ford begins, with Ann and Bo","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"},{"id":3,"kind":"character","name":"Ann"},{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":8,"key":"started","how":"set","before":null,"after":"1888-10-01 00:00"}]},{"kind":"custom.session.start","date":"1888-10-01","time":"00:00","text":"Ann: +1 Hero Point (now 1/3)","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hero_points","how":"set","before":0,"after":1}]},{"kind":"custom.session.start","date":"1888-10-01","time":"00:00","text":"Bo: +1 Hero Point (now 1/3)","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"hero_points","how":"set","before":0,"after":1}]}]}');
INSERT INTO once VALUES('~a3ed80e9f4a5978fd5fefe5de0010fe0','gm','3979fcaabeb79953eb28f3c8e8367a7fb4f7dcf5',10,'{"id":9,"entry":10,"events":[{"kind":"arc.add","date":"1888-10-01","time":"00:00","text":"A new case: The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"}],"changes":[]},{"kind":"arc.join","date":"1888-10-01","time":"00:00","text":"Ann takes part in The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~64593553682b68cc3ffcb0f734951a51','gm','7ab5ab5f71afbbcab02c8b0c9de8381ef7c001ca',11,'{"entry":11,"events":[{"kind":"arc.beat","date":"1888-10-01","time":"00:00","text":"The Toll, premise: A chain across the river","session":1,"dice":[],"mentions":[{"id":10,"kind":"note","name":null},{"id":9,"kind":"arc","name":"The Toll"}],"changes":[{"record":10,"key":"note_kind","how":"set","before":null,"after":"premise"},{"record":10,"key":"author","how":"set","before":null,"after":"gm"},{"record":10,"key":"time","how":"set","before":null,"after":"1888-10-01 00:00"},{"record":10,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~08a5640572e8b4f2e5ffc93a15b09920','gm','50cb08ed0c76eb4506c8316ef02c3445700266c4',12,'{"id":11,"entry":12,"events":[{"kind":"arc.add","date":"1888-10-01","time":"00:00","text":"A new case: The Traitor","session":1,"dice":[],"mentions":[{"id":11,"kind":"arc","name":"The Traitor"}],"changes":[]}]}');
INSERT INTO once VALUES('~bd3ecc9538b9db4b4156a92fcb20c7a4','gm','83e0274f797ec9dd6e0743523cfabb0dfe282f09',13,'{"entry":13,"events":[{"kind":"xp.award","date":"1888-10-01","time":"00:00","text":"Ann gains 50 XP (now 50)","amount":50,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":null,"after":50},{"record":3,"key":"xp_total","how":"derived","before":0,"after":50}]},{"kind":"xp.award","date":"1888-10-01","time":"00:00","text":"Bo gains 50 XP (now 50)","amount":50,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":null,"after":50},{"record":4,"key":"xp_total","how":"derived","before":0,"after":50}]}]}');
INSERT INTO once VALUES('week-1','gm','9c649220dd8936a783e74232cda4f7f46e0ce43b',14,'{"entry":14,"events":[{"kind":"xp.award","date":"1888-10-01","time":"00:00","text":"Ann gains 7 XP (now 57)","amount":7,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":50,"after":57},{"record":3,"key":"xp_total","how":"derived","before":50,"after":57}]}]}');
INSERT INTO once VALUES('~c673d7cae186338a2b49653ad582f8ac','gm','84f49af8664b89fd7239c9048630d0a639bd858a',15,'{"entry":15,"events":[{"kind":"xp.award","date":"1888-10-01","time":"00:00","text":"Bo gains 400 XP (now 450)","amount":400,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":50,"after":450},{"record":4,"key":"xp_total","how":"derived","before":50,"after":450}]}]}');
INSERT INTO once VALUES('~b9b647e6073a874689f14f037b4aa15f','gm','6304018c6e65db4c677e108790f5860132ec792b',16,'{"entry":16,"events":[{"kind":"undo","date":"1888-10-01","time":"00:00","text":"Undid entry 15: Bo gains 400 XP (now 450); back to XP 50","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":450,"after":50},{"record":4,"key":"xp_total","how":"derived","before":450,"after":50}]}]}');
INSERT INTO once VALUES('~6856308a6bea04ded600f7713921f761','gm','89cf902ce62db8b2dda880d1ac1fbaff07e32157',17,'{"id":12,"entry":17,"events":[{"kind":"item.add","date":"1888-10-01","time":"00:00","text":"Ann gets 2 × rope","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"},{"id":12,"kind":"item","name":"rope"}],"changes":[{"record":12,"key":"count","how":"added","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~b8d5dd20f62a4d1bb356e77df1c984c6','gm','ab4aca3527f0e4cb4667fbb133481a88b66a173f',18,'{"entry":18,"events":[{"kind":"counter.add","date":"1888-10-01","time":"00:00","text":"Ann has Luck 3/3, refilled by each game session","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"counter_max.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter_reset.luck","how":"set","before":null,"after":"session"}]}]}');
INSERT INTO once VALUES('~cba4aba26696ffd0a05205d39d5f8a04','gm','6ead61797b1df521452122fbb83ef48886647724',19,'{"id":13,"entry":19,"events":[{"kind":"note.add","date":"1888-10-01","time":"00:00","text":"Note on Ann: The ferryman lied","session":1,"dice":[],"mentions":[{"id":13,"kind":"note","name":null},{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":13,"key":"note_kind","how":"set","before":null,"after":"note"},{"record":13,"key":"author","how":"set","before":null,"after":"gm"},{"record":13,"key":"time","how":"set","before":null,"after":"1888-10-01 00:00"},{"record":13,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~350f881ba6f19acaabfdcebf0adb1b14','gm','b3b828f2a4cdfc23287cb3af44694b6a3bd14634',20,'{"session":1,"entry":20,"events":[{"kind":"custom.session.end","date":"1888-10-01","time":"00:00","text":"Ann: -1 Hero Point (now 0/3)","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"hero_points","how":"set","before":1,"after":0}]},{"kind":"custom.session.end","date":"1888-10-01","time":"00:00","text":"Bo: -1 Hero Point (now 0/3)","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"hero_points","how":"set","before":1,"after":0}]},{"kind":"session.end","date":"1888-10-01","time":"00:00","text":"Session 1: The ford ends","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"}],"changes":[{"record":8,"key":"ended","how":"set","before":null,"after":"1888-10-01 00:00"}]}]}');
INSERT INTO once VALUES('~db8c9ffa3d31d28f00e3841ce9bd92e5','gm','f77ecfd2e1249862a60755151453e4479746ee1e',21,'{"id":14,"entry":21,"events":[{"kind":"remind.add","date":"1888-10-01","time":"00:00","text":"A reminder for 6 October 1888, and every 1w: The toll is due","dice":[],"mentions":[{"id":14,"kind":"reminder","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~70d6c45c1d228fcbe85d484c4e071f93','gm','8f25b00f4cdd4f019242d3ada7aa7a045897a200',22,'{"entry":22,"events":[{"kind":"pace.set","date":"1888-10-01","time":"00:00","text":"The pace is 1d of game time for each 1 day of real time","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~bf46b1c37cbb7152e4862e26175ac2ff','gm','2910cbdbf7fdcd60d84a5e6fa580c7754bb8632b',23,'{"more":false,"waits_until":null,"periods":2,"date":"1888-10-03","time":"00:00","entry":23,"events":[{"kind":"tick","date":"1888-10-03","time":"00:00","text":"It is now 3 October 1888","dice":[],"mentions":[],"changes":[]}]}');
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
INSERT INTO search_data VALUES(1,X'21817506');
INSERT INTO search_data VALUES(10,X'0000000002081700081101010101010201010301010401010501010601010701010000');
INSERT INTO search_data VALUES(137438953473,X'000000230230321902040103616e6e19020201036765741902030104726f706519020504060808');
INSERT INTO search_data VALUES(274877906945,X'000000520230331a0405030103616e6e1a0202010262791a02080104656163681a0209010467616d651a020a010268611a020301046c75636b1a02040105726566696c1a0207010773657373696f6e1a020b04070807090907090a');
INSERT INTO search_data VALUES(412316860417,X'0000003b0430616e6e1b0204010866657272796d616e1b04060501026c691b04070501046e6f74651b020201026f6e1b020301037468651b04050504080e080907');
INSERT INTO search_data VALUES(549755813889,X'0000007a0230301c02070102070101311c02030102030102030101331c02080102080103616e6e1c02020102626f1d02020103656e641e02060104666f72641e020501046865726f1c020401020401036e6f771c02060102060105706f696e741c0205010205010773657373696f6e1e020201037468651e020404090c09080708090c0b0d0c');
INSERT INTO search_data VALUES(687194767361,X'000000700530313838381f02070201771f020a0101361f02050101611f020202026e641f020801036475651f040e06010565766572691f02090103666f721f0204010269731f040d0601056f63746f621f0206010672656d696e641f020301037468651f040b0602036f6c6c1f040c06040906060607090a08080a0b09');
INSERT INTO search_data VALUES(824633720833,X'0000006402303120020b020164200205010364616920020c01046561636820020a0103666f72200209010467616d652002070102697320020401026f662004060901047061636520020301047265616c20020e01037468652002020203696d6520040809040606080908090708090908');
INSERT INTO search_data VALUES(962072674305,X'000000320530313838382102070101332102050102697321020302017421020201036e6f7721020401056f63746f62210206040906070608');
INSERT INTO search_data VALUES(2336462209025,X'000003500230310102080102070102070106050405090203010403060104030602013003040b0302013202040b03020135180204020338383801020a0101330e020801020801033430301702040102070202353017020701020a01023530140404050104040503020e0201371602070101371602040101610102020f020202040507010202020563726f7373120407070202646407020702026e640d020903016e0202020202020204020401020201020201020202020202020801020203020203020202020201046261636b18020b03026e640a020401020401020402046567696e01020604020308020602016f03020202020207020201020a02020206020202020201020502027569040203010463616c6c02020801020803066d706169676e0102030102050102050302736510020403020402046861696e120406070107646f776e74696d0502040105656e7472691802030103666f720402060401640d02050706010104010601010404016d0a020601046761696e1402030102030102030102030102060204726f75700a0203010468656c64140601010201060101020302726f0e02040102040102696e1102050201730a020501046a6f696e02020301020308020301020301096c616d706c69676874010205020365667404020d030376656c02020601020602036f726504020401036d616907020301020301020301036e657710020303020302036f746507020603017707020401020401020405020601020605020601020601020601020601020901056f63746f6201020902016601020402016e010207010470617274110204030474726f6c05020502036c616906020302046f696e74040409050a0205010205020572656d697312020401047265646f090206020469766572120409070202756e07020501020501020501077363686f6c617203020903036f75740202090206657373696f6e0d0202010474616b6511020303046c656e74040408050202686502020401020407020203020403020501020601060208070102050106010103010601010302016f18020c03026c6c1002060102070102030206726169746f721302060105756e64696418020204016f08020601057669676f7202020a01020a0104776974680d02070102787014020501020501020501020501040807041c07070608090b0a0f0606100b070728090d0f1b070c110a0a0c0a0810061509100a0706120e080b080e0b08210a0606090908100a090a0d0c080b090a28060d0b0a060d09');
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
INSERT INTO naming VALUES('patrol',5,5);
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
