"""The imps, who play IMPlosion and stand about in the menus."""
