// Hypotheses about a behaviour
// Guesses from the graph's shape, which no text states. They have no relationships, so that no
// other query can cross them. After a correction there are none until discovery has caught up.
// $entity = "BEH_SPI_TAQWA"
MATCH (build:Build), (h:Hypothesis)
WHERE h.build_hash = build.hash AND $entity IN h.involved_behaviors
RETURN h.hypothesis_type AS type, h.statement AS hypothesis, h.confidence_score AS score,
  h.is_confirmed AS is_confirmed, h.counter_evidence AS counter_evidence
ORDER BY h.rank
