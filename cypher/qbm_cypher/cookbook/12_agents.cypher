// Who does it
// Only mentions that name a doer count. Negated ones ("they do not believe") are left out.
// $entity = "BEH_COG_ARROGANCE"
MATCH (:Entity {id: $entity})-[m:MENTIONED_IN {managed: true}]->(v:Verse)
WHERE m.agent IS NOT NULL AND m.stance <> 'negated'
WITH m, v ORDER BY v.surah, v.ayah
RETURN m.agent AS agent, count(DISTINCT v) AS count, collect(DISTINCT v.key) AS verses
ORDER BY count DESC, agent
