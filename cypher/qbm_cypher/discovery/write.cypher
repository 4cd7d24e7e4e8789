// Nothing is written if another build has landed meanwhile. The SET takes the lock that builds take.
MATCH (build:Build {id: 'qbm'})
SET build.managed = true
WITH build WHERE build.hash = $stamp.build_hash
MERGE (run:Discovery {id: 'qbm'})
SET run += $run, run += $stamp, run.managed = true
WITH run
CALL () {
  MATCH (old:Hypothesis {managed: true})
  DETACH DELETE old
}
CALL () {
  UNWIND $hypotheses AS row
  CREATE (h:Hypothesis)
  SET h = row, h += $stamp, h.managed = true
}
CALL () {
  UNWIND $behaviors AS row
  MATCH (b:Entity {id: row.id})
  SET b += row, b.discovery_hash = $stamp.build_hash
}
