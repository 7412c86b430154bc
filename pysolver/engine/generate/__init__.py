"""Makes boards of a given size, whose best route has a given length."""
