"""What is drawn of Race for Plunder."""
