-- The web board.

-- Games' addresses are derived from this key.
CREATE TABLE web_key (bytes BLOB NOT NULL) STRICT;
INSERT INTO web_key VALUES (randomblob(32));

-- Sign-in links that have not been used, and the cookies that they become.
CREATE TABLE web_tokens (
    hash BLOB PRIMARY KEY,
    user_id INTEGER NOT NULL,
    kind TEXT NOT NULL CHECK (kind IN ('link', 'cookie')),
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX web_tokens_by_user ON web_tokens (user_id, kind, expires_at);
CREATE INDEX web_tokens_by_expiry ON web_tokens (expires_at);
