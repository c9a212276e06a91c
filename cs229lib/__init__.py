"""Linear regression and support vector machines, small enough to read."""
