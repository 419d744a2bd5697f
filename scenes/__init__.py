"""What is drawn and heard, and how mouse and keys become intents. Decides nothing."""
