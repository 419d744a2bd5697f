"""The window, its loop, and what every scene has: camera, light, tweens and sound. No game."""
