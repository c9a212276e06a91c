"""Getting the lessons to learners: their own copies, JupyterLab, and the projector."""
