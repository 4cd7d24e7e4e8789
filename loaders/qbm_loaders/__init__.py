"""Sources in, graph out."""
