"""The REST routes. Each hands its arguments to the domain, and returns the reply."""
