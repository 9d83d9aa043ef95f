# A game of your own: change anything, then check it with `rpgtool validate`.
# A sheet joins it with `ruleset: GAME`. Formulas are dice notation with $names.
title: TITLE

# What each sheet has, and its value where the sheet doesn't say.
stats: {might: 0, agility: 0, wits: 0, level: 1, armour: 0}
derived:
  defence: 10 + $agility + $armour

# The first gauge is what damage comes off. At 0, its owner is taken out.
gauges:
  hp: 6 + 4 * $level
  mana: max(0, $level + $wits)

difficulties: {easy: 10, normal: 15, hard: 20} # for --vs; normal if not given
initiative: 1d20 + $agility # the highest goes first

# `roll NAME might`: $trait is the stat named. The first outcome whose `when` holds is taken.
test:
  roll: 1d20 + $trait
  outcomes:
    - {name: success, when: $roll >= $vs, success: true}
    - {name: failure}

# $natural is the die alone. Each mention of a weapon's dice rolls them again.
attack:
  roll: 1d20 + $weapon.bonus + $level
  outcomes:
    - {name: critical, when: $natural = 20, damage: $weapon.damage + $weapon.damage + $weapon.bonus}
    - {name: fumble, when: $natural = 1}
    - {name: hit, when: $roll >= $target.defence, damage: $weapon.damage + $weapon.bonus}
    - {name: miss}

# Everyone has the first. A sheet lists the others that it carries: weapons: [sword]
weapons:
  fists: {damage: 1d3, bonus: $might}
  sword: {damage: 1d8, bonus: $might}
  bow: {damage: 1d6, bonus: $agility}

# For `rest NAME night` and `heal NAME --rest night`.
rests:
  short: {hours: 1, hp: 1d6}
  night: {hours: 8, hp: all, mana: all}

# What `create-character` rolls, and how many weapons it draws.
creation: {might: 1d4 - 1, agility: 1d4 - 1, wits: 1d4 - 1, armour: 1d3 - 1, weapons: 1}
