// The commentators on a verse
// A long comment is several chunks, and one comment may cover a run of verses.
// $verse = "2:153"
MATCH (c:Chunk)-[:COMMENTS_ON {managed: true}]->(:Verse {key: $verse})
WHERE (NOT c.source ENDS WITH '_en')
RETURN c.source AS source, c.id AS chunk, c.text AS text
ORDER BY c.rank
