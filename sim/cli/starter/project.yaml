# yaml-language-server: $schema=carrysim.project.schema.json
# What all scenarios below this folder share. A scenario wins over it, and a flag over both.

scenarios: scenarios
goldens: golden

# Carry models of your own. Every command that reads a scenario loads them, and so runs their code.
# plugins: [build/libmy_carry.so]

# State your game's settings once.
# defaults:
#   world: {tick_rate: 60}
#   player:
#     carry: {model: guarded}
