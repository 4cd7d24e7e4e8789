UNWIND $rows AS row
MERGE (s:Surah {number: row.number})
SET s += row, s.managed = true
