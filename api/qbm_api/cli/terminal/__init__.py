"""How replies look in a terminal."""
