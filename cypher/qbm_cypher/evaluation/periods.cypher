// Meccan and Medinan verses: of all mentions, and of the direct ones alone.
UNWIND [['direct', 'indirect'], ['direct']] AS counted
OPTIONAL MATCH (:Entity {id: $entity})-[m:MENTIONED_IN]->(v:Verse)
WHERE m.relevance IN counted
WITH counted, collect(DISTINCT v) AS verses
WITH size(verses) AS total, size([v IN verses WHERE toLower(v.revelation) = 'meccan']) AS meccan
RETURN collect([meccan, total - meccan]) AS counts
