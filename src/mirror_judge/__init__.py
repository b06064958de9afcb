"""What the make targets run. All analysis stays in SQL."""
