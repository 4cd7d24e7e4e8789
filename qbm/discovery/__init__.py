"""What the graph shows as a whole: paths, bridges, communities, motifs and hypotheses."""
