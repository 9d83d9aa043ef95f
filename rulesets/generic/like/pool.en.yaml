# A game of your own: change anything, then check it with `rpgtool validate`.
# A sheet joins it with `ruleset: GAME`. Formulas are dice notation with $names.
title: TITLE

# What each sheet has, and its value where the sheet doesn't say.
stats: {might: 2, agility: 2, wits: 2, fighting: 1, lore: 1}

# The first gauge is what damage comes off. At 0, its owner is taken out.
gauges:
  health: 5 + $might
  will: 2 + $wits

difficulties: {normal: 1, hard: 3, heroic: 5} # successes needed, for --vs; normal if not given
initiative: 1d10 + $agility # the highest goes first

# `roll NAME wits lore`: $trait is the stats named, added up, and t6 counts the dice of 6 or more.
# $mod is --mod and any effects; where no formula has it, they are added to the total.
test:
  roll: max(0, $trait + $mod)d10t6
  outcomes: # the first whose `when` holds is taken
    - {name: triumph, when: $roll >= $vs + 3, success: true}
    - {name: success, when: $roll >= $vs, success: true}
    - {name: failure}

# The defender rolls `against`. A bare name is the attacker's, and $target. marks the defender's.
attack:
  roll: max(0, $might + $fighting + $mod)d10t6
  against: max(0, $target.agility + $target.mod)d10t6
  outcomes:
    - {name: hit, when: $roll > $against, damage: $roll - $against + $weapon.damage}
    - {name: miss}

# Everyone has the first. A sheet lists the others that it carries: weapons: [sword]
weapons:
  fists: {damage: 0}
  knife: {damage: 1}
  sword: {damage: 2}

# For `rest NAME night` and `heal NAME --rest night`.
rests:
  night: {hours: 8, health: 1, will: all}

# What `create-character` rolls, and how many weapons it draws.
creation: {might: 1d3 + 1, agility: 1d3 + 1, wits: 1d3 + 1, fighting: 1d3, lore: 1d3, weapons: 1}
