"""Panels and buttons. A scene describes them each frame, and they are painted when they change."""
