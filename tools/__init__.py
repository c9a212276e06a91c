"""Maintainers' commands, and the browser driving that tests and benchmarks share."""
