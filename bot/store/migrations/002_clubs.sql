-- A game of format 1 has no server: it is in no list or standings, and gets no reminders.
ALTER TABLE games ADD server INTEGER;
ALTER TABLE games ADD rounds INTEGER NOT NULL DEFAULT 6;
CREATE INDEX games_by_server ON games (server, ended_at) WHERE server NOT NULL;

-- Every server that has a game or settings.
CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    defaults BLOB,  -- JSON.
    remind_after INTEGER,  -- Seconds, as the defaults say. It is here for the statement that sets `shown.due`.
    left_at INTEGER  -- When it was found to have removed the bot.
);

-- These ride on the note that a card was shown, so that they cost an action no statement of their own.
ALTER TABLE shown ADD at INTEGER;
ALTER TABLE shown ADD due INTEGER;  -- When to remind whoever is awaited, if ever.
ALTER TABLE shown ADD reminded INTEGER;  -- The revision of the game that was last reminded of.
ALTER TABLE shown ADD nudged_at INTEGER;
CREATE INDEX shown_by_due ON shown (due) WHERE due NOT NULL;

-- The tables below hold Discord user ids, as `seats` does. No other may.

-- How each game that counts came out for each of its players.
CREATE TABLE results (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    server INTEGER NOT NULL,
    outcome INTEGER NOT NULL,  -- 1 won, 0 drawn, -1 lost.
    PRIMARY KEY (game, user)
) WITHOUT ROWID;
CREATE INDEX results_by_server ON results (server, user, outcome);

-- The last row that a judge made, so that its card names them even if it is shown late.
CREATE TABLE judged (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    user INTEGER NOT NULL
);

CREATE TABLE armies (
    id INTEGER PRIMARY KEY,  -- That of the interaction which saved it, so it is never used again.
    user INTEGER NOT NULL,
    name TEXT NOT NULL,
    edition TEXT NOT NULL,
    army BLOB NOT NULL  -- JSON: the action that musters it.
);
CREATE INDEX armies_by_user ON armies (user);
