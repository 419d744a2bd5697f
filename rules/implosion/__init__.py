"""The rules of IMPlosion, a game by Shane Stewart."""
