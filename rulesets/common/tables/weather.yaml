# An example of a random table. A file of the same name in a campaign's tables/ replaces it.
name: {en: Weather (house), pt: Tempo (da casa)}
die: 2d6
entries:
  - {range: 2-3, text: {en: A storm for <1d4+1> hours, pt: Tempestade por <1d4+1> horas}}
  - {range: 4-5, text: {en: Drizzle, pt: Garoa}}
  - {range: 6-9, text: {en: Fair, pt: Tempo firme}}
  - {range: 10-11, text: {en: Baking heat, pt: Calor de rachar}}
  - {range: 12, text: {en: Fog, pt: Neblina}}
