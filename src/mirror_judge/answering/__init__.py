"""What the marts say, for a terminal, a pull request, a notebook or CI."""
