"""A column's statics, under their promised names."""

from physics.table.columns.statics import Balance, Layer, least_margin_mm, weakest

__all__ = ["Balance", "Layer", "least_margin_mm", "weakest"]
