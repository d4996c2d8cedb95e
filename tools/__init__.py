"""Builds the site and the kernel, and runs the checks."""
