# Larkspur Solar and every figure in this folder are fictional.
goal: Persuade the homeowner to book a roof survey for solar panels.
background: Larkspur Solar installs solar panels and home batteries. The homeowner asked for information.
organisation: Larkspur Solar
offers:
  - {id: bird-mesh, text: Free bird mesh around your panels., when: {owner: true}}
  - {id: neighbour, text: £300 off the installation., when: {referred: true}}
