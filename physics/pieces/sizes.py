"""Sizes that the menu draws too. They are apart from Bullet, so that it needn't be loaded."""

TABLE_RADIUS_MM = 450.0
IMP_MM = (14.0, 14.0, 32.0)
