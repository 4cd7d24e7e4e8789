"""Reviews that are kept under the home, and run in the background."""
