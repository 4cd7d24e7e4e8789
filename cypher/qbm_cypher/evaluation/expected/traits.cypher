// The twelve behaviours that the verses most often ascribe to this agent.
MATCH (b:Behavior)-[m:MENTIONED_IN {agent: $entity}]->(v:Verse)
WHERE m.stance <> 'negated'
WITH b.id AS id, count(DISTINCT v) AS verses
ORDER BY verses DESC, id
RETURN collect(id)[..12] AS ids, 3 AS need, 5 AS within
