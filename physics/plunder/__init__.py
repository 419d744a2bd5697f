"""What Bullet does in Race for Plunder: rubble, tokens, beaten goblins and dice."""
