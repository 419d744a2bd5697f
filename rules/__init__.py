"""Both games as plain Python: no Panda3D, no clock, no files, no global random."""
