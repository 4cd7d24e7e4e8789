UNWIND $sources AS source
WITH source
WHERE EXISTS { MATCH (c:Chunk) WHERE c.id STARTS WITH source + ':' AND c.managed }
RETURN source
