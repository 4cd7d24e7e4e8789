MERGE (b:Build {id: 'qbm'})
SET b += $fields, b.managed = true
