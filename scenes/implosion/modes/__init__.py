"""What an IMPlosion table can be doing. Each mode tells the scene when it is done."""
