"""Files that take the graph away."""
