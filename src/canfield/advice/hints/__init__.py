"""Plans, and their reasons."""
