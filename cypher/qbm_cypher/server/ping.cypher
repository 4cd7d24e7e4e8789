// Fails if the database could not be opened, though the server runs.
RETURN 1 AS answered
