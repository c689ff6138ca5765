"""What the notebooks use to check a student's answers. It is not part of the public API."""
