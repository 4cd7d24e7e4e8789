CREATE INDEX qbm_chunk_entry IF NOT EXISTS FOR (n:Chunk) ON (n.entry_key)
