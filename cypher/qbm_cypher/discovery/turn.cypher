// Never committed: it only holds the node's write lock, so that one process runs discovery at a time.
MATCH (l:DiscoveryLock)
WITH l ORDER BY elementId(l)
SET l.held = true
