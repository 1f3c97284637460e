-- An event whose `past` is 2 was backdated: it changed the books as it was written, but its `time`
-- is earlier than the clock's. The timeline leaves those out, and a chart looks them up here.
CREATE INDEX event_backdated ON event (time) WHERE past = 2;

-- An entry's reason is replaced by the value `core:reason` of the record `amendment:ENTRY`.
DROP VIEW IF EXISTS journal;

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
