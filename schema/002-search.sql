-- The search index is built again, from tokens that campaignd cuts itself (common/words.h).
--
-- search_tokens() is campaignd's function. Only this script and the daemon's own statements call
-- it, so a file opens without it. The `ascii` tokenizer parts those tokens at the spaces and
-- nowhere else, and `porter` takes off English endings. Positions are kept, because a word in an
-- unspaced script is a run of tokens.
DROP TABLE search;

CREATE VIRTUAL TABLE search USING fts5 (
    text, reason, content = '', columnsize = 0, tokenize = 'porter ascii'
);

-- A sentence holds only the start of a long note or outcome, so those values are indexed too.
INSERT INTO search (rowid, text, reason)
SELECT event.id,
    search_tokens(event.text || coalesce(
        (SELECT group_concat(' ' || after, '') FROM change
         WHERE change.event = event.id AND key IN ('text', 'outcome') AND typeof(after) = 'text'),
        '')),
    search_tokens(coalesce(event.reason, entry.reason))
FROM event LEFT JOIN entry ON entry.id = event.entry
WHERE event.text != ''
ORDER BY event.id;

-- Format 1 wrote these two with an operator that SQLite 3.37 lacks, and it refused the whole file.
DROP VIEW IF EXISTS awards;

CREATE VIEW awards AS
SELECT journal.entry, at, journal.session, game_time,
    (SELECT value FROM value
     WHERE record = json_extract(event.mentions, '$[0]') AND key = 'name') AS character,
    journal.amount, journal.reason
FROM journal JOIN event ON event.id = journal.event
WHERE journal.kind = 'xp.award' AND NOT undone;

DROP VIEW IF EXISTS rests;

CREATE VIEW rests AS
SELECT journal.entry, at, journal.session, game_time,
    (SELECT value FROM value
     WHERE record = json_extract(event.mentions, '$[0]') AND key = 'name') AS character,
    journal.text, journal.dice
FROM journal JOIN event ON event.id = journal.event
WHERE journal.kind = 'rest' AND NOT undone;
