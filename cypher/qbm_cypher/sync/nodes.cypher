// All the nodes of a label, or those with these keys, or those whose key has this prefix.
CALL () {
  WITH 1 AS always WHERE $keys IS NULL AND $prefix IS NULL
  MATCH (n:<label>) RETURN n
  UNION ALL
  UNWIND $keys AS key
  MATCH (n:<label> {<key>: key}) RETURN n
  UNION ALL
  MATCH (n:<label>) WHERE n.<key> STARTS WITH $prefix RETURN n
}
RETURN elementId(n) AS element, labels(n) AS labels, CASE WHEN $nodes THEN properties(n) END AS properties
