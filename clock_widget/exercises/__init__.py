"""Checks of a student's answers, and sliders for a plot. docs/exercises.md has a guide."""
