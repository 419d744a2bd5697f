"""What is drawn of IMPlosion, and where the camera looks."""
