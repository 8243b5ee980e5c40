"""The saved games. In docs/makers, storage.md has the formats, and reliability.md why no cut can lose one.

codec       the three-byte record
saved       one game: its label, and where its records are
reading     those records as moves
scan        reading nvm
journal     appending to nvm, for the game in play
sector      rewriting nvm
layout      a slot of the shelf, where earlier nvms are put away
slot        reading one
shelf       which slots count; packing writes them, and roll reads only their names
library     nvm and the shelf together; catalogue lists their games, and results gives the standings theirs
changeover  from a full nvm to the shelf; carry does without one
filing      putting a game into nvm; refiling takes up, relabels and carries saved ones
rebuild     merging and deleting, off the board
people      when two spellings are one person
prefs       what the box remembers apart from games
"""
