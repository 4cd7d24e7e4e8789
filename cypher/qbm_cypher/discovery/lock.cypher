MATCH (run:Discovery {id: 'qbm'})
SET run.managed = true
