"""Reviews a manuscript: five agents, and every finding anchored in its text."""
