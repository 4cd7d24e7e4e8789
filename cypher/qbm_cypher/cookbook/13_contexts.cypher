// Where, when and with what
// A behaviour's Bouzidani contexts. Each cites a text or a rule, or says why it is unknown.
// $entity = "BEH_SPI_FASTING"
MATCH (:Behavior {id: $entity})-[:HAS_CONTEXT {managed: true}]->(c:Context)
RETURN c.field AS field, c.label_en AS value, c.citation_type AS basis,
  coalesce(c.citation_ref, c.reason_if_unknown) AS reference
ORDER BY field, value, reference
