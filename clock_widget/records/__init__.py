"""History on disk, and results from spreadsheets."""
