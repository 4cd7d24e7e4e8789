"""What the graph knows of each behaviour, and of each text."""
