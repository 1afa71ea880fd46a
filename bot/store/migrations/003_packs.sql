-- From this format on, `journal.state` may be an integer: the earlier row that holds the same game.

-- Rows that have been moved out of `journal`, whole. A game's last row never is.
CREATE TABLE packs (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    -- Each is a MessagePack map from `seq` to that column of `journal`, compressed as xz.
    entries BLOB NOT NULL,
    states BLOB NOT NULL,
    PRIMARY KEY (game, last)
);
