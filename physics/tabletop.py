"""The table that every game is played on. Apart from Bullet, so that the menu needn't load it."""

TABLE_RADIUS_MM = 450.0
