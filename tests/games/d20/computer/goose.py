"""A campaign small enough to play in a test. Words in capitals are what players must not see."""

GOOSE = """\
# The Goose Road
Game: d20

> Every goose has walked north.

Notes: GMNOTE

## Heroes
- Bran, fighter
  - Scores: 18 12 12 10 10 10
- Wren, wizard
  - Scores: 10 12 12 18 10 10
- Odo, cleric
  - Scores: 10 12 12 10 18 10
- Gud, dwarf
  - Scores: 10 18 12 10 10 10
- Tam, elf
  - Scores: 10 12 18 10 10 10

## Session 1: North

### The ford
> The tracks go into the water.

- Remember: FLAG
- Ask: What did the geese take?
  - Remember as: keepsake
  - a brass key
- Check: Intelligence, to read the tracks
  - Success: "They went north."
  - Failure: "They went somewhere."
- Choice: Wade
- Choice: Swim

### The nest
> On the heap lies {keepsake}.

- Fight: 3 ganders level 1, hp 30, damage 1d2, note: MONSTERNOTE
- Fight: 1 LURKER level 0, hidden, arrives round 2
- Victory: "The geese scatter."
- Defeat: [[Plucked]]

End of session

### Plucked
> You wake with no boots.

## Session 2: Home

### The LATER road
> It is LATER.

Ending: The geese come home
"""
