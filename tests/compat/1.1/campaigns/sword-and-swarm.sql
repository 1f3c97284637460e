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
INSERT INTO value VALUES(1,'clock',27430963200);
INSERT INTO value VALUES(1,'kind','world');
INSERT INTO value VALUES(1,'last_session',1);
INSERT INTO value VALUES(1,'pace.every',86400);
INSERT INTO value VALUES(1,'pace.in_session','defer');
INSERT INTO value VALUES(1,'pace.step','1d');
INSERT INTO value VALUES(2,'core:version',1);
INSERT INTO value VALUES(2,'data_version',2);
INSERT INTO value VALUES(2,'kind','rules');
INSERT INTO value VALUES(2,'rule_set','sword-and-swarm');
INSERT INTO value VALUES(2,'rulebook','{"name":"Sword & Swarm","summary":"A warband''s treasure, levels, Proficiencies and winters","notice":"These numbers come from the Adventuring chapter of Sword & Swarm and from the other pages of its site. The game is a draft; where it is silent they are campaignd''s rulings, and are marked so.","terms":{"xp":"xp","health":"star"},"values":{"class":{"type":"key","rows_of":"class","section":"Character","summary":"true","sparse":"true"},"level":{"section":"Character","min":"0","max":"999","summary":"true"},"retainer":{"type":"flag","section":"Character","sparse":"true"},"mallet":{"section":"Attributes","min":"0","max":"10"},"key":{"section":"Attributes","min":"0","max":"10"},"runes":{"section":"Attributes","min":"0","max":"10"},"coronet":{"section":"Attributes","min":"0","max":"10"},"boots":{"section":"Attributes","min":"0","max":"999"},"shield":{"section":"Attributes","min":"0","max":"999"},"effective.mallet":{"derived":"true","hidden":"true"},"effective.key":{"derived":"true","hidden":"true"},"effective.runes":{"derived":"true","hidden":"true"},"effective.coronet":{"derived":"true","hidden":"true"},"star":{"section":"Condition","of":"star_max","summary":"true"},"star_max":{"label":"Full Star","min":"1","max":"999","required":"true","hidden":"true"},"bloodied":{"type":"flag","section":"Condition","derived":"true","alert":"true"},"defeated":{"type":"flag","section":"Condition","derived":"true","alert":"true"},"damaged.mallet":{"label":"Mallet damage","section":"Condition","min":"0","max":"10","sparse":"true"},"damaged.key":{"label":"Key damage","section":"Condition","min":"0","max":"10","sparse":"true"},"damaged.runes":{"label":"Runes damage","section":"Condition","min":"0","max":"10","sparse":"true"},"damaged.coronet":{"label":"Coronet damage","section":"Condition","min":"0","max":"10","sparse":"true"},"proficiency.*":{"section":"Proficiencies","min":"0","max":"999","sparse":"true"},"attribute_for.*":{"type":"key","choices":["mallet","key","runes","coronet"],"hidden":"true"},"modifier.mallet":{"label":"Mallet modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"modifier.key":{"label":"Key modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"modifier.runes":{"label":"Runes modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"modifier.coronet":{"label":"Coronet modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"literate":{"type":"flag","section":"Languages"},"native":{"type":"key","hidden":"true"},"language.*":{"type":"flag","section":"Languages","sparse":"true"},"encumbrance":{"section":"Load","derived":"true"},"extra_load":{"section":"Load","min":"-999","max":"999","sparse":"true"},"effective.boots":{"label":"Effective Boots","section":"Load","derived":"true"},"effective.shield":{"label":"Effective Shield","section":"Load","derived":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","summary":"true"},"xp_next":{"label":"Next level at","section":"Advancement","derived":"true","sparse":"true"},"levels_pending":{"label":"Levels to take","section":"Advancement","derived":"true","sparse":"true"},"advancement_points":{"label":"Advancement Points","section":"Advancement","min":"0","sparse":"true"},"perks_pending":{"label":"Perks to pick","section":"Advancement","min":"0","sparse":"true"},"xp_in_levels":{"internal":"true"},"original_star":{"internal":"true"},"met.*":{"type":"flag","internal":"true"},"last_long_rest":{"type":"time","internal":"true"},"began_bloodied":{"type":"flag","internal":"true"},"damaged.boots":{"label":"Boots damage","section":"Condition","min":"0","max":"999","sparse":"true"},"damaged.shield":{"label":"Shield damage","section":"Condition","min":"0","max":"999","sparse":"true"}},"records":{"perk":{"title":"Perks"},"trait":{"title":"Traits"},"lockout":{"title":"No new try before a long rest"},"attempt":{},"item":{"values":{"worn":{"type":"flag"},"small":{"type":"flag"},"oversized":{"type":"flag"}}}},"rests":{"short":{"summary":"An hour''s rest; a passed Mallet test regains a Star"},"long":{"summary":"A night''s rest; the unbloodied regain Star","includes":["short"]},"bed":{"summary":"A week in bed; the bloodied and the damaged mend","includes":["long","short"]}},"activities":{"rest":{"summary":"Rest in bed and then by the night until whole","restful":"true","values":{"comfort":{"min":"0","max":"999","about":"More Star from each night, for an inn or a Jarl''s hall"},"in_bed":{"type":"flag","internal":"true"},"began_bloodied":{"type":"flag","internal":"true"},"period_seconds":{"internal":"true"}}},"language":{"summary":"Learn a language from a tutor or among its speakers","values":{"subject":{"type":"key","required":"true","about":"The language"},"difficulty":{"min":"0","max":"9999","required":"true","about":"The language''s Difficulty, which the game master sets"},"period_seconds":{"internal":"true"}}}},"rules":{"class.*.advancement_points":{"min":"0","max":"999","source":"game","about":"Advancement Points for each level","rows":{"fighter":"1","skald":"2","sage":"3"}},"spread.*":{"min":"0","max":"10","source":"game","about":"A score that a new character shares out","rows":{"first":"4","second":"3","third":"3","fourth":"2"}},"start.boots":{"value":"6","min":"0","max":"999","source":"game","about":"A new character''s Boots"},"start.shield":{"value":"0","min":"0","max":"999","source":"game","about":"A new character''s Shield"},"start.level":{"value":"0","min":"0","max":"999","source":"ruling","about":"A new character''s level"},"bloodied.percent":{"value":"50","min":"0","max":"100","source":"game","about":"Star at or under this share is bloodied"},"bloodied.of":{"type":"key","value":"star_max","choices":["star_max","original"],"source":"ruling","about":"Whether that is a share of today''s full Star or of that at creation"},"literacy.runes":{"value":"3","min":"0","max":"11","source":"game","about":"Runes at creation to be literate"},"literacy.ranks":{"value":"1","min":"1","max":"999","source":"game","about":"Ranks in Languages to be literate"},"treasure.xp_per_gold":{"value":"1","min":"0","max":"1000","source":"game","about":"XP for a gold piece"},"treasure.retainer_divisor":{"value":"2","min":"1","max":"100","source":"game","about":"A retainer''s share is divided by this"},"treasure.retainers_count":{"type":"flag","value":"yes","source":"ruling","about":"Whether retainers count as heads in the split"},"level.*.xp":{"min":"1","max":"1000000000000","source":"game","about":"XP to gather at that level","rows":{"0":"10","1":"40","2":"160","3":"360","4":"640","5":"1000","6":"1440","7":"1960","8":"2560","9":"3240","10":"4000"}},"xp_table":{"type":"key","value":"price","choices":["price","threshold"],"source":"ruling","about":"Whether a row is the price of leaving a level or the total needed to leave it"},"levels.perks":{"value":"1","min":"0","max":"99","source":"game","about":"Perks for each level"},"levels.star":{"value":"1","min":"0","max":"99","source":"game","about":"Full Star gained at such a level"},"levels.star_every":{"value":"2","min":"1","max":"99","source":"game","about":"Every so many levels give Star"},"levels.star_fills":{"type":"flag","value":"yes","source":"ruling","about":"Whether Star rises along with full Star"},"proficiency.*.attribute":{"type":"key","choices":["mallet","key","runes","coronet"],"source":"game","about":"The attribute whose modifier it adds","rows":{"architecture":"runes","breaking":"mallet","climbing":"mallet","languages":"runes","searching":"coronet","sleight_of_hand":"key","stealth":"key","tinkering":"key"}},"proficiency.*.difficulty":{"min":"0","max":"9999","source":"game","about":"The Difficulty when none is given (a wooden door; a simple lock)","rows":{"breaking":"9","tinkering":"5"}},"proficiency.*.action_points":{"min":"0","max":"99","source":"game","about":"Action points for a try","rows":{"breaking":"2","climbing":"2"}},"proficiency.*.locks_out":{"type":"flag","source":"game","about":"Whether a failure bars another try at that thing before a long rest","rows":{"tinkering":"yes"}},"ranks.max":{"value":"5","min":"1","max":"999","source":"game","about":"The most ranks in a Proficiency"},"ranks.from_trait":{"value":"1","min":"0","max":"999","source":"game","about":"The rank that a trait opens at"},"ranks.cost":{"value":"1","min":"1","max":"999","source":"ruling","about":"Advancement Points for a rank"},"ranks.points_keep":{"type":"flag","value":"yes","source":"ruling","about":"Whether unspent points outlast the next level"},"trait.*.raises":{"type":"key","choices":["star","mallet","key","runes","coronet","boots","shield","advancement_points"],"source":"game","about":"The number that a trait raises","rows":{"battle_resolve":"star","leadership":"coronet","proficient":"advancement_points"}},"trait.*.by":{"min":"-99","max":"99","source":"game","about":"By how much","rows":{"battle_resolve":"2","leadership":"1","proficient":"2"}},"test.dice":{"type":"formula","value":"2d6","source":"game","about":"The dice of a Proficiency test"},"test.tie_passes":{"type":"flag","value":"yes","source":"ruling","about":"Whether a total equal to the Difficulty passes"},"test.die":{"value":"6","min":"2","max":"100","source":"game","about":"The die of an attribute test"},"test.most_adjustment":{"value":"4","min":"0","max":"99","source":"game","about":"Adjustments stop at this either way"},"climb.boots_per_inch":{"value":"2","min":"1","max":"99","source":"game","about":"Boots for each inch climbed in a turn"},"climb.difficulty_per_inch":{"value":"2","min":"0","max":"99","source":"game","about":"Difficulty for an inch"},"climb.difficulty_per_turn":{"value":"1","min":"0","max":"99","source":"game","about":"Difficulty for each turn after the first"},"climb.serious_margin":{"min":"1","max":"9999","source":"ruling","about":"Failing by this much is a fall (unknown)"},"climb.disastrous_margin":{"min":"1","max":"9999","source":"ruling","about":"Failing by this much is death (unknown)"},"fall.inches_per_star":{"value":"2","min":"1","max":"99","source":"game","about":"The full inches of a fall that cost 1 Star"},"language.meet_once":{"type":"flag","value":"yes","source":"ruling","about":"Whether a failed meeting with a language stands"},"language.study":{"type":"duration","value":"3mo","source":"game","about":"The study that earns one test"},"coin.*":{"min":"0","source":"ruling","about":"A coin''s worth in a common unit (unknown)","rows":{"gp":"0","sp":"0"}},"load.coins_per_item":{"value":"100","min":"1","source":"game","about":"The coins that count as one item"},"load.loose_coins_count":{"type":"flag","value":"no","source":"ruling","about":"Whether coins short of that make an item too"},"load.items_per_point":{"value":"5","min":"1","max":"999","source":"ruling","about":"The items that make an Encumbrance Point"},"load.points_per_oversized":{"value":"1","min":"0","max":"99","source":"ruling","about":"Encumbrance Points for an oversized item"},"load.oversized_counts_again":{"type":"flag","value":"no","source":"ruling","about":"Whether it counts among the items as well"},"load.points_per_penalty":{"value":"2","min":"1","max":"99","source":"game","about":"Points above Mallet that cost 1 Shield and Boots"},"load.mallet":{"type":"key","value":"effective","choices":["effective","undamaged"],"source":"ruling","about":"Which Mallet bears the load"},"load.stops_at_zero":{"type":"flag","value":"yes","source":"ruling","about":"Whether Shield and Boots stop at 0"},"rest.short.duration":{"type":"duration","value":"1h","source":"game","about":"A short rest''s length"},"rest.short.star":{"value":"1","min":"0","max":"999","source":"game","about":"Star on a passed Mallet test"},"rest.long.duration":{"type":"duration","value":"8h","source":"game","about":"A long rest''s length"},"rest.long.star":{"value":"1","min":"0","max":"999","source":"game","about":"Star for the unbloodied"},"rest.long.interval":{"type":"duration","value":"24h","source":"ruling","about":"From the start of one long rest to the next"},"rest.bed.duration":{"type":"duration","value":"7d","source":"game","about":"A bed rest''s length"},"rest.bed.star":{"type":"formula","value":"1d3","source":"game","about":"Star for the bloodied"},"rest.bed.long_rests":{"value":"7","min":"0","max":"999","source":"ruling","about":"The long rests it is worth to the unbloodied"},"rest.bed.attribute_points":{"value":"1","min":"0","max":"40","source":"game","about":"The damaged attribute points that it returns"},"rest.bed.mends":{"type":"key","value":"most_damaged","choices":["most_damaged","least_damaged"],"source":"ruling","about":"Which attribute gets them when none is named"},"rests.state_at":{"type":"key","value":"start","choices":["start","end"],"source":"ruling","about":"When in a rest it counts whether a character is bloodied"},"rests.needless_dice":{"type":"flag","value":"no","source":"ruling","about":"Whether a die is rolled where it cannot help"},"rests.downtime_day":{"type":"duration","value":"1d","source":"ruling","about":"The downtime that ends in one long rest"},"climb.fall_from":{"type":"key","value":"first_turn","older":"top","choices":["first_turn","top"],"source":"ruling","about":"Whether a fall is from the highest point of the first turn or of the whole climb"},"proficiency.*.against":{"type":"key","choices":["difficulty","obstacle"],"source":"ruling","about":"Whether its number is a Difficulty for two dice or an Obstacle for one","rows":{"tinkering":"difficulty"}},"test.obstacle_adds":{"type":"key","value":"both","choices":["both","ranks","nothing"],"source":"ruling","about":"Which of modifier and ranks add to the one die against an Obstacle"},"score.*.modifier":{"min":"-99","max":"99","source":"ruling","about":"The modifier that an attribute''s score gives (unknown)"},"treasure.rounds_up":{"type":"flag","value":"no","source":"ruling","about":"Whether a share of XP is rounded up"},"language.longest_absence":{"type":"duration","value":"7d","older":"1000y","source":"ruling","about":"The longest time away that leaves months of study consecutive"}}}');
INSERT INTO value VALUES(3,'advancement_points',0);
INSERT INTO value VALUES(3,'bloodied',0);
INSERT INTO value VALUES(3,'boots',6);
INSERT INTO value VALUES(3,'class','sage');
INSERT INTO value VALUES(3,'coronet',2);
INSERT INTO value VALUES(3,'counter.luck',3);
INSERT INTO value VALUES(3,'counter_max.luck',3);
INSERT INTO value VALUES(3,'counter_reset.luck','session');
INSERT INTO value VALUES(3,'defeated',0);
INSERT INTO value VALUES(3,'effective.boots',6);
INSERT INTO value VALUES(3,'effective.coronet',2);
INSERT INTO value VALUES(3,'effective.key',3);
INSERT INTO value VALUES(3,'effective.mallet',3);
INSERT INTO value VALUES(3,'effective.runes',4);
INSERT INTO value VALUES(3,'effective.shield',0);
INSERT INTO value VALUES(3,'encumbrance',0);
INSERT INTO value VALUES(3,'handle','character:0:ann');
INSERT INTO value VALUES(3,'key',3);
INSERT INTO value VALUES(3,'kind','character');
INSERT INTO value VALUES(3,'level',1);
INSERT INTO value VALUES(3,'levels_pending',1);
INSERT INTO value VALUES(3,'literate',1);
INSERT INTO value VALUES(3,'mallet',3);
INSERT INTO value VALUES(3,'name','Ann');
INSERT INTO value VALUES(3,'open','character');
INSERT INTO value VALUES(3,'original_star',8);
INSERT INTO value VALUES(3,'perks_pending',1);
INSERT INTO value VALUES(3,'proficiency.climbing',3);
INSERT INTO value VALUES(3,'runes',4);
INSERT INTO value VALUES(3,'shield',0);
INSERT INTO value VALUES(3,'star',8);
INSERT INTO value VALUES(3,'star_max',8);
INSERT INTO value VALUES(3,'status','active');
INSERT INTO value VALUES(3,'xp',137);
INSERT INTO value VALUES(3,'xp_in_levels',10);
INSERT INTO value VALUES(3,'xp_next',210);
INSERT INTO value VALUES(4,'bloodied',0);
INSERT INTO value VALUES(4,'boots',6);
INSERT INTO value VALUES(4,'class','fighter');
INSERT INTO value VALUES(4,'coronet',3);
INSERT INTO value VALUES(4,'defeated',0);
INSERT INTO value VALUES(4,'effective.boots',6);
INSERT INTO value VALUES(4,'effective.coronet',3);
INSERT INTO value VALUES(4,'effective.key',3);
INSERT INTO value VALUES(4,'effective.mallet',4);
INSERT INTO value VALUES(4,'effective.runes',2);
INSERT INTO value VALUES(4,'effective.shield',0);
INSERT INTO value VALUES(4,'encumbrance',0);
INSERT INTO value VALUES(4,'handle','character:0:bo');
INSERT INTO value VALUES(4,'key',3);
INSERT INTO value VALUES(4,'kind','character');
INSERT INTO value VALUES(4,'level',0);
INSERT INTO value VALUES(4,'levels_pending',2);
INSERT INTO value VALUES(4,'literate',0);
INSERT INTO value VALUES(4,'mallet',4);
INSERT INTO value VALUES(4,'name','Bo');
INSERT INTO value VALUES(4,'open','character');
INSERT INTO value VALUES(4,'original_star',10);
INSERT INTO value VALUES(4,'runes',2);
INSERT INTO value VALUES(4,'shield',0);
INSERT INTO value VALUES(4,'star',10);
INSERT INTO value VALUES(4,'star_max',10);
INSERT INTO value VALUES(4,'status','active');
INSERT INTO value VALUES(4,'xp',130);
INSERT INTO value VALUES(4,'xp_next',210);
INSERT INTO value VALUES(5,'anchor',27430790400);
INSERT INTO value VALUES(5,'difficulty',9);
INSERT INTO value VALUES(5,'due',27438652800);
INSERT INTO value VALUES(5,'every','3mo');
INSERT INTO value VALUES(5,'handle','activity:4:');
INSERT INTO value VALUES(5,'kind','activity');
INSERT INTO value VALUES(5,'name','language');
INSERT INTO value VALUES(5,'owner',4);
INSERT INTO value VALUES(5,'period',0);
INSERT INTO value VALUES(5,'started',27430790400);
INSERT INTO value VALUES(5,'subject','frankish');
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
INSERT INTO value VALUES(8,'ended',27430790400);
INSERT INTO value VALUES(8,'first_entry',11);
INSERT INTO value VALUES(8,'handle','session:1');
INSERT INTO value VALUES(8,'kind','session');
INSERT INTO value VALUES(8,'last_entry',22);
INSERT INTO value VALUES(8,'member.3',1);
INSERT INTO value VALUES(8,'member.4',1);
INSERT INTO value VALUES(8,'name','The ford');
INSERT INTO value VALUES(8,'number',1);
INSERT INTO value VALUES(8,'opened_at',1798767229);
INSERT INTO value VALUES(8,'started',27430790400);
INSERT INTO value VALUES(9,'arc_kind','story');
INSERT INTO value VALUES(9,'handle','arc:0:the toll');
INSERT INTO value VALUES(9,'kind','arc');
INSERT INTO value VALUES(9,'member.3',1);
INSERT INTO value VALUES(9,'name','The Toll');
INSERT INTO value VALUES(9,'open','arc');
INSERT INTO value VALUES(9,'started',27430790400);
INSERT INTO value VALUES(9,'status','open');
INSERT INTO value VALUES(10,'about',9);
INSERT INTO value VALUES(10,'author','gm');
INSERT INTO value VALUES(10,'handle','note:9:000000000010');
INSERT INTO value VALUES(10,'kind','note');
INSERT INTO value VALUES(10,'note_kind','premise');
INSERT INTO value VALUES(10,'session',1);
INSERT INTO value VALUES(10,'text','A chain across the river');
INSERT INTO value VALUES(10,'time',27430790400);
INSERT INTO value VALUES(11,'arc_kind','story');
INSERT INTO value VALUES(11,'handle','arc:0:the traitor');
INSERT INTO value VALUES(11,'kind','arc');
INSERT INTO value VALUES(11,'name','The Traitor');
INSERT INTO value VALUES(11,'open','arc');
INSERT INTO value VALUES(11,'secret',1);
INSERT INTO value VALUES(11,'started',27430790400);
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
INSERT INTO value VALUES(13,'time',27430790400);
INSERT INTO value VALUES(14,'anchor',27431222400);
INSERT INTO value VALUES(14,'due',27431222400);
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
INSERT INTO entry VALUES(4,4,1798767229,'gm','sword-and-swarm.treasure',NULL,NULL,0,0);
INSERT INTO entry VALUES(5,6,1798767229,'gm','level.up',NULL,NULL,0,0);
INSERT INTO entry VALUES(6,7,1798767229,'gm','sword-and-swarm.train',NULL,NULL,0,0);
INSERT INTO entry VALUES(7,8,1798767229,'gm','downtime.start',NULL,NULL,0,0);
INSERT INTO entry VALUES(8,9,1798767229,'gm','player.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(9,10,1798767229,'gm','player.allow',NULL,NULL,0,0);
INSERT INTO entry VALUES(10,13,1798767229,'gm','group.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(11,16,1798767229,'gm','session.start',NULL,1,0,0);
INSERT INTO entry VALUES(12,17,1798767229,'gm','arc.add',NULL,1,0,0);
INSERT INTO entry VALUES(13,19,1798767229,'gm','arc.beat',NULL,1,0,0);
INSERT INTO entry VALUES(14,20,1798767229,'gm','arc.add',NULL,1,1,0);
INSERT INTO entry VALUES(15,21,1798767229,'gm','xp.award','Held the ford',1,0,0);
INSERT INTO entry VALUES(16,23,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(17,24,1798767229,'gm','xp.award',NULL,1,0,0);
INSERT INTO entry VALUES(18,25,1798767229,'gm','undo',NULL,1,0,0);
INSERT INTO entry VALUES(19,26,1798767229,'gm','item.add',NULL,1,0,0);
INSERT INTO entry VALUES(20,27,1798767229,'gm','counter.add',NULL,1,0,0);
INSERT INTO entry VALUES(21,28,1798767229,'gm','note.add',NULL,1,0,0);
INSERT INTO entry VALUES(22,29,1798767229,'gm','session.end',NULL,1,0,0);
INSERT INTO entry VALUES(23,30,1798767229,'gm','remind.add',NULL,NULL,0,0);
INSERT INTO entry VALUES(24,31,1798767229,'gm','pace.set',NULL,NULL,0,0);
INSERT INTO entry VALUES(25,32,1798767229,'gm','tick',NULL,NULL,0,0);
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
INSERT INTO event VALUES(1,1,'campaign.begin',27430790400,'A campaign of Sword & Swarm begins on 1 April 870',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(2,2,'character.add',27430790400,'Ann joins the campaign: Class sage, Level 0, Star 8/8',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(3,3,'character.add',27430790400,'Bo joins the campaign: Class fighter, Level 0, Star 10/10',NULL,NULL,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(4,4,'xp.award',27430790400,'Ann gains 80 XP for 160 gp of treasure (now 80)',NULL,NULL,80,0,'[3]',NULL);
INSERT INTO event VALUES(5,4,'xp.award',27430790400,'Bo gains 80 XP for 160 gp of treasure (now 80)',NULL,NULL,80,0,'[4]',NULL);
INSERT INTO event VALUES(6,5,'sword-and-swarm.level.up',27430790400,'Ann reaches level 1, and gains 3 Advancement Points (now 3)',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(7,6,'sword-and-swarm.train',27430790400,'Ann trains Climbing to rank 3 (0 Advancement Points left)',NULL,NULL,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(8,7,'downtime.start',27430790400,'Bo begins downtime: language frankish (difficulty 9)',NULL,NULL,NULL,0,'[4,5]',NULL);
INSERT INTO event VALUES(9,8,'player.add',27430790400,'ann plays Ann',NULL,NULL,NULL,0,'[6,3]',NULL);
INSERT INTO event VALUES(10,9,'player.allow',27430790400,'ann may now run `note add`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(11,9,'player.allow',27430790400,'ann may now run `undo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(12,9,'player.allow',27430790400,'ann may now run `redo`',NULL,NULL,NULL,0,'[6]',NULL);
INSERT INTO event VALUES(13,10,'group.add',27430790400,'The group @band is formed',NULL,NULL,NULL,0,'[7]',NULL);
INSERT INTO event VALUES(14,10,'group.join',27430790400,'Ann joins @band',NULL,NULL,NULL,0,'[7,3]',NULL);
INSERT INTO event VALUES(15,10,'group.join',27430790400,'Bo joins @band',NULL,NULL,NULL,0,'[7,4]',NULL);
INSERT INTO event VALUES(16,11,'session.start',27430790400,'Session 1: The ford begins, with Ann and Bo',NULL,1,NULL,0,'[8,3,4]',NULL);
INSERT INTO event VALUES(17,12,'arc.add',27430790400,'A new story: The Toll',NULL,1,NULL,0,'[9]',NULL);
INSERT INTO event VALUES(18,12,'arc.join',27430790400,'Ann takes part in The Toll',NULL,1,NULL,0,'[9,3]',NULL);
INSERT INTO event VALUES(19,13,'arc.beat',27430790400,'The Toll, premise: A chain across the river',NULL,1,NULL,0,'[10,9]',NULL);
INSERT INTO event VALUES(20,14,'arc.add',27430790400,'A new story: The Traitor',NULL,1,NULL,0,'[11]',NULL);
INSERT INTO event VALUES(21,15,'xp.award',27430790400,'Ann gains 50 XP (now 130)',NULL,1,50,0,'[3]',NULL);
INSERT INTO event VALUES(22,15,'xp.award',27430790400,'Bo gains 50 XP (now 130)',NULL,1,50,0,'[4]',NULL);
INSERT INTO event VALUES(23,16,'xp.award',27430790400,'Ann gains 7 XP (now 137)',NULL,1,7,0,'[3]',NULL);
INSERT INTO event VALUES(24,17,'xp.award',27430790400,'Bo gains 400 XP (now 530)',NULL,1,400,0,'[4]',NULL);
INSERT INTO event VALUES(25,18,'undo',27430790400,'Undid entry 17: Bo gains 400 XP (now 530); back to XP 130',NULL,1,NULL,0,'[4]',NULL);
INSERT INTO event VALUES(26,19,'item.add',27430790400,'Ann gets 2 × rope',NULL,1,NULL,0,'[3,12]',NULL);
INSERT INTO event VALUES(27,20,'counter.add',27430790400,'Ann has Luck 3/3, refilled by each game session',NULL,1,NULL,0,'[3]',NULL);
INSERT INTO event VALUES(28,21,'note.add',27430790400,'Note on Ann: The ferryman lied',NULL,1,NULL,0,'[13,3]',NULL);
INSERT INTO event VALUES(29,22,'session.end',27430790400,'Session 1: The ford ends',NULL,1,NULL,0,'[8]',NULL);
INSERT INTO event VALUES(30,23,'remind.add',27430790400,'A reminder for 6 April 870, and every 1w: The toll is due',NULL,NULL,NULL,0,'[14]',NULL);
INSERT INTO event VALUES(31,24,'pace.set',27430790400,'The pace is 1d of game time for each 1 day of real time',NULL,NULL,NULL,0,'[]',NULL);
INSERT INTO event VALUES(32,25,'tick',27430963200,'It is now 3 April 870',NULL,NULL,NULL,0,'[]',NULL);
CREATE TABLE change (
    record INTEGER NOT NULL REFERENCES record,
    key TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    how INTEGER NOT NULL,
    before ANY,
    after ANY,
    PRIMARY KEY (record, key, event)
) STRICT, WITHOUT ROWID;
INSERT INTO change VALUES(1,'clock',1,0,NULL,27430790400);
INSERT INTO change VALUES(1,'clock',32,0,27430790400,27430963200);
INSERT INTO change VALUES(1,'kind',1,0,NULL,'world');
INSERT INTO change VALUES(1,'last_session',16,0,NULL,1);
INSERT INTO change VALUES(1,'pace.every',31,0,NULL,86400);
INSERT INTO change VALUES(1,'pace.in_session',31,0,NULL,'defer');
INSERT INTO change VALUES(1,'pace.step',31,0,NULL,'1d');
INSERT INTO change VALUES(2,'core:version',1,0,NULL,1);
INSERT INTO change VALUES(2,'data_version',1,0,NULL,2);
INSERT INTO change VALUES(2,'kind',1,0,NULL,'rules');
INSERT INTO change VALUES(2,'rule_set',1,0,NULL,'sword-and-swarm');
INSERT INTO change VALUES(2,'rulebook',1,0,NULL,'{"name":"Sword & Swarm","summary":"A warband''s treasure, levels, Proficiencies and winters","notice":"These numbers come from the Adventuring chapter of Sword & Swarm and from the other pages of its site. The game is a draft; where it is silent they are campaignd''s rulings, and are marked so.","terms":{"xp":"xp","health":"star"},"values":{"class":{"type":"key","rows_of":"class","section":"Character","summary":"true","sparse":"true"},"level":{"section":"Character","min":"0","max":"999","summary":"true"},"retainer":{"type":"flag","section":"Character","sparse":"true"},"mallet":{"section":"Attributes","min":"0","max":"10"},"key":{"section":"Attributes","min":"0","max":"10"},"runes":{"section":"Attributes","min":"0","max":"10"},"coronet":{"section":"Attributes","min":"0","max":"10"},"boots":{"section":"Attributes","min":"0","max":"999"},"shield":{"section":"Attributes","min":"0","max":"999"},"effective.mallet":{"derived":"true","hidden":"true"},"effective.key":{"derived":"true","hidden":"true"},"effective.runes":{"derived":"true","hidden":"true"},"effective.coronet":{"derived":"true","hidden":"true"},"star":{"section":"Condition","of":"star_max","summary":"true"},"star_max":{"label":"Full Star","min":"1","max":"999","required":"true","hidden":"true"},"bloodied":{"type":"flag","section":"Condition","derived":"true","alert":"true"},"defeated":{"type":"flag","section":"Condition","derived":"true","alert":"true"},"damaged.mallet":{"label":"Mallet damage","section":"Condition","min":"0","max":"10","sparse":"true"},"damaged.key":{"label":"Key damage","section":"Condition","min":"0","max":"10","sparse":"true"},"damaged.runes":{"label":"Runes damage","section":"Condition","min":"0","max":"10","sparse":"true"},"damaged.coronet":{"label":"Coronet damage","section":"Condition","min":"0","max":"10","sparse":"true"},"proficiency.*":{"section":"Proficiencies","min":"0","max":"999","sparse":"true"},"attribute_for.*":{"type":"key","choices":["mallet","key","runes","coronet"],"hidden":"true"},"modifier.mallet":{"label":"Mallet modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"modifier.key":{"label":"Key modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"modifier.runes":{"label":"Runes modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"modifier.coronet":{"label":"Coronet modifier","section":"Proficiencies","min":"-99","max":"99","sparse":"true"},"literate":{"type":"flag","section":"Languages"},"native":{"type":"key","hidden":"true"},"language.*":{"type":"flag","section":"Languages","sparse":"true"},"encumbrance":{"section":"Load","derived":"true"},"extra_load":{"section":"Load","min":"-999","max":"999","sparse":"true"},"effective.boots":{"label":"Effective Boots","section":"Load","derived":"true"},"effective.shield":{"label":"Effective Shield","section":"Load","derived":"true"},"xp":{"label":"XP","section":"Advancement","min":"0","summary":"true"},"xp_next":{"label":"Next level at","section":"Advancement","derived":"true","sparse":"true"},"levels_pending":{"label":"Levels to take","section":"Advancement","derived":"true","sparse":"true"},"advancement_points":{"label":"Advancement Points","section":"Advancement","min":"0","sparse":"true"},"perks_pending":{"label":"Perks to pick","section":"Advancement","min":"0","sparse":"true"},"xp_in_levels":{"internal":"true"},"original_star":{"internal":"true"},"met.*":{"type":"flag","internal":"true"},"last_long_rest":{"type":"time","internal":"true"},"began_bloodied":{"type":"flag","internal":"true"},"damaged.boots":{"label":"Boots damage","section":"Condition","min":"0","max":"999","sparse":"true"},"damaged.shield":{"label":"Shield damage","section":"Condition","min":"0","max":"999","sparse":"true"}},"records":{"perk":{"title":"Perks"},"trait":{"title":"Traits"},"lockout":{"title":"No new try before a long rest"},"attempt":{},"item":{"values":{"worn":{"type":"flag"},"small":{"type":"flag"},"oversized":{"type":"flag"}}}},"rests":{"short":{"summary":"An hour''s rest; a passed Mallet test regains a Star"},"long":{"summary":"A night''s rest; the unbloodied regain Star","includes":["short"]},"bed":{"summary":"A week in bed; the bloodied and the damaged mend","includes":["long","short"]}},"activities":{"rest":{"summary":"Rest in bed and then by the night until whole","restful":"true","values":{"comfort":{"min":"0","max":"999","about":"More Star from each night, for an inn or a Jarl''s hall"},"in_bed":{"type":"flag","internal":"true"},"began_bloodied":{"type":"flag","internal":"true"},"period_seconds":{"internal":"true"}}},"language":{"summary":"Learn a language from a tutor or among its speakers","values":{"subject":{"type":"key","required":"true","about":"The language"},"difficulty":{"min":"0","max":"9999","required":"true","about":"The language''s Difficulty, which the game master sets"},"period_seconds":{"internal":"true"}}}},"rules":{"class.*.advancement_points":{"min":"0","max":"999","source":"game","about":"Advancement Points for each level","rows":{"fighter":"1","skald":"2","sage":"3"}},"spread.*":{"min":"0","max":"10","source":"game","about":"A score that a new character shares out","rows":{"first":"4","second":"3","third":"3","fourth":"2"}},"start.boots":{"value":"6","min":"0","max":"999","source":"game","about":"A new character''s Boots"},"start.shield":{"value":"0","min":"0","max":"999","source":"game","about":"A new character''s Shield"},"start.level":{"value":"0","min":"0","max":"999","source":"ruling","about":"A new character''s level"},"bloodied.percent":{"value":"50","min":"0","max":"100","source":"game","about":"Star at or under this share is bloodied"},"bloodied.of":{"type":"key","value":"star_max","choices":["star_max","original"],"source":"ruling","about":"Whether that is a share of today''s full Star or of that at creation"},"literacy.runes":{"value":"3","min":"0","max":"11","source":"game","about":"Runes at creation to be literate"},"literacy.ranks":{"value":"1","min":"1","max":"999","source":"game","about":"Ranks in Languages to be literate"},"treasure.xp_per_gold":{"value":"1","min":"0","max":"1000","source":"game","about":"XP for a gold piece"},"treasure.retainer_divisor":{"value":"2","min":"1","max":"100","source":"game","about":"A retainer''s share is divided by this"},"treasure.retainers_count":{"type":"flag","value":"yes","source":"ruling","about":"Whether retainers count as heads in the split"},"level.*.xp":{"min":"1","max":"1000000000000","source":"game","about":"XP to gather at that level","rows":{"0":"10","1":"40","2":"160","3":"360","4":"640","5":"1000","6":"1440","7":"1960","8":"2560","9":"3240","10":"4000"}},"xp_table":{"type":"key","value":"price","choices":["price","threshold"],"source":"ruling","about":"Whether a row is the price of leaving a level or the total needed to leave it"},"levels.perks":{"value":"1","min":"0","max":"99","source":"game","about":"Perks for each level"},"levels.star":{"value":"1","min":"0","max":"99","source":"game","about":"Full Star gained at such a level"},"levels.star_every":{"value":"2","min":"1","max":"99","source":"game","about":"Every so many levels give Star"},"levels.star_fills":{"type":"flag","value":"yes","source":"ruling","about":"Whether Star rises along with full Star"},"proficiency.*.attribute":{"type":"key","choices":["mallet","key","runes","coronet"],"source":"game","about":"The attribute whose modifier it adds","rows":{"architecture":"runes","breaking":"mallet","climbing":"mallet","languages":"runes","searching":"coronet","sleight_of_hand":"key","stealth":"key","tinkering":"key"}},"proficiency.*.difficulty":{"min":"0","max":"9999","source":"game","about":"The Difficulty when none is given (a wooden door; a simple lock)","rows":{"breaking":"9","tinkering":"5"}},"proficiency.*.action_points":{"min":"0","max":"99","source":"game","about":"Action points for a try","rows":{"breaking":"2","climbing":"2"}},"proficiency.*.locks_out":{"type":"flag","source":"game","about":"Whether a failure bars another try at that thing before a long rest","rows":{"tinkering":"yes"}},"ranks.max":{"value":"5","min":"1","max":"999","source":"game","about":"The most ranks in a Proficiency"},"ranks.from_trait":{"value":"1","min":"0","max":"999","source":"game","about":"The rank that a trait opens at"},"ranks.cost":{"value":"1","min":"1","max":"999","source":"ruling","about":"Advancement Points for a rank"},"ranks.points_keep":{"type":"flag","value":"yes","source":"ruling","about":"Whether unspent points outlast the next level"},"trait.*.raises":{"type":"key","choices":["star","mallet","key","runes","coronet","boots","shield","advancement_points"],"source":"game","about":"The number that a trait raises","rows":{"battle_resolve":"star","leadership":"coronet","proficient":"advancement_points"}},"trait.*.by":{"min":"-99","max":"99","source":"game","about":"By how much","rows":{"battle_resolve":"2","leadership":"1","proficient":"2"}},"test.dice":{"type":"formula","value":"2d6","source":"game","about":"The dice of a Proficiency test"},"test.tie_passes":{"type":"flag","value":"yes","source":"ruling","about":"Whether a total equal to the Difficulty passes"},"test.die":{"value":"6","min":"2","max":"100","source":"game","about":"The die of an attribute test"},"test.most_adjustment":{"value":"4","min":"0","max":"99","source":"game","about":"Adjustments stop at this either way"},"climb.boots_per_inch":{"value":"2","min":"1","max":"99","source":"game","about":"Boots for each inch climbed in a turn"},"climb.difficulty_per_inch":{"value":"2","min":"0","max":"99","source":"game","about":"Difficulty for an inch"},"climb.difficulty_per_turn":{"value":"1","min":"0","max":"99","source":"game","about":"Difficulty for each turn after the first"},"climb.serious_margin":{"min":"1","max":"9999","source":"ruling","about":"Failing by this much is a fall (unknown)"},"climb.disastrous_margin":{"min":"1","max":"9999","source":"ruling","about":"Failing by this much is death (unknown)"},"fall.inches_per_star":{"value":"2","min":"1","max":"99","source":"game","about":"The full inches of a fall that cost 1 Star"},"language.meet_once":{"type":"flag","value":"yes","source":"ruling","about":"Whether a failed meeting with a language stands"},"language.study":{"type":"duration","value":"3mo","source":"game","about":"The study that earns one test"},"coin.*":{"min":"0","source":"ruling","about":"A coin''s worth in a common unit (unknown)","rows":{"gp":"0","sp":"0"}},"load.coins_per_item":{"value":"100","min":"1","source":"game","about":"The coins that count as one item"},"load.loose_coins_count":{"type":"flag","value":"no","source":"ruling","about":"Whether coins short of that make an item too"},"load.items_per_point":{"value":"5","min":"1","max":"999","source":"ruling","about":"The items that make an Encumbrance Point"},"load.points_per_oversized":{"value":"1","min":"0","max":"99","source":"ruling","about":"Encumbrance Points for an oversized item"},"load.oversized_counts_again":{"type":"flag","value":"no","source":"ruling","about":"Whether it counts among the items as well"},"load.points_per_penalty":{"value":"2","min":"1","max":"99","source":"game","about":"Points above Mallet that cost 1 Shield and Boots"},"load.mallet":{"type":"key","value":"effective","choices":["effective","undamaged"],"source":"ruling","about":"Which Mallet bears the load"},"load.stops_at_zero":{"type":"flag","value":"yes","source":"ruling","about":"Whether Shield and Boots stop at 0"},"rest.short.duration":{"type":"duration","value":"1h","source":"game","about":"A short rest''s length"},"rest.short.star":{"value":"1","min":"0","max":"999","source":"game","about":"Star on a passed Mallet test"},"rest.long.duration":{"type":"duration","value":"8h","source":"game","about":"A long rest''s length"},"rest.long.star":{"value":"1","min":"0","max":"999","source":"game","about":"Star for the unbloodied"},"rest.long.interval":{"type":"duration","value":"24h","source":"ruling","about":"From the start of one long rest to the next"},"rest.bed.duration":{"type":"duration","value":"7d","source":"game","about":"A bed rest''s length"},"rest.bed.star":{"type":"formula","value":"1d3","source":"game","about":"Star for the bloodied"},"rest.bed.long_rests":{"value":"7","min":"0","max":"999","source":"ruling","about":"The long rests it is worth to the unbloodied"},"rest.bed.attribute_points":{"value":"1","min":"0","max":"40","source":"game","about":"The damaged attribute points that it returns"},"rest.bed.mends":{"type":"key","value":"most_damaged","choices":["most_damaged","least_damaged"],"source":"ruling","about":"Which attribute gets them when none is named"},"rests.state_at":{"type":"key","value":"start","choices":["start","end"],"source":"ruling","about":"When in a rest it counts whether a character is bloodied"},"rests.needless_dice":{"type":"flag","value":"no","source":"ruling","about":"Whether a die is rolled where it cannot help"},"rests.downtime_day":{"type":"duration","value":"1d","source":"ruling","about":"The downtime that ends in one long rest"},"climb.fall_from":{"type":"key","value":"first_turn","older":"top","choices":["first_turn","top"],"source":"ruling","about":"Whether a fall is from the highest point of the first turn or of the whole climb"},"proficiency.*.against":{"type":"key","choices":["difficulty","obstacle"],"source":"ruling","about":"Whether its number is a Difficulty for two dice or an Obstacle for one","rows":{"tinkering":"difficulty"}},"test.obstacle_adds":{"type":"key","value":"both","choices":["both","ranks","nothing"],"source":"ruling","about":"Which of modifier and ranks add to the one die against an Obstacle"},"score.*.modifier":{"min":"-99","max":"99","source":"ruling","about":"The modifier that an attribute''s score gives (unknown)"},"treasure.rounds_up":{"type":"flag","value":"no","source":"ruling","about":"Whether a share of XP is rounded up"},"language.longest_absence":{"type":"duration","value":"7d","older":"1000y","source":"ruling","about":"The longest time away that leaves months of study consecutive"}}}');
INSERT INTO change VALUES(3,'advancement_points',6,1,NULL,3);
INSERT INTO change VALUES(3,'advancement_points',7,1,3,0);
INSERT INTO change VALUES(3,'bloodied',2,2,NULL,0);
INSERT INTO change VALUES(3,'boots',2,0,NULL,6);
INSERT INTO change VALUES(3,'class',2,0,NULL,'sage');
INSERT INTO change VALUES(3,'coronet',2,0,NULL,2);
INSERT INTO change VALUES(3,'counter.luck',27,0,NULL,3);
INSERT INTO change VALUES(3,'counter_max.luck',27,0,NULL,3);
INSERT INTO change VALUES(3,'counter_reset.luck',27,0,NULL,'session');
INSERT INTO change VALUES(3,'defeated',2,2,NULL,0);
INSERT INTO change VALUES(3,'effective.boots',2,2,NULL,6);
INSERT INTO change VALUES(3,'effective.coronet',2,2,NULL,2);
INSERT INTO change VALUES(3,'effective.key',2,2,NULL,3);
INSERT INTO change VALUES(3,'effective.mallet',2,2,NULL,3);
INSERT INTO change VALUES(3,'effective.runes',2,2,NULL,4);
INSERT INTO change VALUES(3,'effective.shield',2,2,NULL,0);
INSERT INTO change VALUES(3,'encumbrance',2,2,NULL,0);
INSERT INTO change VALUES(3,'handle',2,0,NULL,'character:0:ann');
INSERT INTO change VALUES(3,'key',2,0,NULL,3);
INSERT INTO change VALUES(3,'kind',2,0,NULL,'character');
INSERT INTO change VALUES(3,'level',2,0,NULL,0);
INSERT INTO change VALUES(3,'level',6,0,0,1);
INSERT INTO change VALUES(3,'levels_pending',2,2,NULL,0);
INSERT INTO change VALUES(3,'levels_pending',4,2,0,2);
INSERT INTO change VALUES(3,'levels_pending',6,2,2,1);
INSERT INTO change VALUES(3,'literate',2,0,NULL,1);
INSERT INTO change VALUES(3,'mallet',2,0,NULL,3);
INSERT INTO change VALUES(3,'name',2,0,NULL,'Ann');
INSERT INTO change VALUES(3,'open',2,0,NULL,'character');
INSERT INTO change VALUES(3,'original_star',2,0,NULL,8);
INSERT INTO change VALUES(3,'perks_pending',6,1,NULL,1);
INSERT INTO change VALUES(3,'proficiency.climbing',7,1,NULL,3);
INSERT INTO change VALUES(3,'runes',2,0,NULL,4);
INSERT INTO change VALUES(3,'shield',2,0,NULL,0);
INSERT INTO change VALUES(3,'star',2,0,NULL,8);
INSERT INTO change VALUES(3,'star_max',2,0,NULL,8);
INSERT INTO change VALUES(3,'status',2,0,NULL,'active');
INSERT INTO change VALUES(3,'xp',4,1,NULL,80);
INSERT INTO change VALUES(3,'xp',21,1,80,130);
INSERT INTO change VALUES(3,'xp',23,1,130,137);
INSERT INTO change VALUES(3,'xp_in_levels',6,1,NULL,10);
INSERT INTO change VALUES(3,'xp_next',2,2,NULL,10);
INSERT INTO change VALUES(3,'xp_next',4,2,10,210);
INSERT INTO change VALUES(4,'bloodied',3,2,NULL,0);
INSERT INTO change VALUES(4,'boots',3,0,NULL,6);
INSERT INTO change VALUES(4,'class',3,0,NULL,'fighter');
INSERT INTO change VALUES(4,'coronet',3,0,NULL,3);
INSERT INTO change VALUES(4,'defeated',3,2,NULL,0);
INSERT INTO change VALUES(4,'effective.boots',3,2,NULL,6);
INSERT INTO change VALUES(4,'effective.coronet',3,2,NULL,3);
INSERT INTO change VALUES(4,'effective.key',3,2,NULL,3);
INSERT INTO change VALUES(4,'effective.mallet',3,2,NULL,4);
INSERT INTO change VALUES(4,'effective.runes',3,2,NULL,2);
INSERT INTO change VALUES(4,'effective.shield',3,2,NULL,0);
INSERT INTO change VALUES(4,'encumbrance',3,2,NULL,0);
INSERT INTO change VALUES(4,'handle',3,0,NULL,'character:0:bo');
INSERT INTO change VALUES(4,'key',3,0,NULL,3);
INSERT INTO change VALUES(4,'kind',3,0,NULL,'character');
INSERT INTO change VALUES(4,'level',3,0,NULL,0);
INSERT INTO change VALUES(4,'levels_pending',3,2,NULL,0);
INSERT INTO change VALUES(4,'levels_pending',5,2,0,2);
INSERT INTO change VALUES(4,'levels_pending',24,2,2,3);
INSERT INTO change VALUES(4,'levels_pending',25,2,3,2);
INSERT INTO change VALUES(4,'literate',3,0,NULL,0);
INSERT INTO change VALUES(4,'mallet',3,0,NULL,4);
INSERT INTO change VALUES(4,'name',3,0,NULL,'Bo');
INSERT INTO change VALUES(4,'open',3,0,NULL,'character');
INSERT INTO change VALUES(4,'original_star',3,0,NULL,10);
INSERT INTO change VALUES(4,'runes',3,0,NULL,2);
INSERT INTO change VALUES(4,'shield',3,0,NULL,0);
INSERT INTO change VALUES(4,'star',3,0,NULL,10);
INSERT INTO change VALUES(4,'star_max',3,0,NULL,10);
INSERT INTO change VALUES(4,'status',3,0,NULL,'active');
INSERT INTO change VALUES(4,'xp',5,1,NULL,80);
INSERT INTO change VALUES(4,'xp',22,1,80,130);
INSERT INTO change VALUES(4,'xp',24,1,130,530);
INSERT INTO change VALUES(4,'xp',25,1,530,130);
INSERT INTO change VALUES(4,'xp_next',3,2,NULL,10);
INSERT INTO change VALUES(4,'xp_next',5,2,10,210);
INSERT INTO change VALUES(4,'xp_next',24,2,210,570);
INSERT INTO change VALUES(4,'xp_next',25,2,570,210);
INSERT INTO change VALUES(5,'anchor',8,0,NULL,27430790400);
INSERT INTO change VALUES(5,'difficulty',8,0,NULL,9);
INSERT INTO change VALUES(5,'due',8,0,NULL,27438652800);
INSERT INTO change VALUES(5,'every',8,0,NULL,'3mo');
INSERT INTO change VALUES(5,'handle',8,0,NULL,'activity:4:');
INSERT INTO change VALUES(5,'kind',8,0,NULL,'activity');
INSERT INTO change VALUES(5,'name',8,0,NULL,'language');
INSERT INTO change VALUES(5,'owner',8,0,NULL,4);
INSERT INTO change VALUES(5,'period',8,0,NULL,0);
INSERT INTO change VALUES(5,'started',8,0,NULL,27430790400);
INSERT INTO change VALUES(5,'subject',8,0,NULL,'frankish');
INSERT INTO change VALUES(6,'allow',10,0,NULL,'note.add');
INSERT INTO change VALUES(6,'allow',11,0,'note.add','undo note.add');
INSERT INTO change VALUES(6,'allow',12,0,'undo note.add','redo undo note.add');
INSERT INTO change VALUES(6,'handle',9,0,NULL,'player:0:ann');
INSERT INTO change VALUES(6,'kind',9,0,NULL,'player');
INSERT INTO change VALUES(6,'member.3',9,0,NULL,1);
INSERT INTO change VALUES(6,'name',9,0,NULL,'ann');
INSERT INTO change VALUES(7,'handle',13,0,NULL,'group:0:band');
INSERT INTO change VALUES(7,'kind',13,0,NULL,'group');
INSERT INTO change VALUES(7,'member.3',14,0,NULL,1);
INSERT INTO change VALUES(7,'member.4',15,0,NULL,1);
INSERT INTO change VALUES(7,'name',13,0,NULL,'band');
INSERT INTO change VALUES(8,'ended',29,0,NULL,27430790400);
INSERT INTO change VALUES(8,'everyone',16,0,NULL,0);
INSERT INTO change VALUES(8,'everyone',29,0,0,NULL);
INSERT INTO change VALUES(8,'first_entry',16,0,NULL,11);
INSERT INTO change VALUES(8,'handle',16,0,NULL,'session:1');
INSERT INTO change VALUES(8,'kind',16,0,NULL,'session');
INSERT INTO change VALUES(8,'last_entry',29,0,NULL,22);
INSERT INTO change VALUES(8,'member.3',16,0,NULL,1);
INSERT INTO change VALUES(8,'member.4',16,0,NULL,1);
INSERT INTO change VALUES(8,'name',16,0,NULL,'The ford');
INSERT INTO change VALUES(8,'number',16,0,NULL,1);
INSERT INTO change VALUES(8,'open',16,0,NULL,'session');
INSERT INTO change VALUES(8,'open',29,0,'session',NULL);
INSERT INTO change VALUES(8,'opened_at',16,0,NULL,1798767229);
INSERT INTO change VALUES(8,'started',16,0,NULL,27430790400);
INSERT INTO change VALUES(9,'arc_kind',17,0,NULL,'story');
INSERT INTO change VALUES(9,'handle',17,0,NULL,'arc:0:the toll');
INSERT INTO change VALUES(9,'kind',17,0,NULL,'arc');
INSERT INTO change VALUES(9,'member.3',18,0,NULL,1);
INSERT INTO change VALUES(9,'name',17,0,NULL,'The Toll');
INSERT INTO change VALUES(9,'open',17,0,NULL,'arc');
INSERT INTO change VALUES(9,'started',17,0,NULL,27430790400);
INSERT INTO change VALUES(9,'status',17,0,NULL,'open');
INSERT INTO change VALUES(10,'about',19,0,NULL,9);
INSERT INTO change VALUES(10,'author',19,0,NULL,'gm');
INSERT INTO change VALUES(10,'handle',19,0,NULL,'note:9:000000000010');
INSERT INTO change VALUES(10,'kind',19,0,NULL,'note');
INSERT INTO change VALUES(10,'note_kind',19,0,NULL,'premise');
INSERT INTO change VALUES(10,'session',19,0,NULL,1);
INSERT INTO change VALUES(10,'text',19,0,NULL,'A chain across the river');
INSERT INTO change VALUES(10,'time',19,0,NULL,27430790400);
INSERT INTO change VALUES(11,'arc_kind',20,0,NULL,'story');
INSERT INTO change VALUES(11,'handle',20,0,NULL,'arc:0:the traitor');
INSERT INTO change VALUES(11,'kind',20,0,NULL,'arc');
INSERT INTO change VALUES(11,'name',20,0,NULL,'The Traitor');
INSERT INTO change VALUES(11,'open',20,0,NULL,'arc');
INSERT INTO change VALUES(11,'secret',20,0,NULL,1);
INSERT INTO change VALUES(11,'started',20,0,NULL,27430790400);
INSERT INTO change VALUES(11,'status',20,0,NULL,'open');
INSERT INTO change VALUES(12,'count',26,1,NULL,2);
INSERT INTO change VALUES(12,'handle',26,0,NULL,'item:3:rope');
INSERT INTO change VALUES(12,'kind',26,0,NULL,'item');
INSERT INTO change VALUES(12,'name',26,0,NULL,'rope');
INSERT INTO change VALUES(12,'owner',26,0,NULL,3);
INSERT INTO change VALUES(13,'about',28,0,NULL,3);
INSERT INTO change VALUES(13,'author',28,0,NULL,'gm');
INSERT INTO change VALUES(13,'handle',28,0,NULL,'note:3:000000000013');
INSERT INTO change VALUES(13,'kind',28,0,NULL,'note');
INSERT INTO change VALUES(13,'note_kind',28,0,NULL,'note');
INSERT INTO change VALUES(13,'session',28,0,NULL,1);
INSERT INTO change VALUES(13,'text',28,0,NULL,'The ferryman lied');
INSERT INTO change VALUES(13,'time',28,0,NULL,27430790400);
INSERT INTO change VALUES(14,'anchor',30,0,NULL,27431222400);
INSERT INTO change VALUES(14,'due',30,0,NULL,27431222400);
INSERT INTO change VALUES(14,'every',30,0,NULL,'1w');
INSERT INTO change VALUES(14,'kind',30,0,NULL,'reminder');
INSERT INTO change VALUES(14,'period',30,0,NULL,-1);
INSERT INTO change VALUES(14,'text',30,0,NULL,'The toll is due');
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
INSERT INTO mention VALUES(3,6);
INSERT INTO mention VALUES(3,7);
INSERT INTO mention VALUES(3,9);
INSERT INTO mention VALUES(3,14);
INSERT INTO mention VALUES(3,16);
INSERT INTO mention VALUES(3,18);
INSERT INTO mention VALUES(3,21);
INSERT INTO mention VALUES(3,23);
INSERT INTO mention VALUES(3,26);
INSERT INTO mention VALUES(3,27);
INSERT INTO mention VALUES(3,28);
INSERT INTO mention VALUES(4,3);
INSERT INTO mention VALUES(4,5);
INSERT INTO mention VALUES(4,8);
INSERT INTO mention VALUES(4,15);
INSERT INTO mention VALUES(4,16);
INSERT INTO mention VALUES(4,22);
INSERT INTO mention VALUES(4,24);
INSERT INTO mention VALUES(4,25);
INSERT INTO mention VALUES(5,8);
INSERT INTO mention VALUES(6,9);
INSERT INTO mention VALUES(6,10);
INSERT INTO mention VALUES(6,11);
INSERT INTO mention VALUES(6,12);
INSERT INTO mention VALUES(7,13);
INSERT INTO mention VALUES(7,14);
INSERT INTO mention VALUES(7,15);
INSERT INTO mention VALUES(8,16);
INSERT INTO mention VALUES(8,29);
INSERT INTO mention VALUES(9,17);
INSERT INTO mention VALUES(9,18);
INSERT INTO mention VALUES(9,19);
INSERT INTO mention VALUES(10,19);
INSERT INTO mention VALUES(11,20);
INSERT INTO mention VALUES(12,26);
INSERT INTO mention VALUES(13,28);
INSERT INTO mention VALUES(14,30);
CREATE TABLE timeline (
    time INTEGER PRIMARY KEY,
    event INTEGER NOT NULL REFERENCES event
) STRICT;
INSERT INTO timeline VALUES(27430790400,1);
INSERT INTO timeline VALUES(27430963200,32);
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
INSERT INTO once VALUES('~174504cec84d3bef8c78fb8ccb675706','gm','90b29cb5bf89d921259fae6f9b252f1c56ee4dea',1,'{"current_campaign":"sword-and-swarm","entry":1,"events":[{"kind":"campaign.begin","date":"0870-04-01","time":"00:00","text":"A campaign of Sword & Swarm begins on 1 April 870","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~3d5c694637fe2ef238a184128a1352dd','gm','7ff7dbb27ef4a349a39470519e2fdc10af8ba2fc',2,'{"id":3,"entry":2,"events":[{"kind":"character.add","date":"0870-04-01","time":"00:00","text":"Ann joins the campaign: Class sage, Level 0, Star 8/8","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"class","how":"set","before":null,"after":"sage"},{"record":3,"key":"mallet","how":"set","before":null,"after":3},{"record":3,"key":"key","how":"set","before":null,"after":3},{"record":3,"key":"runes","how":"set","before":null,"after":4},{"record":3,"key":"coronet","how":"set","before":null,"after":2},{"record":3,"key":"star_max","how":"set","before":null,"after":8},{"record":3,"key":"boots","how":"set","before":null,"after":6},{"record":3,"key":"shield","how":"set","before":null,"after":0},{"record":3,"key":"level","how":"set","before":null,"after":0},{"record":3,"key":"literate","how":"set","before":null,"after":true},{"record":3,"key":"star","how":"set","before":null,"after":8},{"record":3,"key":"effective.mallet","how":"derived","before":null,"after":3},{"record":3,"key":"effective.key","how":"derived","before":null,"after":3},{"record":3,"key":"effective.runes","how":"derived","before":null,"after":4},{"record":3,"key":"effective.coronet","how":"derived","before":null,"after":2},{"record":3,"key":"bloodied","how":"derived","before":null,"after":false},{"record":3,"key":"defeated","how":"derived","before":null,"after":false},{"record":3,"key":"encumbrance","how":"derived","before":null,"after":0},{"record":3,"key":"effective.boots","how":"derived","before":null,"after":6},{"record":3,"key":"effective.shield","how":"derived","before":null,"after":0},{"record":3,"key":"levels_pending","how":"derived","before":null,"after":0},{"record":3,"key":"xp_next","how":"derived","before":null,"after":10}]}]}');
INSERT INTO once VALUES('~f215d9e56ae8e6c7da449ab9033a8970','gm','c7f5ac3c29b5eedcf4399363a904d5a20d953504',3,'{"id":4,"entry":3,"events":[{"kind":"character.add","date":"0870-04-01","time":"00:00","text":"Bo joins the campaign: Class fighter, Level 0, Star 10/10","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"class","how":"set","before":null,"after":"fighter"},{"record":4,"key":"mallet","how":"set","before":null,"after":4},{"record":4,"key":"key","how":"set","before":null,"after":3},{"record":4,"key":"runes","how":"set","before":null,"after":2},{"record":4,"key":"coronet","how":"set","before":null,"after":3},{"record":4,"key":"star_max","how":"set","before":null,"after":10},{"record":4,"key":"boots","how":"set","before":null,"after":6},{"record":4,"key":"shield","how":"set","before":null,"after":0},{"record":4,"key":"level","how":"set","before":null,"after":0},{"record":4,"key":"literate","how":"set","before":null,"after":false},{"record":4,"key":"star","how":"set","before":null,"after":10},{"record":4,"key":"effective.mallet","how":"derived","before":null,"after":4},{"record":4,"key":"effective.key","how":"derived","before":null,"after":3},{"record":4,"key":"effective.runes","how":"derived","before":null,"after":2},{"record":4,"key":"effective.coronet","how":"derived","before":null,"after":3},{"record":4,"key":"bloodied","how":"derived","before":null,"after":false},{"record":4,"key":"defeated","how":"derived","before":null,"after":false},{"record":4,"key":"encumbrance","how":"derived","before":null,"after":0},{"record":4,"key":"effective.boots","how":"derived","before":null,"after":6},{"record":4,"key":"effective.shield","how":"derived","before":null,"after":0},{"record":4,"key":"levels_pending","how":"derived","before":null,"after":0},{"record":4,"key":"xp_next","how":"derived","before":null,"after":10}]}]}');
INSERT INTO once VALUES('~24c032176c109710165a436892137c6a','gm','05f026d32b86a5b2597df79659262207d562bd19',4,'{"gold":160,"share":80,"retainer_share":40,"entry":4,"events":[{"kind":"xp.award","date":"0870-04-01","time":"00:00","text":"Ann gains 80 XP for 160 gp of treasure (now 80)","amount":80,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":null,"after":80},{"record":3,"key":"levels_pending","how":"derived","before":0,"after":2},{"record":3,"key":"xp_next","how":"derived","before":10,"after":210}]},{"kind":"xp.award","date":"0870-04-01","time":"00:00","text":"Bo gains 80 XP for 160 gp of treasure (now 80)","amount":80,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":null,"after":80},{"record":4,"key":"levels_pending","how":"derived","before":0,"after":2},{"record":4,"key":"xp_next","how":"derived","before":10,"after":210}]}]}');
INSERT INTO once VALUES('~82ca995b07fa90714e1157cb35b290b5','gm','69b4e9871734aa29b97b29b8bbb4d8cc328c553f',5,'{"level":1,"entry":5,"events":[{"kind":"sword-and-swarm.level.up","date":"0870-04-01","time":"00:00","text":"Ann reaches level 1, and gains 3 Advancement Points (now 3)","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"level","how":"set","before":0,"after":1},{"record":3,"key":"perks_pending","how":"added","before":null,"after":1},{"record":3,"key":"advancement_points","how":"added","before":null,"after":3},{"record":3,"key":"levels_pending","how":"derived","before":2,"after":1}]}]}');
INSERT INTO once VALUES('~0def765bbdad56efdd1c1bf6e4de4d82','gm','88dbc4672b68026f14d409ddc6989d51ecdd2a42',6,'{"ranks":3,"advancement_points":0,"entry":6,"events":[{"kind":"sword-and-swarm.train","date":"0870-04-01","time":"00:00","text":"Ann trains Climbing to rank 3 (0 Advancement Points left)","dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"advancement_points","how":"added","before":3,"after":0},{"record":3,"key":"proficiency.climbing","how":"added","before":null,"after":3}]}]}');
INSERT INTO once VALUES('~b0368784199f7e073667f49d7361e4f8','gm','54a56b15ac53d3bf67d69060d5dd94221670d083',7,'{"entry":7,"events":[{"kind":"downtime.start","date":"0870-04-01","time":"00:00","text":"Bo begins downtime: language frankish (difficulty 9)","dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"},{"id":5,"kind":"activity","name":"language"}],"changes":[{"record":5,"key":"subject","how":"set","before":null,"after":"frankish"},{"record":5,"key":"difficulty","how":"set","before":null,"after":9}]}]}');
INSERT INTO once VALUES('~534d2c53e37819effaa6f01d37a2f4b0','gm','8ae9a5dc42e14a4f5228c77e1eaa92d34560a7d1',8,'{"id":6,"entry":8,"events":[{"kind":"player.add","date":"0870-04-01","time":"00:00","text":"ann plays Ann","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~361d6d6de39ef94f511b6ad45e865aa2','gm','6f27725043a95f423cc5b1d07a50c14b78194c2d',9,'{"entry":9,"events":[{"kind":"player.allow","date":"0870-04-01","time":"00:00","text":"ann may now run `note add`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"0870-04-01","time":"00:00","text":"ann may now run `undo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]},{"kind":"player.allow","date":"0870-04-01","time":"00:00","text":"ann may now run `redo`","dice":[],"mentions":[{"id":6,"kind":"player","name":"ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~40b5f6331b7143ce3bc1f5b531150773','gm','b07457b922829ba3d9047a497fdbf624593498e5',10,'{"id":7,"entry":10,"events":[{"kind":"group.add","date":"0870-04-01","time":"00:00","text":"The group @band is formed","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"}],"changes":[]},{"kind":"group.join","date":"0870-04-01","time":"00:00","text":"Ann joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]},{"kind":"group.join","date":"0870-04-01","time":"00:00","text":"Bo joins @band","dice":[],"mentions":[{"id":7,"kind":"group","name":"band"},{"id":4,"kind":"character","name":"Bo"}],"changes":[]}]}');
INSERT INTO once VALUES('~eec7c193da79849ec0f2d7064458de37','gm','405dec007292a21af839a744559f23e914d18bca',11,'{"id":8,"session":1,"entry":11,"events":[{"kind":"session.start","date":"0870-04-01","time":"00:00","text":"Session 1: The ford begins, with Ann and Bo","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"},{"id":3,"kind":"character","name":"Ann"},{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":8,"key":"started","how":"set","before":null,"after":"0870-04-01 00:00"}]}]}');
INSERT INTO once VALUES('~0817b300012160fbf67f0f82add6d7c3','gm','e8ee5f55b95e0ceac05c573266912cc61c8b7993',12,'{"id":9,"entry":12,"events":[{"kind":"arc.add","date":"0870-04-01","time":"00:00","text":"A new story: The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"}],"changes":[]},{"kind":"arc.join","date":"0870-04-01","time":"00:00","text":"Ann takes part in The Toll","session":1,"dice":[],"mentions":[{"id":9,"kind":"arc","name":"The Toll"},{"id":3,"kind":"character","name":"Ann"}],"changes":[]}]}');
INSERT INTO once VALUES('~02bfb84f479be8f8da3a1e478a846440','gm','767b20480e81ffc77355f9462801ddcb4d54eef3',13,'{"entry":13,"events":[{"kind":"arc.beat","date":"0870-04-01","time":"00:00","text":"The Toll, premise: A chain across the river","session":1,"dice":[],"mentions":[{"id":10,"kind":"note","name":null},{"id":9,"kind":"arc","name":"The Toll"}],"changes":[{"record":10,"key":"note_kind","how":"set","before":null,"after":"premise"},{"record":10,"key":"author","how":"set","before":null,"after":"gm"},{"record":10,"key":"time","how":"set","before":null,"after":"0870-04-01 00:00"},{"record":10,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~c56b613ff910b7c917348e18068dda8b','gm','01da57881c2dee4212447d1824bb1e6896ec63c9',14,'{"id":11,"entry":14,"events":[{"kind":"arc.add","date":"0870-04-01","time":"00:00","text":"A new story: The Traitor","session":1,"dice":[],"mentions":[{"id":11,"kind":"arc","name":"The Traitor"}],"changes":[]}]}');
INSERT INTO once VALUES('~6a9fdffb3193bb75dbad815a32eb5249','gm','1c8831c2dd8a0a29eb8808001ef46dbe647282d6',15,'{"entry":15,"events":[{"kind":"xp.award","date":"0870-04-01","time":"00:00","text":"Ann gains 50 XP (now 130)","amount":50,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":80,"after":130}]},{"kind":"xp.award","date":"0870-04-01","time":"00:00","text":"Bo gains 50 XP (now 130)","amount":50,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":80,"after":130}]}]}');
INSERT INTO once VALUES('week-1','gm','9c649220dd8936a783e74232cda4f7f46e0ce43b',16,'{"entry":16,"events":[{"kind":"xp.award","date":"0870-04-01","time":"00:00","text":"Ann gains 7 XP (now 137)","amount":7,"session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"xp","how":"added","before":130,"after":137}]}]}');
INSERT INTO once VALUES('~ebdcaa7b995f4008a03361a1e25278ea','gm','0cde7279156a52a3661fac57f26d1543e3fb4c5b',17,'{"entry":17,"events":[{"kind":"xp.award","date":"0870-04-01","time":"00:00","text":"Bo gains 400 XP (now 530)","amount":400,"session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":130,"after":530},{"record":4,"key":"levels_pending","how":"derived","before":2,"after":3},{"record":4,"key":"xp_next","how":"derived","before":210,"after":570}]}]}');
INSERT INTO once VALUES('~daf667dcd2d3f0b875211d1f39daf089','gm','c70a8146b524e6ef9fdcccf7c445ba58e7f228f4',18,'{"entry":18,"events":[{"kind":"undo","date":"0870-04-01","time":"00:00","text":"Undid entry 17: Bo gains 400 XP (now 530); back to XP 130","session":1,"dice":[],"mentions":[{"id":4,"kind":"character","name":"Bo"}],"changes":[{"record":4,"key":"xp","how":"added","before":530,"after":130},{"record":4,"key":"levels_pending","how":"derived","before":3,"after":2},{"record":4,"key":"xp_next","how":"derived","before":570,"after":210}]}]}');
INSERT INTO once VALUES('~008f67fe3eb71ac9423c6b468c0773f3','gm','5b6ecc7df4cfaf075df4de0e31f84dcaeff13cdb',19,'{"id":12,"entry":19,"events":[{"kind":"item.add","date":"0870-04-01","time":"00:00","text":"Ann gets 2 × rope","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"},{"id":12,"kind":"item","name":"rope"}],"changes":[{"record":12,"key":"count","how":"added","before":null,"after":2}]}]}');
INSERT INTO once VALUES('~fdf30bf92b81a21f97c87a0ba0274dbe','gm','c0180befc551549b98e9041f03c5f7ffe64392f2',20,'{"entry":20,"events":[{"kind":"counter.add","date":"0870-04-01","time":"00:00","text":"Ann has Luck 3/3, refilled by each game session","session":1,"dice":[],"mentions":[{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":3,"key":"counter_max.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter.luck","how":"set","before":null,"after":3},{"record":3,"key":"counter_reset.luck","how":"set","before":null,"after":"session"}]}]}');
INSERT INTO once VALUES('~075cfcd6e3d57896f23fb01eb9784a50','gm','7e4d00b43e38183d26a246e46774169bc528322b',21,'{"id":13,"entry":21,"events":[{"kind":"note.add","date":"0870-04-01","time":"00:00","text":"Note on Ann: The ferryman lied","session":1,"dice":[],"mentions":[{"id":13,"kind":"note","name":null},{"id":3,"kind":"character","name":"Ann"}],"changes":[{"record":13,"key":"note_kind","how":"set","before":null,"after":"note"},{"record":13,"key":"author","how":"set","before":null,"after":"gm"},{"record":13,"key":"time","how":"set","before":null,"after":"0870-04-01 00:00"},{"record":13,"key":"session","how":"set","before":null,"after":1}]}]}');
INSERT INTO once VALUES('~c28aa27b22043e6d11ba94b030fdfb29','gm','a981274deb4001dc037711828e306d8ffa50830d',22,'{"session":1,"entry":22,"events":[{"kind":"session.end","date":"0870-04-01","time":"00:00","text":"Session 1: The ford ends","session":1,"dice":[],"mentions":[{"id":8,"kind":"session","name":"The ford"}],"changes":[{"record":8,"key":"ended","how":"set","before":null,"after":"0870-04-01 00:00"}]}]}');
INSERT INTO once VALUES('~2a3891abb59cd120d7dcc6f09a84ebf0','gm','8bff3d5bbc8ad7feabbe4eda47d9b93ae509f56e',23,'{"id":14,"entry":23,"events":[{"kind":"remind.add","date":"0870-04-01","time":"00:00","text":"A reminder for 6 April 870, and every 1w: The toll is due","dice":[],"mentions":[{"id":14,"kind":"reminder","name":null}],"changes":[]}]}');
INSERT INTO once VALUES('~f4d2e322c1b0e7de6aa978e054c7b6fd','gm','3ebf26b6786d9ca78bfa3f60cfae9bad0fdd2aed',24,'{"entry":24,"events":[{"kind":"pace.set","date":"0870-04-01","time":"00:00","text":"The pace is 1d of game time for each 1 day of real time","dice":[],"mentions":[],"changes":[]}]}');
INSERT INTO once VALUES('~745d35db82d0d279ae0524affd4e2eb3','gm','e92a9a573b4bb426c581551c81d1b25573b6f2a0',25,'{"more":false,"waits_until":null,"periods":2,"date":"0870-04-03","time":"00:00","entry":25,"events":[{"kind":"tick","date":"0870-04-03","time":"00:00","text":"It is now 3 April 870","dice":[],"mentions":[],"changes":[]}]}');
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
INSERT INTO search_data VALUES(1,X'20817c06');
INSERT INTO search_data VALUES(10,X'00000000020a19000a1101010101010201010301010401010501010601010701010801010901010000');
INSERT INTO search_data VALUES(137438953473,X'00000033043034303018020401033533301802070102626f18020201046761696e18020301036e6f7718020601027870180205040808070908');
INSERT INTO search_data VALUES(274877906945,X'00000065043031333019020e0201371902040103343030190207010335333019020a01046261636b19020b02016f1902050105656e74726919020301046761696e19020601036e6f771902090102746f19020c0105756e6469641902020102787019040807040806080809060a0908070a');
INSERT INTO search_data VALUES(412316860417,X'000000230230321a02040103616e6e1a020201036765741a02030104726f70651a020504060808');
INSERT INTO search_data VALUES(549755813889,X'000000520230331b0405030103616e6e1b0202010262791b02080104656163681b0209010467616d651b020a010268611b020301046c75636b1b02040105726566696c1b0207010773657373696f6e1b020b04070807090907090a');
INSERT INTO search_data VALUES(687194767361,X'0000003b0430616e6e1c0204010866657272796d616e1c04060501026c691c04070501046e6f74651c020201026f6e1c020301037468651c04050504080e080907');
INSERT INTO search_data VALUES(824633720833,X'0000002f0230311d02030103656e641d02060104666f72641d0205010773657373696f6e1d020201037468651d0204040608090c');
INSERT INTO search_data VALUES(962072674305,X'0000006f033031771e020a0101361e020501033837301e02070101611e020202026e641e020802047072696c1e020601036475651e040e06010565766572691e02090103666f721e0204010269731e040d06010672656d696e641e020301037468651e040b0602036f6c6c1e040c0604070608060709090a08080b09');
INSERT INTO search_data VALUES(1099511627777,X'000000640230311f020b0201641f020501036461691f020c0104656163681f020a0103666f721f0209010467616d651f0207010269731f020401026f661f0406090104706163651f020301047265616c1f020e01037468651f02020203696d651f040809040606080908090708090908');
INSERT INTO search_data VALUES(1236950581249,X'0000003102303320020501033837302002070105617072696c2002060102697320020302017420020201036e6f772002040406080a0706');
INSERT INTO search_data VALUES(2336462209025,X'0000037e0230300202090102090402080101310102090502050a020302013003040b030202333015020701020703013717020702023630040207010207010133060408060102070102353015020401020401013717020401013802040b030201300404040a0104040a0202373001020b01013908020801016101020210020202040507010202020563726f737313040707020264640a0207030476616e6306020901020902026e640602060a020903016e0202020202020202020102020204020401020201020201020202020202020802020203020202020202047072696c01020a010462616e640d020401020401020402046567696e01020707020308020602016f03020202020203020207020201020a060202010863616d706169676e01020301020501020502046861696e1304060702046c6173730202060102060303696d62070204010a646966666963756c746908020702066f776e74696d08020401076669676874657203020702026f720402060102060401641002050506010104010601010404016d0d0206020772616e6b69736808020601046761696e0402030102030102070f02030102030102030201700402080102080204726f75700d0203010468656c64150601010201060101020102696e1202050201730d020501046a6f696e0202030102030b020301020301076c616e67756167080205020365667407020b030376656c02020801020803020401036d61690a020301020301020301036e657711020303020302036f74650a020603017704020b01020b01020b04020401020401020409020601020601020601026f6601020403020901020902016e01020801047061727412020402036c616909020302046f696e7406020a01020a020572656d6973130204010472616e6b0702060204656163680602030302646f0c0206020469766572130409070202756e0a02050102050102050104736167650202070206657373696f6e100202020374617202020a01020a03036f726911020403020402047761726d01020603036f7264010205010474616b65120203020268650202040102040a020203020401020501020601060208070102050106010103010601010302016f07020503026c6c11020601020701020302047261696e0702030503746f721402060305656173757204020a01020a0104756e646f0b020601047769746810020701027870040205010205100205010205010205040c0c070a060a0a0a06070b0706100b070c0a2b090f0f15130a0c080f0b0c0a10060c180909100706120c080e0e0b081e0d0609080c0a0909070a0d090b0b0b09080928060d09080d0909');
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
INSERT INTO naming VALUES('ann',9,6);
INSERT INTO naming VALUES('band',13,7);
INSERT INTO naming VALUES('bo',3,4);
INSERT INTO naming VALUES('language',8,5);
INSERT INTO naming VALUES('rope',26,12);
INSERT INTO naming VALUES('the ford',16,8);
INSERT INTO naming VALUES('the toll',17,9);
INSERT INTO naming VALUES('the traitor',20,11);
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
