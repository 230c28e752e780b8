"""Small statistical models that are fitted with NumPy to the output of `margin` or to a corpus."""
