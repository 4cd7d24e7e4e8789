CREATE INDEX qbm_context_id IF NOT EXISTS FOR (n:Context) ON (n.id)
