// Commanded or forbidden
// For each behaviour, the verses that urge or praise it against those that forbid or blame it.
MATCH (b:Behavior)-[m:MENTIONED_IN {managed: true}]->(v:Verse)
RETURN b.id AS behavior,
  count(DISTINCT CASE WHEN m.stance IN ['commanded', 'praised'] THEN v END) AS approved,
  count(DISTINCT CASE WHEN m.stance IN ['forbidden', 'blamed'] THEN v END) AS disapproved,
  count(DISTINCT v) AS verses
ORDER BY approved - disapproved DESC, behavior
