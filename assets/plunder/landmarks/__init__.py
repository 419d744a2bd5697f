"""A model of each landmark, for a quarter of the usual size. It fills the quarter's back half."""
