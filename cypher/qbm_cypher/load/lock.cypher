// Never committed: it only holds the node's write lock. Two first builds may each have made one.
MATCH (l:BuildLock)
WITH l ORDER BY elementId(l)
SET l.held = true
