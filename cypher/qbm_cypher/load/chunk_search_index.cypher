// Made after the chunks are loaded, which is faster. Lucene's Arabic analyzer does not know
// Uthmani spelling, so the index is over QBM's own normalised copy.
CREATE FULLTEXT INDEX qbm_chunk_text IF NOT EXISTS FOR (c:Chunk) ON EACH [c.search_text]
OPTIONS {indexConfig: {`fulltext.analyzer`: 'standard-no-stop-words'}}
