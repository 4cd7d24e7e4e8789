// The three agents to whom the verses most often ascribe this behaviour.
MATCH (:Behavior {id: $entity})-[m:MENTIONED_IN]->(v:Verse)
WHERE m.agent IS NOT NULL AND m.stance <> 'negated'
WITH m.agent AS id, count(DISTINCT v) AS verses
ORDER BY verses DESC, id
RETURN collect(id)[..3] AS ids, 1 AS need, 2 AS within
