"""The steps of the path that are practice."""
