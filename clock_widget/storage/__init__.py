"""What is kept on disk: versioned SQLite files, and the history."""
