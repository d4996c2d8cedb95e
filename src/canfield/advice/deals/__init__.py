"""Grades and dailies."""
