"""Set pieces for one player: their files, their judging, and their stored solutions."""
