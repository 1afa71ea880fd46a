CREATE TABLE games (
    id INTEGER PRIMARY KEY,  -- That of the interaction which started it, so it is never used again.
    channel INTEGER NOT NULL,
    edition TEXT NOT NULL,
    language TEXT NOT NULL,
    commitment TEXT NOT NULL,
    ended_at INTEGER  -- Unix time.
);
CREATE INDEX games_by_channel ON games (channel, id);
CREATE UNIQUE INDEX one_live_game_a_channel ON games (channel) WHERE ended_at IS NULL;

-- The unused keys. Erased when the game ends, and left out of backups.
CREATE TABLE chains (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    checkpoints BLOB NOT NULL
);

-- In this format, the only place that holds Discord user ids.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    user INTEGER NOT NULL,
    side INTEGER NOT NULL,
    PRIMARY KEY (game, user, side)
) WITHOUT ROWID;
CREATE INDEX seats_by_user ON seats (user);

-- Append-only. Both blobs are JSON: what happened, and the game after it.
CREATE TABLE journal (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    entry BLOB NOT NULL,
    state BLOB NOT NULL,
    PRIMARY KEY (game, seq)
);

-- The last journal row known to have reached Discord.
CREATE TABLE shown (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL
);

-- What a button means, where that is too long for its id.
CREATE TABLE buttons (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    key TEXT NOT NULL,
    meaning BLOB NOT NULL,
    PRIMARY KEY (game, key)
);
