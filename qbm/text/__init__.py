"""Arabic text and verse references."""
