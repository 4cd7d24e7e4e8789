// Whom to credit
// The sources of this build, and the terms on which you may publish what you take from them.
MATCH (s:Source {loaded: true})
RETURN s.id AS source, s.title AS title, s.credit AS credit, s.licence AS licence
ORDER BY s.rank
