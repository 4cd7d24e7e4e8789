// The verses that mention an entity or have it as doer or addressee, and the words that place it in a context.
MATCH (e:Entity)-[m:MENTIONED_IN]->(v:Verse)
UNWIND [id IN [e.id, m.agent, m.addressee] WHERE id IS NOT NULL] AS id
RETURN id, collect(DISTINCT v.key) AS verse_keys, [] AS citations
UNION ALL
MATCH (e:Entity)-[:HAS_CONTEXT]->(c:Context)
WHERE c.evidence IS NOT NULL
UNWIND [e.id, c.value] AS id
RETURN id, [] AS verse_keys, collect(c.evidence) AS citations
