"""Any pieces that lie at rest: what carries what, and how far a push or a loss must wake them."""
