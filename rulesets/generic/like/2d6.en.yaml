# A game of your own: change anything, then check it with `rpgtool validate`.
# A sheet joins it with `ruleset: GAME`. Formulas are dice notation with $names.
title: TITLE

# What each sheet has, and its value where the sheet doesn't say.
stats: {might: 0, agility: 0, wits: 0, charm: 0, armour: 0}

# The first gauge is what damage comes off. At 0, its owner is taken out.
gauges:
  hp: 8 + $might
  luck: 3

initiative: 2d6 + $agility # the highest goes first

# `roll NAME wits`: $trait is the stat named. The first outcome whose `when` holds is taken.
test:
  roll: 2d6 + $trait
  outcomes:
    - {name: success, when: $roll >= 10, success: true}
    - {name: partial, when: $roll >= 7, success: true}
    - {name: failure}

# The defender rolls `against`. A bare name is the attacker's, and $target. marks the defender's.
attack:
  roll: 2d6 + $might
  against: 2d6 + $target.agility
  outcomes:
    - name: solid hit
      when: $roll >= $against + 4
      damage: $weapon.damage + 2 - $target.armour
    - name: hit
      when: $roll >= $against
      damage: $weapon.damage - $target.armour
    - name: miss

# Everyone has the first. A sheet lists the others that it carries: weapons: [sword]
weapons:
  fists: {damage: 1}
  knife: {damage: 2}
  sword: {damage: 3}

# For `rest NAME night` and `heal NAME --rest night`.
rests:
  night: {hours: 8, hp: 3, luck: all}

# What `create-character` rolls, and how many weapons it draws.
creation: {might: 1d4 - 2, agility: 1d4 - 2, wits: 1d4 - 2, charm: 1d4 - 2, weapons: 1}
