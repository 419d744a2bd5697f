"""The one table of every game, with its recording and a trial of it."""
