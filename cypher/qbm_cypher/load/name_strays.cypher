// A chunk whose id was edited belongs to no source. Under this prefix it is found, and dropped.
MATCH (c:Chunk {managed: true})
WHERE c.text_hash IS NOT NULL
  AND none(source IN $sources WHERE coalesce(c.id STARTS WITH source + ':', false))
SET c.id = $stray + ':' + elementId(c)
