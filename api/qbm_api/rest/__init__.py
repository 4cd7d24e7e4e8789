"""The REST routes, and what stands around them: access, limits, caching and traces."""
