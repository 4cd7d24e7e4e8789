// What generated questions take their gold from: the Quran's own words alone, so that every
// dataset mode can answer them.
MATCH (e:Entity)
RETURN e {.id, .node_type, .label_ar, .label_en, .synonyms_ar, .synonyms_en, .transliterations} AS entity,
  COLLECT {
    MATCH (e)-[:MENTIONED_IN {prominence: 'key'}]->(v:Verse)
    WITH DISTINCT v
    RETURN v.key ORDER BY v.surah, v.ayah
  } AS key_verses,
  COLLECT {
    MATCH (e)-[:HAS_CONTEXT]->(c:Context {citation_type: 'verse'})
    RETURN [c.field, c.citation_ref] ORDER BY c.field, c.citation_ref
  } AS contexts,
  COLLECT {
    MATCH (e)-[r:CAUSES|LEADS_TO|STRENGTHENS|PREVENTS|OPPOSITE {managed: true}]->(b:Entity)
    WHERE EXISTS { (:EvidenceRef {edge_id: r.id, source: 'quran', relevance: 'direct', jointly_with: [], narrowed: false, scope_whom: 'anyone'}) }
    RETURN [type(r), b.id] ORDER BY type(r), b.id
  } AS relations
ORDER BY e.id
