"""The commands, one to a module. Each has `add_options`, and `run`, which returns the exit status."""
