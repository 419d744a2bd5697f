"""What both games share while they are played: scores, pausing, rules, lessons and the end."""
