"""The parts of Help that depend on the rules."""
