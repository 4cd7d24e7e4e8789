CREATE INDEX qbm_evidence_edge IF NOT EXISTS FOR (n:EvidenceRef) ON (n.edge_id)
