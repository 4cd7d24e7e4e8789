PRAGMA auto_vacuum = FULL;
BEGIN IMMEDIATE;

-- A running job names the slot whose lock its runner holds.
CREATE TABLE IF NOT EXISTS jobs (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    options TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    status TEXT NOT NULL DEFAULT 'queued',
    error TEXT,
    slot INTEGER,
    attempts INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS jobs_by_status ON jobs (status);

CREATE TABLE IF NOT EXISTS manuscripts (
    job TEXT PRIMARY KEY REFERENCES jobs (id) ON DELETE CASCADE,
    document BLOB NOT NULL,
    content BLOB NOT NULL
);

CREATE TABLE IF NOT EXISTS reports (
    job TEXT PRIMARY KEY REFERENCES jobs (id) ON DELETE CASCADE,
    provenance TEXT,
    report TEXT NOT NULL
);

CREATE TABLE IF NOT EXISTS events (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    job TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
    status TEXT NOT NULL,
    agent TEXT,
    findings INTEGER
);
CREATE INDEX IF NOT EXISTS events_by_job ON events (job);

CREATE TABLE IF NOT EXISTS decisions (
    job TEXT NOT NULL REFERENCES jobs (id) ON DELETE CASCADE,
    finding TEXT NOT NULL,
    decision TEXT NOT NULL,
    PRIMARY KEY (job, finding)
);

PRAGMA user_version = 1;
COMMIT;
