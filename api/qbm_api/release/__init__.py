"""What a release is measured by: benchmarks, audits and gates."""
