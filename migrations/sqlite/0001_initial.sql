-- Times are microseconds since 1970, UTC. Scores and other metrics are thousandths.
-- AUTOINCREMENT keeps a deleted row's key from ever naming another row.

CREATE TABLE players (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id     TEXT NOT NULL UNIQUE,
    name          TEXT NOT NULL,
    folded_name   TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    created_at    INTEGER NOT NULL
) STRICT;

CREATE TABLE tokens (
    hash       BLOB PRIMARY KEY,
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player_id);

CREATE TABLE games (
    id             INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id      TEXT NOT NULL UNIQUE,
    mode           TEXT NOT NULL,
    status         TEXT NOT NULL,
    version        INTEGER NOT NULL,
    -- Rises with the version, and whenever else a cached copy goes stale, as on a player's renaming.
    revision       INTEGER NOT NULL,
    ranked         INTEGER NOT NULL,
    listed         INTEGER NOT NULL,
    rules_version  INTEGER NOT NULL,
    seed           BLOB NOT NULL,
    seed_is_secret INTEGER NOT NULL,
    to_act         INTEGER,
    deadline       INTEGER,
    end_reason     TEXT,
    created_at     INTEGER NOT NULL,
    updated_at     INTEGER NOT NULL,
    setup          TEXT NOT NULL,
    format         INTEGER NOT NULL,
    -- CRC-32 of the setup, the seed and the state, one after another.
    checksum       INTEGER NOT NULL,
    state          TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_in_lobby ON games (mode, updated_at) WHERE listed = 1 AND status = 'waiting';

CREATE TABLE seats (
    game_id      INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat         INTEGER NOT NULL,
    player_id    INTEGER REFERENCES players ON DELETE SET NULL,
    bot          TEXT,
    -- The Idempotency-Key that created the game, on its creator's seat.
    creation_key TEXT,
    verdict      TEXT,
    -- The game's, copied so that a player's games are listed by an index that turns never touch.
    finished_at  INTEGER,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player_id, finished_at, game_id) WHERE player_id IS NOT NULL;
CREATE UNIQUE INDEX seats_by_creation_key ON seats (player_id, creation_key)
    WHERE creation_key IS NOT NULL;

-- Append-only. Rows lie in order of arrival, so the turns of one commit share a page.
CREATE TABLE turns (
    game_id         INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    version         INTEGER NOT NULL,
    seat            INTEGER NOT NULL,
    key_owner       INTEGER,
    idempotency_key TEXT,
    played_at       INTEGER NOT NULL,
    format          INTEGER NOT NULL,
    entry           TEXT NOT NULL,
    UNIQUE (game_id, version)
) STRICT;
CREATE UNIQUE INDEX turns_by_key ON turns (game_id, key_owner, idempotency_key)
    WHERE idempotency_key IS NOT NULL;

CREATE TABLE results (
    game_id     INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat        INTEGER NOT NULL,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    mode        TEXT NOT NULL,
    outcome     TEXT NOT NULL,
    score       INTEGER NOT NULL,
    stats       TEXT NOT NULL,
    recorded_at INTEGER NOT NULL,
    PRIMARY KEY (game_id, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player_id);

-- One row for each mode, period ('all', '2026-12' or '2026-W52') and metric: its standings, summed.
CREATE TABLE boards (
    id          INTEGER PRIMARY KEY,
    mode        TEXT NOT NULL,
    period      TEXT NOT NULL,
    metric      TEXT NOT NULL,
    players     INTEGER NOT NULL,
    games       INTEGER NOT NULL,
    sum_total   INTEGER NOT NULL,
    sum_best    INTEGER NOT NULL,
    sum_average INTEGER NOT NULL,
    UNIQUE (mode, period, metric)
) STRICT;

-- Kept by player, so that recording a result reads one place. Boards are read from the index alone.
CREATE TABLE standings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    board_id  INTEGER NOT NULL REFERENCES boards,
    games     INTEGER NOT NULL,
    wins      INTEGER NOT NULL,
    draws     INTEGER NOT NULL,
    total     INTEGER NOT NULL,
    best      INTEGER NOT NULL,
    average   INTEGER NOT NULL,
    PRIMARY KEY (player_id, board_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_average ON standings (board_id, average DESC, player_id, games, total, best);

-- One row, which the health check rewrites to learn whether the disk takes writes.
CREATE TABLE heartbeat (beats INTEGER NOT NULL) STRICT;
INSERT INTO heartbeat (beats) VALUES (0);
