"""What every feature builds on: the router, the modes, effects, and jobs for the workers."""
