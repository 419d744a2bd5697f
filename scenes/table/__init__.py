"""What any table of pieces needs: drawing, hands, sounds and the show. It knows no game."""
