-- Indexes for links, places and relations. Like `mention`, they hold nothing that the journal
-- lacks, and are filled as events are appended. folded() is campaignd's function: a name without
-- case or accents.

-- Every name that a record has had, and the event that gave it.
CREATE TABLE naming (
    name TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    record INTEGER NOT NULL REFERENCES record,
    PRIMARY KEY (name, event, record)
) STRICT, WITHOUT ROWID;

INSERT INTO naming
SELECT folded(after), event, record FROM change WHERE key = 'name' AND typeof(after) = 'text';

-- An event wrote [[name]] in the text of `source`, or in its reason if that is 0. What release 1.0
-- wrote holds no links, so this begins empty.
CREATE TABLE link (
    name TEXT NOT NULL,
    event INTEGER NOT NULL REFERENCES event,
    source INTEGER NOT NULL,
    PRIMARY KEY (name, event, source)
) STRICT, WITHOUT ROWID;

-- The records that have ever been in a place, or been aimed at a record.
CREATE INDEX change_reference ON change (key, after, record)
    WHERE key = 'core:place' OR key = 'core:target';

-- The groups, arcs and the like that have a record as a member.
CREATE INDEX value_member ON value (key, record) WHERE key > 'member.' AND key < 'member/';
